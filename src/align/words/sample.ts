// Which pairs the aligner is trained on.
import { hashInteger, rehash } from "../../util/hash.ts";
import { type AnalysedPair, hashOf, type KeyedPair, keyedPair, LONGEST_SIDE } from "./pair.ts";

/** Time and memory grow with cells: source items times target items. */
const CELL_BUDGET = 16_000_000;
/** What a pair costs whatever its length, in cells. */
const OVERHEAD = 120;
/** Longer pairs cost much and teach little. */
const MAX_CELLS = 150 * 150;

/** A pair that training may take: the number of items and the `hashOf` the text on each side. */
export interface Candidate {
  readonly rows: number;
  readonly columns: number;
  readonly sourceHash: number;
  readonly targetHash: number;
  /** Called only for those that are taken. */
  keyed(): KeyedPair;
}

/** Keyed at once, since an analysis is too large to keep. */
export function* candidatesOf(pairs: Iterable<AnalysedPair>): Generator<Candidate> {
  for (const pair of pairs) yield candidateOf(keyedPair(pair), pair.source.text, pair.target.text);
}

export function candidateOf(pair: KeyedPair, sourceText: string, targetText: string): Candidate {
  const [sourceHash, targetHash] = [hashOf(sourceText), hashOf(targetText)];
  return { rows: pair.source.length, columns: pair.target.length, sourceHash, targetHash, keyed: () => pair };
}

const costOf = ({ rows, columns }: Candidate): number => rows * columns + OVERHEAD;

/** 53 bits, of which the highest depend on both sides. */
function rankOf({ sourceHash, targetHash }: Candidate): number {
  const mixed = hashInteger(sourceHash) + targetHash;
  return (rehash(mixed ^ (mixed >>> 15)) >>> 0) * 2 ** 21 + (targetHash >>> 11);
}

/** Distinct pairs, as many as the budget allows. They are chosen and ordered by a hash, so input order is of no account. */
export function samplePairs(candidates: Iterable<Candidate>, budget = CELL_BUDGET): KeyedPair[] {
  const kept = new Map<number, Candidate>();
  let cost = 0;
  let firstRefused = Number.POSITIVE_INFINITY;
  const trim = (): number[] => {
    const ranks = [...Float64Array.from(kept.keys()).sort()];
    while (cost > budget) {
      firstRefused = ranks.pop()!;
      cost -= costOf(kept.get(firstRefused)!);
      kept.delete(firstRefused);
    }
    return ranks;
  };
  for (const candidate of candidates) {
    const { rows, columns } = candidate;
    if (rows * columns === 0 || rows * columns > MAX_CELLS || Math.max(rows, columns) > LONGEST_SIDE) continue;
    const rank = rankOf(candidate);
    if (rank >= firstRefused || kept.has(rank)) continue;
    kept.set(rank, candidate);
    cost += costOf(candidate);
    if (cost > 1.25 * budget) trim();
  }
  return trim().map((rank) => kept.get(rank)!.keyed());
}
