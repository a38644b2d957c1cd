import { DISCREPANCIES, PAPER_PENALTIES, type Penalties } from "../../compare/similarity.ts";
import { DRAFT_FEATURES, EXAMPLE_FEATURES } from "../../draft/ranking/features.ts";
import { type Ranking, withPenalties } from "../../draft/ranking/order.ts";
import type { Contest, RivalExample } from "./contests.ts";
import { fit } from "./regression.ts";

/** The paper's own formula, fitted so that 1 − similarity follows the share of a target that must be edited. */
function learnPenalties(examples: readonly RivalExample[]): Penalties {
  const rows = examples.map(({ discrepancies, meanLength, editShare }) => ({
    features: Object.fromEntries(DISCREPANCIES.map((name) => [name, discrepancies[name] / meanLength])) as Penalties,
    outcome: editShare,
  }));
  return fit(DISCREPANCIES, [{ rows, weight: 1 }], { start: PAPER_PENALTIES, nonNegative: true });
}

/**
 * Learns from all but the fold `heldOut`. Its units are left out as examples too, since the edits from A to B are
 * those from B to A. Only the differences among one segment's rivals are fitted: they alone decide an order.
 */
export function learnRanking(all: readonly Contest[], heldOut?: number): Ranking {
  const isKnown = ({ fold }: { readonly fold: number | undefined }): boolean =>
    heldOut === undefined || fold !== heldOut;
  const contests = all.filter(isKnown);
  const penalties = learnPenalties(contests.flatMap(({ examples }) => examples.filter(isKnown)));
  // Edits scatter more in a long segment, so each of them counts for less there.
  const examples = contests.map((contest) => ({
    weight: 1 / contest.words,
    rows: contest.examples
      .filter(isKnown)
      .map((one) => ({ features: withPenalties(one, penalties), outcome: one.edits })),
  }));
  const drafts = contests.map((contest) => ({
    weight: 1 / contest.words,
    rows: [...contest.drafts, ...contest.reserves]
      .filter(isKnown)
      .map(({ features, edits }) => ({ features, outcome: edits })),
  }));
  return { penalties, examples: fit(EXAMPLE_FEATURES, examples), drafts: fit(DRAFT_FEATURES, drafts) };
}
