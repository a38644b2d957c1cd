import { FUNCTION, MARK, symbolsOf } from "../../align/phrases/symbols.ts";
import type { WordLink } from "../../align/words/index.ts";
import type { Direction } from "../../checks/direction.ts";
import { type Comparison, compare, type Step } from "../../compare/compare.ts";
import { sameText } from "../../compare/match-score.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { overlaps, type Span } from "../../model/segment.ts";
import { Draft, type FinishedDraft } from "../draft.ts";
import type { Lattice } from "../tile/lattice.ts";
import { mendApparatus } from "./apparatus.ts";
import { withCapitalOf } from "./capitals.ts";
import { differencesOf, warningOf } from "./differences.ts";
import { mendFinalMark, mendLabel } from "./edges.ts";
import { EntityRepairer, entityChanges } from "./entities.ts";
import { linkFigures, type Nearness } from "./figure-links.ts";
import { Places } from "./places.ts";
import { Skeleton } from "./skeleton.ts";
import { WordRepairer } from "./words.ts";

export interface Pair {
  readonly source: string;
  readonly target: string;
}

/** An example whose entities and edges are repaired, and whose words are not yet. */
interface HalfRepaired {
  /** Whether every difference of words lies in a noun phrase that the example has a slot for. */
  isSkeleton(): boolean;
  withWords(): FinishedDraft;
}

/** The example's target as it is, with a warning for each difference. */
export function unrepairedExample(input: string, example: Pair, { source }: Direction): FinishedDraft {
  const draft = new Draft(example.target);
  const comparison = compare(source.analyze(input), source.analyze(example.source));
  for (const difference of differencesOf(comparison, ({ likeness }) => likeness !== "identical")) {
    draft.warn(warningOf(difference, comparison, source.language));
  }
  return draft.finish();
}

/** Two figures of one value are told apart by how the words around them are linked. */
function nearnessBy(links: readonly WordLink[], source: Analysis, target: Analysis): Nearness {
  const placeOf = ({ items }: Analysis, span: Span): number => items.findIndex((item) => overlaps(item, span));
  return (ours, theirs) => {
    const [i, j] = [placeOf(source, ours), placeOf(target, theirs)];
    const near = links.filter(
      (link) => link.source !== i && Math.abs(link.source - i) <= 2 && Math.abs(link.target - j) <= 2,
    );
    return near.reduce((sum, { probability }) => sum + probability, 0) / 4;
  };
}

/** Another kind of quotation mark or dash, or a capital that only opens the sentence, changes no translation. */
function isIdle({ a, b }: Comparison, step: Step): boolean {
  if (step.likeness !== "spelling") return step.likeness === "identical";
  const [now, was] = [a.items[step.a!]!, b.items[step.b!]!];
  const opens = ({ items }: Analysis, at: number): boolean =>
    items.findIndex(({ kind, text }) => kind === "word" && text.length > 1) >= at;
  return (
    now.kind === "punctuation" || (opens(a, step.a!) && opens(b, step.b!) && now.text.slice(1) === was.text.slice(1))
  );
}

/** The example's target, made to fit the input. Each difference is either repaired or left as a warning. */
export function repairExample(lattice: Lattice, example: Pair): FinishedDraft {
  return halfRepaired(lattice, example).withWords();
}

/** The same, but only for an example that differs from the input in its slots alone. */
export function fillSkeleton(lattice: Lattice, example: Pair): FinishedDraft | undefined {
  const half = halfRepaired(lattice, example);
  return half.isSkeleton() ? half.withWords() : undefined;
}

function halfRepaired(lattice: Lattice, example: Pair): HalfRepaired {
  const { input, workshop } = lattice;
  const draft = new Draft(example.target);
  if (sameText(input.text, example.source)) return { isSkeleton: () => false, withWords: () => draft.finish() };
  const comparison = compare(input, workshop.source.analyze(example.source));
  const [source, target] = [comparison.b, workshop.target.analyze(example.target)];
  const links = workshop.lexicon.align({ source, target });
  const figures = linkFigures(source, target, nearnessBy(links, source, target));

  const settled = new Set([
    ...mendLabel(draft, comparison, target),
    ...mendApparatus(draft, { comparison, target, figures, links }, workshop),
  ]);
  const changes = [...entityChanges(comparison)].filter(([step]) => !settled.has(step));
  const unplaced = new EntityRepairer(
    workshop,
    draft,
    { source, target },
    figures,
    changes.map(([, change]) => change),
  ).repair();
  for (const [step, change] of changes) if (!unplaced.includes(change)) settled.add(step);
  for (const step of mendFinalMark(draft, comparison, target)) settled.add(step);

  const isSlight = ({ a, likeness }: Step): boolean =>
    likeness === "identical" && [FUNCTION, MARK].includes(lattice.symbols.kinds[a!]!);
  const differences = differencesOf(comparison, (step) => !isIdle(comparison, step) && !settled.has(step), isSlight);
  const skeleton = new Skeleton(draft, comparison, target, links, workshop);
  return {
    isSkeleton: () => differences.every((difference) => difference.isInflection || skeleton.isInSlots(difference)),
    withWords() {
      const ours = symbolsOf(source.items, workshop.source.language);
      const places = new Places(ours, symbolsOf(target.items, workshop.target.language), links);
      const words = new WordRepairer({ draft, lattice, comparison, target, places, skeleton });
      for (const difference of differences) words.repair(difference);
      const finished = draft.finish();
      return { ...finished, text: withCapitalOf(input.text, finished.text, example), effort: words.effort };
    },
  };
}
