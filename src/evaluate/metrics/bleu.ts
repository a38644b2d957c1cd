// BLEU (Papineni et al. 2002), with sacrebleu's defaults: orders 1 to 4 and exponential smoothing.
import { ngramTotal, orders, sharedNgrams } from "./ngrams.ts";

const ORDERS = orders(4);

export const BLEU_SIGNATURE = "nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp";

/** The reference's length; then, for each order, the suggestion's n-grams and those of them that are right. */
export function countBleu(suggestion: readonly string[], reference: readonly string[]): number[] {
  const shared = sharedNgrams(suggestion, reference, ORDERS.length);
  return [reference.length, ...ORDERS.flatMap((n) => [ngramTotal(suggestion, n), shared[n - 1]!])];
}

/** From 0 to 100. `isSentence` leaves out the orders that a short suggestion is too short to have. */
export function bleu(counts: readonly number[], isSentence = false): number {
  const [referenceLength = 0, length = 0, rightWords = 0] = counts;
  if (rightWords === 0) return 0;
  const used = ORDERS.filter((n) => !isSentence || counts[2 * n - 1]! > 0);
  let logSum = 0;
  let smoothed = 1;
  for (const n of used) {
    const [offered, right] = [counts[2 * n - 1]!, counts[2 * n]!];
    if (offered === 0) return 0;
    if (right === 0) smoothed /= 2;
    logSum += Math.log((right || smoothed) / offered);
  }
  return 100 * Math.exp(Math.min(0, 1 - referenceLength / length) + logSum / used.length);
}
