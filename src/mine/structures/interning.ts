import { visitWords } from "../../model/words.ts";
import { hashNumbers, hashPair } from "../../util/hash.ts";
import { StringTable } from "../../util/string-table.ts";
import { IntBuffer, Lists } from "./lists.ts";

/** The word that stands for every run of digits. */
const FIGURE = 0;

/** Whether the plain word that starts there is a run of digits. */
export function isFigure(plain: string, start = 0): boolean {
  const first = plain.charCodeAt(start);
  return first < 0x80 ? first <= 0x39 : /^\p{N}/u.test(plain.slice(start, start + 2));
}

/** Numbers plain words in the order in which they are learned. */
export class Vocabulary {
  readonly #table = new StringTable();

  constructor() {
    this.#table.add("0");
  }

  get spellings(): readonly string[] {
    return this.#table.strings;
  }

  learn(text: string): number[] {
    const words: number[] = [];
    visitWords(text, (plain, start, end) =>
      words.push(isFigure(plain, start) ? FIGURE : this.#table.add(plain, start, end)),
    );
    return words;
  }

  /** A word that was never learned gets the next free number. */
  encode(text: string): Int32Array {
    const words: number[] = [];
    visitWords(text, (plain, start, end) => {
      const number = isFigure(plain, start) ? FIGURE : this.#table.find(plain, start, end);
      words.push(number < 0 ? this.spellings.length : number);
    });
    return new Int32Array(words);
  }
}

/** Numbers distinct sequences of words in the order in which they are first seen. */
export class SequenceTable {
  readonly #words = new IntBuffer();
  readonly #starts = new IntBuffer();
  #slots = new Int32Array(1024).fill(-1);

  constructor() {
    this.#starts.push(0);
  }

  /** The sequence's number, or -1. */
  find(words: ArrayLike<number>): number {
    return this.#slots[this.#slotOf(words)]!;
  }

  add(words: ArrayLike<number>): number {
    const slot = this.#slotOf(words);
    if (this.#slots[slot]! >= 0) return this.#slots[slot]!;
    const sentence = this.#starts.length - 1;
    for (let at = 0; at < words.length; at++) this.#words.push(words[at]!);
    this.#starts.push(this.#words.length);
    this.#slots[slot] = sentence;
    if (2 * sentence > this.#slots.length) this.#grow();
    return sentence;
  }

  /** A view that is valid until the next `add`. */
  lists(): Lists {
    return new Lists(
      this.#starts.values.subarray(0, this.#starts.length),
      this.#words.values.subarray(0, this.#words.length),
    );
  }

  #slotOf(words: ArrayLike<number>): number {
    const mask = this.#slots.length - 1;
    const starts = this.#starts.values;
    for (let slot = hashNumbers(words, 0, words.length) & mask; ; slot = (slot + 1) & mask) {
      const sentence = this.#slots[slot]!;
      if (sentence < 0) return slot;
      const start = starts[sentence]!;
      if (
        starts[sentence + 1]! - start === words.length &&
        sameWords(this.#words.values, start, words, 0, words.length)
      )
        return slot;
    }
  }

  #grow(): void {
    this.#slots = new Int32Array(4 * this.#slots.length).fill(-1);
    const sentences = this.lists();
    for (let sentence = 0; sentence < sentences.count; sentence++)
      this.#slots[this.#slotOf(sentences.at(sentence))] = sentence;
  }
}

const CELLS = 3;

/** Numbers distinct pairs of integers in the order in which they are first seen. */
export class PairTable {
  count = 0;
  /** A pair lies beside its number plus one, so that one read from memory brings all three. */
  #slots = new Int32Array(CELLS * 1024);
  #mask = 1024 - 1;

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.#slots[this.#slotOf(first, second) + 2]! - 1;
  }

  add(first: number, second: number): number {
    const known = this.find(first, second);
    if (known >= 0) return known;
    this.#put(first, second, ++this.count);
    if (CELLS * this.count > 0.7 * this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Int32Array(2 * old.length);
      this.#mask = 2 * this.#mask + 1;
      for (let at = 0; at < old.length; at += CELLS) if (old[at + 2]) this.#put(old[at]!, old[at + 1]!, old[at + 2]!);
    }
    return this.count - 1;
  }

  #put(first: number, second: number, mark: number): void {
    const slot = this.#slotOf(first, second);
    this.#slots[slot] = first;
    this.#slots[slot + 1] = second;
    this.#slots[slot + 2] = mark;
  }

  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    const mask = this.#mask;
    for (let place = hashPair(first, second) & mask; ; place = (place + 1) & mask) {
      const slot = CELLS * place;
      if (slots[slot + 2] === 0 || (slots[slot] === first && slots[slot + 1] === second)) return slot;
    }
  }
}

export function sameWords(
  a: ArrayLike<number>,
  aStart: number,
  b: ArrayLike<number>,
  bStart: number,
  length: number,
): boolean {
  for (let at = 0; at < length; at++) if (a[aStart + at] !== b[bStart + at]) return false;
  return true;
}
