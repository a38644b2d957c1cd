// The count filter: which texts share enough words with a query, in any order (ScanCount over inverted lists and
// bitmaps). It counts for four texts at once on coarse bitmaps, and then text by text in the few cells that pass.
import { bisect } from "../util/packed.ts";
import { BLOCKS_IN_CELL } from "./coarse-bitmaps.ts";
import { type Counters, sharedCounters } from "./counters.ts";
import type { EncodedText } from "./encoding.ts";
import { IN_BITMAP, writeFeatures } from "./postings.ts";
import type { Shard } from "./shard.ts";

/** The lengths and the overlap that a text must have. */
export interface OverlapBounds {
  readonly shortest: number;
  readonly longest: number;
  /** A text up to `length` must share this many words with the query, and `slope` more for each unit beyond it. */
  readonly words: number;
  readonly length: number;
  readonly slope: number;
}

/** A list is read as a coarse bitmap if it has this many places for each cell. */
const DENSE_LIST = 0.25;
/** The counters work out what is needed in single precision, whose error stays below this. */
const MARGIN = 0.01;
const NO_PLACES = new Uint16Array(0);

// The latest query's tokens and features, and for one shard where its lists start and end and its fine bitmaps start.
let line = new Uint16Array(0);
let features = new Uint16Array(0);
let starts = new Int32Array(0);
let ends = new Int32Array(0);
let fine = new Int32Array(0);

/** Counts, for all texts of a shard at once, the words that they share with a query in any order. */
export class Overlap {
  readonly words: number;
  readonly #counters: Counters = sharedCounters();
  /** How many of the words the latest shard has in short lists, in dense lists, and in bitmaps. */
  #rare = 0;
  #dense = 0;
  #common = 0;

  /** Instances share their buffers, so only the newest one may be used. */
  constructor({ tokens }: Pick<EncodedText, "tokens">) {
    if (line.length < tokens.length) {
      const room = 2 * tokens.length;
      [line, features] = [new Uint16Array(room), new Uint16Array(room)];
      [starts, ends, fine] = [new Int32Array(room), new Int32Array(room), new Int32Array(room)];
    }
    for (let at = 0; at < tokens.length; at++) line[at] = tokens[at]!;
    this.words = writeFeatures(line, 0, tokens.length, features, 0);
  }

  /** The rising places of all texts that meet the bounds, and of some that do not. They last until the next call. */
  find(shard: Shard, bounds: OverlapBounds): Uint16Array {
    const { shortest, lists } = shard.data;
    const firstBlock = Math.max(0, bisect(0, shortest.length, (block) => shortest[block]! < bounds.shortest) - 1);
    const endBlock = bisect(firstBlock, shortest.length, (block) => shortest[block]! <= bounds.longest);
    if (firstBlock >= endBlock) return NO_PLACES;
    const { kernels, maxWords } = this.#counters;
    // The words that the counters have no room for count for every text.
    const counted = Math.min(this.words, maxWords);
    const needed = bounds.words - (this.words - counted) - MARGIN;
    this.#sortWords(shard, counted);
    if (this.#rare + this.#dense + this.#common < needed) return NO_PLACES;
    const first = Math.floor(firstBlock / BLOCKS_IN_CELL);
    const end = Math.ceil(endBlock / BLOCKS_IN_CELL);
    kernels.start(first, end, counted);
    this.#countLists(lists);
    const cells = kernels.listCells(
      this.#dense,
      this.#common,
      shard.coarse.lengths,
      needed,
      bounds.length,
      bounds.slope,
    );
    return cells === 0 ? NO_PLACES : this.#placesIn(shard, cells, first, end);
  }

  #sortWords({ data: { shortest, listStarts, lists }, coarse }: Shard, words: number): void {
    const counters = this.#counters;
    const mask = listStarts.length - 2;
    // Reads that miss the processor's cache have a loop to themselves, in which many can be under way at once.
    for (let at = 0; at < words; at++) {
      starts[at] = listStarts[features[at]! & mask]!;
      ends[at] = listStarts[(features[at]! & mask) + 1]!;
    }
    coarse.prepare(counters, words);
    const denseSize = DENSE_LIST * coarse.cells;
    let rare = 0;
    let dense = 0;
    let common = 0;
    for (let at = 0; at < words; at++) {
      const start = starts[at]!;
      const size = ends[at]! - start;
      if (size === 2 && lists[start] === IN_BITMAP) {
        fine[common] = lists[start + 1]! * shortest.length;
        counters.commonBitmaps[common++] = coarse.addressOf(counters, features[at]! & mask);
      } else if (size > denseSize) counters.denseBitmaps[dense++] = coarse.addressOf(counters, features[at]! & mask);
      else if (size > 0) {
        starts[rare] = start;
        ends[rare++] = start + size;
      }
    }
    this.#rare = rare;
    this.#dense = dense;
    this.#common = common;
  }

  #countLists(lists: Uint16Array): void {
    const { kernels, places } = this.#counters;
    let count = 0;
    for (let list = 0; list < this.#rare; list++) {
      const end = ends[list]!;
      if (count + end - starts[list]! > places.length) {
        kernels.countPlaces(count);
        count = 0;
      }
      for (let at = starts[list]!; at < end; at++) places[count++] = lists[at]!;
    }
    kernels.countPlaces(count);
  }

  /** Counts again with the common words' own bitmaps. Any other word still counts for all four texts of a bit. */
  #placesIn({ data: { bitmaps }, size }: Shard, count: number, first: number, end: number): Uint16Array {
    const { kernels, cells, fineWords, found } = this.#counters;
    const common = this.#common;
    let total = 0;
    for (let at = 0; at < count; at++) {
      const cell = cells[at]!;
      if (cell < first || cell >= end) continue;
      for (let word = 0, to = 0; word < common; word++, to += BLOCKS_IN_CELL) {
        const from = fine[word]! + BLOCKS_IN_CELL * cell;
        fineWords[to] = bitmaps[from]!;
        fineWords[to + 1] = bitmaps[from + 1]!;
        fineWords[to + 2] = bitmaps[from + 2]!;
        fineWords[to + 3] = bitmaps[from + 3]!;
      }
      total = kernels.listPlaces(cell, common, total);
    }
    while (total > 0 && found[total - 1]! >= size) total--;
    return total === 0 ? NO_PLACES : found.subarray(0, total);
  }
}
