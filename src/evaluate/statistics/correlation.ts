// Each coefficient is NaN where a list has only one value, so that nothing can follow it.
import { mean } from "../../util/lists.ts";

function pearson(a: readonly number[], b: readonly number[]): number {
  const isConstant = (list: readonly number[]): boolean => list.every((value) => value === list[0]);
  if (isConstant(a) || isConstant(b)) return Number.NaN;
  const [meanA, meanB] = [mean(a), mean(b)];
  let [products, squaresA, squaresB] = [0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    products += (a[at]! - meanA) * (b[at]! - meanB);
    squaresA += (a[at]! - meanA) ** 2;
    squaresB += (b[at]! - meanB) ** 2;
  }
  return products / Math.sqrt(squaresA * squaresB);
}

/** From 1 up; equal values share the mean of their ranks. */
export function ranks(values: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  const rankOf = new Map<number, number>();
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    while (sorted[end] === sorted[start]) end++;
    rankOf.set(sorted[start]!, (start + 1 + end) / 2);
  }
  return values.map((value) => rankOf.get(value)!);
}

export function spearman(a: readonly number[], b: readonly number[]): number {
  return pearson(ranks(a), ranks(b));
}

function tiedPairs(keys: readonly number[]): number {
  const seen = new Map<number, number>();
  let pairs = 0;
  for (const key of keys) {
    const earlier = seen.get(key) ?? 0;
    pairs += earlier;
    seen.set(key, earlier + 1);
  }
  return pairs;
}

/** Kendall's τ-b, which allows for ties, in n log n time. */
export function kendall(a: readonly number[], b: readonly number[]): number {
  const [placesA, placesB] = [ranks(a).map(Math.floor), ranks(b).map(Math.floor)];
  const size = a.length + 1;
  const both = placesA.map((place, at) => place * size + placesB[at]!);
  // In the order of `a`, a Fenwick tree counts the earlier items that are not higher in `b`.
  const tree = new Int32Array(size);
  let discordant = 0;
  for (const [earlier, key] of Float64Array.from(both).sort().entries()) {
    discordant += earlier;
    for (let node = key % size; node > 0; node -= node & -node) discordant -= tree[node]!;
    for (let node = key % size; node < size; node += node & -node) tree[node]!++;
  }
  const pairs = (a.length * (a.length - 1)) / 2;
  const [tiedA, tiedB] = [tiedPairs(placesA), tiedPairs(placesB)];
  return (pairs - tiedA - tiedB + tiedPairs(both) - 2 * discordant) / Math.sqrt((pairs - tiedA) * (pairs - tiedB));
}
