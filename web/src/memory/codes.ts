import type { Segment } from "../../../src/model/segment.ts";
import { wordDiff } from "../ui/word-diff.ts";

/** A segment with an edited text, whose inline codes keep to the words that they stood at. */
export function withText({ text: before, codes }: Segment, text: string): Segment {
  if (codes.length === 0) return { text, codes };
  const pieces = wordDiff(before, text);
  let last = 0;
  const moved = codes.map((code) => {
    let [old, now] = [0, 0];
    for (const [place, { kind, text: piece }] of pieces.entries()) {
      const isReplacement = kind === "added" && pieces[place - 1]?.kind === "removed";
      if (old >= code.at && !isReplacement && (kind !== "added" || code.kind !== "open")) break;
      const step = kind === "same" ? Math.min(piece.length, code.at - old) : piece.length;
      if (kind !== "added") old += step;
      if (kind !== "removed") now += step;
      if (step < piece.length) break;
    }
    last = Math.max(last, now);
    return { ...code, at: last };
  });
  return { text, codes: moved };
}
