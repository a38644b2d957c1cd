// NIST (Doddington 2002): n-gram precision in which a rarer n-gram weighs more. The constants are the paper's.
import { ngramTotal, orders, sharedNgrams } from "./ngrams.ts";

const ORDERS = orders(5);
/** Halves the score of suggestions that are two thirds as long as their references. */
const BREVITY = Math.log(0.5) / Math.log(1.5) ** 2;

export const NIST_SIGNATURE = "nrefs:1|case:mixed|tok:13a|n:5";

/** The bits that an n-gram's last word carries, given the words before it. */
export type Information = (ngram: readonly string[]) => number;

export function informationIn(references: Iterable<readonly string[]>): Information {
  // A map for each order, since one map holds only 2²⁴ keys.
  const counts = ORDERS.map(() => new Map<string, number>());
  let words = 0;
  for (const reference of references) {
    words += reference.length;
    for (const start of reference.keys()) {
      let key = "";
      reference.slice(start, start + ORDERS.length).forEach((word, at) => {
        key += at === 0 ? word : ` ${word}`;
        counts[at]!.set(key, (counts[at]!.get(key) ?? 0) + 1);
      });
    }
  }
  const countOf = (ngram: readonly string[]): number => {
    const count = ngram.length === 0 ? words : counts[ngram.length - 1]!.get(ngram.join(" "));
    if (count === undefined) throw new Error("a segment was scored against a reference that the scorer was not given");
    return count;
  };
  return (ngram) => Math.log2(countOf(ngram.slice(0, -1)) / countOf(ngram));
}

/** The reference's length; then, for each order, the suggestion's n-grams and the bits of those that are right. */
export function countNist(suggestion: readonly string[], reference: readonly string[], bits: Information): number[] {
  const shared = sharedNgrams(suggestion, reference, ORDERS.length, (start, n) =>
    bits(suggestion.slice(start, start + n)),
  );
  return [reference.length, ...ORDERS.flatMap((n) => [ngramTotal(suggestion, n), shared[n - 1]!])];
}

/** An order that no suggestion is long enough to have adds nothing. */
export function nist(counts: readonly number[]): number {
  const [referenceLength = 0, length = 0] = counts;
  if (length === 0 || referenceLength === 0) return 0;
  const bits = ORDERS.reduce((sum, n) => sum + counts[2 * n]! / (counts[2 * n - 1] || 1), 0);
  return bits * Math.exp(BREVITY * Math.log(Math.min(1, length / referenceLength)) ** 2);
}
