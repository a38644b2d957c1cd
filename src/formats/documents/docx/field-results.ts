import type { Step } from "../steps.ts";
import type { WordCode } from "./paragraph.ts";
import type { RunText } from "./read-content.ts";

type WordStep<Point> = Step<RunText, WordCode, Point>;

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * Word overwrites a field's result when it updates the field. Where new text holds the old result and more, as
 * `1. oldal` does for `Page 1`, the rest is moved out of the field.
 */
export function narrowFields<Point>(
  steps: readonly WordStep<Point>[],
  oldText: string,
  oldCodes: readonly WordCode[],
): WordStep<Point>[] {
  const offsets = new Map(oldCodes.map(({ kind, id, at }) => [`${kind} ${id}`, at]));
  const output: WordStep<Point>[] = [];
  let opened: { id: string; index: number } | undefined;
  for (const step of steps) {
    output.push(step);
    if (step.kind === "kept") opened = undefined;
    if (step.kind !== "code" || step.code.mobility !== "nested") continue;
    const { id, kind, type } = step.code;
    if (opened?.id === id) {
      const result = oldText.slice(offsets.get(`open ${id}`), offsets.get(`close ${id}`));
      for (const moved of narrowed(output.splice(opened.index), result)) output.push(moved);
    }
    opened = type === "field" && kind === "open" ? { id, index: output.length - 1 } : undefined;
  }
  return output;
}

function narrowed<Point>(field: readonly WordStep<Point>[], result: string): readonly WordStep<Point>[] {
  const index = field.findIndex((step) => step.kind === "new" && wholeIndex(step.text, result) >= 0);
  const holder = field[index];
  if (holder?.kind !== "new") return field;
  const start = wholeIndex(holder.text, result);
  const [before, after] = [field.slice(0, index), field.slice(index + 1)];
  const isCode = ({ kind }: WordStep<Point>): boolean => kind === "code";
  return [
    ...before.filter((step) => !isCode(step)),
    { ...holder, text: holder.text.slice(0, start) },
    ...before.filter(isCode),
    { ...holder, text: result },
    ...after.filter(isCode),
    { ...holder, text: holder.text.slice(start + result.length) },
    ...after.filter((step) => !isCode(step)),
  ];
}

/** The first place where `part` stands in the text and is not a piece of a longer word or number. */
function wholeIndex(text: string, part: string): number {
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + 1)) {
    if (!WORD_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + part.length))) return at;
  }
  return -1;
}
