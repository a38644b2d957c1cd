import { compare } from "../../compare/compare.ts";
import { expensiveSimilarity } from "../../compare/similarity.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import { cachedByWord } from "../../util/cache.ts";
import { type Bags, mayBeAlike } from "./bags.ts";

const ANALYSES_KEPT = 2000;
const PAIRS_KEPT = 2_000_000;

/** The expensive similarity of two texts by their numbers, or −∞ where their bags rule out the threshold. */
export function likenessOfTexts(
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
