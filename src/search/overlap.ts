// The count filter: which texts share enough words with a query, in any order (ScanCount over inverted lists and
// bitmaps).
import type { EncodedText } from "./encoding.ts";
import { GROUP, type OverlapBounds, OverlapPlan } from "./overlap-plan.ts";
import { writeFeatures } from "./postings.ts";
import { SHARD_SIZE, type Shard } from "./shard.ts";

export type { OverlapBounds };

/** So few texts stand in this many of a query's lists that each can be looked at by itself. */
const LIST_HITS_BY_TEXT = 2;

/** Where `Overlap.find` leaves its places, in no order. They last until its next call. */
export const found = new Uint16Array(SHARD_SIZE + 1);

const plan = new OverlapPlan();
let line = new Uint16Array(0);
let features = new Uint16Array(0);

/** Counts, for all texts of a shard at once, the words that they share with a query in any order. */
export class Overlap {
  readonly words: number;

  /** Instances share their buffers, so only the newest one may be used. */
  constructor({ tokens }: EncodedText) {
    if (features.length < tokens.length)
      [line, features] = [new Uint16Array(2 * tokens.length), new Uint16Array(2 * tokens.length)];
    for (let at = 0; at < tokens.length; at++) line[at] = tokens[at]!;
    this.words = writeFeatures(line, 0, tokens.length, features, 0);
  }

  /** Puts into `found` all texts that meet the bounds, and some that do not. Gives their number. */
  find(shard: Shard, bounds: OverlapBounds): number {
    if (!plan.make(shard, features, this.words, bounds)) return 0;
    return (plan.listHits >= LIST_HITS_BY_TEXT ? countByText : countByBlock)(shard, plan, bounds, found);
  }
}

/** A counter stops here, and its text passes. */
const MAX_COUNT = 255;
const counters = new Uint8Array(SHARD_SIZE + 1);

/** For a plan that only texts in several lists can meet: those few are then looked up in the bitmaps one by one. */
function countByText({ data }: Shard, plan: OverlapPlan, bounds: OverlapBounds, found: Uint16Array): number {
  const { shortest, lists, bitmaps } = data;
  const { starts, ends, offsets, common, listHits } = plan;
  const endPlace = 32 * plan.end;
  let reached = 0;
  for (let list = 0; list < plan.listed; list++) {
    for (let at = starts[list]!, end = ends[list]!; at < end; at++) {
      const place = lists[at]!;
      if (place >= endPlace) break;
      const count = counters[place]! + 1;
      if (count <= MAX_COUNT) counters[place] = count;
      if (count === listHits) found[reached++] = place;
    }
  }
  let total = 0;
  for (let at = 0; at < reached; at++) {
    const place = found[at]!;
    const block = place >> 5;
    let spare = counters[place]! + plan.skipped + common - bounds.wordsAt(shortest[block]!);
    for (let word = 0; word < common && spare >= 0; word++) spare -= (~bitmaps[offsets[word]! + block]! >>> place) & 1;
    if (spare >= 0 || counters[place] === MAX_COUNT) found[total++] = place;
  }
  counters.fill(0, 32 * plan.first, endPlace);
  return total;
}

// The counters are bit-sliced. Those of 32 texts are six integers, one for each binary digit, so that an operation
// serves all 32. A seventh marks the counters that ran over, whose texts pass, and an eighth those that have reached
// four. The odd stride keeps the planes apart in the cache.
const PLANE = 2064;
const OVER = 6 * PLANE;
const FOUR = 7 * PLANE;
const MAX_SLICED_COUNT = 63;
const planes = new Int32Array(8 * PLANE);

/** Adds one to the counter of each text of a list. */
function count(lists: Uint16Array, start: number, end: number, endPlace: number): void {
  for (let at = start; at < end; at++) {
    const place = lists[at]!;
    if (place >= endPlace) return;
    const bit = 1 << (place & 31);
    let cell = place >> 5;
    const ones = planes[cell]!;
    const twos = planes[cell + PLANE]!;
    planes[cell] = ones ^ bit;
    planes[cell + PLANE] = twos ^ (ones & bit);
    if ((ones & twos & bit) === 0) continue;
    planes[cell + FOUR]! |= bit;
    for (cell += 2 * PLANE; cell < OVER && planes[cell]! & bit; cell += PLANE) planes[cell]! ^= bit;
    planes[cell]! |= bit;
  }
}

/**
 * The texts of a block whose counters, with `spare` added, cover the bitmaps that they are missing from.
 * `spare` lies between -64 and 63.
 */
