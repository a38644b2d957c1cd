import { cheapSimilarity } from "../../compare/similarity.ts";
import { findRoot, Lists } from "../structures/lists.ts";
import { type Bags, mayBeAlike, pairsNeeded, type Thresholds } from "./similarity.ts";

/**
 * Labels texts so that two with different labels can never share a cluster, whatever the sample. Pairs are met
 * through their rarest keys and are never stored, so memory is linear even where thousands of texts are alike.
 */
export function findComponents(texts: readonly string[], bags: Bags, { cheap, expensive }: Thresholds): Int32Array {
  const { keys, keyCount } = bags;
  const parents = Int32Array.from(texts, (_, text) => text);
  const rootOf = (text: number): number => findRoot(parents, text);
  const lengths = Int32Array.from(texts, (text) => text.length);
  const byLength = parents.toSorted((a, b) => lengths[a]! - lengths[b]! || a - b);
  const eachRareKey = (visit: (key: number, text: number, keysLeft: number) => void): void => {
    for (const text of byLength) {
      const own = keys.at(text);
      const rareKeys = own.length - fewestPairs(own.length, expensive) + 1;
      for (let at = 0; at < rareKeys; at++) visit(own[at]!, text, own.length - at);
    }
  };
  const holders = Lists.grouped(keyCount, eachRareKey);
  const keysLeftOfHolder = Lists.grouped(keyCount, (add) => eachRareKey((key, _, left) => add(key, left))).values;

  // For each key, the window of its holders that are shorter than the present text, but not too short.
  const firstInWindow = holders.starts.slice();
  const endOfWindow = holders.starts.slice();
  const widest = widestGap(cheap);
  const lastMetBy = new Int32Array(texts.length).fill(-1);
  eachRareKey((key, text, keysLeft) => {
    const end = endOfWindow[key]!++;
    while (lengths[text]! - lengths[holders.values[firstInWindow[key]!]!]! > widest) firstInWindow[key]!++;
    const items = keys.lengthOf(text);
    for (let at = firstInWindow[key]!; at < end; at++) {
      const other = holders.values[at]!;
      if (lastMetBy[other] === text) continue;
      lastMetBy[other] = text;
      // This is the rarest key that the two share, so only it and those after it can pair.
      const needed = pairsNeeded(items + keys.lengthOf(other), expensive);
      if (keysLeft < needed || keysLeftOfHolder[at]! < needed || rootOf(other) === rootOf(text)) continue;
      if (mayBeAlike(bags, text, other, expensive)) parents[rootOf(text)] = rootOf(other);
    }
  });
  return parents.map((_, text) => rootOf(text));
}

function widestGap(threshold: number): number {
  let characters = 0;
  while (cheapSimilarity(0, characters + 1) >= threshold) characters++;
  return characters;
}

/** What a text must pair with its most convenient partner: one that holds nothing but those pairs. */
function fewestPairs(items: number, threshold: number): number {
  let pairs = 1;
  while (pairs < pairsNeeded(items + pairs, threshold)) pairs++;
  return pairs;
}
