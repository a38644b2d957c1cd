// The count filter's counters, in AssemblyScript. scripts/assembly.mjs compiles it, and src/search/counters.ts is its
// only caller.
//
// The counters are bit-sliced: each binary digit of all of them is one plane of bits, so that an operation serves 128.
// The highest digit stays set once it is, which makes a counter that ran over pass. A cell is 32 counters, in 4 bytes of
// each plane. Pointers and the loops over them count bytes.

/** Of one query. The highest digit is worth more. */
export const MAX_WORDS = 8192;
export const MAX_PLACES = 8192;
const MAX_CELLS = 512;
const MAX_DIGITS = 15;
/** The odd stride keeps the planes apart in the cache. */
const PLANE = 4 * MAX_CELLS + 64;
/** Bitmaps are added seven at a time. */
const GROUP = 7;

let reserved = 1024;

function reserve(bytes: i32): i32 {
  const start = reserved;
  reserved += (bytes + 63) & ~63;
  return start;
}

// What the caller fills in: places of rare words, addresses of bitmaps, and one cell's four words of each fine bitmap.
export const places = reserve(2 * MAX_PLACES);
export const denseBitmaps = reserve(4 * (MAX_WORDS + GROUP));
export const commonBitmaps = reserve(4 * (MAX_WORDS + GROUP));
export const fineWords = reserve(16 * MAX_WORDS);

// What the caller reads.
export const cells = reserve(4 * MAX_CELLS);
export const found = reserve(2 * 128 * MAX_CELLS);

// Working space. `partial` counts the words that have no fine bitmap, and `total` all of them.
const partial = reserve(MAX_DIGITS * PLANE);
const total = reserve(MAX_DIGITS * PLANE);
const neededInCell = reserve(4 * MAX_CELLS);
const fineBitmaps = reserve(4 * (MAX_WORDS + GROUP));
const emptyBitmap = reserve(4 * MAX_CELLS);
/** From here on, the memory is the caller's. */
export const free = reserve(0);

/** The part of each plane that is in use, and where its highest digit starts. */
let from = 0;
let to = 0;
let highest = 0;
let mostNeeded = 0;

export function start(firstCell: i32, endCell: i32, words: i32): void {
  from = (4 * firstCell) & ~15;
  to = 4 * endCell;
  highest = PLANE * max(3, 32 - clz(words));
  mostNeeded = words + 1;
  for (let digit = 0; digit <= highest; digit += PLANE)
    for (let at = from; at < to; at += 16) v128.store(partial + digit + at, i32x4.splat(0));
}

/** Adds one to the counter of each place. Those outside the cells in use do no harm, and are cheaper to count than to skip. */
export function countPlaces(count: i32): void {
  for (let at = 0; at < 2 * count; at += 2) {
    const place = <i32>load<u16>(places + at);
    const cell = partial + 4 * (place >> 7);
    const bit = 1 << place;
    const ones = load<i32>(cell);
    const twos = load<i32>(cell, PLANE);
    store<i32>(cell, ones ^ bit);
    store<i32>(cell, twos ^ (ones & bit), PLANE);
    if (!(ones & twos & bit)) continue;
    let digit = 2 * PLANE;
    for (; digit < highest && load<i32>(cell + digit) & bit; digit += PLANE)
      store<i32>(cell + digit, load<i32>(cell + digit) ^ bit);
    store<i32>(cell + digit, load<i32>(cell + digit) | bit);
  }
}

// The two results of a full adder.
function sum(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

function carry(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(c, v128.xor(a, b)));
}

/** Adds to one digit, and gives the carry. */
function addDigit(pointer: i32, a: v128, b: v128): v128 {
  const old = v128.load(pointer);
  v128.store(pointer, sum(old, a, b));
  return carry(old, a, b);
}

