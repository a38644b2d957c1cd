// What the count filter reads of a shard. The length filter picks a range of texts, and a prefix filter the rarest
// lists.
import { bisect } from "../util/packed.ts";
import { IN_BITMAP } from "./postings.ts";
import type { Shard } from "./shard.ts";

/** The lengths and the overlap that a text must have. */
export interface OverlapBounds {
  readonly shortest: number;
  readonly longest: number;
  /** The fewest words that a text of this length must share with the query. It never falls as the length grows. */
  wordsAt(length: number): number;
}

/** Bitmaps are added seven at a time. */
export const GROUP = 7;
/** How many of the words that a text needs are counted from lists, at the least. */
const MIN_LIST_HITS = 5;
const BUCKET_BITS = 16;
const LONGEST_TOLD_APART = 0x3fff;

/** What there is to count in one shard for one query. It is used again and again, so that a query allocates nothing. */
export class OverlapPlan {
  /** The blocks of 32 texts that have the right lengths; `end` is exclusive. */
  first = 0;
  end = 0;
  /** Where the bitmaps of the common words start, the rarest first. A group of full ones follows them. */
  offsets = new Int32Array(0);
  common = 0;
  /** For each list to be read, where its part for those blocks starts and where the list ends. */
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  listed = 0;
  /** The longest lists are not read, and count for every text. */
  skipped = 0;
  /** In how many of the lists that are read a text must stand. Zero or less where the common words can be enough. */
  listHits = 0;
  /** The size of each list, above its bucket. */
  #rare = new Int32Array(0);

  /** Says whether any text can meet the bounds. */
  make({ data }: Shard, features: Uint16Array, words: number, bounds: OverlapBounds): boolean {
    const { shortest } = data;
    this.first = Math.max(0, bisect(0, shortest.length, (block) => shortest[block]! < bounds.shortest) - 1);
    this.end = bisect(this.first, shortest.length, (block) => shortest[block]! <= bounds.longest);
    if (this.first >= this.end) return false;
    this.#sortWords(data, features, words);
    const needed = bounds.wordsAt(shortest[this.first]!) - this.common;
    if (this.listed < needed) return false;
    this.skipped = Math.max(0, needed - MIN_LIST_HITS);
    this.listHits = needed - this.skipped;
    this.listed -= this.skipped;
    this.#enterLists(data);
    return true;
  }

  #sortWords({ shortest, listStarts, lists, bitmaps }: Shard["data"], features: Uint16Array, words: number): void {
    if (this.offsets.length < words + GROUP) {
      const room = (): Int32Array<ArrayBuffer> => new Int32Array(2 * (words + GROUP));
      [this.offsets, this.starts, this.ends, this.#rare] = [room(), room(), room(), room()];
    }
    const { offsets, starts, ends } = this;
    const rare = this.#rare;
    const mask = listStarts.length - 2;
    // Reads that miss the processor's cache have a loop to themselves, in which many can be under way at once.
    for (let at = 0; at < words; at++) {
      starts[at] = listStarts[features[at]! & mask]!;
      ends[at] = listStarts[(features[at]! & mask) + 1]!;
    }
    let common = 0;
    let listed = 0;
    for (let at = 0; at < words; at++) {
      const start = starts[at]!;
      const size = ends[at]! - start;
      if (size === 2 && lists[start] === IN_BITMAP) insert(offsets, common++, lists[start + 1]! * shortest.length);
      else if (size > 0)
        insert(rare, listed++, (Math.min(size, LONGEST_TOLD_APART) << BUCKET_BITS) | (features[at]! & mask));
    }
    for (let at = common; at < common + GROUP; at++) offsets[at] = bitmaps.length - shortest.length;
    this.common = common;
    this.listed = listed;
  }

  /** All lists are halved in step, for the same reason, and without a branch that could be guessed wrongly. */
  #enterLists({ listStarts, lists }: Shard["data"]): void {
    const { starts, ends, listed } = this;
    const firstPlace = 32 * this.first;
    let longest = 0;
    for (let at = 0; at < listed; at++) {
      const bucket = this.#rare[at]! & (2 ** BUCKET_BITS - 1);
      starts[at] = listStarts[bucket]!;
      ends[at] = listStarts[bucket + 1]!;
      longest = Math.max(longest, ends[at]! - starts[at]!);
    }
    for (let step = 1 << (31 - Math.clz32(longest | 1)); step > 0; step >>= 1) {
      for (let at = 0; at < listed; at++) {
        const probe = starts[at]! + step - 1;
        if (probe < ends[at]!) starts[at]! += step & ((lists[probe]! - firstPlace) >> 31);
      }
    }
  }
}

function insert(sorted: Int32Array, length: number, value: number): void {
  let to = length;
  for (; to > 0 && sorted[to - 1]! > value; to--) sorted[to] = sorted[to - 1]!;
  sorted[to] = value;
}
