import { hashNumbers } from "../../util/hash.ts";
import { sameWords } from "../structures/interning.ts";
import { Lists } from "../structures/lists.ts";

/** The length of the n-grams: so many words in a row make a phrase that is worth looking up. */
export const NGRAM = 6;

/** Every n-gram of `NGRAM` words in the distinct sentences. An n-gram is known by the first position at which it stands. */
export class NgramIndex {
  /** The n-gram that starts at each position; -1 too near the end of a sentence. */
  readonly ngramAt: Int32Array;
  readonly sentenceAt: Int32Array;
  /** How many words earlier the same n-gram started, as it does all through a list of citations; 0 if not within 255. */
  readonly repeatsAfter: Uint8Array;
  /** Where each n-gram starts, in rising order. */
  readonly positions: Lists;
  readonly #words: Int32Array;
  readonly #slots: Int32Array;

  constructor(sentences: Lists) {
    const size = sentences.values.length;
    const ngramAt = new Int32Array(size).fill(-1);
    this.#words = sentences.values;
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(1.3 * size + 2))).fill(-1);
    this.ngramAt = ngramAt;
    this.sentenceAt = new Int32Array(size);
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const start = sentences.starts[sentence]!;
      const end = sentences.starts[sentence + 1]!;
      this.sentenceAt.fill(sentence, start, end);
      for (let at = start; at + NGRAM <= end; at++) {
        const slot = this.#slotOf(this.#words, at);
        if (this.#slots[slot]! < 0) this.#slots[slot] = at;
        ngramAt[at] = this.#slots[slot]!;
      }
    }
    this.positions = Lists.grouped(size, (add) => {
      for (let at = 0; at < size; at++) if (ngramAt[at]! >= 0) add(ngramAt[at]!, at);
    });
    this.repeatsAfter = new Uint8Array(size);
    const { values } = this.positions;
    for (let at = 1; at < values.length; at++) {
      const gap = values[at]! - values[at - 1]!;
      if (gap > 0 && gap <= 255 && ngramAt[values[at]!] === ngramAt[values[at - 1]!])
        this.repeatsAfter[values[at]!] = gap;
    }
  }

  /** The n-grams of any text that the corpus has too. */
  ngramsOf(words: Int32Array): Int32Array {
    const ngrams: number[] = [];
    for (let at = 0; at + NGRAM <= words.length; at++) {
      const ngram = this.#slots[this.#slotOf(words, at)]!;
      if (ngram >= 0) ngrams.push(ngram);
    }
    return Int32Array.from(ngrams);
  }

  #slotOf(words: Int32Array, at: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = hashNumbers(words, at, at + NGRAM) & mask; ; slot = (slot + 1) & mask) {
      const ngram = this.#slots[slot]!;
      if (ngram < 0 || sameWords(this.#words, ngram, words, at, NGRAM)) return slot;
    }
  }
}
