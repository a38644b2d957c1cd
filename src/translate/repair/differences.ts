import type { Comparison, Step } from "../../compare/compare.ts";
import type { Item } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { hull, type Span, textAt } from "../../model/segment.ts";
import type { Warning } from "../../model/suggestion.ts";

/** A stretch where the input (`a` of the comparison) and the example's source (`b`) differ. */
export interface Difference {
  readonly now: readonly Item[];
  readonly was: readonly Item[];
  /** In the input; empty where the input only lacks something. */
  readonly place: Span;
}

/** Joins neighbouring steps for which `differs` holds. */
export function differencesOf({ a, b, steps }: Comparison, differs: (step: Step) => boolean): Difference[] {
  const runs: { now: Item[]; was: Item[]; after: number }[] = [];
  let after = 0;
  steps.forEach((step, at) => {
    const [now, was] = [a.items[step.a ?? -1], b.items[step.b ?? -1]];
    if (differs(step)) {
      if (at === 0 || !differs(steps[at - 1]!)) runs.push({ now: [], was: [], after });
      if (now) runs.at(-1)!.now.push(now);
      if (was) runs.at(-1)!.was.push(was);
    }
    after = now?.end ?? after;
  });
  return runs.map(({ now, was, after: end }) => ({ now, was, place: hull(now) ?? { start: end, end } }));
}

export function wordingOf(items: readonly Item[], text: string): string {
  const span = hull(items);
  return span ? textAt(text, span) || items.map((item) => item.text).join("") : "";
}

export function negationsIn(items: readonly Item[], language: Language): number {
  return items.filter((item) => item.kind === "word" && language.isNegation(item.text)).length;
}

/** Tells a person of a difference that the target does not reflect. */
export function warningOf(difference: Difference, { a, b }: Comparison, language: Language, target?: Span): Warning {
  const [now, was] = [wordingOf(difference.now, a.text), wordingOf(difference.was, b.text)];
  const message = !was
    ? `"${now}" is not in the example, so the draft lacks it`
    : now
      ? `the draft translates "${was}", but the source has "${now}"`
      : `the draft translates "${was}", which the source does not have`;
  const negates = negationsIn(difference.now, language) !== negationsIn(difference.was, language);
  const hasFigure = [...difference.now, ...difference.was].some(({ kind }) => kind === "entity");
  return {
    kind: negates ? "negation" : hasFigure ? "figure" : "difference",
    message,
    source: difference.place,
    target,
  };
}
