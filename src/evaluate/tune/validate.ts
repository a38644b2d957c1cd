import { PAPER_PENALTIES, type Penalties, penaltyOf } from "../../compare/similarity.ts";
import { bestDraft, costsOf, keepingPrecedence, orderOf, promotedIn, type Ranking } from "../../draft/ranking/order.ts";
import { sum } from "../../util/lists.ts";
import { clustersOf } from "../dataset/split.ts";
import { strictEdits } from "../metrics/strict-edits.ts";
import { bootstrap, type Estimate } from "../statistics/bootstrap.ts";
import { spearman } from "../statistics/correlation.ts";
import type { CandidateDraft, NBestList } from "./candidates.ts";

export const ORDERINGS = ["matchScore", "paperPenalties", "learnedPenalties", "learnedRanking"] as const;
export type Ordering = (typeof ORDERINGS)[number];

/** Totals of edits, and the per cent by which they are fewer than the untuned ones. */
interface Saving {
  readonly edits: number;
  readonly fewerEdits: Estimate;
}

interface OrderingResult extends Saving {
  /** Spearman's ρ with the share of a target to edit, over all pairs. A ranking has no scale across segments. */
  readonly correlation: number | null;
  /** The mean ρ with the edits of one segment's examples, where those differ. No order at all counts as 0. */
  readonly correlationWithin: Estimate;
}

export interface ChangedDraft extends Pick<NBestList, "source" | "reference"> {
  readonly document: string;
  readonly untuned: Pick<CandidateDraft, "text" | "edits">;
  readonly tuned: Pick<CandidateDraft, "text" | "edits">;
}

/** All on held-out documents. */
export interface Validation {
  readonly segments: number;
  readonly pairs: number;
  /** The edits that the first match leaves, unrepaired. */
  readonly firstMatch: Readonly<Record<Ordering, OrderingResult>> & { readonly bestPossible: Saving };
  /** The edits that the final draft leaves. */
  readonly drafts: Readonly<Record<Ordering | "bestPossible", Saving>> & {
    readonly strict: Saving & { readonly untuned: number };
    readonly better: number;
    readonly worse: number;
  };
  readonly mostHelped: readonly ChangedDraft[];
  readonly mostHarmed: readonly ChangedDraft[];
}

const CASES = 8;

export function tunedDraft({ examples, drafts, reserves }: NBestList, ranking: Ranking): CandidateDraft {
  const promoted = promotedIn(examples, orderOf(costsOf(examples, ranking)));
  const added = promoted.flatMap((at) => reserves.filter(({ sourceGroup }) => sourceGroup === at));
  return bestDraft([...drafts, ...added], ranking.drafts);
}

function costsBy(ordering: Ordering, { examples }: NBestList, ranking: Ranking): number[] {
  const by = (penalties: Penalties): number[] =>
    keepingPrecedence(
      examples,
      examples.map((one) => penaltyOf(one.discrepancies, penalties) / one.meanLength),
    );
  if (ordering === "matchScore") return examples.map(({ score }) => 1 - score);
  if (ordering === "learnedRanking") return costsOf(examples, ranking);
  return by(ordering === "paperPenalties" ? PAPER_PENALTIES : ranking.penalties);
}

