/** The fewest insertions, deletions and replacements that turn one list into the other. */
export function editDistance<T>(first: readonly T[], second: readonly T[]): number {
  // As numbers, so that the inner loop sees one kind of value.
  const ids = new Map<T, number>();
  const idOf = (item: T): number => ids.get(item) ?? ids.set(item, ids.size).size - 1;
  const [a, b] = [new Int32Array(first.map(idOf)), new Int32Array(second.map(idOf))];
  let [start, end] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return distanceOf(a.subarray(start, a.length - end), b.subarray(start, b.length - end));
}

function distanceOf(a: Int32Array, b: Int32Array): number {
  const row = new Int32Array(b.length + 1).map((_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const item = a[i];
    let diagonal = row[0]!++;
    let left = i + 1;
    for (let j = 0; j < b.length; j++) {
      const above = row[j + 1]!;
      left = Math.min(diagonal + (item === b[j] ? 0 : 1), above + 1, left + 1);
      row[j + 1] = left;
      diagonal = above;
    }
  }
  return row[b.length]!;
}
