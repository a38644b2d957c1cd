// The longest common subsequence of words, by the bit-parallel method.
import { bitCount } from "../util/packed.ts";
import { type EncodedText, FIRST_WORD, TOKENS } from "./encoding.ts";

/** Bits in a limb: a sum of two limbs and a carry still fits an integer. */
const LIMB = 30;
const FULL = 2 ** LIMB - 1;

// The match masks of the latest query: each word has a slot, with a bit for each place where it stands. Slot 0 is
// empty.
const slots = new Uint16Array(TOKENS);
let places = new Int32Array(0);
let unmatched = new Int32Array(0);
let words = 0;
let limbs = 0;
let masked: EncodedText | undefined;

function buildMasks(query: EncodedText): void {
  for (let at = 0; masked && at < masked.tokens.length; at++) slots[masked.tokens[at]!] = 0;
  const { tokens } = query;
  words = 0;
  for (let at = 0; at < tokens.length; at++) if (tokens[at]! >= FIRST_WORD) words++;
  limbs = Math.ceil(words / LIMB) || 1;
  const size = (Math.min(words, TOKENS) + 1) * limbs;
  if (places.length < size) [places, unmatched] = [new Int32Array(size), new Int32Array(size)];
  places.fill(0, 0, size);
  for (let at = 0, place = 0, used = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    if (token < FIRST_WORD) continue;
    slots[token] ||= ++used;
    places[slots[token]! * limbs + Math.floor(place / LIMB)]! |= 1 << (place++ % LIMB);
  }
  masked = query;
}

function inOneLimb(tokens: Uint16Array, start: number, end: number): number {
  const masks = places;
  let low = FULL;
  for (let at = start; at < end; at++) {
    const matches = low & masks[slots[tokens[at]!]!]!;
    low = ((low + matches) | (low ^ matches)) & FULL;
  }
  return LIMB - bitCount(low);
}

function inTwoLimbs(tokens: Uint16Array, start: number, end: number): number {
  const masks = places;
  let low = FULL;
  let high = FULL;
  for (let at = start; at < end; at++) {
    const slot = slots[tokens[at]!]! << 1;
    const lowMatches = low & masks[slot]!;
    const highMatches = high & masks[slot + 1]!;
    const sum = (low + lowMatches) | 0;
    high = ((high + highMatches + (sum >> LIMB)) | (high ^ highMatches)) & FULL;
    low = (sum | (low ^ lowMatches)) & FULL;
  }
  return 2 * LIMB - bitCount(low) - bitCount(high);
}

function inManyLimbs(tokens: Uint16Array, start: number, end: number): number {
  const masks = places;
  const state = unmatched;
  const count = limbs;
  for (let limb = 0; limb < count; limb++) state[limb] = FULL;
  for (let at = start; at < end; at++) {
    const slot = slots[tokens[at]!]! * count;
    for (let limb = 0, carry = 0; slot > 0 && limb < count; limb++) {
      const bits = state[limb]!;
      const matches = bits & masks[slot + limb]!;
      const sum = (bits + matches + carry) | 0;
      state[limb] = (sum | (bits ^ matches)) & FULL;
      carry = sum >> LIMB;
    }
  }
  let shared = count * LIMB;
  for (let limb = 0; limb < count; limb++) shared -= bitCount(state[limb]!);
  return shared;
}

export function wordCount(query: EncodedText): number {
  if (masked !== query) buildMasks(query);
  return words;
}

/** The most words that a query and a stretch of tokens have in the same order. */
export function commonSubsequence(query: EncodedText, tokens: Uint16Array, start: number, end: number): number {
  if (masked !== query) buildMasks(query);
  if (limbs === 1) return inOneLimb(tokens, start, end);
  return limbs === 2 ? inTwoLimbs(tokens, start, end) : inManyLimbs(tokens, start, end);
}
