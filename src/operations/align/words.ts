import { WordAligner, type WordLink } from "../../align/words/index.ts";
import { type KeyedItem, type KeyedPair, keyedItem } from "../../align/words/pair.ts";
import { type Candidate, candidateOf } from "../../align/words/sample.ts";
import { Analyzer } from "../../entities/analyzer.ts";
import type { TextPair } from "../../entities/score.ts";
import { readBytes } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";
import { loadLanguage } from "../../language/index.ts";
import { message } from "../../messages/index.ts";
import type { Block } from "../../model/document.ts";
import { fileError, problemIn } from "../../model/problem.ts";
import type { TaggedToken } from "../../model/token.ts";
import { withTeam } from "../../parallel/team.ts";
import { languageOf } from "../../segments/language.ts";
import type { Reporting } from "../../segments/read.ts";
import { MIN_SHARED_UNITS } from "../../store/stored-shards.ts";
import { cachedByWord } from "../../util/cache.ts";

export interface AlignWordsOptions extends Reporting {
  /** Each language is told from its column where it is not given. */
  readonly from?: string;
  readonly to?: string;
}

/** Trains on the pairs of a TSV file, and gives the links of each of its lines, between words split at spaces. */
export async function* alignWordsOfFile(path: string, options: AlignWordsOptions = {}): AsyncGenerator<WordLink[]> {
  const { from, to, progress } = options;
  const rows = await readRows(path, options);
  const [source, target] = [keyerOf(await analyzerFor(from, rows, 0)), keyerOf(await analyzerFor(to, rows, 1))];
  function* pairs(stage: string): Generator<[KeyedPair, ...TextPair]> {
    for (const [at, row] of rows.entries()) {
      progress?.(stage, at, rows.length);
      yield [{ source: source(row[0]), target: target(row[1]) }, ...row];
    }
  }
  function* candidates(): Generator<Candidate> {
    for (const pair of pairs("Reading words")) yield candidateOf(...pair);
  }
  const aligner = await withTeam((team) => {
    if (rows.length >= MIN_SHARED_UNITS) team.startHelpers();
    return WordAligner.trainInTeam(candidates(), team, { progress });
  });
  for (const [pair] of pairs("Aligning words")) yield aligner.alignKeyed(pair);
}

async function readRows(file: string, { onProblem, encoding }: Reporting): Promise<TextPair[]> {
  const lines = decodeText(await readBytes(file), file, encoding)
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);
  if (!lines.some((line) => line.includes("\t"))) {
    throw fileError(file, message("align.no-tabs"));
  }
  return lines.map((line, index) => {
    const [source = "", target] = line.split("\t");
    if (target === undefined && source.trim()) {
      onProblem?.(problemIn(file, message("align.line-without-tab"), message("place.line", { number: index + 1 })));
    }
    return [source, target ?? ""];
  });
}

async function analyzerFor(tag: string | undefined, rows: readonly TextPair[], column: 0 | 1): Promise<Analyzer> {
  const blocks = rows.map((row): Block => ({ text: row[column], codes: [], role: "body" }));
  const code = tag ?? (await languageOf({ blocks, render: () => new Uint8Array() }));
  return Analyzer.load(await loadLanguage(code ?? "und"));
}

/** A word is read without the marks around it. */
function tokenOf(written: string, analyzer: Analyzer): TaggedToken {
  const place = { text: written, start: 0, end: written.length };
  const word = /\p{L}(?:.*[\p{L}\p{M}])?/u.exec(written)?.[0];
  if (/^[^\p{L}\d]*\d/u.test(written)) return { ...place, kind: "number", lemma: written, wordClass: "NUM" };
  if (word) return { ...place, kind: "word", ...analyzer.reading(word) };
  return { ...place, kind: "punctuation", lemma: written, wordClass: "PUNCT" };
}

/** Gives a text one item for each run of characters between spaces. */
function keyerOf(analyzer: Analyzer): (text: string) => KeyedItem[] {
  const itemOf = cachedByWord((written) => keyedItem(tokenOf(written, analyzer)));
  return (text) => (text.match(/[^ ]+/g) ?? []).map((written) => itemOf(written));
}
