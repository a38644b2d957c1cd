// Finding and sampling the occurrences of a source phrase in the shards' suffix arrays.
import { hashInteger } from "../../util/hash.ts";
import type { AlignedShard } from "./aligned-shard.ts";
import type { AlignedSide, SuffixRange } from "./aligned-side.ts";
import { extractPhrase, type TargetSpan } from "./extract.ts";
import type { Symbols } from "./symbols.ts";

/** A shard, read in one direction. */
export interface DirectedShard {
  readonly shard: AlignedShard;
  readonly source: AlignedSide;
  readonly target: AlignedSide;
}

/** Where the memory has an n-gram, and what translates it there. */
export interface Occurrence {
  readonly directed: DirectedShard;
  readonly position: number;
  /** The place of its unit in the shard. */
  readonly unit: number;
  readonly span: TargetSpan | undefined;
}

/** An occurrence, weighed by how like the input's its forms and neighbours are. */
export interface WeightedOccurrence {
  readonly occurrence: Occurrence;
  readonly otherForms: number;
  readonly weight: number;
}

/** An even sample of an n-gram's occurrences. For each: its shard, its position, the keys before and after it, and its forms. */
interface Sample {
  readonly numbers: number[];
  readonly occurrences: (Occurrence | undefined)[];
}

export const MAX_SCANNED = 160;
const MAX_EXTRACTED = 24;
/** How many numbers of an occurrence come before its forms. */
const HEAD = 4;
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

// Working space: the ranks of the best occurrences of a sample, and by rank how each suits the input.
const best = new Int32Array(MAX_EXTRACTED);
let weights = new Float64Array(0);
let formsChanged = new Int32Array(0);

const scatter = (position: number): number => hashInteger(position) >>> 0;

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

  /** The occurrences whose forms and neighbours are most like those of the n-gram at `start` in the input. */
  bestOccurrences(ngram: Ngram, { keys, forms }: Symbols, start: number): WeightedOccurrence[] {
    ngram.sample ??= this.#sampleOf(ngram);
    const { length, sample } = ngram;
    const { numbers } = sample;
    if (weights.length < sample.occurrences.length)
      [weights, formsChanged] = [
        new Float64Array(sample.occurrences.length),
        new Int32Array(sample.occurrences.length),
      ];
    const before = start > 0 ? keys[start - 1]! | 0 : 0;
    const after = start + length < keys.length ? keys[start + length]! | 0 : 0;
    const ranks = sample.occurrences.length > MAX_EXTRACTED;
    let kept = 0;
    for (let rank = 0, at = 0; at < numbers.length; rank++, at += HEAD + length) {
      let otherForms = 0;
      for (let item = 0; item < length; item++)
        if (numbers[at + HEAD + item] !== (forms[start + item]! | 0)) otherForms++;
      const contextWeight = 1 + (numbers[at + 2] === before ? 1 : 0) + (numbers[at + 3] === after ? 1 : 0);
      const weight = (otherForms === 0 ? 1 : 0.3 / otherForms) * contextWeight;
      if (kept === MAX_EXTRACTED && weights[best[kept - 1]!]! >= weight) continue;
      let to = kept === MAX_EXTRACTED ? kept - 1 : kept++;
      for (; ranks && to > 0 && weights[best[to - 1]!]! < weight; to--) best[to] = best[to - 1]!;
      best[to] = rank;
      weights[rank] = weight;
      formsChanged[rank] = otherForms;
    }
    const weighted: WeightedOccurrence[] = [];
    for (let at = 0; at < kept; at++) {
      const rank = best[at]!;
      weighted.push({
        occurrence: this.#occurrenceOf(sample, rank, length),
        otherForms: formsChanged[rank]!,
        weight: weights[rank]!,
      });
    }
    return weighted;
  }

  #occurrenceOf({ numbers, occurrences }: Sample, rank: number, length: number): Occurrence {
    if (occurrences[rank]) return occurrences[rank];
    const directed = this.shards[numbers[rank * (HEAD + length)]!]!;
    const position = numbers[rank * (HEAD + length) + 1]!;
    const unit = directed.source.unitAt(position);
    occurrences[rank] = {
      directed,
      position,
      unit,
      span: extractPhrase(directed.source, directed.target, unit, position, length),
    };
    return occurrences[rank];
  }

  #sampleOf({ length, ranges, total }: Ngram): Sample {
    const stride = Math.ceil(total / MAX_SCANNED);
    const taken: { shard: number; position: number }[] = [];
    ranges.forEach(({ low, high }, shard) => {
      for (let rank = low; rank < high; rank += stride) {
        const position = this.#firstLive(this.shards[shard]!, rank, Math.min(high, rank + stride));
        if (position >= 0) taken.push({ shard, position });
      }
    });
    // Equally good ones are then taken from all over the range, since neighbours in it are often copies of one sentence.
    if (taken.length > MAX_EXTRACTED) taken.sort((a, b) => (scatter(a.position) < scatter(b.position) ? -1 : 1));
    const numbers: number[] = [];
    for (const { shard, position } of taken) {
      const { keys, forms } = this.shards[shard]!.source.data;
      numbers.push(shard, position, position > 0 ? keys[position - 1]! | 0 : 0, keys[position + length]! | 0);
      for (let item = 0; item < length; item++) numbers.push(forms[position + item]! | 0);
    }
    if (total >= MIN_CACHED_OCCURRENCES) this.#kept += numbers.length;
    return { numbers, occurrences: taken.map(() => undefined) };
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
