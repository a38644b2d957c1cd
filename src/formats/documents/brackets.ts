import type { Edit } from "../../model/document.ts";
import { marksOf } from "./edits.ts";

const GAP = /^⟦[^⟦⟧]*⟧$/;

export interface Bracket {
  readonly at: number;
  readonly text: "⟪" | "⟫";
}

/** Where `⟪` and `⟫` go in an edit's new text, for formats that have no comments. A `⟦gap⟧` shows itself. */
export function bracketsOf(edit: Edit): Bracket[] {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of marksOf(edit)) {
    if (GAP.test(edit.replacement.text.slice(start, end))) continue;
    const last = merged.at(-1);
    if (last && (start < last.end || start === last.start)) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged.flatMap(({ start, end }): Bracket[] => [
    { at: start, text: "⟪" },
    { at: end, text: "⟫" },
  ]);
}
