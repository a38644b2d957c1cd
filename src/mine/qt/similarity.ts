import { compare, keyOf } from "../../compare/compare.ts";
import { expensiveSimilarity } from "../../compare/similarity.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import { cachedByWord } from "../../util/cache.ts";
import { IntBuffer, Lists } from "../structures/lists.ts";

/** The least similarity between any two members of a cluster, in each pass. Both are above 0 and at most 1. */
export interface Thresholds {
  readonly cheap: number;
  readonly expensive: number;
}

/** The paper gives none; the saving hardly depends on them. A cheap similarity of 1/4 is a difference of 20 characters. */
export const THRESHOLDS: Thresholds = { cheap: 0.25, expensive: 0.6 };

/**
 * The keys of each text's words and entities, as sets of integers with the rarest first. The second `the` of a text
 * is another integer than the first, so the overlap of two sets is the number of items that a comparison pairs.
 */
export interface Bags {
  readonly keys: Lists;
  readonly keyCount: number;
}

export function bagsOf(texts: readonly string[], analyzer: Analyzer, progress?: Progress): Bags {
  const firstOfKey = new Map<string, number>();
  const repeatOf: number[] = [];
  const holders: number[] = [];
  const lastHolder: number[] = [];
  const newKey = (): number => holders.push(0) - 1;
  const values = new IntBuffer();
  const starts = new Int32Array(texts.length + 1);
  texts.forEach((text, at) => {
    for (const item of analyzer.analyze(text).items) {
      if (item.kind === "punctuation") continue;
      const name = keyOf(item);
      if (!firstOfKey.has(name)) firstOfKey.set(name, newKey());
      let key = firstOfKey.get(name)!;
      while (lastHolder[key] === at) key = repeatOf[key] ??= newKey();
      lastHolder[key] = at;
      holders[key]!++;
      values.push(key);
    }
    starts[at + 1] = values.length;
    progress?.("Analysing sentences", at + 1, texts.length);
  });

  const ranks = new Int32Array(holders.length);
  const byRarity = holders.map((_, key) => key).sort((a, b) => holders[a]! - holders[b]!);
  for (const [rank, key] of byRarity.entries()) ranks[key] = rank;
  const keys = new Lists(
    starts,
    values.toArray().map((key) => ranks[key]!),
  );
  for (let text = 0; text < keys.count; text++) keys.at(text).sort();
  return { keys, keyCount: holders.length };
}

/**
 * How many items two texts with `items` between them must pair. Each unpaired item costs 1 or more, so with m pairs
 * the expensive similarity is at most 4m / items − 1. The margin keeps rounding from ruling out an exact tie.
 */
export function pairsNeeded(items: number, threshold: number): number {
  return Math.ceil(((1 + threshold) * items) / 4 - 1e-9);
}

/** False only where the expensive similarity is certain to be below the threshold. */
export function mayBeAlike({ keys: { starts, values } }: Bags, a: number, b: number, threshold: number): boolean {
  let i = starts[a]!;
  let j = starts[b]!;
  const endA = starts[a + 1]!;
  const endB = starts[b + 1]!;
  let missing = pairsNeeded(endA - i + endB - j, threshold);
  while (missing > 0 && missing <= endA - i && missing <= endB - j) {
    const difference = values[i]! - values[j]!;
    if (difference === 0) missing--;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return missing <= 0;
}

const ANALYSES_KEPT = 2000;
const PAIRS_KEPT = 2_000_000;

/** The expensive similarity of two texts by their numbers, or −∞ where their bags rule out the threshold. */
export function similarityOfTexts(
  texts: readonly string[],
  bags: Bags,
  analyzer: Analyzer,
  threshold: number,
): (a: number, b: number) => number {
  const analysisOf = cachedByWord((text): Analysis => analyzer.analyze(text), ANALYSES_KEPT);
  // The rounds of a forecast ask about much the same pairs.
  const known = new Map<number, number>();
  return (a, b) => {
    if (!mayBeAlike(bags, a, b, threshold)) return Number.NEGATIVE_INFINITY;
    const pair = Math.min(a, b) * texts.length + Math.max(a, b);
    let similarity = known.get(pair);
    if (similarity === undefined) {
      similarity = expensiveSimilarity(compare(analysisOf(texts[a]!), analysisOf(texts[b]!)));
      if (known.size < PAIRS_KEPT) known.set(pair, similarity);
    }
    return similarity;
  };
}
