// The texts of a shard, as they are searched and as they are compressed. Compression ranks the distinct tokens by
// frequency and writes each rank as a variable-length integer (LEB128). That gives fewer bytes than deflate does, in a
// fifth of its time.

import { hashInteger } from "../util/hash.ts";
import type { Sections } from "../util/packed.ts";
import { MAX_VARINT_BYTES, VarintReader, writeVarint } from "../util/varints.ts";
import { FIRST_WORD } from "./encoding.ts";

// The record of a text: its id, its weight, where its tokens start, and how many of them are words.
export const ID = 0;
export const LENGTH = 1;
export const START = 2;
export const WORDS = 3;
export const RECORD = 4;

export const TEXTS = {
  /** One for each text, and one more that says where the last ends. */
  records: Int32Array,
  tokens: Uint16Array,
  traits: Uint16Array,
};

export const COMPRESSED = {
  /** Of the texts, the tokens and the traits. */
  counts: Uint32Array,
  /** Tokens, each with a trait in its upper half, the most frequent first. */
  symbols: Int32Array,
  /** For each text: its id, how much it outweighs the last, its number of tokens, and the ranks of their symbols. */
  numbers: Uint8Array,
};

export type Texts = Sections<typeof TEXTS>;
type Compressed = Sections<typeof COMPRESSED>;

const MAX_SLOT_BITS = 20;

/** Numbers the symbols through a table with one for each slot. Two that share a slot may each get several numbers. */
function numberSymbols({ tokens, traits }: Texts): { symbols: number[]; uses: number[]; numbers: Int32Array } {
  const bits = Math.min(MAX_SLOT_BITS, 33 - Math.clz32(tokens.length));
  const slots = new Int32Array(2 ** bits);
  const numbers = new Int32Array(tokens.length);
  const [symbols, uses] = [[0], [0]];
  for (let at = 0; at < tokens.length; at++) {
    const symbol = tokens[at]! | (traits.length > 0 ? traits[at]! << 16 : 0);
    const slot = hashInteger(symbol) >>> (32 - bits);
    if (symbols[slots[slot]!] !== symbol) {
      slots[slot] = symbols.push(symbol) - 1;
      uses.push(0);
    }
    numbers[at] = slots[slot]!;
    uses[slots[slot]!]!++;
  }
  return { symbols, uses, numbers };
}

export function compress(texts: Texts): Compressed {
  const { records, tokens, traits } = texts;
  const size = records.length / RECORD - 1;
  const { symbols, uses, numbers } = numberSymbols(texts);
  const byRank = [...symbols.keys()].sort((a, b) => uses[b]! - uses[a]!);
  const ranks = new Int32Array(byRank.length);
  byRank.forEach((number, rank) => {
    ranks[number] = rank;
  });
  const bytes = new Uint8Array(MAX_VARINT_BYTES * (3 * size + tokens.length));
  let end = 0;
  for (let record = 0, at = 0; record < size * RECORD; record += RECORD) {
    const next = records[record + RECORD + START]!;
    end = writeVarint(bytes, end, records[record + ID]!);
    end = writeVarint(bytes, end, records[record + LENGTH]! - (record > 0 ? records[record - RECORD + LENGTH]! : 0));
    end = writeVarint(bytes, end, next - at);
    for (; at < next; at++) end = writeVarint(bytes, end, ranks[numbers[at]!]!);
  }
  return {
    counts: Uint32Array.of(size, tokens.length, traits.length),
    symbols: Int32Array.from(byRank, (number) => symbols[number]!),
    numbers: bytes.subarray(0, end),
  };
}

/** Gives the number of words among the tokens. */
function readTokens(reader: VarintReader, symbols: Int32Array, texts: Texts, start: number, end: number): number {
  const { tokens, traits } = texts;
  let words = 0;
  for (let at = start; at < end; at++) {
    const symbol = symbols[reader.next()]!;
    tokens[at] = symbol;
    if (traits.length > 0) traits[at] = symbol >> 16;
    words += (FIRST_WORD - 1 - tokens[at]!) >>> 31;
  }
  return words;
}

export function expand({ counts, symbols, numbers }: Compressed): Texts {
  const [size = 0, tokens = 0, traits = 0] = counts;
  const records = new Int32Array((size + 1) * RECORD);
  const texts = { records, tokens: new Uint16Array(tokens), traits: new Uint16Array(traits) };
  const reader = new VarintReader(numbers);
  for (let record = 0, length = 0; record < size * RECORD; record += RECORD) {
    const start = records[record + START]!;
    records[record + ID] = reader.next();
    length += reader.next();
    records[record + LENGTH] = length;
    const end = start + reader.next();
    records[record + RECORD + START] = end;
    records[record + WORDS] = readTokens(reader, symbols, texts, start, end);
  }
  return texts;
}
