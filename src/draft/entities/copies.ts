// Document numbers, plots and the like come in every shape: `12/2024` may give way to `ZP.271.3.2025`. Where an example
// has copied one as it stands, the input's is copied in its place, however the rules have cut the two.

import { occurrences } from "../../checks/figures/figure.ts";
import type { Comparison, Step } from "../../compare/compare.ts";
import type { Analysis, Analyzer, Item } from "../../entities/analyzer.ts";
import { contains, enclosingSpan, type Span, textAt } from "../../model/segment.ts";
import { adjustWordBefore } from "../edit/agreement.ts";
import type { DraftEditor } from "../edit/editor.ts";
import { evidenceOf } from "../edit/replacement.ts";

const COPIED_TYPES = new Set(["number", "code", "fraction", "identifier", "case", "blank", "email", "url"]);

/** Runs of letters and digits that are joined by slashes, hyphens or full stops, after any series in capitals. */
const CODE = /(?<![\p{L}\d])(?:\p{Lu}{2,4} (?=\S*\d))?[\p{L}\d]+(?:[/.-][\p{L}\d]+)*/gu;

function codesIn({ text, items }: Analysis): Span[] {
  const isCopied = (item: Item): boolean =>
    item.kind === "entity"
      ? COPIED_TYPES.has(item.type)
      : item.kind === "punctuation" || !/^\p{Ll}{3}/u.test(item.text);
  if (!items.some((item) => /\d/.test(item.text) && isCopied(item))) return [];
  return [...text.matchAll(CODE)].flatMap(({ 0: code, index }) => {
    if (!/\d/.test(code)) return [];
    const own = items.filter(({ start, end }) => start < index + code.length && end > index);
    return own.every(isCopied) ? (enclosingSpan(own) ?? []) : [];
  });
}

/** A number alone is a quantity, and is written in the target's way. */
const isQuantity = (text: string): boolean => /^[\d\s.,]+$|^\d+\s?\p{Ll}+$|^\d+ \p{L}/u.test(text);

/** Gives the steps settled. */
export function repairCopies(draft: DraftEditor, { a, b, steps }: Comparison, target: Analyzer): Step[] {
  const ours = codesIn(a);
  if (ours.length === 0) return [];
  const inside = (side: Analysis, at: number | undefined, place: Span): boolean | undefined =>
    at === undefined ? undefined : contains(place, side.items[at]!);
  return codesIn(b).flatMap((was) => {
    const now = ours.find((one) => steps.some((step) => inside(a, step.a, one) && inside(b, step.b, was)));
    if (!now) return [];
    const [text, old] = [textAt(a.text, now), textAt(b.text, was)];
    const sides = (step: Step): (boolean | undefined)[] => [inside(a, step.a, now), inside(b, step.b, was)];
    const touched = steps.filter((step) => sides(step).includes(true));
    const [place, ...others] = occurrences(draft.original, old);
    const isOwn =
      place &&
      others.length === 0 &&
      occurrences(b.text, old).length === 1 &&
      !/^[/.,-]?\d|^-\p{Ll}/u.test(draft.original.slice(place.end));
    const isAlike = touched.every((step) => step.likeness !== "none" && a.items[step.a!]!.kind !== "word");
    if (!isOwn || text === old || (isQuantity(text) && isQuantity(old)) || (isAlike && touched.length > 1)) return [];
    if (touched.some((step) => sides(step).includes(false))) return [];
    if (!draft.change({ ...place, text, source: now, evidence: evidenceOf(text, old, old) })) return [];
    adjustWordBefore(draft, target, place.start, text);
    return touched;
  });
}
