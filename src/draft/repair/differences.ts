import type { Comparison, Step } from "../../compare/compare.ts";
import type { Analysis, Item } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { type Message, message } from "../../messages/index.ts";
import { enclosingSpan, type Span, textAt } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import type { ItemRange } from "./aligned-example.ts";

/** A stretch where the input (`a` of the comparison) and the example's source (`b`) differ. */
export interface Difference {
  readonly now: ItemRange;
  readonly was: ItemRange;
  /** In the input; empty where the input only lacks something. */
  readonly place: Span;
  /** The same words in other forms or letter case. */
  readonly isInflection: boolean;
}

const itemsOf = ({ items }: Analysis, { start, end }: ItemRange): readonly Item[] => items.slice(start, end);

function isOtherForm({ a, b }: Comparison, i: number, j: number): boolean {
  const [now, was] = [a.items[i], b.items[j]];
  return now?.kind === "word" && was?.kind === "word" && now.lemma === was.lemma;
}

export function differenceAt(comparison: Comparison, now: ItemRange, was: ItemRange): Difference {
  const end = comparison.a.items[now.start - 1]?.end ?? 0;
  const items = itemsOf(comparison.a, now);
  const isInflection =
    items.length === was.end - was.start &&
    items.every((_, at) => isOtherForm(comparison, now.start + at, was.start + at));
  return { now, was, place: enclosingSpan(items) ?? { start: end, end }, isInflection };
}

/** Joins neighbouring steps for which `differs` holds, and two such runs that only one `isMinor` step parts. */
export function differencesOf(
  comparison: Comparison,
  differs: (step: Step) => boolean,
  isMinor?: (step: Step) => boolean,
): Difference[] {
  const { steps } = comparison;
  const isRewording = (step: Step | undefined): boolean =>
    step !== undefined && differs(step) && ["none", "class"].includes(step.likeness);
  const isInside = steps.map(
    (step, at) => differs(step) || (isMinor?.(step) && isRewording(steps[at - 1]) && isRewording(steps[at + 1])),
  );
  const differences: Difference[] = [];
  let [i, j, startA, startB] = [0, 0, 0, 0];
  steps.forEach((step, at) => {
    if (!isInside[at - 1]) [startA, startB] = [i, j];
    i += Number(step.a !== undefined);
    j += Number(step.b !== undefined);
    if (isInside[at] && !isInside[at + 1])
      differences.push(differenceAt(comparison, { start: startA, end: i }, { start: startB, end: j }));
  });
  return differences;
}

/** A difference apart from the words at its edges that only changed their form. */
export function trimmed({ now, was }: Difference, comparison: Comparison): Difference[] {
  const room = Math.min(now.end - now.start, was.end - was.start);
  let [front, back] = [0, 0];
  while (front < room && isOtherForm(comparison, now.start + front, was.start + front)) front++;
  while (front + back < room && isOtherForm(comparison, now.end - back - 1, was.end - back - 1)) back++;
  const edges = (run: ItemRange): number[] => [run.start, run.start + front, run.end - back, run.end];
  const part = (run: ItemRange, at: number): ItemRange => ({ start: edges(run)[at]!, end: edges(run)[at + 1]! });
  return [1, 0, 2]
    .map((at) => differenceAt(comparison, part(now, at), part(was, at)))
    .filter((one) => one.now.end > one.now.start || one.was.end > one.was.start);
}

export function wordingOf(analysis: Analysis, run: ItemRange): string {
  const items = itemsOf(analysis, run);
  const span = enclosingSpan(items);
  return (span && textAt(analysis.text, span)) || items.map((item) => item.text).join("");
}

/** What a repair did to the target. */
export interface Outcome {
  readonly was: string;
  readonly now: string;
}

function described({ was, now }: Outcome): Message {
  if (was === now) return message("repair.unchanged");
  if (!now) return message("repair.deleted", { was });
  return was ? message("repair.replaced", { was, now }) : message("repair.inserted", { now });
}

/** Tells a person of a difference, and of what was done about it, if anything. */
export function warningOf(
  difference: Difference,
  { a, b }: Comparison,
  language: Language,
  target?: Span,
  outcome?: Outcome,
): Warning {
  const [now, was] = [wordingOf(a, difference.now), wordingOf(b, difference.was)];
  const what = !was
    ? message("repair.example-lacks", { now })
    : now
      ? message("repair.source-differs", { now, was })
      : message("repair.source-lacks", { was });
  const items = [...itemsOf(a, difference.now), ...itemsOf(b, difference.was)];
  const negates = items.some(({ kind, text }) => kind === "word" && language.isNegation(text));
  const hasFigure = items.some(({ kind }) => kind === "entity");
  const plain = outcome ? "repair" : hasFigure ? "figure" : difference.isInflection ? "form" : "difference";
  const said = message("draft.explained", { what, reasons: [described(outcome ?? { was: "", now: "" })] });
  return warning(negates ? "negation" : plain, said, difference.place, target);
}
