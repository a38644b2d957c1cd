import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { visitWords } from "../../model/words.ts";
import { hashNumbers, hashSlice, scramble } from "../../util/hash.ts";
import { isFigure } from "../structures/interning.ts";
import { IntBuffer } from "../structures/lists.ts";

/** Shorter sentences are neither mined nor counted, unless they look like headings. */
export const MIN_WORDS = 3;

/** Whether a line of one or two words is kept, for the default strategy alone. */
export const mayBeShortHeading = (text: string): boolean => /^\p{Lu}\p{L}{3,}(?:[ -]\p{L}{3,})?[.:]?$/u.test(text);

const SHINGLE_WORDS = 4;
/** In a shingle, all figures are one word. */
const A_FIGURE = 0;
/** A figure. The word before it is captured by looking back, so that the search does not stop at every word. */
const FIGURE = /\p{N}(?<=(\p{L}*[^\p{L}\p{N}]{0,3})\p{N})\p{N}*(?:[./,-]\p{N}+)*/gu;

/** A document as hashes: all that is needed to tell whether another is a version of it. */
export interface Fingerprint {
  /** The hashes of the sentences that are long enough to count, in order. */
  readonly wordings: Int32Array;
  /** Distinct, and in rising order, so that the first few are a fair sample. */
  readonly shingles: Int32Array;
  /** Three numbers for each figure: its wording, the figure with the word before it, and the figure alone. */
  readonly figures: Int32Array;
}

export const FIGURE_CELLS = 3;

/** A document's fingerprint, with the sentences that count and the number of their words. */
export function fingerprintOf(document: readonly string[]): {
  fingerprint: Fingerprint;
  sentences: string[];
  words: number;
} {
  const [wordings, shingles, figures, hashes] = [new IntBuffer(), new IntBuffer(), new IntBuffer(), new IntBuffer()];
  const sentences: string[] = [];
  let words = 0;
  const addWord = (plain: string, start: number, end: number): void => {
    hashes.push(isFigure(plain, start) ? A_FIGURE : scrambledHash(plain, start, end));
  };
  for (const text of document) {
    hashes.length = 0;
    visitWords(text, addWord);
    if (hashes.length < MIN_WORDS) {
      if (mayBeShortHeading(text)) sentences.push(text);
      continue;
    }
    const wording = scrambledHash(text);
    sentences.push(text);
    wordings.push(wording);
    words += hashes.length;
    const size = Math.min(SHINGLE_WORDS, hashes.length);
    for (let at = 0; at + size <= hashes.length; at++) shingles.push(hashNumbers(hashes.values, at, at + size));
    if (!hashes.values.subarray(0, hashes.length).includes(A_FIGURE)) continue;
    for (const [figure, lead] of text.matchAll(FIGURE)) {
      figures.push(wording);
      figures.push(scrambledHash(lead!.toLowerCase().replace(/\s+/g, " ") + figure));
      figures.push(scrambledHash(figure));
    }
  }
  const fingerprint = {
    wordings: wordings.toArray(),
    shingles: distinct(shingles.toArray()),
    figures: figures.toArray(),
  };
  return { fingerprint, sentences, words };
}

function distinct(hashes: Int32Array): Int32Array {
  let kept = 0;
  for (const hash of hashes.sort()) if (kept === 0 || hash !== hashes[kept - 1]) hashes[kept++] = hash;
  return hashes.slice(0, kept);
}

/** What mining takes from one document. Any thread or machine can make it. */
export interface Digest {
  readonly words: number;
  readonly fingerprint: Fingerprint;
  /** The sentences that count, for `unpackSentences`. */
  readonly packed: Uint8Array;
}

export function digestOf(document: readonly string[]): Digest {
  const { fingerprint, sentences, words } = fingerprintOf(document);
  return { words, fingerprint, packed: deflateRawSync(serialize(sentences), { level: 1 }) };
}

export function unpackSentences(packed: Uint8Array): string[] {
  return deserialize(inflateRawSync(packed));
}

function scrambledHash(text: string, start = 0, end = text.length): number {
  return scramble(hashSlice(text, start, end));
}
