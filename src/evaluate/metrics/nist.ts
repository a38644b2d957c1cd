import { countNgrams, ngramTotal, orders, sharedNgrams } from "./ngrams.ts";

const ORDERS = orders(5);
/** Halves the score of suggestions that are two thirds as long as their references. */
const BREVITY = Math.log(0.5) / Math.log(1.5) ** 2;

export const NIST_SIGNATURE = "nrefs:1|case:mixed|tok:13a|n:5";

/** The bits that an n-gram's last word carries, given the words before it. */
export type Information = (ngram: string) => number;

export function informationIn(references: Iterable<readonly string[]>): Information {
  // A map for each order, since one map holds only 2²⁴ keys.
  const counts = ORDERS.map(() => new Map<string, number>());
  let words = 0;
  for (const reference of references) {
    words += reference.length;
    counts.forEach((known, at) => {
      for (const [ngram, count] of countNgrams(reference, at + 1)) known.set(ngram, (known.get(ngram) ?? 0) + count);
    });
  }
  return (ngram) => {
    const n = ngram.split(" ").length;
    const count = counts[n - 1]!.get(ngram);
    if (count === undefined) throw new Error("a segment was scored against a reference that the scorer was not given");
    return Math.log2((n === 1 ? words : counts[n - 2]!.get(ngram.slice(0, ngram.lastIndexOf(" ")))!) / count);
  };
}

/** The reference's length; then, for each order, the suggestion's n-grams and the bits of those that are right. */
export function countNist(suggestion: readonly string[], reference: readonly string[], bits: Information): number[] {
  return [
    reference.length,
    ...ORDERS.flatMap((n) => [ngramTotal(suggestion, n), sharedNgrams(suggestion, reference, n, bits)]),
  ];
}

/** An order that no suggestion is long enough to have adds nothing. */
export function nist(counts: readonly number[]): number {
  const [referenceLength = 0, length = 0] = counts;
  if (length === 0 || referenceLength === 0) return 0;
  const bits = ORDERS.reduce((sum, n) => sum + counts[2 * n]! / (counts[2 * n - 1] || 1), 0);
  return bits * Math.exp(BREVITY * Math.log(Math.min(1, length / referenceLength)) ** 2);
}
