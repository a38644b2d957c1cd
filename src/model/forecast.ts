// What a list is expected to do for new documents, and what that is worth at a user's rates. The page uses it too.

/** A document is from a known `template` if one of the collection's has half of its words, sentence for sentence. */
export const DOCUMENT_CASES = ["unrelated", "template", "all"] as const;

export type DocumentCase = (typeof DOCUMENT_CASES)[number];

/** So many batches are about as many new documents as the collection has. */
export const LONG_RUN = 4;

/** For one kind of new document, once the list is translated. Shares are in per cent of the words. */
export type CaseForecast = {
  /** The per cent of new documents that are of this kind. */
  readonly frequency: number;
  /** The average length of one. */
  readonly words: number;
  /** In sentences that the list or the memory has, apart from figures, dates and names. */
  readonly sure: number;
  /** In other sentences with a match of 75% or more. */
  readonly near: number;
  /** Where `sure + near` will lie, over this kind's documents in a batch. */
  readonly low: number;
  readonly high: number;
  /** The same over `LONG_RUN` batches. */
  readonly longLow: number;
  readonly longHigh: number;
  /** The same for a single document. */
  readonly singleLow: number;
  readonly singleHigh: number;
  /** What the list adds to the memory's shares. A document's repetitions add nothing, since they are translated once. */
  readonly addedSure: number;
  /** Below 0 where the list turns more near matches into sure ones than it adds. */
  readonly addedNear: number;
};

export interface ForecastPoint {
  readonly budget: number;
  /** The per cent of the work on new documents that the list saves at the default rates, with its interval. */
  readonly saving: number;
  readonly low: number;
  readonly high: number;
  /** A kind with too few documents to tell is left out. A list that version 0.1 stored has none. */
  readonly cases?: Readonly<Partial<Record<DocumentCase, CaseForecast>>>;
}

export type Forecast =
  | { readonly available: false; readonly reason: string }
  | (ForecastPoint & {
      readonly available: true;
      /** The number of new documents that the intervals are for. */
      readonly batch?: number;
      /** How the figures and the intervals were made, in words. */
      readonly method: string;
      /** Smaller budgets first; the last point is the forecast itself. */
      readonly curve: readonly ForecastPoint[];
    });

export interface WorkRates {
  /** Of text with no match. */
  readonly wordsPerHour: number;
  /** What a sure and a near match cost, in per cent of text with no match. */
  readonly sureCost: number;
  readonly nearCost: number;
  /** Of a word with no match. Without it, only hours are given. */
  readonly price?: number;
}

/** Rules of thumb: 2,400 words a day, and the middle of the usual discounts for matches. */
export const DEFAULT_RATES: WorkRates = { wordsPerHour: 300, sureCost: 25, nearCost: 60 };

/** The part of the work that these words no longer need, in their own unit. */
export const workSaved = (
  { addedSure, addedNear }: Pick<CaseForecast, "addedSure" | "addedNear">,
  { sureCost, nearCost }: WorkRates,
): number => Math.max(0, addedSure * (1 - sureCost / 100) + addedNear * (1 - nearCost / 100));

/** The per cent of all work that the list saves at these rates. Its interval keeps its proportions. */
export function savingAt({ saving, low, high, cases }: ForecastPoint, rates: WorkRates): ForecastRange {
  const byDefault = cases?.all && workSaved(cases.all, DEFAULT_RATES);
  const factor = byDefault ? workSaved(cases.all!, rates) / byDefault : 1;
  return { value: factor * saving, low: factor * low, high: factor * high };
}

export interface ForecastRange {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Worth {
  readonly hours: number;
  readonly money?: number;
}

/** What it takes to translate so many words with no match. */
export const worthOf = (words: number, { wordsPerHour, price }: WorkRates): Worth => ({
  hours: words / wordsPerHour,
  ...(price !== undefined && { money: words * price }),
});

export const savedInDocument = (kind: CaseForecast, rates: WorkRates): Worth =>
  worthOf((kind.words * workSaved(kind, rates)) / 100, rates);

/** So few digits that nobody takes it for a promise. */
const roughly = (value: number): number => Math.ceil(Number(value.toPrecision(2)));

export interface Payback {
  /** Of new documents. */
  readonly words: number;
  /** The same in documents. `high` is infinite where the list may save nothing. */
  readonly documents?: ForecastRange;
}

/** When a list of `listWords`, at their full cost, has paid for itself. Undefined where it saves nothing. */
export function paybackOf(point: ForecastPoint, listWords: number, rates: WorkRates): Payback | undefined {
  const { value, low, high } = savingAt(point, rates);
  if (!(value > 0)) return undefined;
  const length = point.cases?.all?.words;
  const after = (saving: number, unit = length!): number => roughly((100 * listWords) / saving / unit);
  return {
    words: after(value, 1),
    ...(length && { documents: { value: after(value), low: after(high), high: after(low) } }),
  };
}

function between<T extends object>(before: T, after: T, share: number): T {
  const mixed = Object.entries(after).map(([name, end]) => {
    const start = (before as Record<string, unknown>)[name] ?? end;
    return [name, typeof end === "number" ? Number(start) + share * (end - Number(start)) : between(start, end, share)];
  });
  return Object.fromEntries(mixed);
}

const NOTHING_BOUGHT: ForecastPoint = { budget: 0, saving: 0, low: 0, high: 0 };

/** On the straight line between the two budgets that were forecast. Past the last one it grows no more. */
export function forecastAt(curve: readonly ForecastPoint[], budget: number): ForecastPoint {
  const before = curve.findLast((point) => point.budget < budget) ?? NOTHING_BOUGHT;
  const after = curve.find((point) => point.budget >= budget);
  if (!after || after.budget === budget) return { ...(after ?? before), budget };
  return { ...between(before, after, (budget - before.budget) / (after.budget - before.budget)), budget };
}
