// The forecast of what a list saves, by cross-validation over families. rounds.ts mines and measures one fold. This
// file extrapolates along the learning curve, and gives a bootstrap prediction interval.
import type { Progress } from "../../model/progress.ts";
import type { Forecast, ForecastPoint } from "../../model/worklist.ts";
import { seededRandom } from "../../util/random.ts";
import type { SentenceSpan } from "../indexing/corpus.ts";
import type { PreparedJob } from "../job.ts";
import type { ParallelRounds } from "./parallel-rounds.ts";
import { budgetsOf, FOLDS, HALVES, MIN_FAMILIES, measureList, perDocument, type RoundSavings } from "./rounds.ts";

/** The step from four fifths of the families to all, over the step from half to four fifths, on a log scale. */
const EXTRAPOLATION = Math.log(FOLDS / (FOLDS - 1)) / Math.log((HALVES * (FOLDS - 1)) / FOLDS);
const MAX_GROWTH = 1.25;

/** Forecasts what `list`, which was chosen from all the prepared documents, will save on new ones. */
export async function forecast(
  prepared: PreparedJob,
  list: readonly SentenceSpan[],
  rounds: ParallelRounds,
  progress?: Progress,
): Promise<Forecast> {
  const { mining, limits } = prepared;
  const { corpus, seed } = mining;
  const count = corpus.documentsOfFamily.count;
  if (count < MIN_FAMILIES) {
    return {
      available: false,
      reason: `too few documents to tell: there ${count === 1 ? "is 1" : `are ${count}`}, with copies and versions counted once, and a forecast needs ${MIN_FAMILIES}`,
    };
  }

  const budgets = budgetsOf(limits);
  const families = Array.from({ length: count }, (_, family) => family);
  const outcomes = await rounds.finish(prepared, progress);
  const fromMost = outcomes.slice(0, FOLDS).reduce(joined);
  const fromHalf = outcomes.slice(FOLDS).reduce(joined);

  // A new version of a known document gains about as much as its family's known versions do.
  const withVersions = families.filter((family) => corpus.documentsOfFamily.lengthOf(family) > 1);
  const onVersions = measureList(mining, list, budgets, withVersions);

  const words = Float64Array.from(families, (family) =>
    perDocument(corpus, family, (sentence) => corpus.sentences.lengthOf(sentence)),
  );
  const sizes = Float64Array.from(families, (family) => corpus.documentsOfFamily.lengthOf(family));
  const allWords = words.map((own, family) => own * sizes[family]!);
  const batch = Math.min(250, Math.ceil(count / 4));
  // One factor for a whole curve, since the few items of a small budget give a noisy slope.
  const growths = fromMost.map((_, at) =>
    growth(share(fromHalf[at]!.at(-1)!, words), share(fromMost[at]!.at(-1)!, words)),
  );

  const curve = budgets.map((budget, step): ForecastPoint => {
    const [saving, byFrequency, byRandom] = fromMost.map((table, at) =>
      Math.min(1, growths[at]! * share(table[step]!, words)),
    );
    const saved = fromMost[0]![step]!;
    const hopeful = saved.map((own, family) =>
      sizes[family]! > 1 ? sizes[family]! * onVersions[step]![family]! : growths[0]! * own,
    );
    const plain = predictionInterval(saved, words, batch, seed);
    const high = Math.max(saving!, growths[0]! * plain.high, predictionInterval(hopeful, allWords, batch, seed).high);
    return {
      budget,
      saving: percent(saving!),
      low: percent(Math.min(plain.low, saving!)),
      high: percent(Math.min(1, high)),
      frequency: percent(byFrequency!),
      random: percent(byRandom!),
    };
  });
  return { available: true, ...curve.at(-1)!, method: describeMethod(count, batch), curve };
}

/** Each family is held out in one round only, and has 0 in the others. */
function joined(one: RoundSavings, other: RoundSavings): RoundSavings {
  return one.map((table, at) =>
    table.map((row, step) => row.map((saved, family) => saved + other[at]![step]![family]!)),
  );
}

/** By how much a list from all the families should beat one from four fifths of them. */
function growth(fromHalf: number, fromMost: number): number {
  return fromMost > 0 ? Math.min(MAX_GROWTH, Math.max(1, 1 + EXTRAPOLATION * (1 - fromHalf / fromMost))) : 1;
}

function percent(part: number): number {
  return Math.round(10_000 * part) / 100;
}

function describeMethod(families: number, batch: number): string {
  return (
    "Saving is the share of words that need no translating afresh, beyond what the memory gives: a sentence with a " +
    "match of 70% or more saves its score times its length, and otherwise a word in a shared run of six saves a half. " +
    "What drafts save with shorter phrases, and lose where a translation differs, is not counted. " +
    `The ${families} documents (copies and versions counted once, and kept together) were split in ${FOLDS}; a list ` +
    "was mined without each part and measured on it. The figures are raised along the learning curve, since the real " +
    `list is mined from all parts. The interval is a ${100 * CONFIDENCE}% prediction interval for a new batch of ${batch} ` +
    "documents of the same kind. Its low end assumes that none of them is a version of a known document, and its high " +
    "end that versions are as common as they are now."
  );
}

const CONFIDENCE = 0.95;
const DRAWS = 1000;
/** Beyond this many, the error of the estimate is small beside that of a batch. */
const MAX_RESAMPLED = 2000;

export function share(saved: Float64Array, words: Float64Array): number {
  const sum = (list: Float64Array): number => list.reduce((total, one) => total + one, 0);
  return sum(saved) / sum(words);
}

/**
 * Where the share saved in a new batch of documents will lie, by the bootstrap. Each draw joins two errors: a batch
 * differs from the documents at large, and so did the documents that were measured.
 */
export function predictionInterval(
  saved: Float64Array,
  words: Float64Array,
  batch: number,
  seed: number,
): { low: number; high: number } {
  const random = seededRandom(seed);
  const resample = (size: number): number => {
    let savedSum = 0;
    let wordSum = 0;
    for (let drawn = 0; drawn < size; drawn++) {
      const at = Math.floor(random() * saved.length);
      savedSum += saved[at]!;
      wordSum += words[at]!;
    }
    return savedSum / wordSum;
  };
  const measured = share(saved, words);
  const draws = Float64Array.from(
    { length: DRAWS },
    () => measured + resample(batch) - resample(Math.min(saved.length, MAX_RESAMPLED)),
  ).sort();
  const tail = Math.round((DRAWS * (1 - CONFIDENCE)) / 2);
  return { low: Math.max(0, draws[tail]!), high: Math.min(1, draws[DRAWS - 1 - tail]!) };
}
