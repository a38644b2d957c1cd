import type { Analyzer } from "../entities/analyzer.ts";

import { cleanText } from "../model/clean-text.ts";
import { type ClientScope, isVisible } from "../model/client.ts";

import type { Span } from "../model/segment.ts";
import type { Side, Unit } from "../model/unit.ts";
import { type EncodedText, rowOfKeys } from "./encoding.ts";
import { found, Overlap } from "./overlap.ts";
import { byPrecedence } from "./precedence.ts";
import type { Shard } from "./shard.ts";
import type { Encoder, UnitIndex } from "./unit-index.ts";

export interface Hit {
  readonly unit: Unit;
  readonly side: Side;
  /** Where the phrase stands on that side. */
  readonly spans: readonly Span[];
  /** Whether it stands there in the very form that was asked for. */
  readonly verbatim: boolean;
}

export interface Reach {
  readonly scope?: ClientScope;
  /** No more units are read once so many have been found. */
  readonly most?: number;
}

const UNITS_AT_ONCE = 100;

interface Term extends Span {
  readonly lemma: string;
  readonly form: string;
}

function termsOf(text: string, analyzer: Analyzer): Term[] {
  return analyzer.language
    .tokenize(text)
    .filter(({ kind }) => kind !== "punctuation")
    .map(({ kind, text: word, start, end }) => ({
      start,
      end,
      form: cleanText(word).toLowerCase(),
      lemma: kind === "word" ? analyzer.reading(word).lemma : cleanText(word),
    }));
}

export function lemmaEncoder(analyzer: Analyzer): Encoder {
  return {
    name: "lemmas",
    stamp: analyzer.language.stamp,
    encode(text) {
      const lemmas: string[] = [];
      for (const { kind, text: word } of analyzer.language.tokenize(text)) {
        if (kind !== "punctuation") lemmas.push(kind === "word" ? analyzer.reading(word).lemma : cleanText(word));
      }
      return rowOfKeys(lemmas);
    },
  };
}

export function byRelevance(a: Hit, b: Hit): number {
  return Number(b.verbatim) - Number(a.verbatim) || byPrecedence(a, b);
}

function holdsRun({ tokens }: EncodedText, { tokens: run }: EncodedText): boolean {
  for (let start = 0; start + run.length <= tokens.length; start++) {
    let at = 0;
    while (at < run.length && tokens[start + at] === run[at]) at++;
    if (at === run.length) return true;
  }
  return false;
}

/** The newest first. */
function holders(shards: readonly Shard[], run: EncodedText): number[] {
  const overlap = new Overlap(run);
  const demand = { shortest: run.length, longest: Number.POSITIVE_INFINITY, wordsAt: () => run.length };
  const newestFirst = shards.toReversed().flatMap((shard) => {
    const ids: number[] = [];
    for (const place of found.subarray(0, overlap.find(shard, demand))) {
      const entry = shard.entry(place);
      if (holdsRun(entry, run)) ids.push(entry.id);
    }
    return ids.sort((a, b) => b - a);
  });
  return [...new Set(newestFirst)];
}

/** The units that have a phrase, in any inflection, on the side of the index. */
export async function concordance(
  index: UnitIndex,
  analyzer: Analyzer,
  phrase: string,
  { scope = {}, most = Number.POSITIVE_INFINITY }: Reach = {},
): Promise<Hit[]> {
  const wanted = termsOf(phrase, analyzer);
  if (wanted.length === 0) return [];
  const ids = holders(await index.shards(), rowOfKeys(wanted.map(({ lemma }) => lemma)));
  const hits: Hit[] = [];
  async function* units(): AsyncGenerator<Unit> {
    for (let at = 0; at < ids.length; at += UNITS_AT_ONCE)
      yield* await index.store.getMany(ids.slice(at, at + UNITS_AT_ONCE));
  }
  for await (const unit of units()) {
    if (hits.length >= most) break;
    if (!isVisible(scope, unit)) continue;
    const terms = termsOf(unit[index.side].text, analyzer);
    const standsAt = (at: number, level: "lemma" | "form"): boolean =>
      wanted.every((term, offset) => terms[at + offset]?.[level] === term[level]);
    const places = [...terms.keys()].filter((at) => standsAt(at, "lemma"));
    if (places.length === 0) continue;
    const spans = places.map((at) => ({ start: terms[at]!.start, end: terms[at + wanted.length - 1]!.end }));
    hits.push({ unit, side: index.side, spans, verbatim: places.some((at) => standsAt(at, "form")) });
  }
  return hits;
}
