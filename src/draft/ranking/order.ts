import { type Penalties, penaltyOf } from "../../compare/similarity.ts";
import { isGrave, isSure, type WarningKind } from "../../model/suggestion.ts";
import { weightedSum } from "../../util/weighted-sum.ts";
import type { DraftFacts, DraftFeature, ExampleFacts, ExampleFeature } from "./features.ts";

export type Weights<Name extends string> = Readonly<Record<Name, number>>;

/** What `tune` learns. Weights are in word edits, and only compare the rivals for one segment. */
export interface Ranking {
  readonly penalties: Penalties;
  readonly examples: Weights<ExampleFeature>;
  readonly drafts: Weights<DraftFeature>;
}

/** The closest examples, which are repaired with or without a ranking. */
export const EXAMPLES_TRIED = 5;
export const EXAMPLES_RANKED = 10;
/** A more distant example is repaired too where it ranks this high. */
const PROMOTED = 3;

/** No saving of edits is worth a grave fault, or an example that nobody here has confirmed. */
const isBarred = (kind: WarningKind): boolean => isGrave({ kind }) || kind === "review" || kind === "reference";

export function withPenalties(facts: ExampleFacts, penalties: Penalties): Weights<ExampleFeature> {
  return { penalties: penaltyOf(facts.discrepancies, penalties), ...facts.features };
}

/** No example costs less than an earlier one of its source: precedence alone orders those. */
export function keepingPrecedence(examples: readonly ExampleFacts[], costs: readonly number[]): number[] {
  return examples.map(({ sourceGroup }, at) =>
    Math.max(...costs.filter((_, i) => i <= at && examples[i]!.sourceGroup === sourceGroup)),
  );
}

export function costsOf(examples: readonly ExampleFacts[], ranking: Ranking): number[] {
  const costs = examples.map((facts) => weightedSum(withPenalties(facts, ranking.penalties), ranking.examples));
  return keepingPrecedence(examples, costs);
}

/** Places, cheapest first. Equals stay as search put them. */
export const orderOf = (costs: readonly number[]): number[] => [...costs.keys()].sort((a, b) => costs[a]! - costs[b]!);

/** Whether an example is past the closest ones, and the first of its source. */
export const mayBePromoted = ({ sourceGroup }: ExampleFacts, at: number): boolean =>
  at >= EXAMPLES_TRIED && sourceGroup === at;

export function promotedIn(examples: readonly ExampleFacts[], order: readonly number[]): number[] {
  return order.slice(0, PROMOTED).filter((at) => mayBePromoted(examples[at]!, at));
}

/**
 * The draft that should need the fewest edits. `drafts` start in the untuned order, so the first of each source is
 * the one that would stand for it anyway. A rival must have a warning, and no barred kind that the first lacks.
 */
export function bestDraft<Draft extends DraftFacts>(drafts: readonly Draft[], weights: Ranking["drafts"]): Draft {
  const usual = drafts[0]!;
  const mayWin = ({ sourceGroup, warnings }: Draft, at: number): boolean =>
    drafts.findIndex((other) => other.sourceGroup === sourceGroup) === at &&
    !isSure({ warnings }) &&
    warnings.every((kind) => !isBarred(kind) || usual.warnings.includes(kind));
  const costOf = ({ features }: Draft): number => weightedSum(features, weights);
  return drafts.filter(mayWin).reduce((best, draft) => (costOf(draft) < costOf(best) ? draft : best), usual);
}
