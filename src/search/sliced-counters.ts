// Bit-sliced counters. Those of a cell's 32 bits are six integers, one for each binary digit, so that one operation
// serves all 32. A seventh marks the counters that ran over, whose texts pass, and an eighth those above zero.
import { CELL_SHIFT } from "./coarse-bitmaps.ts";

/** Bitmaps are added seven at a time. */
export const GROUP = 7;

const OVER = 6;
const ANY = 7;
const DIGITS = 8;
const MAX_COUNT = 63;
const digits = new Int32Array(DIGITS * (0x10000 >> CELL_SHIFT));

export function clearCounters(firstCell: number, endCell: number): void {
  digits.fill(0, DIGITS * firstCell, DIGITS * endCell);
}

/** Adds one to the counters of a cell that `bits` names. */
export function increment(cell: number, bits: number): void {
  const first = DIGITS * cell;
  const ones = digits[first]!;
  const twos = digits[first + 1]!;
  digits[first] = ones ^ bits;
  digits[first + 1] = twos ^ (ones & bits);
  digits[first + ANY]! |= bits;
  for (let at = first + 2, carry = ones & twos & bits; carry !== 0; at++) {
    const old = digits[at]!;
    digits[at] = at < first + OVER ? old ^ carry : old | carry;
    carry = at < first + OVER ? old & carry : 0;
  }
}

/**
 * The bits `among` a cell's whose counters, with `spare` added, are no less than the number of bitmaps that lack them. The
 * bitmaps' words are at `word` from the first `used` offsets. Offsets of full bitmaps fill the last group.
 */
export function survivors(
  cell: number,
  spare: number,
  bitmaps: Int32Array,
  offsets: Int32Array,
  used: number,
  word: number,
  among: number,
): number {
  const first = DIGITS * cell;
  if (spare > MAX_COUNT) return among;
  if (spare < 0 && digits[first + ANY] === 0) return 0;
  if (spare < -MAX_COUNT) return among & digits[first + OVER]!;
  let s0 = digits[first]!;
  let s1 = digits[first + 1]!;
  let s2 = digits[first + 2]!;
  let s3 = digits[first + 3]!;
  let s4 = digits[first + 4]!;
  let s5 = digits[first + 5]!;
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
  const passed = digits[first + OVER]! | (spare < 0 ? 0 : carry);
  let alive = spare < 0 ? among & carry : among;

  for (let at = 0; at < used && alive !== 0; at += GROUP) {
    // Four full adders sum seven bitmaps; seven less that sum, the misses, is its complement.
    const a = bitmaps[offsets[at]! + word]!;
    const b = bitmaps[offsets[at + 1]! + word]!;
    const c = bitmaps[offsets[at + 2]! + word]!;
    const d = bitmaps[offsets[at + 3]! + word]!;
    const e = bitmaps[offsets[at + 4]! + word]!;
    const f = bitmaps[offsets[at + 5]! + word]!;
    const g = bitmaps[offsets[at + 6]! + word]!;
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
  return alive | (among & passed);
}
