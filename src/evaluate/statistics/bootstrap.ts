// Statistics. This file has confidence intervals and the paired test by bootstrap resampling. correlation.ts has rank
// correlations, agreement.ts agreement among judges, and regression.ts ridge regression.
import { seededRandom } from "../../util/random.ts";

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

interface BootstrapOptions {
  readonly seed?: number;
  readonly resamples?: number;
}

export const BOOTSTRAP = { seed: 1, resamples: 1000 } as const;
const TAIL = 0.025;

function drawsOf<T, Result>(
  documents: readonly T[],
  statistic: (sample: readonly T[]) => Result,
  { seed = BOOTSTRAP.seed, resamples = BOOTSTRAP.resamples }: BootstrapOptions,
): Result[] {
  // Every draw of a lone document is that document, which would look like certainty.
  if (documents.length < 2) return [];
  const random = seededRandom(seed);
  const draw = (): T => documents[Math.floor(random() * documents.length)]!;
  return Array.from({ length: resamples }, () => statistic(documents.map(draw)));
}

/** A draw in which the figure is undefined, such as 0/0, is left out. */
function estimateOf(value: number, draws: readonly number[]): Estimate {
  const sorted = Float64Array.from(draws.filter(Number.isFinite)).sort();
  const tail = Math.floor(sorted.length * TAIL);
  return { value, low: sorted[tail] ?? Number.NaN, high: sorted[sorted.length - 1 - tail] ?? Number.NaN };
}

/** The percentile bootstrap. Whole documents are drawn, since the segments of one are not independent. */
export function bootstrap<T>(
  documents: readonly T[],
  statistic: (sample: readonly T[]) => number,
  options: BootstrapOptions = {},
): Estimate {
  return estimateOf(statistic(documents), drawsOf(documents, statistic, options));
}

/** Several figures from the same draws. */
export function bootstrapAll<T, Name extends string>(
  documents: readonly T[],
  statistics: (sample: readonly T[]) => Readonly<Record<Name, number>>,
  options: BootstrapOptions = {},
): Record<Name, Estimate> {
  const values = statistics(documents);
  const draws = drawsOf(documents, statistics, options);
  const drawn = (name: Name): number[] => draws.map((draw) => draw[name]);
  const estimates = (Object.keys(values) as Name[]).map((name) => [name, estimateOf(values[name], drawn(name))]);
  return Object.fromEntries(estimates);
}

/** `second` less `first`, both on the same draws. `p` is two-sided, for there being no difference. */
export function pairedBootstrap<T>(
  documents: readonly T[],
  first: (sample: readonly T[]) => number,
  second: (sample: readonly T[]) => number,
  options: BootstrapOptions = {},
): Estimate & { readonly p: number } {
  const difference = (sample: readonly T[]): number => second(sample) - first(sample);
  const draws = drawsOf(documents, difference, options).filter(Number.isFinite);
  const rarer = Math.min(draws.filter((draw) => draw <= 0).length, draws.filter((draw) => draw >= 0).length);
  return { ...estimateOf(difference(documents), draws), p: Math.min(1, (2 * (rarer + 1)) / (draws.length + 1)) };
}

/** The total of each named count over a list, such as a resample. */
export function totalsOf<Name extends string>(
  names: readonly Name[],
  list: readonly Readonly<Record<Name, number>>[],
): Record<Name, number> {
  const totals = names.map((name) => [name, list.reduce((sum, counts) => sum + counts[name], 0)]);
  return Object.fromEntries(totals);
}
