import { mean, sum } from "../../util/lists.ts";
import { ranks } from "./correlation.ts";

/** For each item, the values that its judges gave. An item with fewer than two says nothing of agreement. */
export type Ratings = readonly (readonly number[])[];

function variance(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

/** Krippendorff's α for quantities: 1 less the variance within items over that of all values. NaN where all are equal. */
export function intervalAlpha(ratings: Ratings): number {
  const items = ratings.filter(({ length }) => length > 1);
  const values = items.flat();
  return 1 - sum(items.map((item) => item.length * variance(item))) / (values.length * variance(values));
}

/** Krippendorff's ordinal distance between two values is that between their mean ranks. */
export function ordinalAlpha(ratings: Ratings): number {
  const items = ratings.filter(({ length }) => length > 1);
  const ranked = ranks(items.flat());
  let next = 0;
  return intervalAlpha(items.map((item) => item.map(() => ranked[next++]!)));
}

/** Cohen's κ with quadratic weights, for two judges of the same items. */
export function weightedKappa(a: readonly number[], b: readonly number[]): number {
  const squared = (values: readonly number[]): number => mean(values.map((value) => value ** 2));
  const byChance = squared(a) + squared(b) - 2 * mean(a) * mean(b);
  return 1 - squared(a.map((value, at) => value - b[at]!)) / byChance;
}
