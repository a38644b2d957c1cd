// The program's 32-bit hashes, for tables, indexes and seeded draws: FNV-1a for text, and multiplicative hashing for
// numbers. Their values are stored in memories and decide seeded results, so none may change. Two texts may share a
// hash; where that must never happen, use digest.ts.
import { unitAt } from "./code-units.ts";

/** FNV's offset basis and prime for 32 bits. */
export const EMPTY_HASH = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** One step of FNV-1a, over a UTF-16 code unit. The result is signed. */
export const hashLetter = (hash: number, letter: number): number => Math.imul(hash ^ letter, FNV_PRIME);

/** FNV-1a, unsigned. Given the hash of an earlier text, it goes on from there. */
export function hashSlice(text: string, start: number, end: number, earlier = EMPTY_HASH): number {
  let hash = earlier | 0;
  for (let at = start; at < end; at++) hash = hashLetter(hash, unitAt(text, at));
  return hash >>> 0;
}

export const hashText = (text: string): number => hashSlice(text, 0, text.length);

/** Fibonacci hashing: the factor is a prime near 2³² over the golden ratio. Only the high bits are well mixed. */
export const hashInteger = (value: number): number => Math.imul(value, 0x9e3779b1);

/**
 * The same with MurmurHash3's first factor, for a value that `hashInteger` has already mixed. The stored n-gram tables
 * and the aligner's sample depend on this one, so `scramble` cannot take its place.
 */
export const rehash = (hash: number): number => Math.imul(hash, 0x85ebca6b);

/** MurmurHash3's finaliser, which spreads every bit over all the others. */
export function scramble(value: number): number {
  const half = rehash(value ^ (value >>> 16));
  const hash = Math.imul(half ^ (half >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The hash of a sequence of numbers, from that of the sequence without its last. */
export const extendHash = (hash: number, next: number): number => (hashInteger(hash ^ (hash >>> 15)) + next) | 0;

export const hashPair = (first: number, second: number): number => scramble((hashInteger(first) + second) | 0);

export function hashNumbers(numbers: ArrayLike<number>, start: number, end: number): number {
  let hash = end - start;
  for (let at = start; at < end; at++) hash = extendHash(hash, numbers[at]!);
  return scramble(hash);
}
