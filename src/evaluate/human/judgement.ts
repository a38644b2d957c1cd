import { plainWords } from "../../model/words.ts";
import { groupBy, sum } from "../../util/lists.ts";
import { keystrokes } from "../metrics/keystrokes.ts";
import { wordEdits } from "../metrics/word-edits.ts";

/** The collection of a memory's records whose values are judgements. A record's key is its writer's to choose. */
export const JUDGEMENTS = "judgements";

export const SCORES = [1, 2, 3, 4] as const;
export type Score = (typeof SCORES)[number];

export const SCORE_MEANINGS: Readonly<Record<Score, string>> = {
  1: "useless",
  2: "needs many changes",
  3: "needs few changes",
  4: "needs no change",
};

/** What one person made of one suggestion. Judgements of the same source and suggestion are compared for agreement. */
export interface Judgement {
  readonly judge: string;
  /** The tags of the two languages. */
  readonly from: string;
  readonly to: string;
  readonly source: string;
  /** As it was shown, gaps and all. Null where the person translated from scratch. */
  readonly suggestion: string | null;
  /** What made the suggestion: a system's name or, in the workbench, the suggestion's kind. */
  readonly system: string;
  /** An independent translation, for the automatic measures. */
  readonly reference?: string;
  readonly score?: Score;
  /** The person's finished translation. */
  readonly postEdit?: string;
  /** The keys really pressed, and the time really spent. */
  readonly keystrokes?: number;
  readonly seconds?: number;
  readonly document?: string;
}

/** `edits` is word edits for 100 words of the post-edit, `keys` keys pressed for 100 characters, `time` seconds a source word. */
export const HUMAN_MEASURES = ["score", "edits", "keys", "time"] as const;
export type HumanMeasure = (typeof HUMAN_MEASURES)[number];

/** An amount and what it is measured against, kept apart so that long segments weigh more in a total. */
type Rate = readonly [amount: number, base: number];

export interface Observation extends Judgement {
  /** The same for all judgements of one suggestion for one source. */
  readonly item: string;
  readonly rates: Readonly<Partial<Record<HumanMeasure, Rate>>>;
}

export function observe(judgement: Judgement): Observation {
  const { source, suggestion, score, postEdit, seconds, keystrokes: pressed } = judgement;
  const rates: Partial<Record<HumanMeasure, Rate>> = {};
  if (score) rates.score = [score, 1];
  if (postEdit) rates.edits = [100 * wordEdits(suggestion, postEdit), plainWords(postEdit).length || 1];
  if (postEdit && pressed !== undefined) rates.keys = [100 * pressed, keystrokes(null, postEdit) || 1];
  if (seconds !== undefined) rates.time = [seconds, plainWords(source).length || 1];
  return { ...judgement, item: JSON.stringify([source, suggestion]), rates };
}

/** NaN where none of them has the measure. */
export function rateOf(observations: readonly Pick<Observation, "rates">[], measure: HumanMeasure): number {
  let [amount, base] = [0, 0];
  for (const { rates } of observations) {
    amount += rates[measure]?.[0] ?? 0;
    base += rates[measure]?.[1] ?? 0;
  }
  return amount / base;
}

export function totalRates(observations: readonly Observation[]): Observation["rates"] {
  const total = (measure: HumanMeasure, part: 0 | 1): number =>
    sum(observations.map(({ rates }) => rates[measure]?.[part] ?? 0));
  return Object.fromEntries(HUMAN_MEASURES.map((measure) => [measure, [total(measure, 0), total(measure, 1)]]));
}

export const countOf = (observations: readonly Observation[], measure: HumanMeasure): number =>
  sum(observations.map(({ rates }) => (rates[measure] ? 1 : 0)));

/** A row that stands for several systems is still one person's one judgement. */
export function oneForEachJudge(observations: readonly Observation[]): Observation[] {
  return [...groupBy(observations, ({ item, judge }) => `${item} ${judge}`).values()].map((same) => same.at(-1)!);
}
