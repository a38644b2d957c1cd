export interface Piece {
  readonly kind: "same" | "removed" | "added";
  readonly text: string;
}

const TOKEN = /[\p{L}\p{M}\p{N}]+|\s+|./gsu;
// Past this, the table would stall the page, and more is shown as changed than need be.
const MOST_CELLS = 4_000_000;

/** The longest common run of words and marks. Spaces and marks alone never part two changes. */
export function wordDiff(before: string, after: string): Piece[] {
  const a = before.match(TOKEN) ?? [];
  const b = after.match(TOKEN) ?? [];
  const width = b.length + 1;
  const kept = new Uint32Array(a.length * b.length > MOST_CELLS ? 0 : (a.length + 1) * width);
  const keptFrom = (i: number, j: number): number => kept[i * width + j] ?? 0;
  for (let i = kept.length > 0 ? a.length - 1 : -1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      const paired = a[i] === b[j] ? keptFrom(i + 1, j + 1) + (a[i]!.trim() ? 3 : 1) : 0;
      kept[i * width + j] = Math.max(paired, keptFrom(i + 1, j), keptFrom(i, j + 1));
    }
  }

  const pieces: Piece[] = [];
  const run = { removed: "", added: "", same: "" };
  const flush = (): void => {
    for (const kind of ["removed", "added", "same"] as const) {
      if (run[kind]) pieces.push({ kind, text: run[kind] });
      run[kind] = "";
    }
  };
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    if (a[i] === b[j]) {
      run.same += a[i++];
      j++;
      continue;
    }
    if (/[\p{L}\p{N}]/u.test(run.same) || !(run.removed || run.added)) flush();
    run.removed += run.same;
    run.added += run.same;
    run.same = "";
    if (j === b.length || (i < a.length && keptFrom(i + 1, j) >= keptFrom(i, j + 1))) run.removed += a[i++];
    else run.added += b[j++];
  }
  flush();
  return pieces;
}
