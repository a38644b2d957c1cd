import type { Language } from "../../language/language.ts";
import { groupBy, mean } from "../../util/lists.ts";
import type { Metric } from "../metrics/scorer.ts";
import { intervalAlpha, ordinalAlpha, type Ratings, weightedKappa } from "../statistics/agreement.ts";
import { BOOTSTRAP, bootstrap, bootstrapAll, type Estimate } from "../statistics/bootstrap.ts";
import {
  countOf,
  HUMAN_MEASURES,
  type HumanMeasure,
  type Judgement,
  type Observation,
  observe,
  oneForEachJudge,
  rateOf,
  totalRates,
} from "./judgement.ts";
import { type MetricCorrelation, measureItems, metricCorrelations } from "./meta-evaluation.ts";

const WORST_SHOWN = 10;

type Rates<Value> = Readonly<Record<HumanMeasure, Value>>;

type SystemFigures = Rates<Estimate> & { readonly system: string; readonly items: number };

interface JudgePair {
  readonly judges: readonly [string, string];
  readonly items: number;
  /** The share of the same scores, in per cent. */
  readonly same: number;
  readonly kappa: number;
}

/** A figure that the judgements do not give is NaN, and null in JSON. */
export interface Study {
  /** Different suggestions that were judged. */
  readonly items: number;
  readonly judges: readonly (Rates<number> & {
    readonly judge: string;
    readonly scored: number;
    readonly edited: number;
  })[];
  readonly systems: readonly SystemFigures[];
  /** The same on the sources for which every system was judged, since one that offers less picks the easy ones. */
  readonly likeForLike: readonly SystemFigures[];
  /** Krippendorff's α, ordinal for scores and interval for edits, on the items that have two judges or more. */
  readonly agreement: Readonly<Record<"score" | "edits", Estimate & { readonly items: number }>>;
  readonly pairs: readonly JudgePair[];
  readonly following: readonly MetricCorrelation[];
  /** Items whose automatic measures were taken against post-edits, for want of a reference. */
  readonly withoutReference: number;
  /** Each item's mean score beside its chrF. */
  readonly points: readonly { readonly score: number; readonly chrf: number }[];
  readonly worst: readonly (Pick<Judgement, "source" | "suggestion" | "postEdit" | "reference"> & Rates<number>)[];
  readonly signatures: Readonly<Record<Metric, string>>;
}

const groupsOf = (list: readonly Observation[], field: "item" | "source" | "judge" | "system"): Observation[][] => [
  ...groupBy(list, (one) => one[field]).values(),
];

const by = (field: "item" | "judge" | "system") => (a: Observation, b: Observation) =>
  Number(a[field] > b[field]) - Number(a[field] < b[field]);

const ratesOf = (observations: readonly Pick<Observation, "rates">[]): Rates<number> =>
  Object.fromEntries(HUMAN_MEASURES.map((measure) => [measure, rateOf(observations, measure)])) as Rates<number>;

function systemFigures(observations: readonly Observation[], seed: number): SystemFigures[] {
  return groupsOf(observations.toSorted(by("system")), "system").map((own) => ({
    system: own[0]!.system,
    items: groupsOf(own, "item").length,
    ...bootstrapAll(
      groupsOf(own, "source").map((same) => ({ rates: totalRates(same) })),
      ratesOf,
      { seed },
    ),
  }));
}

function agreementOn(
  measure: HumanMeasure,
  items: readonly Observation[][],
  seed: number,
): Study["agreement"]["score"] {
  const ratings: Ratings = items
    .map((item) => item.map((one) => rateOf([one], measure)).filter(Number.isFinite))
    .filter(({ length }) => length > 1);
  return { ...bootstrap(ratings, measure === "score" ? ordinalAlpha : intervalAlpha, { seed }), items: ratings.length };
}

function judgePairs(judges: readonly Observation[][]): JudgePair[] {
  const scores = judges.map(
    (own) => new Map(own.flatMap(({ item, score }) => (score ? [[item, score] as const] : []))),
  );
  return scores.flatMap((first, at) =>
    scores.flatMap((second, other) => {
      const shared = other > at ? [...first.keys()].filter((item) => second.has(item)) : [];
      if (shared.length === 0) return [];
      const [a, b] = [shared.map((item) => first.get(item)!), shared.map((item) => second.get(item)!)];
      const same = mean(a.map((score, item) => (score === b[item] ? 100 : 0)));
      const names = [judges[at]![0]!.judge, judges[other]![0]!.judge] as const;
      return { judges: names, items: shared.length, same, kappa: weightedKappa(a, b) };
    }),
  );
}

/** What judgements of one direction show. `language` is the target's. Their order does not matter. */
export function studyOf(judgements: readonly Judgement[], language: Language, seed: number = BOOTSTRAP.seed): Study {
  const all = judgements.map(observe).sort(by("judge")).sort(by("item"));
  const distinct = oneForEachJudge(all);
  const items = groupsOf(distinct, "item").filter(([first]) => first!.suggestion !== null);
  const judges = groupsOf(distinct.toSorted(by("judge")), "judge");
  const { measured, signatures } = measureItems(items, language);
  const systems = systemFigures(all, seed);
  const shared = groupsOf(all, "source")
    .filter((same) => groupsOf(same, "system").length === systems.length)
    .flat();
  return {
    items: items.length,
    judges: judges.map((own) => {
      return { judge: own[0]!.judge, scored: countOf(own, "score"), edited: countOf(own, "edits"), ...ratesOf(own) };
    }),
    systems,
    likeForLike: shared.length < all.length ? systemFigures(shared, seed) : [],
    agreement: { score: agreementOn("score", items, seed), edits: agreementOn("edits", items, seed) },
    pairs: judgePairs(judges),
    following: metricCorrelations(measured),
    withoutReference: measured.filter(({ hasReference }) => !hasReference).length,
    points: measured
      .map(({ observations, quality }) => ({ score: rateOf(observations, "score"), chrf: quality.chrf }))
      .filter(({ score }) => Number.isFinite(score)),
    worst: items
      .map((item) => {
        const { source, suggestion, postEdit, reference } = item.find((one) => one.postEdit) ?? item[0]!;
        return { source, suggestion, postEdit, reference, ...ratesOf(item) };
      })
      .filter(({ score, edits }) => score < 4 || edits > 0)
      .sort((a, b) => (a.score || 4) - (b.score || 4) || (b.edits || 0) - (a.edits || 0))
      .slice(0, WORST_SHOWN),
    signatures,
  };
}
