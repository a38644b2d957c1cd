// chrF (Popović 2015), the F-score of character n-grams, with sacrebleu's defaults.
import { ngramTotal, orders, SPACES, sharedNgrams } from "./ngrams.ts";

const ORDERS = orders(6);
/** Recall weighs twice as much as precision. */
const BETA_SQUARED = 4;

export const CHRF_SIGNATURE = "nrefs:1|case:mixed|eff:yes|nc:6|nw:0|space:no|beta:2";

/** For each order, the character n-grams of the suggestion, of the reference, and of both. */
export function countChrf(suggestion: string, reference: string): number[] {
  const [offered, wanted] = [[...suggestion.replace(SPACES, "")], [...reference.replace(SPACES, "")]];
  const shared = sharedNgrams(offered, wanted, ORDERS.length);
  return ORDERS.flatMap((n) =>
    wanted.length < n ? [0, 0, 0] : [ngramTotal(offered, n), ngramTotal(wanted, n), shared[n - 1]!],
  );
}

/** From 0 to 100. */
export function chrf(counts: readonly number[]): number {
  let [precisions, recalls, used] = [0, 0, 0];
  for (const n of ORDERS) {
    const [offered = 0, wanted = 0, shared = 0] = counts.slice(3 * n - 3, 3 * n);
    if (offered === 0 || wanted === 0) continue;
    precisions += shared / offered;
    recalls += shared / wanted;
    used++;
  }
  if (recalls === 0) return 0;
  return (100 * (1 + BETA_SQUARED) * precisions * recalls) / (BETA_SQUARED * precisions + recalls) / used;
}
