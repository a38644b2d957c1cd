import { candidatesFor } from "../../draft/candidates.ts";
import { withEntitiesOf } from "../../draft/entities/repair.ts";
import { type Examples, MAX_SEGMENT_LENGTH } from "../../draft/index.ts";
import { exampleOf } from "../../draft/method/method.ts";
import { type DraftContext, Lattice } from "../../draft/phrases/lattice.ts";
import { repairExample } from "../../draft/repair/index.ts";
import { isSure } from "../../model/suggestion.ts";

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
  const candidates = await candidatesFor({ lattice, matches, min: search.min, examples });
  const [best] = candidates;
  const ofFirst = candidates.find(({ match }) => match === matches[0]);
  return {
    score: first?.score ?? 0,
    drafts: {
      classic: first?.target ?? null,
      entities: first ? withEntitiesOf(lattice.input, first, context).text : null,
      words: first ? (ofFirst ?? repairExample(lattice, first)).text : null,
      tiling: best?.text ?? null,
    },
    isSure: best !== undefined && isSure(best),
  };
}
