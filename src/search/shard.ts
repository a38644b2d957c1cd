import { type Sections, unpack } from "../util/packed.ts";
import { type EncodedText, FIRST_WORD, TOKENS } from "./encoding.ts";

export interface IndexEntry extends EncodedText {
  readonly id: number;
}

/** A place takes 16 bits. The last is spare: a list that starts with it holds the number of a bitmap instead. */
export const SHARD_SIZE = 0xffff;
export const IN_BITMAP = 0xffff;

// The record of a text: its id, its weight, where its tokens start, and how many of them are words.
export const ID = 0;
export const LENGTH = 1;
export const START = 2;
export const WORDS = 3;
export const RECORD = 4;

export const SECTIONS = {
  /** One for each text, and one more that says where the last ends. */
  records: Int32Array,
  /** The length of the first text in each block of 32. */
  shortest: Int32Array,
  tokens: Uint16Array,
  traits: Uint16Array,
  /** For each bucket of features, where the places of the texts that have one start. */
  listStarts: Int32Array,
  lists: Uint16Array,
  /** Of the common features, the rarest first, and then one that every text has. */
  bitmaps: Int32Array,
};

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

/** An inverted index of some thousands of texts, shortest first, in one buffer that is used as it was stored. */
export class Shard {
  readonly bytes: Uint8Array;
  readonly size: number;
  readonly data: Sections<typeof SECTIONS>;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.data = unpack(SECTIONS, bytes);
    this.size = this.data.records.length / RECORD - 1;
  }

  ids(): number[] {
    return Array.from({ length: this.size }, (_, place) => this.data.records[place * RECORD + ID]!);
  }

  entry(place: number): IndexEntry {
    const { records, tokens, traits } = this.data;
    const at = place * RECORD;
    const start = records[at + START]!;
    const end = records[at + RECORD + START]!;
    return {
      id: records[at + ID]!,
      tokens: tokens.subarray(start, end),
      traits: traits.length > 0 ? traits.subarray(start, end) : traits,
      length: records[at + LENGTH]!,
    };
  }
}
