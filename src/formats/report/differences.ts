export interface Piece {
  readonly text: string;
  readonly isDifferent: boolean;
}

/** A gap, a word or a mark, with the white space after it. */
const TOKEN = /(?:⟦[^⟦⟧]*⟧|[\p{L}\p{M}]+|\p{N}+|\S)\s*/gu;

function piecesOf(tokens: readonly string[], kept: ReadonlySet<number>): Piece[] {
  const pieces: Piece[] = [];
  for (const [at, token] of tokens.entries()) {
    const isDifferent = !kept.has(at);
    const before = pieces.at(-1)?.isDifferent === isDifferent ? pieces.pop()!.text : "";
    pieces.push({ text: before + token, isDifferent });
  }
  return pieces;
}

/** Both texts in pieces. What is not different is the longest series of words and marks that they share in order. */
export function differences(first: string, second: string): [Piece[], Piece[]] {
  const [a, b] = [first.match(TOKEN) ?? [], second.match(TOKEN) ?? []];
  const [keysA, keysB] = [a.map((token) => token.trimEnd()), b.map((token) => token.trimEnd())];
  const shared = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    const [row, below] = [shared[i]!, shared[i + 1]!];
    for (let j = b.length - 1; j >= 0; j--)
      row[j] = keysA[i] === keysB[j] ? below[j + 1]! + 1 : Math.max(below[j]!, row[j + 1]!);
  }
  const [keptA, keptB] = [new Set<number>(), new Set<number>()];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (keysA[i] === keysB[j]) {
      keptA.add(i++);
      keptB.add(j++);
    } else if (shared[i + 1]![j]! >= shared[i]![j + 1]!) i++;
    else j++;
  }
  return [piecesOf(a, keptA), piecesOf(b, keptB)];
}
