import { bisect } from "../model/packed.ts";
import type { Row } from "./row.ts";
import { IN_BITMAP, SHARD_SIZE, type Shard, writeFeatures } from "./shard.ts";

/** Which texts are wanted. */
export interface Demand {
  readonly shortest: number;
  readonly longest: number;
  /** The fewest words that a text of this length must share with the query. It never falls as the length grows. */
  wordsAt(length: number): number;
}

// The counters of 32 texts are six integers, one for each binary digit, so that an operation serves all 32.
// A seventh marks the counters that ran over, whose texts pass, and an eighth those that have reached four.
// The odd stride keeps the planes apart in the cache.
const PLANE = 2064;
const OVER = 6 * PLANE;
const FOUR = 7 * PLANE;
const MOST = 63;
const planes = new Int32Array(8 * PLANE);
/** Bitmaps are added seven at a time. */
const GROUP = 7;
/** How many of the words that a text needs are counted from lists, at the least. */
const FIRM_WORDS = 4;

/** Where `Overlap.find` leaves its places. They last until its next call. */
export const found = new Uint16Array(SHARD_SIZE + 1);

// Working space: the query's tokens and features, where its bitmaps start, and its lists by length and bucket.
let line = new Uint16Array(0);
let features = new Uint16Array(0);
let offsets = new Int32Array(0);
let rare = new Int32Array(0);

/** Adds one to the counter of each text of a list. */
function count(lists: Uint16Array, start: number, end: number, firstPlace: number, endPlace: number): void {
  let at = start;
  for (let to = end; to - at > 8; ) {
    const middle = (at + to) >> 1;
    if (lists[middle]! < firstPlace) at = middle + 1;
    else to = middle;
  }
  while (at < end && lists[at]! < firstPlace) at++;
  for (; at < end; at++) {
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

/** Whether a counter of a block may have reached `least`, which is above zero. Exact up to four. */
function reaches(block: number, least: number): boolean {
  if (planes[block + FOUR] !== 0) return true;
  if (least > 3) return false;
  const twos = planes[block + PLANE]!;
  return (least === 3 ? twos & planes[block]! : least === 2 ? twos : twos | planes[block]!) !== 0;
}

/** Counts, for all texts of a shard at once, the words that they share with a query in any order. */
export class Overlap {
  readonly words: number;

  /** An overlap serves until the next is made. */
  constructor({ tokens }: Row) {
    if (features.length <= tokens.length + GROUP) {
      const room = 2 * (tokens.length + GROUP);
      [features, line, offsets, rare] = [
        new Uint16Array(room),
        new Uint16Array(room),
        new Int32Array(room),
        new Int32Array(room),
      ];
    }
    line.set(tokens);
    this.words = writeFeatures(line, 0, tokens.length, features, 0);
  }

  /** Puts into `found` all texts that meet the demand, and some that do not. Gives their number. */
  find(shard: Shard, demand: Demand): number {
    const { shortest, listStarts, lists, bitmaps } = shard.data;
    const blocks = shortest.length;
    const first = Math.max(0, bisect(0, blocks, (block) => shortest[block]! < demand.shortest) - 1);
    const end = bisect(first, blocks, (block) => shortest[block]! <= demand.longest);
    if (first >= end) return 0;

    let common = 0;
    let listed = 0;
    for (let at = 0, mask = listStarts.length - 2; at < this.words; at++) {
      const bucket = features[at]! & mask;
      const start = listStarts[bucket]!;
      if (start === listStarts[bucket + 1]) continue;
      if (listStarts[bucket + 1] === start + 2 && lists[start] === IN_BITMAP) {
        const offset = lists[start + 1]! * blocks;
        let to = common++;
        for (; to > 0 && offsets[to - 1]! > offset; to--) offsets[to] = offsets[to - 1]!;
        offsets[to] = offset;
      } else {
        const list = (Math.min(listStarts[bucket + 1]! - start, 0x3fff) << 16) | bucket;
        let to = listed++;
        for (; to > 0 && rare[to - 1]! > list; to--) rare[to] = rare[to - 1]!;
        rare[to] = list;
      }
    }
    const needed = demand.wordsAt(shortest[first]!) - common;
    if (listed < needed) return 0;
    // The longest lists are not read, and count for every text, as long as the rest must still give some words.
    const granted = Math.max(0, needed - FIRM_WORDS);
    listed -= granted;
    for (let at = common; at < common + GROUP; at++) offsets[at] = bitmaps.length - blocks;
    for (let at = 0; at < listed; at++) {
      const bucket = rare[at]! & 0xffff;
      count(lists, listStarts[bucket]!, listStarts[bucket + 1]!, 32 * first, 32 * end);
    }

    let total = 0;
    let spare = common + granted - demand.wordsAt(shortest[first]!);
    for (let block = first, length = shortest[first]; block < end; block++) {
      // What is spare never grows, so the last block's is enough to pass over most.
      if (spare < 0 && !reaches(block, -spare)) continue;
      if (shortest[block] !== length) {
        length = shortest[block]!;
        spare = common + granted - demand.wordsAt(length);
      }
      let texts = spare > MOST ? -1 : survivors(block, Math.max(-MOST - 1, spare), bitmaps, offsets, common);
      for (; texts !== 0; texts &= texts - 1) found[total++] = 32 * block + 31 - Math.clz32(texts & -texts);
      if (planes[block + FOUR] !== 0)
        for (let cell = block + 2 * PLANE; cell <= block + FOUR; cell += PLANE) planes[cell] = 0;
    }
    if (listed > 0) planes.fill(0, first, end).fill(0, PLANE + first, PLANE + end);
    while (total > 0 && found[total - 1]! >= shard.size) total--;
    return total;
  }
}
