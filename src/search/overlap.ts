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
const DENSE_LIST = 0.5;
/** The counters work out what is needed in single precision, whose error stays below this. */
const MARGIN = 0.01;
const NO_PLACES = new Uint16Array(0);

// The latest query's tokens and features. Then, for one shard: the features' addresses, the head, start and end
// of their lists, and the buckets that have fine bitmaps.
let line = new Uint16Array(0);
let features = new Uint16Array(0);
let heads = new Uint16Array(0);
let addresses = new Int32Array(0);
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
      [line, features, heads] = [new Uint16Array(room), new Uint16Array(room), new Uint16Array(room)];
      [addresses, fine] = [new Int32Array(room), new Int32Array(room)];
      [starts, ends] = [new Int32Array(room), new Int32Array(room)];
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
    this.#countLists(lists, 32 * endBlock);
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

  #sortWords({ data: { listStarts, lists }, coarse }: Shard, words: number): void {
    const counters = this.#counters;
    const mask = listStarts.length - 2;
    coarse.prepare(counters, words);
    // Reads that miss the processor's cache have loops to themselves, in which many can be under way at once.
    for (let at = 0; at < words; at++) addresses[at] = coarse.addresses[features[at]! & mask]!;
    for (let at = 0; at < words; at++) {
      const bucket = addresses[at] === 0 ? features[at]! & mask : 0;
      starts[at] = listStarts[bucket]!;
      ends[at] = listStarts[bucket + 1]!;
    }
    for (let at = 0; at < words; at++) heads[at] = starts[at]! < lists.length ? lists[starts[at]!]! : 0;
    const denseSize = DENSE_LIST * coarse.cells;
    let rare = 0;
    let dense = 0;
    let common = 0;
    for (let at = 0; at < words; at++) {
      const bucket = features[at]! & mask;
      const size = ends[at]! - starts[at]!;
      let address = addresses[at]!;
      if (address === 0 && size > 0 && (size > denseSize || heads[at] === IN_BITMAP))
        address = coarse.add(counters, bucket);
      if (address < 0) {
        fine[common] = bucket;
        counters.commonBitmaps[common++] = -address;
      } else if (address > 0) counters.denseBitmaps[dense++] = address;
      else if (size > 0) {
        starts[rare] = starts[at]!;
        ends[rare++] = ends[at]!;
      }
    }
    this.#rare = rare;
    this.#dense = dense;
    this.#common = common;
  }

  #countLists(lists: Uint16Array, endPlace: number): void {
    const { kernels, places } = this.#counters;
    let count = 0;
    for (let list = 0; list < this.#rare; list++) {
      const end = ends[list]!;
      if (count + end - starts[list]! > places.length) {
        kernels.countPlaces(count);
        count = 0;
      }
      for (let at = starts[list]!; at < end && lists[at]! < endPlace; at++) places[count++] = lists[at]!;
    }
    kernels.countPlaces(count);
  }

  /** Counts again with the common words' own bitmaps. Any other word still counts for all four texts of a bit. */
  #placesIn(
    { data: { shortest, listStarts, lists, bitmaps }, size }: Shard,
    count: number,
    first: number,
    end: number,
  ): Uint16Array {
    const { kernels, cells, fineWords, found } = this.#counters;
    const common = this.#common;
    for (let word = 0; word < common; word++) starts[word] = lists[listStarts[fine[word]!]! + 1]! * shortest.length;
    let total = 0;
    for (let at = 0; at < count; at++) {
      const cell = cells[at]!;
      if (cell < first || cell >= end) continue;
      for (let word = 0, to = 0; word < common; word++, to += BLOCKS_IN_CELL) {
        const from = starts[word]! + BLOCKS_IN_CELL * cell;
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
