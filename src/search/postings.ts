// The inverted part of a shard: for each word, the texts that have it.
import type { Sections } from "../util/packed.ts";
import { FIRST_WORD, TOKENS } from "./encoding.ts";
import { LENGTH, RECORD, START, type Texts, WORDS } from "./shard-texts.ts";

export const POSTINGS = {
  /** The length of the first text in each block of 32. */
  shortest: Int32Array,
  /** For each bucket of features, where the places of the texts that have one start. */
  listStarts: Int32Array,
  lists: Uint16Array,
  /** Of the common features, and then three spare words, since blocks are read four at a time. */
  bitmaps: Int32Array,
};

export type Postings = Sections<typeof POSTINGS>;

/** A list that starts with this holds the number of a bitmap, and no places. */
export const IN_BITMAP = 0xffff;

/** A feature that one text in this many has is kept as a bitmap. */
const RARITY_OF_BITMAPS = 48;

const repeats = new Uint16Array(TOKENS);

/** Writes a number for each word, and gives their count. The first `the` of a text is one feature, and the second another. */
export function writeFeatures(
  tokens: Uint16Array,
  start: number,
  end: number,
  into: Uint16Array,
  from: number,
): number {
  let next = from;
  for (let at = start; at < end; at++) {
    const token = tokens[at]!;
    if (token >= FIRST_WORD) into[next++] = token + Math.imul(repeats[token]!++, 40503);
  }
  for (let at = start; at < end; at++) repeats[tokens[at]!] = 0;
  return next - from;
}

function featuresOf({ records, tokens }: Texts): Uint16Array {
  const features = new Uint16Array(tokens.length);
  let end = 0;
  for (let record = RECORD; record < records.length; record += RECORD)
    end += writeFeatures(tokens, records[record - RECORD + START]!, records[record + START]!, features, end);
  return features.subarray(0, end);
}

function countBuckets(features: Uint16Array, mask: number): Int32Array {
  const counts = new Int32Array(mask + 1);
  for (let at = 0; at < features.length; at++) counts[features[at]! & mask]!++;
  return counts;
}

/** For each bucket of features, the texts that have one: as a list of places, or as a bitmap. */
export function invert(texts: Texts): Postings {
  const { records } = texts;
  const features = featuresOf(texts);
  const size = records.length / RECORD - 1;
  const blocks = Math.ceil(size / 32);
  const mask = Math.min(TOKENS, 2 ** Math.ceil(Math.log2(features.length + 2))) - 1;
  const counts = countBuckets(features, mask);

  const common: number[] = [];
  const listStarts = new Int32Array(mask + 2);
  for (let bucket = 0; bucket <= mask; bucket++) {
    const isCommon = counts[bucket]! >= Math.max(4, size / RARITY_OF_BITMAPS);
    if (isCommon) common.push(bucket);
    listStarts[bucket + 1] = listStarts[bucket]! + (isCommon ? 2 : counts[bucket]!);
  }
  const lists = new Uint16Array(listStarts[mask + 1]!);
  // Where a bucket's next place goes, or, below zero, where its bitmap starts.
  const next = listStarts.slice();
  for (const [number, bucket] of common.entries()) {
    lists.set([IN_BITMAP, number], listStarts[bucket]);
    next[bucket] = ~(number * blocks);
  }
  const bitmaps = new Int32Array(common.length * blocks + 3);
  function post(place: number, start: number, end: number): number {
    for (let at = start; at < end; at++) {
      const bucket = features[at]! & mask;
      if (next[bucket]! < 0) bitmaps[~next[bucket]! + (place >> 5)]! |= 1 << (place & 31);
      else lists[next[bucket]!++] = place;
    }
    return end;
  }
  for (let place = 0, at = 0; place < size; place++) at = post(place, at, at + records[place * RECORD + WORDS]!);
  const shortest = Int32Array.from({ length: blocks }, (_, block) => records[32 * block * RECORD + LENGTH]!);
  return { shortest, listStarts, lists, bitmaps };
}
