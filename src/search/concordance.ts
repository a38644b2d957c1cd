import type { Analyzer } from "../entities/analyzer.ts";
import type { Span } from "../model/segment.ts";
import type { Side, Unit } from "../model/unit.ts";
import { equalKeys } from "./measures.ts";
import { byPrecedence } from "./precedence.ts";
import { weightByKey } from "./shard.ts";
import type { Keyer, UnitIndex } from "./unit-index.ts";

export interface Hit {
  readonly unit: Unit;
  readonly side: Side;
  /** Where the phrase stands on that side. */
  readonly spans: readonly Span[];
  /** Whether it stands there in the very form that was asked for. */
  readonly verbatim: boolean;
}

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
      form: word.toLowerCase(),
      lemma: kind === "word" ? analyzer.reading(word).lemma : word,
    }));
}

export function lemmaKeyer(analyzer: Analyzer): Keyer {
  return {
    name: "lemmas",
    stamp: analyzer.language.stamp,
    keysOf: (text) => equalKeys(termsOf(text, analyzer).map(({ lemma }) => lemma)),
  };
}

export function byRelevance(a: Hit, b: Hit): number {
  return Number(b.verbatim) - Number(a.verbatim) || byPrecedence(a, b);
}

/** The units that have a phrase, in any inflection, on the side of the index. */
export async function concordance(index: UnitIndex, analyzer: Analyzer, phrase: string): Promise<Hit[]> {
  const wanted = termsOf(phrase, analyzer);
  if (wanted.length === 0) return [];
  const bag = weightByKey(equalKeys(wanted.map(({ lemma }) => lemma)));
  const ids = new Set<number>();
  for (const shard of await index.shards()) {
    shard.overlaps(bag).forEach((shared, place) => {
      if (shared === wanted.length) ids.add(shard.entry(place).id);
    });
  }
  const hits: Hit[] = [];
  for (const id of ids) {
    const unit = await index.store.get(id);
    const terms = termsOf(unit?.[index.side].text ?? "", analyzer);
    const standsAt = (at: number, level: "lemma" | "form"): boolean =>
      wanted.every((term, offset) => terms[at + offset]?.[level] === term[level]);
    const places = [...terms.keys()].filter((at) => standsAt(at, "lemma"));
    if (!unit || places.length === 0) continue;
    const spans = places.map((at) => ({ start: terms[at]!.start, end: terms[at + wanted.length - 1]!.end }));
    hits.push({ unit, side: index.side, spans, verbatim: places.some((at) => standsAt(at, "form")) });
  }
  return hits;
}
