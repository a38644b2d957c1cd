// Bitmaps with one bit for four texts, which is set if any of them has the feature. Counting on these takes a quarter
// of the time, and still rules out nearly all texts.
import type { Counters } from "./counters.ts";
import { IN_BITMAP, type Postings } from "./postings.ts";

/** A cell is four blocks of 32 texts, laid over each other: bit `n` stands for the `n`th text of each. */
export const BLOCKS_IN_CELL = 4;
const CELLS_IN_VECTOR = 4;

/**
 * A shard's coarse bitmaps, in the counters' memory. Each is made when a query first needs it, so opening a shard makes
 * none.
 */
export class CoarseBitmaps {
  /** The length of a bitmap, in whole vectors. */
  readonly cells: number;
  /** The address of each cell's shortest length. */
  lengths = 0;
  /** For each bucket, the address of its bitmap, or 0 while it has none. It is negated if there is a fine one too. */
  addresses = new Int32Array(0);
  readonly #postings: Postings;
  #generation = -1;

  constructor(postings: Postings) {
    this.cells = CELLS_IN_VECTOR * Math.ceil(postings.shortest.length / (BLOCKS_IN_CELL * CELLS_IN_VECTOR));
    this.#postings = postings;
  }

  /** The next so many addresses stay valid until this is called again, for any shard. */
  prepare(counters: Counters, bitmaps: number): void {
    counters.makeRoom((bitmaps + 1) * this.cells);
    if (this.#generation === counters.generation) return;
    const { shortest, listStarts } = this.#postings;
    const start = counters.allocate(this.cells);
    for (let block = 0; block < shortest.length; block += BLOCKS_IN_CELL)
      counters.memory[start + block / BLOCKS_IN_CELL] = shortest[block]!;
    this.lengths = 4 * start;
    this.addresses = new Int32Array(listStarts.length);
    this.#generation = counters.generation;
  }

  /** Makes a bucket's bitmap, and gives its entry in `addresses`. */
  add(counters: Counters, bucket: number): number {
    const { shortest, listStarts, lists, bitmaps } = this.#postings;
    const { memory } = counters;
    const start = counters.allocate(this.cells);
    const first = listStarts[bucket]!;
    const hasFine = lists[first] === IN_BITMAP;
    if (hasFine) {
      const fine = lists[first + 1]! * shortest.length;
      for (let block = 0; block < shortest.length; block++) memory[start + (block >> 2)]! |= bitmaps[fine + block]!;
    } else {
      for (let at = first; at < listStarts[bucket + 1]!; at++) memory[start + (lists[at]! >> 7)]! |= 1 << lists[at]!;
    }
    this.addresses[bucket] = hasFine ? -4 * start : 4 * start;
    return this.addresses[bucket];
  }
}
