import { UsageError } from "../../model/problem.ts";
import type { NewUnit } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import { type Family, type ParallelDocument, shuffled } from "./split.ts";

/** A unit that is drafted as if it were new. */
export interface TestSegment {
  readonly source: string;
  readonly reference: string;
  readonly document: ParallelDocument;
  readonly family: Family;
}

export interface HeldOut {
  readonly segments: readonly TestSegment[];
  /** Those whose source the memory has word for word, whatever their letter case and punctuation. */
  readonly wholeMatches: number;
  readonly withoutWords: number;
}

const wordsOf = ({ source }: NewUnit): string => plainWords(source.text).join(" ");

/** The segments of some documents that a memory of `known` is tried on. */
export function heldOut(families: readonly Family[], known: readonly NewUnit[], keepsWholeMatches = false): HeldOut {
  const held = new Set(known.map(wordsOf));
  const result = { segments: [] as TestSegment[], wholeMatches: 0, withoutWords: 0 };
  for (const family of families) {
    for (const document of family) {
      for (const unit of document.units) {
        const words = wordsOf(unit);
        if (!words || plainWords(unit.target.text).length === 0) result.withoutWords++;
        else {
          if (held.has(words)) result.wholeMatches++;
          if (keepsWholeMatches || !held.has(words))
            result.segments.push({ source: unit.source.text, reference: unit.target.text, document, family });
        }
      }
    }
  }
  return result;
}

/** A seeded choice of at most `most`, in their own order. */
export function sampleOf<T>(list: readonly T[], most: number | undefined, seed: number): readonly T[] {
  if (most === undefined) return list;
  if (!Number.isInteger(most) || most < 1) throw new UsageError(`a sample is a whole number above 0, not ${most}`);
  const chosen = new Set(shuffled([...list.keys()], seed).slice(0, most));
  return list.filter((_, at) => chosen.has(at));
}

const MOST_CLUSTERS = 500;

/** What the bootstrap draws: whole families, dealt into 500 lots where there are more, which bounds its time. */
export function clustersOf<T extends { readonly family: Family }>(items: readonly T[]): T[][] {
  const numbers = new Map<Family, number>();
  const clusters: T[][] = [];
  for (const item of items) {
    const number = numbers.get(item.family) ?? numbers.size % MOST_CLUSTERS;
    numbers.set(item.family, number);
    if (!clusters[number]?.push(item)) clusters[number] = [item];
  }
  return clusters;
}
