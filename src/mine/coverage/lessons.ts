import type { Analyzer } from "../../entities/analyzer.ts";
import { plainWords } from "../../model/words.ts";
import type { Corpus } from "../corpus/corpus.ts";
import { IntBuffer, Lists } from "../corpus/lists.ts";
import { PhraseIndex } from "../corpus/phrases.ts";
import type { Sample } from "../corpus/sample.ts";
import type { Piece } from "../strategy.ts";

/**
 * By a phrase's length from 1: what it saves at each place once it is known, in the words of `Savings`, and the chance
 * that one translated text teaches it. docs/mining.md says how they were chosen.
 */
export const PHRASES = [
  { saving: 0.1, chance: 0.38 },
  { saving: 0.085, chance: 0.67 },
  { saving: 0.1, chance: 0.76 },
] as const;
/** A unit of the memory teaches less, since it may be of another field, where the phrase is translated otherwise. */
export const FROM_MEMORY = 0.4;

/** In a memory of fewer words, too little is aligned for phrases to have their full worth. */
const WORDS_TO_ALIGN = 2000;

/** Phrases are cut more surely from a short unit: 1 up to ten words, and a half at a hundred. */
export const clarityOf = (words: number): number => 90 / (80 + Math.max(10, words));

/** The phrases of a corpus, with what the memory knows of them. All samples share it. */
export class Syllabus {
  readonly corpus: Corpus;
  readonly phrases: PhraseIndex;
  readonly memoryWords: number = 0;
  /** The chance that the memory cannot translate each phrase. */
  readonly #unknown: Float32Array;
  readonly #sentencesOfFamily: Lists;

  constructor(corpus: Corpus, analyzer: Analyzer, covered: Iterable<string>) {
    this.corpus = corpus;
    this.phrases = new PhraseIndex(corpus, analyzer);
    this.#unknown = new Float32Array(this.phrases.count).fill(1);
    for (const source of covered) {
      this.memoryWords += plainWords(source).length;
      this.phrases.eachIn(source, (phrase, length) => {
        this.#unknown[phrase]! *= 1 - FROM_MEMORY * PHRASES[length - 1]!.chance;
      });
    }
    this.#sentencesOfFamily = Lists.grouped(corpus.documentsOfFamily.count, (add) => {
      for (let sentence = 0; sentence < corpus.sentences.count; sentence++) {
        for (const family of corpus.familiesOfSentence.at(sentence)) add(family, sentence);
      }
    });
  }

  /** How often unseen documents will lack each phrase: its places in the sample, less the family that has most. */
  needsOf({ families }: Sample): Float64Array {
    const { starts } = this.corpus.sentences;
    const needs = new Float64Array(this.phrases.count);
    const largest = new Int32Array(needs.length);
    const own = new Int32Array(needs.length);
    const met = new IntBuffer();
    const count = (phrase: number): void => {
      if (own[phrase]!++ === 0) met.push(phrase);
    };
    families.forEach((isIncluded, family) => {
      if (!isIncluded) return;
      for (const sentence of this.#sentencesOfFamily.at(family))
        this.phrases.each(starts[sentence]!, starts[sentence + 1]!, count);
      for (const phrase of met.values.subarray(0, met.length)) {
        needs[phrase]! += Math.min(own[phrase]!, largest[phrase]!) * this.#unknown[phrase]!;
        largest[phrase] = Math.max(own[phrase]!, largest[phrase]!);
        own[phrase] = 0;
      }
      met.length = 0;
    });
    return needs;
  }
}

/** What a piece's words and short phrases would save when drafts are tiled from them, given all bought so far. */
export class Lessons {
  readonly #syllabus: Syllabus;
  readonly #needs: Float64Array;
  /** The visit at which each phrase was last met, so that a piece teaches it once. */
  readonly #metAt: Int32Array;
  #visits = 0;

  constructor(syllabus: Syllabus, sample: Sample, budget: number) {
    const share = Math.min(1, (syllabus.memoryWords + budget) / WORDS_TO_ALIGN);
    this.#syllabus = syllabus;
    this.#needs = syllabus.needsOf(sample).map((need) => share * need);
    this.#metAt = new Int32Array(this.#needs.length);
  }

  worth(piece: Piece): number {
    let worth = 0;
    this.#each(piece, (phrase, chance, saving) => {
      worth += saving * chance * this.#needs[phrase]!;
    });
    return worth;
  }

  add(piece: Piece): void {
    this.#each(piece, (phrase, chance) => {
      this.#needs[phrase]! *= 1 - chance;
    });
  }

  /** Takes back a piece that was added. */
  remove(piece: Piece): void {
    this.#each(piece, (phrase, chance) => {
      this.#needs[phrase]! /= 1 - chance;
    });
  }

  #each({ sentence, from, to }: Piece, visit: (phrase: number, chance: number, saving: number) => void): void {
    const { corpus, phrases } = this.#syllabus;
    const start = corpus.sentences.starts[sentence]!;
    const clarity = clarityOf(to - from);
    const now = ++this.#visits;
    phrases.each(start + from, start + to, (phrase, length) => {
      if (this.#metAt[phrase] === now) return;
      this.#metAt[phrase] = now;
      const { chance, saving } = PHRASES[length - 1]!;
      visit(phrase, clarity * chance, saving);
    });
  }
}
