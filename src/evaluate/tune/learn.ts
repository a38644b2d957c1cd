import { DISCREPANCIES, PAPER_PENALTIES, type Penalties } from "../../compare/similarity.ts";
import { DRAFT_FEATURES, EXAMPLE_FEATURES } from "../../draft/ranking/features.ts";
import { type Ranking, withPenalties } from "../../draft/ranking/order.ts";
import { fit } from "../statistics/regression.ts";
import type { CandidateExample, NBestList } from "./candidates.ts";

/** The paper's own formula, fitted so that 1 − similarity follows the share of a target that must be edited. */
function learnPenalties(examples: readonly CandidateExample[]): Penalties {
  const rows = examples.map(({ discrepancies, meanLength, editShare }) => ({
    features: Object.fromEntries(DISCREPANCIES.map((name) => [name, discrepancies[name] / meanLength])) as Penalties,
    outcome: editShare,
  }));
  return fit(DISCREPANCIES, [{ rows, weight: 1 }], { start: PAPER_PENALTIES, nonNegative: true });
}

/**
 * Learns from all but the fold `heldOut`. Its units are left out as examples too, since the edits from A to B are
 * those from B to A. Only the differences among one segment's candidates are fitted: they alone decide an order.
 */
export function learnRanking(all: readonly NBestList[], heldOut?: number): Ranking {
  const isKnown = ({ fold }: { readonly fold: number | undefined }): boolean =>
    heldOut === undefined || fold !== heldOut;
  const nBestLists = all.filter(isKnown);
  const penalties = learnPenalties(nBestLists.flatMap(({ examples }) => examples.filter(isKnown)));
  // Edits scatter more in a long segment, so each of them counts for less there.
  const examples = nBestLists.map((nBest) => ({
    weight: 1 / nBest.words,
    rows: nBest.examples
      .filter(isKnown)
      .map((one) => ({ features: withPenalties(one, penalties), outcome: one.edits })),
  }));
  const drafts = nBestLists.map((nBest) => ({
    weight: 1 / nBest.words,
    rows: [...nBest.drafts, ...nBest.reserves]
      .filter(isKnown)
      .map(({ features, edits }) => ({ features, outcome: edits })),
  }));
  return { penalties, examples: fit(EXAMPLE_FEATURES, examples), drafts: fit(DRAFT_FEATURES, drafts) };
}
