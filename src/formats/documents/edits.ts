import type { Block, Edit, Mark } from "../../model/document.ts";
import type { Segment } from "../../model/segment.ts";

/** The edits of each edited block, in the order of its text. Edits that break their contract are a caller's bug. */
export function editsByBlock(blocks: readonly Block[], edits: readonly Edit[]): Map<number, Edit[]> {
  const grouped = new Map<number, Edit[]>();
  for (const edit of edits.toSorted((a, b) => a.block - b.block || a.start - b.start || a.end - b.end)) {
    const group = grouped.get(edit.block) ?? [];
    const length = blocks[edit.block]?.text.length ?? -1;
    if (edit.start < (group.at(-1)?.end ?? 0) || edit.end < edit.start || edit.end > length) {
      throw new RangeError(`the edit ${edit.start}-${edit.end} overlaps another or lies outside block ${edit.block}`);
    }
    group.push(edit);
    grouped.set(edit.block, group);
  }
  return grouped;
}

/** Keeps an offset inside the text, and out of the middle of a surrogate pair. */
export function safeOffset({ text }: Segment, offset: number): number {
  const at = Math.max(0, Math.min(offset, text.length));
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at;
}

/** The marks of an edit in the order of the text, each within it. */
export function marksOf({ marks, replacement }: Edit): Mark[] {
  return marks
    .map(({ start, end, message }) => ({
      start: safeOffset(replacement, start),
      end: safeOffset(replacement, Math.max(start, end)),
      message,
    }))
    .sort((a, b) => a.start - b.start || a.end - b.end);
}
