// Fuzzy-match repair: an example's target is changed where its source differs from the input. Numbering, footnote marks
// (footnotes.ts), names, entities with their followers and the final mark go first, by rule. So do the words
// of closed series, such as relatives and parties (series.ts). What is left is grouped into differences
// (differences.ts). Unless by-rule.ts can, words.ts rewrites each with the memory's phrases: aligned-example.ts finds the
// old words, sites.ts chooses the place for the new ones, and slots.ts inflects them. Every changed word gets a warning.

import { FUNCTION, MARK, symbolsOf } from "../../align/phrases/symbols.ts";
import type { WordLink } from "../../align/words/index.ts";
import type { Direction } from "../../checks/direction.ts";
import { type Comparison, compare, type Step } from "../../compare/compare.ts";
import { sameText } from "../../compare/match-score.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { overlaps, type Span } from "../../model/segment.ts";
import type { Match } from "../../search/closest.ts";
import { lazy } from "../../util/cache.ts";
import { repairFinalMark, repairLabel } from "../edit/edges.ts";
import { DraftEditor, type EditedDraft } from "../edit/editor.ts";
import { withCapitalOf } from "../edit/letter-case.ts";
import { linkFigures, type Nearness } from "../entities/figure-links.ts";
import { followersIn } from "../entities/followers.ts";
import { repairAllEntities } from "../entities/repair.ts";
import { type Candidate, type DraftingMethod, distancePenalty, exampleOf, keepsFigures } from "../method/method.ts";
import { compareWithNames } from "../names/index.ts";
import { Lattice } from "../phrases/lattice.ts";
import { ROUNDING } from "../phrases/weights.ts";
import { AlignedExample } from "./aligned-example.ts";
import { repairByRule } from "./by-rule.ts";
import { differencesOf, warningOf } from "./differences.ts";
import { repairFootnotes } from "./footnotes.ts";
import { repairRewordedPeriods, repairSeries } from "./series.ts";
import { NounSlots } from "./slots.ts";
import { EFFORT_OF_A_PLACE, WordRepairer } from "./words.ts";

export interface ExampleText {
  readonly source: string;
  readonly target: string;
}

/** An example whose entities and edges are repaired, and whose words are not yet. */
interface HalfRepaired {
  /** Whether every difference of words lies in a noun phrase that the example has a slot for. */
  isSkeleton(): boolean;
  /** May give up where words differ, and their repair needs more than `mostEffort`. */
  withWords(mostEffort: number): EditedDraft | undefined;
}

function candidateOf(lattice: Lattice, match: Match, draft: EditedDraft): Candidate {
  // "The second paragraph" is no fault for "paragraph 2", but an example that keeps the figure is better.
  const penalty = distancePenalty(lattice, match) + Number(!keepsFigures(lattice, draft));
  // Nothing beats the translator's own version of this very sentence.
  return { ...draft, match, penalty, isFinal: match.score === 1 };
}

export const repairMatch = (lattice: Lattice, match: Match): Candidate =>
  candidateOf(lattice, match, repairExample(lattice, exampleOf(match)));

export const repair: DraftingMethod = {
  kind: "repaired",
  *propose({ lattice, matches }, costToBeat) {
    for (const match of matches) {
      const mostEffort = match.score === 1 ? Number.POSITIVE_INFINITY : costToBeat() - distancePenalty(lattice, match);
      const draft = halfRepaired(lattice, exampleOf(match)).withWords(mostEffort);
      if (draft) yield candidateOf(lattice, match, draft);
    }
  },
};

/** The example's target as it is, with a warning for each difference. */
export function unrepairedExample(input: string, example: ExampleText, { source }: Direction): EditedDraft {
  const draft = new DraftEditor(example.target);
  const comparison = compare(source.analyze(input), source.analyze(example.source));
  for (const difference of differencesOf(comparison, ({ likeness }) => likeness !== "identical")) {
    draft.warn(warningOf(difference, comparison, source.language));
  }
  return draft.finish();
}

