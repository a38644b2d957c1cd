import { type Comparison, compare, type Step } from "../../compare/compare.ts";
import { sameText } from "../../compare/match-score.ts";
import { hull, overlaps } from "../../model/segment.ts";
import type { Direction } from "../direction.ts";
import { Draft, type FinishedDraft } from "../draft.ts";
import { mendApparatus } from "./apparatus.ts";
import { differencesOf, warningOf } from "./differences.ts";
import { type EntityChange, EntityRepairer } from "./entities.ts";
import { linkFigures } from "./figure-links.ts";

export interface Pair {
  readonly source: string;
  readonly target: string;
}

function entityChanges({ a, b, steps }: Comparison): Map<Step, EntityChange> {
  return new Map(
    steps.flatMap((step) => {
      const [now, was] = [a.items[step.a ?? -1], b.items[step.b ?? -1]];
      const differ = now?.kind === "entity" && was?.kind === "entity" && step.likeness !== "identical";
      return differ ? [[step, { now, was }] as const] : [];
    }),
  );
}

/** The example's target, made to fit the input. Each difference is either repaired or left as a warning. */
export function repairExample(input: string, example: Pair, direction: Direction, mayChange: boolean): FinishedDraft {
  const draft = new Draft(example.target);
  if (sameText(input, example.source)) return draft.finish();
  const comparison = compare(direction.source.analyze(input), direction.source.analyze(example.source));
  const target = direction.target.analyze(example.target);
  const links = linkFigures(comparison.b, target);
  const changes = mayChange ? entityChanges(comparison) : new Map<Step, EntityChange>();
  const settled = mayChange ? mendApparatus(draft, comparison, target, links, direction) : [];
  for (const step of settled) changes.delete(step);
  const unplaced = new EntityRepairer(direction, draft, target, links, [...changes.values()]).repair();
  const isOpen = (step: Step): boolean =>
    step.likeness !== "identical" &&
    !settled.includes(step) &&
    (!changes.has(step) || unplaced.includes(changes.get(step)!));
  for (const difference of differencesOf(comparison, isOpen)) {
    const linked = links.chosen.filter(({ source }) => difference.was.some((item) => overlaps(item, source)));
    const place = difference.was.every(({ kind }) => kind === "entity")
      ? hull(linked.map((link) => link.target))
      : undefined;
    draft.warn(warningOf(difference, comparison, direction.source.analyzer.language, place));
  }
  return draft.finish();
}
