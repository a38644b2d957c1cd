import { commonPrefixLength } from "../util/lists.ts";

/** Levenshtein distance: the fewest insertions, deletions and replacements that turn one list into the other. */
export function editDistance<T>(a: readonly T[], b: readonly T[]): number {
  // A common prefix and suffix cost nothing, so they are skipped.
  const start = commonPrefixLength(a, b);
  let [endOfA, endOfB] = [a.length, b.length];
  for (; start < endOfA && start < endOfB && a[endOfA - 1] === b[endOfB - 1]; endOfA--) endOfB--;
  // Items are mapped to integers, which keeps the inner loop monomorphic.
  const numbers = new Map<T, number>();
  const idsOfA = a.slice(start, endOfA).map((item) => numbers.get(item) ?? numbers.set(item, numbers.size).size - 1);
  const idsOfB = b.slice(start, endOfB).map((item) => numbers.get(item) ?? -1);
  const row = [0, ...idsOfB.map((_, j) => j + 1)];
  for (let i = 0; i < idsOfA.length; i++) {
    let diagonal = row[0]!;
    row[0] = i + 1;
    for (let j = 1; j <= idsOfB.length; j++) {
      const best = Math.min(diagonal + (idsOfA[i] === idsOfB[j - 1] ? 0 : 1), row[j]! + 1, row[j - 1]! + 1);
      diagonal = row[j]!;
      row[j] = best;
    }
  }
  return row[idsOfB.length]!;
}

/** 1 − word edits / the longer length. */
export function wordScore(a: readonly string[], b: readonly string[]): number {
  const length = Math.max(a.length, b.length);
  return length === 0 ? 0 : (length - editDistance(a, b)) / length;
}
