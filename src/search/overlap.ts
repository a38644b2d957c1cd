// The count filter: which texts share enough words with a query, in any order (ScanCount over inverted lists and
// bitmaps). It counts for four texts at once on coarse bitmaps, and then text by text in the few cells that pass.
import { bisect } from "../util/packed.ts";
import { BLOCKS_IN_CELL, CELL_SHIFT } from "./coarse-bitmaps.ts";
import type { EncodedText } from "./encoding.ts";
import { IN_BITMAP, writeFeatures } from "./postings.ts";
import { SHARD_SIZE, type Shard } from "./shard.ts";
import { clearCounters, GROUP, increment, survivors } from "./sliced-counters.ts";

/** The lengths and the overlap that a text must have. */
export interface OverlapBounds {
  readonly shortest: number;
  readonly longest: number;
  /** The fewest words that a text of this length must share with the query. It never falls as the length grows. */
  wordsAt(length: number): number;
}

/** Where `Overlap.find` leaves its places, in rising order. They last until its next call. */
export const found = new Uint16Array(SHARD_SIZE + 1);

/** A list is read as a coarse bitmap if it has this many places for each cell. */
const DENSE_LIST = 0.5;
const BUCKET_BITS = 16;

/** A query's words, sorted by how one shard holds them. It is used again and again, so that a query allocates nothing. */
class Plan {
  line = new Uint16Array(0);
  features = new Uint16Array(0);
  /** Where the lists of the rare words start and end. */
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  rare = 0;
  /** Where the coarse bitmaps start: those of the dense lists, and then those of the common words. */
  coarse = new Int32Array(0);
  dense = 0;
  /** Where the common words' own bitmaps start, the rarest first, since those rule out most. */
  fine = new Int32Array(0);
  common = 0;

  makeRoom(words: number): void {
    if (this.starts.length >= words + GROUP) return;
    const room = 2 * (words + GROUP);
    for (const name of ["line", "features"] as const) this[name] = new Uint16Array(room);
    for (const name of ["starts", "ends", "coarse", "fine"] as const) this[name] = new Int32Array(room);
  }

  make({ data: { shortest, listStarts, lists, bitmaps }, coarse: coarseBitmaps }: Shard, words: number): void {
    const { features, starts, ends, coarse, fine } = this;
    const mask = listStarts.length - 2;
    // Reads that miss the processor's cache have a loop to themselves, in which many can be under way at once.
    for (let at = 0; at < words; at++) {
      starts[at] = listStarts[features[at]! & mask]!;
      ends[at] = listStarts[(features[at]! & mask) + 1]!;
    }
    const denseSize = DENSE_LIST * coarseBitmaps.cells;
    let rare = 0;
    let dense = 0;
    let common = 0;
    for (let at = 0; at < words; at++) {
      const start = starts[at]!;
      const size = ends[at]! - start;
      const bucket = features[at]! & mask;
      if (size === 2 && lists[start] === IN_BITMAP) insert(fine, common++, (lists[start + 1]! << BUCKET_BITS) | bucket);
      else if (size > denseSize) coarse[dense++] = coarseBitmaps.offsetOf(bucket);
      else if (size > 0) {
        starts[rare] = start;
        ends[rare++] = start + size;
      }
    }
    for (let at = 0; at < common; at++) {
      coarse[dense + at] = coarseBitmaps.offsetOf(fine[at]! & (2 ** BUCKET_BITS - 1));
      fine[at] = (fine[at]! >>> BUCKET_BITS) * shortest.length;
    }
    for (let at = common; at < common + GROUP; at++) {
      coarse[dense + at] = 0;
      fine[at] = bitmaps.length - shortest.length;
    }
    this.rare = rare;
    this.dense = dense;
    this.common = common;
  }
}

function insert(sorted: Int32Array, length: number, value: number): void {
  let to = length;
  for (; to > 0 && sorted[to - 1]! > value; to--) sorted[to] = sorted[to - 1]!;
  sorted[to] = value;
}

const plan = new Plan();

/** Counts, for all texts of a shard at once, the words that they share with a query in any order. */
export class Overlap {
  readonly words: number;

  /** Instances share their buffers, so only the newest one may be used. */
  constructor({ tokens }: Pick<EncodedText, "tokens">) {
    plan.makeRoom(tokens.length);
    const { line, features } = plan;
    for (let at = 0; at < tokens.length; at++) line[at] = tokens[at]!;
    this.words = writeFeatures(line, 0, tokens.length, features, 0);
  }

  /** Puts into `found` all texts that meet the bounds, and some that do not. Gives their number. */
  find(shard: Shard, bounds: OverlapBounds): number {
    const { shortest, lists } = shard.data;
    const firstBlock = Math.max(0, bisect(0, shortest.length, (block) => shortest[block]! < bounds.shortest) - 1);
    const endBlock = bisect(firstBlock, shortest.length, (block) => shortest[block]! <= bounds.longest);
    if (firstBlock >= endBlock) return 0;
    plan.make(shard, this.words);
    if (plan.rare + plan.dense + plan.common < bounds.wordsAt(shortest[firstBlock]!)) return 0;
    const first = Math.floor(firstBlock / BLOCKS_IN_CELL);
    const end = Math.ceil(endBlock / BLOCKS_IN_CELL);
    clearCounters(first, end);
    for (let list = 0; list < plan.rare; list++) countList(lists, plan.starts[list]!, plan.ends[list]!, first, end);
    return findInCells(shard, bounds, first, end);
  }
}

function countList(lists: Uint16Array, start: number, end: number, firstCell: number, endCell: number): void {
  for (let at = start; at < end; at++) {
    const place = lists[at]!;
    const cell = place >> CELL_SHIFT;
    if (cell >= endCell) return;
    if (cell >= firstCell) increment(cell, 1 << place);
  }
}

function findInCells(shard: Shard, bounds: OverlapBounds, first: number, end: number): number {
  const { shortest } = shard.data;
  const { words } = shard.coarse;
  const { coarse } = plan;
  const used = plan.dense + plan.common;
  let total = 0;
  for (let cell = first, length = -1, needed = 0; cell < end; cell++) {
    if (shortest[BLOCKS_IN_CELL * cell] !== length) {
      length = shortest[BLOCKS_IN_CELL * cell]!;
      needed = bounds.wordsAt(length) | 0;
    }
    const bits = survivors(cell, used - needed, words, coarse, used, cell, -1);
    if (bits !== 0) total = findInBlocks(shard, cell, bits, needed, total);
  }
  while (total > 0 && found[total - 1]! >= shard.size) total--;
  return total;
}

/** Counts again with the common words' own bitmaps. Any other word still counts for all four texts of a bit. */
function findInBlocks(shard: Shard, cell: number, bits: number, needed: number, before: number): number {
  const { shortest, bitmaps } = shard.data;
  const { words } = shard.coarse;
  const { coarse, fine, common } = plan;
  for (let at = 0; at < plan.dense; at++) increment(cell, words[coarse[at]! + cell]!);
  let total = before;
  const end = Math.min(BLOCKS_IN_CELL * (cell + 1), shortest.length);
  for (let block = BLOCKS_IN_CELL * cell; block < end; block++) {
    let texts = survivors(cell, common - needed, bitmaps, fine, common, block, bits);
    for (; texts !== 0; texts &= texts - 1) found[total++] = 32 * block + 31 - Math.clz32(texts & -texts);
  }
  return total;
}
