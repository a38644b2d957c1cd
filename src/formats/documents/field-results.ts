import type { NativeCode } from "./code-order.ts";
import type { Step } from "./steps.ts";

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * A word processor overwrites a field's result when it updates the field. Where new text holds the old result and more, as
 * `1. oldal` does for `Page 1`, the rest is moved out of the field.
 */
export function narrowFields<P, Code extends NativeCode, Point>(
  steps: readonly Step<P, Code, Point>[],
  oldText: string,
  oldCodes: readonly Code[],
): Step<P, Code, Point>[] {
  const offsets = new Map(oldCodes.map(({ kind, id, at }) => [`${kind} ${id}`, at]));
  const output: Step<P, Code, Point>[] = [];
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

function narrowed<P, Code, Point>(
  field: readonly Step<P, Code, Point>[],
  result: string,
): readonly Step<P, Code, Point>[] {
  const index = field.findIndex((step) => step.kind === "new" && wholeIndex(step.text, result) >= 0);
  const holder = field[index];
  if (holder?.kind !== "new") return field;
  const start = wholeIndex(holder.text, result);
  const [before, after] = [field.slice(0, index), field.slice(index + 1)];
  const isCode = ({ kind }: Step<P, Code, Point>): boolean => kind === "code";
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