/** Two figures of one value are told apart by how the words around them are linked. */
function nearnessBy(links: () => readonly WordLink[], source: Analysis, target: Analysis): Nearness {
  const placeOf = ({ items }: Analysis, span: Span): number => items.findIndex((item) => overlaps(item, span));
  return (ours, theirs) => {
    const [i, j] = [placeOf(source, ours), placeOf(target, theirs)];
    const near = links().filter(
      (link) => link.source !== i && Math.abs(link.source - i) <= 2 && Math.abs(link.target - j) <= 2,
    );
    return near.reduce((sum, { probability }) => sum + probability, 0) / 4;
  };
}

/** Another kind of quotation mark or dash, or a capital that only opens the sentence, changes no translation. */
function needsNoRepair({ a, b }: Comparison, step: Step): boolean {
  if (step.likeness !== "spelling") return step.likeness === "identical";
  const [now, was] = [a.items[step.a!]!, b.items[step.b!]!];
  const opens = ({ items }: Analysis, at: number): boolean =>
    items.findIndex(({ kind, text }) => kind === "word" && text.length > 1) >= at;
  return (
    now.kind === "punctuation" || (opens(a, step.a!) && opens(b, step.b!) && now.text.slice(1) === was.text.slice(1))
  );
}

/** The example's target, made to fit the input. Each difference is either repaired or left as a warning. */
export function repairExample(lattice: Lattice, example: ExampleText): EditedDraft {
  return halfRepaired(lattice, example).withWords(Number.POSITIVE_INFINITY)!;
}

export function halfRepaired(given: Lattice, example: ExampleText): HalfRepaired {
  const { input, context } = given;
  const draft = new DraftEditor(example.target);
  if (sameText(input.text, example.source)) return { isSkeleton: () => false, withWords: () => draft.finish() };
  const named = compareWithNames(input, example, context);
  const { comparison } = named;
  const lattice = comparison.a === input ? given : new Lattice(comparison.a, context);
  const [source, target] = [comparison.b, context.target.analyze(example.target)];
  const links = lazy(() => context.lexicon.align({ source, target }));
  const figures = linkFigures(source, target, nearnessBy(links, source, target));

  const settled = new Set([
    ...repairLabel(draft, comparison, target),
    ...repairFootnotes(draft, { comparison, target, figures, links }, context),
    ...repairRewordedPeriods(draft, comparison, { target, figures }, lattice),
  ]);
  const unplaced = repairAllEntities(draft, named, { target, links: figures }, context, settled);
  // Where an entity found no place, the words that follow from it are rewritten with it.
  if (unplaced.length === 0) for (const step of followersIn(named, context.source)) settled.add(step);
  for (const step of repairSeries(draft, comparison, target, lattice, settled)) settled.add(step);
  for (const step of repairFinalMark(draft, comparison, target)) settled.add(step);

  const isMinor = ({ a, likeness }: Step): boolean =>
    likeness === "identical" && [FUNCTION, MARK].includes(lattice.symbols.kinds[a!]!);
  const differences = differencesOf(
    comparison,
    (step) => !needsNoRepair(comparison, step) && !settled.has(step),
    isMinor,
  );
  const nounSlots = new NounSlots(draft, comparison, target, links, context);
  return {
    isSkeleton: () => differences.every((difference) => difference.isInflection || nounSlots.isInSlots(difference)),
    withWords(mostEffort) {
      const others = differences.filter((difference) => !repairByRule(draft, difference, comparison, target, context));
      const words = lazy(() => {
        const [ours, theirs] = [
          symbolsOf(source.items, context.source.language),
          symbolsOf(target.items, context.target.language),
        ];
        const aligned = new AlignedExample(ours, theirs, links());
        return new WordRepairer({ draft, lattice, comparison, target, aligned, nounSlots });
      });
      let effort = 0;
      for (const [done, difference] of others.entries()) {
        if (effort + EFFORT_OF_A_PLACE * (others.length - done) > mostEffort + ROUNDING) return undefined;
        words().repair(difference);
        effort = words().effort;
      }
      const finished = draft.finish();
      return { ...finished, text: withCapitalOf(input.text, finished.text, example), effort };
    },
  };
}
