import { seededRandom, shuffle } from "../../util/random.ts";
import type { MiningContext } from "../context.ts";
import { type Corpus, type SentenceSpan, sampleOf } from "../indexing/corpus.ts";
import type { PreparedJob } from "../job.ts";
import { frequency, type Limits, random } from "../strategy.ts";

export const MIN_FAMILIES = 10;
export const FOLDS = 5;
/** Two more rounds that learn from half of the families give the slope of the learning curve. */
export const HALVES = 2;
export const ROUNDS = FOLDS + HALVES;
const BUDGET_SHARES = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 3 / 8, 1 / 2, 3 / 4, 1];

/** The words saved in each family, at each budget. */
type SavingsTable = Float64Array[];

/** For the strategy, `frequency` and `random`. Families that the round learned from have 0. */
export type RoundSavings = SavingsTable[];

export const budgetsOf = ({ budget }: Limits): number[] => [
  ...new Set(BUDGET_SHARES.map((part) => Math.ceil(part * budget))),
];

/** Mines lists without one part of the families, and measures them on it. No round depends on another. */
export function runRound({ mining, select, limits }: PreparedJob, round: number): RoundSavings {
  const [folds, fold] = round < FOLDS ? [FOLDS, round] : [HALVES, round - FOLDS];
  const families = Array.from({ length: mining.corpus.documentsOfFamily.count }, (_, family) => family);
  const permutation = shuffle(Int32Array.from(families), seededRandom(mining.seed));
  const isHeldOut = (family: number): boolean => permutation[family]! % folds === fold;
  const sample = sampleOf(mining.corpus, (family) => !isHeldOut(family));
  return [select, frequency(mining), random(mining)].map((selector) =>
    measureList(mining, selector(sample, limits), budgetsOf(limits), families.filter(isHeldOut)),
  );
}

/** Sums a figure over the sentences of a family's average document, repeats included. */
export function perDocument(corpus: Corpus, family: number, figureOf: (sentence: number) => number): number {
  let sum = 0;
  for (const document of corpus.documentsOfFamily.at(family)) {
    for (const wording of corpus.documents.at(document)) sum += figureOf(corpus.sentenceOfWording[wording]!);
  }
  return sum / corpus.documentsOfFamily.lengthOf(family);
}

/**
 * Cuts the list at each budget, and gives as `[step][family]` the words that it saves, beyond the memory, in
 * the average document of each of the given families.
 */
export function measureList(
  mining: MiningContext,
  list: readonly SentenceSpan[],
  budgets: readonly number[],
  families: readonly number[],
): Float64Array[] {
  const { corpus, savings } = mining;
  const saved = budgets.map(() => new Float64Array(corpus.documentsOfFamily.count));
  const savedNow = (family: number): number => perDocument(corpus, family, (sentence) => savings.savedIn(sentence));
  const byMemory = families.map(savedNow);
  let added = 0;
  let spent = 0;
  budgets.forEach((budget, step) => {
    for (let span = list[added]; span && spent + span.to - span.from <= budget; span = list[++added]) {
      savings.add(mining.overlapOf(span));
      spent += span.to - span.from;
    }
    families.forEach((family, at) => {
      saved[step]![family] = savedNow(family) - byMemory[at]!;
    });
  });
  for (const span of list.slice(0, added)) savings.remove(mining.overlapOf(span));
  return saved;
}
