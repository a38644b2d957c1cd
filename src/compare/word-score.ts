/** 1 − word edits / the longer length. */
export function wordScore(a: readonly string[], b: readonly string[]): number {
  const row = Int32Array.from({ length: b.length + 1 }, (_, j) => j);
  a.forEach((word, i) => {
    let diagonal = row[0]!;
    row[0] = i + 1;
    for (let j = 1; j <= b.length; j++) {
      const best = Math.min(diagonal + (word === b[j - 1] ? 0 : 1), row[j]! + 1, row[j - 1]! + 1);
      diagonal = row[j]!;
      row[j] = best;
    }
  });
  const length = Math.max(a.length, b.length);
  return length === 0 ? 0 : (length - row[b.length]!) / length;
}
