import { frequency, random } from "../controls.ts";
import { sampleOf } from "../corpus/sample.ts";
import type { Quarry } from "../quarry.ts";
import { seededRandom, shuffle } from "../random.ts";
import type { Limits } from "../strategy.ts";
import { measureList } from "./measure.ts";

export const MIN_FAMILIES = 10;
export const FOLDS = 5;
/** Two more rounds that learn from half of the families give the slope of the learning curve. */
export const HALVES = 2;
export const ROUNDS = FOLDS + HALVES;
const BUDGET_SHARES = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 3 / 8, 1 / 2, 3 / 4, 1];

/** The words saved in each family, at each budget. */
export type Table = Float64Array[];

/** For the strategy, `frequency` and `random`. Families that the round learned from have 0. */
export type Outcome = Table[];

export const budgetsOf = ({ budget }: Limits): number[] => [
  ...new Set(BUDGET_SHARES.map((part) => Math.ceil(part * budget))),
];

/** Mines lists without one part of the families, and measures them on it. No round depends on another. */
export function playRound({ ground, select, limits }: Quarry, round: number): Outcome {
  const [folds, fold] = round < FOLDS ? [FOLDS, round] : [HALVES, round - FOLDS];
  const families = Array.from({ length: ground.corpus.documentsOfFamily.count }, (_, family) => family);
  const lots = shuffle(Int32Array.from(families), seededRandom(ground.seed));
  const isHeldOut = (family: number): boolean => lots[family]! % folds === fold;
  const sample = sampleOf(ground.corpus, (family) => !isHeldOut(family));
  return [select, frequency(ground), random(ground)].map((selector) =>
    measureList(ground, selector(sample, limits), budgetsOf(limits), families.filter(isHeldOut)),
  );
}
