// The two ends of a segment, its numbering and its final mark, follow the input.

import { type Comparison, itemAt, type Step } from "../../compare/compare.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { type Label, labelOf } from "../../entities/label.ts";
import { message } from "../../messages/index.ts";
import type { Span } from "../../model/segment.ts";
import type { DraftEditor } from "./editor.ts";

/** Gives the draft the input's numbering, in the example's style where both are of one kind. Gives the steps settled. */
export function repairLabel(draft: DraftEditor, { a, b, steps }: Comparison, target: Analysis): Step[] {
  const [now, was] = [labelOf(a), labelOf(b)];
  if (now.text.trim() === was.text.trim()) return [];
  // Where the example's source has none, what opens its target may be an ordinal.
  const found = labelOf(target);
  const old = was.text || (now.text && !/\d\./.test(found.text)) ? found : { ...found, text: "" };
  const inLabel = (item: { start: number } | undefined, label: Label): boolean | undefined =>
    item && item.start < label.text.length;
  const sides = (step: Step): (boolean | undefined)[] => [
    inLabel(itemAt(a, step.a), now),
    inLabel(itemAt(b, step.b), was),
  ];
  const touched = steps.filter((step) => sides(step).includes(true));
  if (touched.some((step) => sides(step).includes(false))) return [];
  const isAlike = now.core && old.text && old.core && now.open === was.open && now.close === was.close;
  const text = isAlike ? old.text.replace(old.core, now.core) : now.text;
  const source = { start: 0, end: now.text.trimEnd().length };
  return draft.change({ start: 0, end: old.text.length, text, source, evidence: message("evidence.numbering") })
    ? touched
    : [];
}

const FINAL_MARK = /[.,;:]$/;

/** Ends the draft with the input's final mark. Gives the steps settled. */
export function repairFinalMark(draft: DraftEditor, { a, b, steps }: Comparison, target: Analysis): Step[] {
  const markOf = ({ items }: Analysis): string =>
    (items.at(-1)?.kind === "punctuation" && FINAL_MARK.exec(items.at(-1)!.text)?.[0]) || "";
  const [now, was] = [markOf(a), markOf(b)];
  const isMark = (place: number | undefined, { items }: Analysis, mark: string): boolean | undefined =>
    place === undefined ? undefined : mark !== "" && place === items.length - 1;
  const sides = (step: Step): (boolean | undefined)[] => [isMark(step.a, a, now), isMark(step.b, b, was)];
  const touched = steps.filter((step) => sides(step).includes(true));
  if (now === was || touched.some((step) => sides(step).includes(false))) return [];
  const last = target.items.at(-1);
  const end = last?.end ?? 0;
  const place = { start: last && markOf(target) ? last.start : end, end };
  const text = now === "." && draft.original[place.start - 1] === "." ? "" : now;
  return draft.change({ ...place, text, evidence: message("evidence.final-mark") }) ? touched : [];
}

/** New words for a place, where one full stop ends both an abbreviation and its sentence. */
export function withStopFor(original: string, { end }: Span, text: string): string {
  const endedSentence = end === original.trimEnd().length && original[end - 1] === ".";
  return endedSentence ? text.replace(/\.?$/, ".") : original[end] === "." ? text.replace(/\.$/, "") : text;
}
