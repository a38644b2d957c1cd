import { hashWords, sameWords } from "./hash.ts";
import { IntBuffer, Lists } from "./lists.ts";

/** Numbers distinct sequences of words in the order in which they are first seen. */
export class SentenceTable {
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
    for (let slot = hashWords(words, 0, words.length) & mask; ; slot = (slot + 1) & mask) {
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
