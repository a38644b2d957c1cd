import { diffArrays } from "diff";

export interface DiffSpan {
  readonly text: string;
  readonly kind: "same" | "different" | "gap";
}

/** A gap, a word or a mark, with the white space after it. */
const TOKEN = /(?:⟦[^⟦⟧]*⟧|[\p{L}\p{M}]+|\p{N}+|\S)\s*/gu;

/** The diff's time grows with the square of the edits. Texts that need more are shown as different throughout. */
const MAX_EDITS = 2000;

function spansOf(tokens: readonly string[], isKept: readonly boolean[]): DiffSpan[] {
  const spans: DiffSpan[] = [];
  for (const [at, token] of tokens.entries()) {
    const kind = /^⟦.*⟧/s.test(token) ? "gap" : isKept[at] ? "same" : "different";
    const before = spans.at(-1)?.kind === kind ? spans.pop()!.text : "";
    spans.push({ text: before + token, kind });
  }
  return spans;
}

/** Both texts in spans. What is the same is the longest common subsequence of their words and marks. */
export function differences(first: string, second: string): [DiffSpan[], DiffSpan[]] {
  const [a, b] = [first.match(TOKEN) ?? [], second.match(TOKEN) ?? []];
  const trimmed = (tokens: readonly string[]): string[] => tokens.map((token) => token.trimEnd());
  const changes = diffArrays(trimmed(a), trimmed(b), { maxEditLength: MAX_EDITS }) ?? [];
  const keptWithout = (absent: "added" | "removed"): boolean[] =>
    changes.flatMap((change) => (change[absent] ? [] : change.value.map(() => !change.added && !change.removed)));
  return [spansOf(a, keptWithout("added")), spansOf(b, keptWithout("removed"))];
}
