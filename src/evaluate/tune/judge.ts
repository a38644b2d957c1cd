import { PAPER_PENALTIES, type Penalties, penaltyOf } from "../../compare/similarity.ts";
import { bestDraft, costsOf, keepingPrecedence, orderOf, promotedIn, type Ranking } from "../../draft/ranking/order.ts";
import { sum } from "../../util/lists.ts";
import { spearman } from "../correlation.ts";
import { clustersOf } from "../data/held-out.ts";
import { strictEdits } from "../metrics/strict-edits.ts";
import { bootstrap, type Estimate } from "../statistics.ts";
import type { Contest, RivalDraft } from "./contests.ts";

export const ORDERINGS = ["matchScore", "paperPenalties", "learnedPenalties", "learnedRanking"] as const;
export type Ordering = (typeof ORDERINGS)[number];

/** Totals of edits, and the per cent by which they are fewer than the untuned ones. */
export interface Saving {
  readonly edits: number;
  readonly fewerEdits: Estimate;
}

export interface OrderingResult extends Saving {
  /** Spearman's ρ with the share of a target to edit, over all pairs. A ranking has no scale across segments. */
  readonly correlation: number | null;
  /** The mean ρ with the edits of one segment's examples, where those differ. No order at all counts as 0. */
  readonly correlationWithin: Estimate;
}

export interface ChangedDraft extends Pick<Contest, "source" | "reference"> {
  readonly document: string;
  readonly untuned: Pick<RivalDraft, "text" | "edits">;
  readonly tuned: Pick<RivalDraft, "text" | "edits">;
}

/** All on held-out documents. */
export interface Verdict {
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

export function tunedDraft({ examples, drafts, reserves }: Contest, ranking: Ranking): RivalDraft {
  const promoted = promotedIn(examples, orderOf(costsOf(examples, ranking)));
  const added = promoted.flatMap((at) => reserves.filter(({ twin }) => twin === at));
  return bestDraft([...drafts, ...added], ranking.drafts);
}

function costsBy(ordering: Ordering, { examples }: Contest, ranking: Ranking): number[] {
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
export function judge(contests: readonly Contest[], rankings: readonly Ranking[], seed: number): Verdict {
  const clusters = clustersOf(contests);
  type Count = (contest: Contest) => number;
  const ratio = (part: Count, whole: Count, scale: (ratio: number) => number): Estimate => {
    const sums = clusters.map((own) => [sum(own.map(part)), sum(own.map(whole))] as const);
    return bootstrap(sums, (drawn) => scale(sum(drawn.map(([a]) => a)) / sum(drawn.map(([, b]) => b))), { seed });
  };
  const saving = (edits: Count, usual: Count): Saving => ({
    edits: sum(contests.map(edits)),
    fewerEdits: ratio(edits, usual, (share) => 100 * (1 - share)),
  });
  const closest: Count = ({ examples }) => examples[0]!.edits;
  const untuned: Count = ({ drafts }) => drafts[0]!.edits;
  const least = (rivals: readonly { edits: number }[]): number => Math.min(...rivals.map(({ edits }) => edits));

  const resultOf = (ordering: Ordering): OrderingResult => {
    const costs = (contest: Contest): number[] => costsBy(ordering, contest, rankings[contest.fold]!);
    const shares = contests.flatMap(({ examples }) => examples.map(({ editShare }) => editShare));
    const within: Count = (contest) =>
      spearman(
        costs(contest),
        contest.examples.map(({ edits }) => edits),
      ) || 0;
    const hasOrder: Count = ({ examples }) => Number(examples.some(({ edits }) => edits !== examples[0]!.edits));
    return {
      correlation: ordering === "learnedRanking" ? null : spearman(contests.flatMap(costs), shares),
      correlationWithin: ratio(within, hasOrder, (rho) => rho),
      ...saving((contest) => contest.examples[orderOf(costs(contest))[0]!]!.edits, closest),
    };
  };
  const tuned = (contest: Contest): RivalDraft => tunedDraft(contest, rankings[contest.fold]!);
  // Penalties alone can only say whose repair to take. The first draft stands where they have no say.
  const repairOfFirst =
    (ordering: Ordering): Count =>
    (contest) => {
      const { twin } = contest.examples[orderOf(costsBy(ordering, contest, rankings[contest.fold]!))[0]!]!;
      return ([...contest.drafts, ...contest.reserves].find((draft) => draft.twin === twin) ?? contest.drafts[0]!)
        .edits;
    };
  const strictly = (draftOf: (contest: Contest) => RivalDraft): Count => {
    const known = new Map(contests.map((contest) => [contest, strictEdits(draftOf(contest).text, contest.reference)]));
    return (contest) => known.get(contest)!;
  };
  const untunedStrictly = strictly(({ drafts }) => drafts[0]!);

  const brief = ({ text, edits }: RivalDraft): ChangedDraft["tuned"] => ({ text, edits });
  const gainOf = (change: ChangedDraft): number => change.untuned.edits - change.tuned.edits;
  const changes = contests
    .map((contest): ChangedDraft => {
      const { document, source, reference, drafts } = contest;
      return { document: document.name, source, reference, untuned: brief(drafts[0]!), tuned: brief(tuned(contest)) };
    })
    .sort((a, b) => gainOf(b) - gainOf(a));
  const [helped, harmed] = [changes.filter((one) => gainOf(one) > 0), changes.filter((one) => gainOf(one) < 0)];
  return {
    segments: contests.length,
    pairs: sum(contests.map(({ examples }) => examples.length)),
    firstMatch: {
      ...(Object.fromEntries(ORDERINGS.map((name) => [name, resultOf(name)])) as Record<Ordering, OrderingResult>),
      bestPossible: saving(({ examples }) => least(examples), closest),
    },
    drafts: {
      matchScore: saving(untuned, untuned),
      paperPenalties: saving(repairOfFirst("paperPenalties"), untuned),
      learnedPenalties: saving(repairOfFirst("learnedPenalties"), untuned),
      learnedRanking: saving((contest) => tuned(contest).edits, untuned),
      bestPossible: saving(({ drafts, reserves }) => least([...drafts, ...reserves]), untuned),
      strict: { ...saving(strictly(tuned), untunedStrictly), untuned: sum(contests.map(untunedStrictly)) },
      better: helped.length,
      worse: harmed.length,
    },
    mostHelped: helped.slice(0, CASES),
    mostHarmed: harmed.slice(-CASES).reverse(),
  };
}
