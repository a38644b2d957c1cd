import { hashInteger, rehash } from "../../util/hash.ts";
import { type AnalysedPair, cellsOf, type KeyedPair, keyedPair } from "./pair.ts";
import { hashOf } from "./terms.ts";

/** Time and memory grow with cells: source items times target items. */
const CELL_BUDGET = 16_000_000;
/** What a pair costs whatever its length, in cells. */
const OVERHEAD = 120;
/** Longer pairs cost much and teach little. */
const MOST_CELLS = 150 * 150;

interface Entry {
  readonly rank: number;
  readonly pair: KeyedPair;
}

/** Distinct pairs, as many as the budget allows. They are chosen and ordered by a hash, so input order is of no account. */
export function samplePairs(pairs: Iterable<AnalysedPair>, budget = CELL_BUDGET): KeyedPair[] {
  const kept = new Map<number, KeyedPair>();
  let cost = 0;
  let firstRefused = Number.POSITIVE_INFINITY;
  const trim = (): Entry[] => {
    const entries = Array.from(kept, ([rank, pair]) => ({ rank, pair })).sort((a, b) => a.rank - b.rank);
    while (cost > budget) {
      const { rank, pair } = entries.pop()!;
      kept.delete(rank);
      cost -= cellsOf(pair) + OVERHEAD;
      firstRefused = rank;
    }
    return entries;
  };
  for (const { source, target } of pairs) {
    const cells = source.items.length * target.items.length;
    if (cells === 0 || cells > MOST_CELLS) continue;
    const rank = rankOf(source.text, target.text);
    if (rank >= firstRefused || kept.has(rank)) continue;
    kept.set(rank, keyedPair(source.items, target.items));
    cost += cells + OVERHEAD;
    if (cost > 1.25 * budget) trim();
  }
  return trim().map(({ pair }) => pair);
}

/** 53 bits, of which the highest depend on both sides. */
function rankOf(source: string, target: string): number {
  const targetHash = hashOf(target);
  const mixed = hashInteger(hashOf(source)) + targetHash;
  return (rehash(mixed ^ (mixed >>> 15)) >>> 0) * 2 ** 21 + (targetHash >>> 11);
}
