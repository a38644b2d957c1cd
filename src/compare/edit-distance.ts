/** The fewest insertions, deletions and replacements that turn one list into the other. */
export function editDistance<T>(a: readonly T[], b: readonly T[]): number {
  // What both start and end with costs nothing.
  let [start, endOfA, endOfB] = [0, a.length, b.length];
  while (start < endOfA && start < endOfB && a[start] === b[start]) start++;
  for (; start < endOfA && start < endOfB && a[endOfA - 1] === b[endOfB - 1]; endOfA--) endOfB--;
  // As numbers, so that the inner loop sees one kind of value.
  const numbers = new Map<T, number>();
  const ours = a.slice(start, endOfA).map((item) => numbers.get(item) ?? numbers.set(item, numbers.size).size - 1);
  const theirs = b.slice(start, endOfB).map((item) => numbers.get(item) ?? -1);
  const row = [0, ...theirs.map((_, j) => j + 1)];
  for (let i = 0; i < ours.length; i++) {
    let diagonal = row[0]!;
    row[0] = i + 1;
    for (let j = 1; j <= theirs.length; j++) {
      const best = Math.min(diagonal + (ours[i] === theirs[j - 1] ? 0 : 1), row[j]! + 1, row[j - 1]! + 1);
      diagonal = row[j]!;
      row[j] = best;
    }
  }
  return row[theirs.length]!;
}