/** `rankings` has one for each fold, learned without it. */
export function validate(nBestLists: readonly NBestList[], rankings: readonly Ranking[], seed: number): Validation {
  const clusters = clustersOf(nBestLists);
  type Count = (nBest: NBestList) => number;
  const ratio = (part: Count, whole: Count, scale: (ratio: number) => number): Estimate => {
    const sums = clusters.map((own) => [sum(own.map(part)), sum(own.map(whole))] as const);
    return bootstrap(sums, (drawn) => scale(sum(drawn.map(([a]) => a)) / sum(drawn.map(([, b]) => b))), { seed });
  };
  const saving = (edits: Count, usual: Count): Saving => ({
    edits: sum(nBestLists.map(edits)),
    fewerEdits: ratio(edits, usual, (share) => 100 * (1 - share)),
  });
  const closest: Count = ({ examples }) => examples[0]!.edits;
  const untuned: Count = ({ drafts }) => drafts[0]!.edits;
  const least = (candidates: readonly { edits: number }[]): number => Math.min(...candidates.map(({ edits }) => edits));

  const resultOf = (ordering: Ordering): OrderingResult => {
    const costs = (nBest: NBestList): number[] => costsBy(ordering, nBest, rankings[nBest.fold]!);
    const shares = nBestLists.flatMap(({ examples }) => examples.map(({ editShare }) => editShare));
    const within: Count = (nBest) =>
      spearman(
        costs(nBest),
        nBest.examples.map(({ edits }) => edits),
      ) || 0;
    const hasOrder: Count = ({ examples }) => Number(examples.some(({ edits }) => edits !== examples[0]!.edits));
    return {
      correlation: ordering === "learnedRanking" ? null : spearman(nBestLists.flatMap(costs), shares),
      correlationWithin: ratio(within, hasOrder, (rho) => rho),
      ...saving((nBest) => nBest.examples[orderOf(costs(nBest))[0]!]!.edits, closest),
    };
  };
  const tuned = (nBest: NBestList): CandidateDraft => tunedDraft(nBest, rankings[nBest.fold]!);
  // Penalties alone only choose which example's repair is taken. Where that has no draft, the first draft stands.
  const repairOfFirst =
    (ordering: Ordering): Count =>
    (nBest) => {
      const { sourceGroup } = nBest.examples[orderOf(costsBy(ordering, nBest, rankings[nBest.fold]!))[0]!]!;
      return (
        [...nBest.drafts, ...nBest.reserves].find((draft) => draft.sourceGroup === sourceGroup) ?? nBest.drafts[0]!
      ).edits;
    };
  const strictly = (draftOf: (nBest: NBestList) => CandidateDraft): Count => {
    const known = new Map(nBestLists.map((nBest) => [nBest, strictEdits(draftOf(nBest).text, nBest.reference)]));
    return (nBest) => known.get(nBest)!;
  };
  const untunedStrictly = strictly(({ drafts }) => drafts[0]!);

  const brief = ({ text, edits }: CandidateDraft): ChangedDraft["tuned"] => ({ text, edits });
  const gainOf = (change: ChangedDraft): number => change.untuned.edits - change.tuned.edits;
  const changes = nBestLists
    .map((nBest): ChangedDraft => {
      const { document, source, reference, drafts } = nBest;
      return { document: document.name, source, reference, untuned: brief(drafts[0]!), tuned: brief(tuned(nBest)) };
    })
    .sort((a, b) => gainOf(b) - gainOf(a));
  const [helped, harmed] = [changes.filter((one) => gainOf(one) > 0), changes.filter((one) => gainOf(one) < 0)];
  return {
    segments: nBestLists.length,
    pairs: sum(nBestLists.map(({ examples }) => examples.length)),
    firstMatch: {
      ...(Object.fromEntries(ORDERINGS.map((name) => [name, resultOf(name)])) as Record<Ordering, OrderingResult>),
      bestPossible: saving(({ examples }) => least(examples), closest),
    },
    drafts: {
      matchScore: saving(untuned, untuned),
      paperPenalties: saving(repairOfFirst("paperPenalties"), untuned),
      learnedPenalties: saving(repairOfFirst("learnedPenalties"), untuned),
      learnedRanking: saving((nBest) => tuned(nBest).edits, untuned),
      bestPossible: saving(({ drafts, reserves }) => least([...drafts, ...reserves]), untuned),
      strict: { ...saving(strictly(tuned), untunedStrictly), untuned: sum(nBestLists.map(untunedStrictly)) },
      better: helped.length,
      worse: harmed.length,
    },
    mostHelped: helped.slice(0, CASES),
    mostHarmed: harmed.slice(-CASES).reverse(),
  };
}