function survivors(block: number, spare: number, bitmaps: Int32Array, offsets: Int32Array, used: number): number {
  let s0 = planes[block]!;
  let s1 = planes[block + PLANE]!;
  let s2 = planes[block + 2 * PLANE]!;
  let s3 = planes[block + 3 * PLANE]!;
  let s4 = planes[block + 4 * PLANE]!;
  let s5 = planes[block + 5 * PLANE]!;
  let digit = (spare << 31) >> 31;
  let carry = s0 & digit;
  s0 ^= digit;
  digit = ((spare << 30) >> 31) ^ carry;
  s1 ^= digit;
  carry ^= digit & (~s1 ^ carry);
  digit = ((spare << 29) >> 31) ^ carry;
  s2 ^= digit;
  carry ^= digit & (~s2 ^ carry);
  digit = ((spare << 28) >> 31) ^ carry;
  s3 ^= digit;
  carry ^= digit & (~s3 ^ carry);
  digit = ((spare << 27) >> 31) ^ carry;
  s4 ^= digit;
  carry ^= digit & (~s4 ^ carry);
  digit = ((spare << 26) >> 31) ^ carry;
  s5 ^= digit;
  carry ^= digit & (~s5 ^ carry);
  const passed = planes[block + OVER]! | (spare < 0 ? 0 : carry);
  let alive = spare < 0 ? carry : -1;

  for (let at = 0; at < used && alive !== 0; at += GROUP) {
    // Four full adders sum seven bitmaps; seven less that sum, the misses, is its complement.
    const a = bitmaps[offsets[at]! + block]!;
    const b = bitmaps[offsets[at + 1]! + block]!;
    const c = bitmaps[offsets[at + 2]! + block]!;
    const d = bitmaps[offsets[at + 3]! + block]!;
    const e = bitmaps[offsets[at + 4]! + block]!;
    const f = bitmaps[offsets[at + 5]! + block]!;
    const g = bitmaps[offsets[at + 6]! + block]!;
    const abc = a ^ b ^ c;
    const def = d ^ e ^ f;
    const x = (a & b) | (c & (a ^ b));
    const y = (d & e) | (f & (d ^ e));
    const z = (abc & def) | (g & (abc ^ def));
    const ones = ~(abc ^ def ^ g);
    const twos = ~(x ^ y ^ z);
    const fours = ~((x & y) | (z & (x ^ y)));

    let borrow = ~s0 & ones;
    s0 ^= ones;
    digit = twos ^ borrow;
    s1 ^= digit;
    borrow ^= digit & (s1 ^ borrow);
    digit = fours ^ borrow;
    s2 ^= digit;
    borrow ^= digit & (s2 ^ borrow);
    s3 ^= borrow;
    borrow &= s3;
    s4 ^= borrow;
    borrow &= s4;
    s5 ^= borrow;
    alive &= ~(borrow & s5);
  }
  return alive | passed;
}

/** For a plan that any text might meet: the counters and the bitmaps of 32 texts are worked through at once. */
function countByBlock({ data, size }: Shard, plan: OverlapPlan, bounds: OverlapBounds, found: Uint16Array): number {
  const { shortest, lists, bitmaps } = data;
  const { first, end, offsets, common, skipped } = plan;
  for (let list = 0; list < plan.listed; list++) count(lists, plan.starts[list]!, plan.ends[list]!, 32 * end);
  let total = 0;
  let spare = -plan.listHits;
  for (let block = first, length = shortest[first]; block < end; block++) {
    // What is spare never grows, so the last block's is enough to pass over most.
    if (spare < 0 && !reaches(block, -spare)) continue;
    if (shortest[block] !== length) {
      length = shortest[block]!;
      spare = common + skipped - bounds.wordsAt(length);
    }
    let texts =
      spare > MAX_SLICED_COUNT
        ? -1
        : survivors(block, Math.max(-MAX_SLICED_COUNT - 1, spare), bitmaps, offsets, common);
    for (; texts !== 0; texts &= texts - 1) found[total++] = 32 * block + 31 - Math.clz32(texts & -texts);
    if (planes[block + FOUR] !== 0)
      for (let cell = block + 2 * PLANE; cell <= block + FOUR; cell += PLANE) planes[cell] = 0;
  }
  if (plan.listed > 0) planes.fill(0, first, end).fill(0, PLANE + first, PLANE + end);
  while (total > 0 && found[total - 1]! >= size) total--;
  return total;
}

/** Whether a counter of a block may have reached `minCount`, which is above zero. Exact up to four. */
function reaches(block: number, minCount: number): boolean {
  if (planes[block + FOUR] !== 0) return true;
  if (minCount > 3) return false;
  const twos = planes[block + PLANE]!;
  return (minCount === 3 ? twos & planes[block]! : minCount === 2 ? twos : twos | planes[block]!) !== 0;
}
