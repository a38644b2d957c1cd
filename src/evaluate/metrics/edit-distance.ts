/** The fewest insertions, deletions and replacements that turn one list into the other. */
export function editDistance<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  let [start, endA, endB] = [0, a.length, b.length];
  while (start < endA && start < endB && a[start] === b[start]) start++;
  while (start < endA && start < endB && a[endA - 1] === b[endB - 1]) [endA, endB] = [endA - 1, endB - 1];
  const width = endB - start;
  const row = new Int32Array(width + 1).map((_, j) => j);
  for (let i = start; i < endA; i++) {
    let diagonal = row[0]!++;
    for (let j = 1; j <= width; j++) {
      const best = Math.min(diagonal + (a[i] === b[start + j - 1] ? 0 : 1), row[j]! + 1, row[j - 1]! + 1);
      diagonal = row[j]!;
      row[j] = best;
    }
  }
  return row[width]!;
}
