export interface DiffSpan {
  readonly text: string;
  readonly kind: "same" | "different" | "gap";
}

/** A gap, a word or a mark, with the white space after it. */
const TOKEN = /(?:⟦[^⟦⟧]*⟧|[\p{L}\p{M}]+|\p{N}+|\S)\s*/gu;

/** The table takes the square of this. Later tokens are shown as different. */
const MOST_COMPARED = 3000;

function spansOf(tokens: readonly string[], kept: ReadonlySet<number>): DiffSpan[] {
  const spans: DiffSpan[] = [];
  for (const [at, token] of tokens.entries()) {
    const kind = /^⟦.*⟧/s.test(token) ? "gap" : kept.has(at) ? "same" : "different";
    const before = spans.at(-1)?.kind === kind ? spans.pop()!.text : "";
    spans.push({ text: before + token, kind });
  }
  return spans;
}

/** Both texts in spans. What is the same is the longest series of words and marks that they share in order. */
export function differences(first: string, second: string): [DiffSpan[], DiffSpan[]] {
  const [a, b] = [first.match(TOKEN) ?? [], second.match(TOKEN) ?? []];
  const keysOf = (tokens: readonly string[]): string[] =>
    tokens.slice(0, MOST_COMPARED).map((token) => token.trimEnd());
  const [keysA, keysB] = [keysOf(a), keysOf(b)];
  const shared = Array.from({ length: keysA.length + 1 }, () => new Uint16Array(keysB.length + 1));
  for (let i = keysA.length - 1; i >= 0; i--) {
    const [row, below] = [shared[i]!, shared[i + 1]!];
    for (let j = keysB.length - 1; j >= 0; j--)
      row[j] = keysA[i] === keysB[j] ? below[j + 1]! + 1 : Math.max(below[j]!, row[j + 1]!);
  }
  const [keptA, keptB] = [new Set<number>(), new Set<number>()];
  for (let i = 0, j = 0; i < keysA.length && j < keysB.length; ) {
    if (keysA[i] === keysB[j]) {
      keptA.add(i++);
      keptB.add(j++);
    } else if (shared[i + 1]![j]! >= shared[i]![j + 1]!) i++;
    else j++;
  }
  return [spansOf(a, keptA), spansOf(b, keptB)];
}
