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

interface SearchTerm extends Span {
  readonly lemma: string;
  readonly form: string;
}

const wordsOf = (text: string, { language }: Analyzer): Token[] =>
  language.tokenize(text).filter(({ kind }) => kind !== "punctuation");

const lemmaOf = ({ kind, text }: Token, analyzer: Analyzer): string =>
  kind === "word" ? analyzer.reading(text).lemma : cleanText(text);

function termsOf(text: string, analyzer: Analyzer): SearchTerm[] {
  return wordsOf(text, analyzer).map((token) => ({
    start: token.start,
    end: token.end,
    form: cleanText(token.text).toLowerCase(),
    lemma: lemmaOf(token, analyzer),
  }));
}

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

function holdsRun({ tokens }: EncodedText, { tokens: run }: EncodedText): boolean {
  for (let start = 0; start + run.length <= tokens.length; start++) {
    let at = 0;
    while (at < run.length && tokens[start + at] === run[at]) at++;
    if (at === run.length) return true;
  }
  return false;
}

/** The ids of the texts whose hashes hold a run, the newest first. */
function idsHolding(shards: readonly Shard[], run: EncodedText): number[] {
  const overlap = new Overlap(run);
  const bounds = { shortest: run.length, longest: Number.POSITIVE_INFINITY, words: run.length, length: 0, slope: 0 };
  const newestFirst = shards.toReversed().flatMap((shard) => {
    const ids: number[] = [];
    for (const place of overlap.find(shard, bounds)) {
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
  { scope = {}, limit = Number.POSITIVE_INFINITY }: Reach = {},
): Promise<Hit[]> {
  const wanted = termsOf(phrase, analyzer);
  if (wanted.length === 0) return [];
  const ids = idsHolding(await index.shards(), encodeKeys(wanted.map(({ lemma }) => lemma)));
  const hits: Hit[] = [];
  async function* units(): AsyncGenerator<Unit> {
    for (let at = 0; at < ids.length; at += UNITS_AT_ONCE)
      yield* await index.store.getMany(ids.slice(at, at + UNITS_AT_ONCE));
  }
  for await (const unit of units()) {
    if (hits.length >= limit) break;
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
