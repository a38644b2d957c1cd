import type { Direction } from "../../checks/direction.ts";
import { compare } from "../../compare/compare.ts";
import { attemptsAt, exampleOf } from "../../draft/choose.ts";
import { Draft } from "../../draft/draft.ts";
import { EntityRepairer, entityChanges } from "../../draft/repair/entities.ts";
import { linkFigures } from "../../draft/repair/figure-links.ts";
import { type Pair, repairExample } from "../../draft/repair/repair.ts";
import { choiceFor, type Examples, MAX_SEGMENT_LENGTH } from "../../draft/suggester.ts";
import { type DraftContext, Lattice } from "../../draft/tile/lattice.ts";
import type { Analysis } from "../../entities/analyzer.ts";

/** Each does all that the one before it does. */
export const STAGES = ["classic", "entities", "words", "tiling"] as const;
export type Stage = (typeof STAGES)[number];

export interface StagedDrafts {
  /** Of the first match, or 0. */
  readonly score: number;
  readonly drafts: Readonly<Record<Stage, string | null>>;
  /** Whether the last stage's draft has no warning. */
  readonly isSure: boolean;
}

export const byStage = <T>(make: (stage: Stage) => T): Record<Stage, T> =>
  Object.fromEntries(STAGES.map((stage) => [stage, make(stage)])) as Record<Stage, T>;

/** Needs no word alignment. An entity with no place in the target is left as the example has it. */
function withEntitiesOf(input: Analysis, example: Pair, direction: Direction): string {
  const comparison = compare(input, direction.source.analyze(example.source));
  const pair = { source: comparison.b, target: direction.target.analyze(example.target) };
  const draft = new Draft(example.target);
  const changes = [...entityChanges(comparison).values()];
  new EntityRepairer(direction, draft, pair, linkFigures(pair.source, pair.target), changes).repair();
  return draft.finish().text;
}

/** Every stage's draft, from one search. Only the last stage looks past the first match, if `limit` lets it. */
export async function draftInStages(
  text: string,
  examples: Examples,
  context: DraftContext,
  search: { readonly min: number; readonly limit: number },
): Promise<StagedDrafts> {
  if (text.length > MAX_SEGMENT_LENGTH) return { score: 0, drafts: byStage(() => null), isSure: false };
  const matches = await examples.closest(text, "linguistic", search);
  const first = matches[0] && exampleOf(matches[0]);
  const lattice = new Lattice(context.source.analyze(text), context);
  const attempts = (await attemptsAt(lattice, choiceFor(text, matches, examples, search.min))).map(
    (one) => one.attempt,
  );
  const [best] = attempts;
  const ofFirst = attempts.find(({ match }) => match === matches[0]);
  return {
    score: first?.score ?? 0,
    drafts: {
      classic: first?.target ?? null,
      entities: first ? withEntitiesOf(lattice.input, first, context) : null,
      words: first ? (ofFirst?.draft ?? repairExample(lattice, first)).text : null,
      tiling: best?.draft.text ?? null,
    },
    isSure: best?.draft.warnings.length === 0,
  };
}
