// Bitmaps with one bit for four texts, which is set if any of them has the feature. Counting on these takes a quarter
// of the time, and still rules out nearly all texts.
import { IN_BITMAP, type Postings } from "./postings.ts";

/** A cell is four blocks of 32 texts, laid over each other: bit `n` stands for the `n`th text of each. */
export const BLOCKS_IN_CELL = 4;
/** From a text's place to its cell. */
export const CELL_SHIFT = 7;

/** A shard's coarse bitmaps. Each is made when a query first needs it, so opening a shard makes none. */
export class CoarseBitmaps {
  /** The number of cells, which is the length of a bitmap. */
  readonly cells: number;
  /** The bitmaps, end to end. The first is full. */
  words: Int32Array;
  readonly #postings: Postings;
  /** For each bucket, the number of its bitmap, or 0. */
  readonly #numbers: Uint16Array;
  #count = 1;

  constructor(postings: Postings) {
    this.cells = Math.ceil(postings.shortest.length / BLOCKS_IN_CELL);
    this.words = new Int32Array(64 * this.cells).fill(-1, 0, this.cells);
    this.#postings = postings;
    this.#numbers = new Uint16Array(postings.listStarts.length);
  }

  /** Where a bucket's bitmap starts in `words`, which this may replace. */
  offsetOf(bucket: number): number {
    return (this.#numbers[bucket] || this.#add(bucket)) * this.cells;
  }

  #add(bucket: number): number {
    const { shortest, listStarts, lists, bitmaps } = this.#postings;
    const offset = this.#count * this.cells;
    if (offset === this.words.length) {
      const larger = new Int32Array(2 * offset);
      larger.set(this.words);
      this.words = larger;
    }
    const { words } = this;
    const start = listStarts[bucket]!;
    if (lists[start] === IN_BITMAP) {
      const fine = lists[start + 1]! * shortest.length;
      for (let block = 0; block < shortest.length; block++) words[offset + (block >> 2)]! |= bitmaps[fine + block]!;
    } else {
      for (let at = start; at < listStarts[bucket + 1]!; at++)
        words[offset + (lists[at]! >> CELL_SHIFT)]! |= 1 << lists[at]!;
    }
    this.#numbers[bucket] = this.#count;
    return this.#count++;
  }
}
