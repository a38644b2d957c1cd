import type { Analyzer } from "../entities/analyzer.ts";

import { cleanText } from "../model/clean-text.ts";
import { type ClientScope, isVisible } from "../model/client.ts";

import type { Span } from "../model/segment.ts";
import type { Token } from "../model/token.ts";
import type { Side, Unit } from "../model/unit.ts";
import type { Encoder } from "./encoding.ts";
import { type EncodedText, encodeKeys } from "./encoding.ts";
import { Overlap } from "./overlap.ts";
import { byPrecedence } from "./precedence.ts";
import type { Shard } from "./shard.ts";
import { ID, RECORD, START, type Texts } from "./shard-texts.ts";
import type { UnitIndex } from "./unit-index.ts";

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
  readonly limit?: number;
}

const UNITS_AT_ONCE = 100;

interface SearchTerm {
  readonly lemma: string;
  readonly form: string;
}

const wordsOf = (text: string, { language }: Analyzer): Token[] =>
  language.tokenize(text).filter(({ kind }) => kind !== "punctuation");

const lemmaOf = ({ kind, text }: Token, analyzer: Analyzer): string =>
  kind === "word" ? analyzer.reading(text).lemma : cleanText(text);

const formOf = ({ text }: Token): string => cleanText(text).toLowerCase();

export function lemmaEncoder(analyzer: Analyzer): Encoder {
  return {
    name: "lemmas",
    stamp: analyzer.language.stamp,
    encode: (text) => encodeKeys(wordsOf(text, analyzer).map((token) => lemmaOf(token, analyzer))),
  };
}

export function byRelevance(a: Hit, b: Hit): number {
  return Number(b.verbatim) - Number(a.verbatim) || byPrecedence(a, b);
}

function holdsRun({ records, tokens }: Texts, place: number, { tokens: run }: EncodedText): boolean {
  const last = records[(place + 1) * RECORD + START]! - run.length;
  for (let start = records[place * RECORD + START]!; start <= last; start++) {
    let at = 0;
    while (at < run.length && tokens[start + at] === run[at]) at++;
    if (at === run.length) return true;
  }
  return false;
}

/** The ids of the texts whose hashes hold a run, the newest first. A shard is searched only once they are asked for. */
function* idsHolding(shards: readonly Shard[], run: EncodedText): Generator<number[]> {
  const bounds = { shortest: run.length, longest: Number.POSITIVE_INFINITY, words: run.length, length: 0, slope: 0 };
  const seen = new Set<number>();
  for (const shard of shards.toReversed()) {
    const { texts } = shard;
    const places = new Overlap(run).find(shard, bounds);
    const ids = new Int32Array(places.length);
    let count = 0;
    for (const place of places) if (holdsRun(texts, place, run)) ids[count++] = texts.records[place * RECORD + ID]!;
    const newestFirst = ids.subarray(0, count).sort().reverse();
    for (let at = 0; at < count; at += UNITS_AT_ONCE)
      yield [...newestFirst.subarray(at, at + UNITS_AT_ONCE)].filter((id) => !seen.has(id) && seen.add(id));
  }
}

/** The units that have a phrase, in any inflection, on the side of the index. */
export async function concordance(
  index: UnitIndex,
  analyzer: Analyzer,
  phrase: string,
  { scope = {}, limit = Number.POSITIVE_INFINITY }: Reach = {},
): Promise<Hit[]> {
  const wanted = wordsOf(phrase, analyzer).map((word) => ({ lemma: lemmaOf(word, analyzer), form: formOf(word) }));
  if (wanted.length === 0) return [];
  const hits: Hit[] = [];
  for (const ids of idsHolding(await index.shards(), encodeKeys(wanted.map(({ lemma }) => lemma)))) {
    for (const unit of await index.store.getMany(ids)) {
      const found = isVisible(scope, unit) && placesOf(wanted, unit[index.side].text, analyzer);
      if (found && hits.length < limit) hits.push({ unit, side: index.side, ...found });
      if (hits.length >= limit) return hits;
    }
  }
  return hits;
}

function placesOf(
  wanted: readonly SearchTerm[],
  text: string,
  analyzer: Analyzer,
): Pick<Hit, "spans" | "verbatim"> | undefined {
  const words = wordsOf(text, analyzer);
  const spans: Span[] = [];
  let verbatim = false;
  for (let at = 0; at + wanted.length <= words.length; at++) {
    if (!wanted.every(({ lemma }, offset) => lemmaOf(words[at + offset]!, analyzer) === lemma)) continue;
    spans.push({ start: words[at]!.start, end: words[at + wanted.length - 1]!.end });
    verbatim ||= wanted.every(({ form }, offset) => formOf(words[at + offset]!) === form);
  }
  return spans.length > 0 ? { spans, verbatim } : undefined;
}
