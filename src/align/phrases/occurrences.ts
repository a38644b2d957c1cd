// Finding and sampling the occurrences of a source phrase in the shards' suffix arrays.
import { hashInteger } from "../../util/hash.ts";
import type { SuffixRange } from "./aligned-side.ts";
import { type DirectedShard, MAX_EXTRACTED, Sample } from "./sample.ts";

export const MAX_SCANNED = 160;
/** Rarer n-grams are quicker to find again than to cache. */
const MIN_CACHED_OCCURRENCES = 4;
const MAX_CACHED_NUMBERS = 2_000_000;
/** What an n-gram costs to cache, in numbers. */
const CACHE_OVERHEAD = 40;

/** A sequence of keys, with its interval in each shard's suffix array. */
export interface Ngram {
  readonly length: number;
  readonly ranges: readonly SuffixRange[];
  readonly total: number;
  longer?: Map<number, Ngram>;
  sample?: Sample;
}

/** More than a sample has occurrences. */
const PLACES = 2 ** 20;

/** The places of some positions, sorted by a hash of the position. Each place is the rest of its number by `PLACES`. */
function scattered(positions: readonly number[]): Float64Array {
  const order = new Float64Array(positions.length);
  for (let at = 0; at < order.length; at++) order[at] = (hashInteger(positions[at]!) >>> 0) * PLACES + at;
  return order.sort();
}

/** Finds n-grams in the suffix arrays, and caches the common ones, which most inputs ask for again. */
export class NgramSearch {
  readonly shards: readonly DirectedShard[];
  readonly #withdrawn: ReadonlySet<number>;
  readonly #empty: Ngram;
  #kept = 0;

  constructor(shards: readonly DirectedShard[], withdrawn: ReadonlySet<number>) {
    this.shards = shards;
    this.#withdrawn = withdrawn;
    this.#empty = { length: 0, ranges: shards.map(({ source }) => source.everything), total: 0 };
  }

  get empty(): Ngram {
    if (this.#kept > MAX_CACHED_NUMBERS) [this.#empty.longer, this.#kept] = [undefined, 0];
    return this.#empty;
  }

  extended(ngram: Ngram, key: number): Ngram {
    const known = ngram.longer?.get(key | 0);
    if (known) return known;
    const ranges = ngram.ranges.map((range, at) => this.shards[at]!.source.narrow(range, ngram.length, key));
    const total = ranges.reduce((sum, { low, high }) => sum + high - low, 0);
    const longer: Ngram = { length: ngram.length + 1, ranges, total, longer: undefined, sample: undefined };
    if (total < MIN_CACHED_OCCURRENCES) return longer;
    ngram.longer ??= new Map();
    ngram.longer.set(key | 0, longer);
    this.#kept += CACHE_OVERHEAD * ranges.length;
    return longer;
  }

  sampleOf(ngram: Ngram): Sample {
    if (ngram.sample) return ngram.sample;
    const { length, ranges, total } = ngram;
    const stride = Math.ceil(total / MAX_SCANNED);
    const shards: number[] = [];
    const positions: number[] = [];
    for (let shard = 0; shard < ranges.length; shard++) {
      const { low, high } = ranges[shard]!;
      for (let rank = low; rank < high; rank += stride) {
        const position = this.#firstLive(this.shards[shard]!, rank, Math.min(high, rank + stride));
        if (position < 0) continue;
        shards.push(shard);
        positions.push(position);
      }
    }
    const sample = new Sample(this.shards, length);
    // Equally good ones are then taken from all over the range, since neighbours in it are often copies of one sentence.
    const order = positions.length > MAX_EXTRACTED ? scattered(positions) : undefined;
    for (let taken = 0; taken < positions.length; taken++) {
      const at = order ? order[taken]! % PLACES : taken;
      sample.add(shards[at]!, positions[at]!);
    }
    if (total >= MIN_CACHED_OCCURRENCES) this.#kept += sample.size;
    ngram.sample = sample;
    return sample;
  }

  /** Another client's units must not crowd this one's out of the sample. */
  #firstLive({ shard, source }: DirectedShard, low: number, high: number): number {
    const withdrawn = this.#withdrawn;
    for (let rank = low; rank < high; rank++) {
      const position = source.positionAt(rank);
      if (withdrawn.size === 0 || !withdrawn.has(shard.revisions[source.unitAt(position)]!)) return position;
    }
    return -1;
  }
}