function addBitmaps(counters: i32, bitmaps: i32, count: i32, first: i32, end: i32): void {
  for (let at = count; at < count + GROUP; at++) store<i32>(bitmaps + 4 * at, emptyBitmap);
  for (let group = bitmaps; group < bitmaps + 4 * count; group += 4 * GROUP) {
    for (let at = first; at < end; at += 16) {
      const a = v128.load(load<i32>(group) + at);
      const b = v128.load(load<i32>(group, 4) + at);
      const c = v128.load(load<i32>(group, 8) + at);
      const d = v128.load(load<i32>(group, 12) + at);
      const e = v128.load(load<i32>(group, 16) + at);
      const f = v128.load(load<i32>(group, 20) + at);
      const g = v128.load(load<i32>(group, 24) + at);
      const abc = sum(a, b, c);
      const def = sum(d, e, f);
      const x = carry(a, b, c);
      const y = carry(d, e, f);
      const z = carry(abc, def, g);
      const pointer = counters + at;
      let over = addDigit(pointer, sum(abc, def, g), i32x4.splat(0));
      over = addDigit(pointer + PLANE, sum(x, y, z), over);
      over = addDigit(pointer + 2 * PLANE, carry(x, y, z), over);
      for (let digit = 3 * PLANE; digit < highest; digit += PLANE)
        over = addDigit(pointer + digit, over, i32x4.splat(0));
      v128.store(pointer + highest, v128.or(v128.load(pointer + highest), over));
    }
  }
}

/** The bits whose counters reach what their lanes need. */
function reaching(counters: i32, needed: v128): v128 {
  let bits = i32x4.splat(-1);
  for (let digit = 0, shift = 31; digit <= highest; digit += PLANE, shift--) {
    const own = v128.load(counters + digit);
    bits = v128.bitselect(v128.and(bits, own), v128.or(bits, own), i32x4.shr_s(i32x4.shl(needed, shift), 31));
  }
  return bits;
}

/**
 * Adds the coarse bitmaps, lists the cells in which a counter reaches what is needed, and gives their number. A cell
 * needs `words`, and `slope` more for each unit by which its entry in `lengths` exceeds `length`.
 */
export function listCells(dense: i32, common: i32, lengths: i32, words: f32, length: i32, slope: f32): i32 {
  addBitmaps(partial, denseBitmaps, dense, from, to);
  for (let digit = 0; digit <= highest; digit += PLANE)
    for (let at = from; at < to; at += 16) v128.store(total + digit + at, v128.load(partial + digit + at));
  addBitmaps(total, commonBitmaps, common, from, to);
  let count = 0;
  for (let at = from; at < to; at += 16) {
    const longer = i32x4.max_s(i32x4.splat(0), i32x4.sub(v128.load(lengths + at), i32x4.splat(length)));
    const fraction = f32x4.add(f32x4.splat(words), f32x4.mul(f32x4.splat(slope), f32x4.convert_i32x4_s(longer)));
    const whole = i32x4.trunc_sat_f32x4_s(f32x4.ceil(fraction));
    const needed = i32x4.min_s(i32x4.max_s(whole, i32x4.splat(0)), i32x4.splat(mostNeeded));
    v128.store(neededInCell + at, needed);
    let lanes = i32x4.bitmask(i32x4.ne(reaching(total + at, needed), i32x4.splat(0)));
    for (; lanes; lanes &= lanes - 1) store<i32>(cells + 4 * count++, (at >> 2) + ctz(lanes));
  }
  return count;
}

/** Counts a cell again with `fineWords`, adds the places that still pass to those found, and gives their new number. */
export function listPlaces(cell: i32, common: i32, before: i32): i32 {
  for (let digit = 0; digit <= highest; digit += PLANE)
    v128.store(total + digit, v128.load32_splat(partial + digit + 4 * cell));
  for (let at = 0; at < common; at++) store<i32>(fineBitmaps + 4 * at, fineWords + 16 * at);
  addBitmaps(total, fineBitmaps, common, 0, 16);
  v128.store(total, reaching(total, v128.load32_splat(neededInCell + 4 * cell)));
  let count = before;
  for (let half = 0; half < 2; half++) {
    for (let bits = load<i64>(total + 8 * half); bits; bits &= bits - 1)
      store<u16>(found + 2 * count++, 128 * cell + 64 * half + <i32>ctz(bits));
  }
  return count;
}
