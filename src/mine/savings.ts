import { addTo } from "../util/lists.ts";
import type { Matches } from "./indexing/fuzzy-matches.ts";
import { NGRAM, type NgramIndex } from "./indexing/ngrams.ts";
import { IntBuffer, type Lists } from "./structures/lists.ts";

/** What a word saves when it is found in a phrase and its sentence has no better match. */
export const NGRAM_SAVING = 0.5;

/** Where in the corpus a translated text would help. */
export interface Overlap {
  readonly ngrams: Int32Array;
  readonly matches: Matches;
}

/**
 * The words that a set of translated texts saves in each sentence of the corpus: the best match's score times the
 * sentence's length, or half of each word that stands in a shared n-gram, whichever is more.
 */
export class Savings {
  /** How many times the texts have each n-gram. */
  readonly ngramCounts: Int32Array;
  /** Places looked at so far, as a measure of work that is the same on any machine. */
  steps = 0;
  readonly #sentences: Lists;
  readonly #index: NgramIndex;
  /** How many owned n-grams lie over each position. */
  readonly #cover: Uint8Array;
  readonly #wordsInNgrams: Int32Array;
  readonly #bestScores: Float32Array;
  readonly #scores = new Map<number, number[]>();
  // Scratch space of `preview`, which leaves it empty.
  readonly #newWords: Int32Array;
  readonly #newScores: Float32Array;
  readonly #touched = new IntBuffer();
  readonly #marked = new IntBuffer();

  constructor(sentences: Lists, index: NgramIndex) {
    this.#sentences = sentences;
    this.#index = index;
    this.ngramCounts = new Int32Array(sentences.values.length);
    this.#cover = new Uint8Array(sentences.values.length);
    this.#wordsInNgrams = new Int32Array(sentences.count);
    this.#bestScores = new Float32Array(sentences.count);
    this.#newWords = new Int32Array(sentences.count);
    this.#newScores = new Float32Array(sentences.count);
  }

  savedIn(sentence: number): number {
    return Math.max(
      NGRAM_SAVING * this.#wordsInNgrams[sentence]!,
      this.#bestScores[sentence]! * this.#sentences.lengthOf(sentence),
    );
  }

  bestScore(sentence: number): number {
    return this.#bestScores[sentence]!;
  }

  add({ ngrams, matches }: Overlap): void {
    for (const ngram of ngrams) if (this.ngramCounts[ngram]!++ === 0) this.#mark(ngram, 1);
    matches.sentences.forEach((sentence, at) => {
      const score = matches.scores[at]!;
      addTo(this.#scores, sentence, score);
      this.#bestScores[sentence] = Math.max(this.#bestScores[sentence]!, score);
    });
  }

  /** Undoes `add` for one text. */
  remove({ ngrams, matches }: Overlap): void {
    for (const ngram of ngrams) if (--this.ngramCounts[ngram]! === 0) this.#mark(ngram, -1);
    matches.sentences.forEach((sentence, at) => {
      const scores = this.#scores.get(sentence)!;
      scores.splice(scores.lastIndexOf(matches.scores[at]!), 1);
      this.#bestScores[sentence] = scores.reduce((best, score) => Math.max(best, score), 0);
    });
  }

  /**
   * Tells, for each sentence with a weight, how many more words the text would save there, and `matchBonus` more for
   * each word of a sentence that had no match. Changes nothing.
   */
  preview(
    { ngrams, matches }: Overlap,
    weights: Float32Array,
    visit: (sentence: number, words: number) => void,
    matchBonus = 0,
  ): void {
    const { starts, values: positions } = this.#index.positions;
    const { sentenceAt } = this.#index;
    const cover = this.#cover;
    const newWords = this.#newWords;
    const touched = this.#touched;
    const marked = this.#marked;
    for (const ngram of ngrams) {
      if (this.ngramCounts[ngram]! > 0) continue;
      const end = starts[ngram + 1]!;
      this.steps += end - starts[ngram]!;
      for (let at = starts[ngram]!; at < end; at++) {
        const first = positions[at]!;
        const sentence = sentenceAt[first]!;
        if (weights[sentence] === 0) continue;
        for (let position = first; position < first + NGRAM; position++) {
          if (cover[position] !== 0) continue;
          cover[position] = 1;
          marked.push(position);
          if (newWords[sentence]!++ === 0) touched.push(sentence);
        }
      }
    }
    this.steps += matches.sentences.length;
    for (let at = 0; at < matches.sentences.length; at++) {
      const sentence = matches.sentences[at]!;
      if (weights[sentence] === 0) continue;
      this.#newScores[sentence] = matches.scores[at]!;
      if (newWords[sentence] === 0) touched.push(sentence);
    }
    for (let at = 0; at < touched.length; at++) {
      const sentence = touched.values[at]!;
      const byNgrams = NGRAM_SAVING * (this.#wordsInNgrams[sentence]! + newWords[sentence]!);
      const length = this.#sentences.lengthOf(sentence);
      const byMatch = this.#newScores[sentence]! * length;
      const bonus = byMatch > 0 && this.#bestScores[sentence] === 0 ? matchBonus * length : 0;
      const more = Math.max(byNgrams, byMatch) - this.savedIn(sentence) + bonus;
      if (more > 0) visit(sentence, more);
      newWords[sentence] = 0;
      this.#newScores[sentence] = 0;
    }
    for (let at = 0; at < marked.length; at++) cover[marked.values[at]!] = 0;
    touched.length = 0;
    marked.length = 0;
  }

  #mark(ngram: number, change: 1 | -1): void {
    const turning = change === 1 ? 1 : 0;
    for (const first of this.#index.positions.at(ngram)) {
      const sentence = this.#index.sentenceAt[first]!;
      for (let position = first; position < first + NGRAM; position++) {
        this.#cover[position]! += change;
        if (this.#cover[position] === turning) this.#wordsInNgrams[sentence]! += change;
      }
    }
  }
}
