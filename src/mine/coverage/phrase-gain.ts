import { plainWords } from "../../model/words.ts";
import type { Corpus, SentenceSpan } from "../indexing/corpus.ts";
import type { Lemmas } from "../indexing/lemmas.ts";
import { PhraseIndex } from "../indexing/phrases.ts";
import { IntBuffer, Lists } from "../structures/lists.ts";

/**
 * By a phrase's length from 1: what it saves at each place once it is known, in word edits, and the chance
 * that one translated text teaches it. The values were chosen, and no script derives them. The savings are low, since a
 * draft from phrases must be read against its source word by word, and the glossary has the terms.
 */
export const PHRASES = [
  { saving: 0.01, chance: 0.38 },
  { saving: 0.0085, chance: 0.67 },
  { saving: 0.01, chance: 0.76 },
] as const;
/** A unit of the memory teaches less, since it may be of another field, where the phrase is translated otherwise. */
export const FROM_MEMORY = 0.4;

/** In a memory of fewer words, too little is aligned for phrases to have their full gain. */
const WORDS_TO_ALIGN = 2000;

/** Phrases are cut more surely from a short unit: 1 up to ten words, and a half at a hundred. */
export const alignabilityOf = (words: number): number => 90 / (80 + Math.max(10, words));

/** The phrases of a corpus, with what the memory knows of them. */
export class PhraseStatistics {
  readonly corpus: Corpus;
  readonly phrases: PhraseIndex;
  readonly memoryWords: number = 0;
  /** The chance that the memory cannot translate each phrase. */
  readonly #unknown: Float32Array;

  constructor(corpus: Corpus, lemmas: Lemmas, covered: Iterable<string>) {
    this.corpus = corpus;
    this.phrases = new PhraseIndex(corpus, lemmas);
    this.#unknown = new Float32Array(this.phrases.count).fill(1);
    for (const source of covered) {
      this.memoryWords += plainWords(source).length;
      this.phrases.eachIn(source, (phrase, length) => {
        this.#unknown[phrase]! *= 1 - FROM_MEMORY * PHRASES[length - 1]!.chance;
      });
    }
  }

  /** How often unseen documents will lack each phrase: its places in the corpus, less the family that has most. */
  needs({ sentences, familiesOfSentence, documentsOfFamily }: Corpus): Float64Array {
    const { starts } = sentences;
    const sentencesOfFamily = Lists.grouped(documentsOfFamily.count, (add) => {
      for (let sentence = 0; sentence < sentences.count; sentence++) {
        for (const family of familiesOfSentence.at(sentence)) add(family, sentence);
      }
    });
    // Side by side for each phrase: its places in this family, in the family that has most so far, and in the others.
    const counts = new Int32Array(3 * this.phrases.count);
    const met = new IntBuffer();
    for (let family = 0; family < sentencesOfFamily.count; family++) {
      for (const phraseAt of this.phrases.phraseAt) {
        for (const sentence of sentencesOfFamily.at(family)) {
          for (let at = starts[sentence]!, end = starts[sentence + 1]!; at < end; at++) {
            const cell = 3 * phraseAt[at]!;
            if (cell >= 0 && counts[cell]!++ === 0) met.push(cell);
          }
        }
      }
      for (let at = 0; at < met.length; at++) {
        const cell = met.values[at]!;
        counts[cell + 2]! += Math.min(counts[cell]!, counts[cell + 1]!);
        counts[cell + 1] = Math.max(counts[cell]!, counts[cell + 1]!);
        counts[cell] = 0;
      }
      met.length = 0;
    }
    return new Float64Array(this.#unknown).map((unknown, phrase) => unknown * counts[3 * phrase + 2]!);
  }
}

/** What a span's words and short phrases would save when drafts are tiled from them, given all picked so far. */
export class PhraseGain {
  readonly #statistics: PhraseStatistics;
  readonly #needs: Float64Array;

  /** `corpus` may be a part of the statistics' own. */
  constructor(statistics: PhraseStatistics, budget: number, corpus = statistics.corpus) {
    const share = Math.min(1, (statistics.memoryWords + budget) / WORDS_TO_ALIGN);
    this.#statistics = statistics;
    this.#needs = statistics.needs(corpus).map((need) => share * need);
  }

  gainOf(span: SentenceSpan): number {
    return this.#visit(span, 0);
  }

  add(span: SentenceSpan): void {
    this.#visit(span, 1);
  }

  /** Takes back a span that was added. */
  remove(span: SentenceSpan): void {
    this.#visit(span, -1);
  }

  /** Gives the span's gain, and then teaches its phrases, or takes them back, or neither. */
  #visit(span: SentenceSpan, change: 1 | 0 | -1): number {
    const { phrases } = this.#statistics;
    const needs = this.#needs;
    const own = phrases.distinctIn(span);
    const alignability = alignabilityOf(span.to - span.from);
    let total = 0;
    for (let length = 1, at = 0; length <= PHRASES.length; length++) {
      const chance = alignability * PHRASES[length - 1]!.chance;
      const gain = PHRASES[length - 1]!.saving * chance;
      for (const end = phrases.endOfLength[length - 1]!; at < own.length && own[at]! < end; at++) {
        const phrase = own[at]!;
        total += gain * needs[phrase]!;
        if (change > 0) needs[phrase]! *= 1 - chance;
        else if (change < 0) needs[phrase]! /= 1 - chance;
      }
    }
    return total;
  }
}
