import { hashWords, sameWords } from "./hash.ts";
import { Lists } from "./lists.ts";

/** Words in a row that make a phrase worth looking up. */
export const RUN = 6;

/** Every run of `RUN` words in the distinct sentences. A run is known by the first position at which it stands. */
export class RunIndex {
  /** The run that starts at each position; -1 too near the end of a sentence. */
  readonly runAt: Int32Array;
  readonly sentenceAt: Int32Array;
  /** How many words earlier the same run started, as it does all through a list of citations; 0 if not within 255. */
  readonly repeatsAfter: Uint8Array;
  /** Where each run starts, in rising order. */
  readonly positions: Lists;
  readonly #words: Int32Array;
  readonly #slots: Int32Array;

  constructor(sentences: Lists) {
    const size = sentences.values.length;
    const runAt = new Int32Array(size).fill(-1);
    this.#words = sentences.values;
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(1.3 * size + 2))).fill(-1);
    this.runAt = runAt;
    this.sentenceAt = new Int32Array(size);
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const start = sentences.starts[sentence]!;
      const end = sentences.starts[sentence + 1]!;
      this.sentenceAt.fill(sentence, start, end);
      for (let at = start; at + RUN <= end; at++) {
        const slot = this.#slotOf(this.#words, at);
        if (this.#slots[slot]! < 0) this.#slots[slot] = at;
        runAt[at] = this.#slots[slot]!;
      }
    }
    this.positions = Lists.grouped(size, (add) => {
      for (let at = 0; at < size; at++) if (runAt[at]! >= 0) add(runAt[at]!, at);
    });
    this.repeatsAfter = new Uint8Array(size);
    const { values } = this.positions;
    for (let at = 1; at < values.length; at++) {
      const gap = values[at]! - values[at - 1]!;
      if (gap > 0 && gap <= 255 && runAt[values[at]!] === runAt[values[at - 1]!]) this.repeatsAfter[values[at]!] = gap;
    }
  }

  /** The runs of any text that the corpus has too. */
  runsOf(words: Int32Array): Int32Array {
    const runs: number[] = [];
    for (let at = 0; at + RUN <= words.length; at++) {
      const run = this.#slots[this.#slotOf(words, at)]!;
      if (run >= 0) runs.push(run);
    }
    return Int32Array.from(runs);
  }

  #slotOf(words: Int32Array, at: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = hashWords(words, at, at + RUN) & mask; ; slot = (slot + 1) & mask) {
      const run = this.#slots[slot]!;
      if (run < 0 || sameWords(this.#words, run, words, at, RUN)) return slot;
    }
  }
}
