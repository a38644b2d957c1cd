import type { Analyzer } from "../../entities/analyzer.ts";
import { plainWords } from "../../model/words.ts";
import type { Corpus } from "./corpus.ts";
import { SentenceTable } from "./sentence-table.ts";

const LONGEST_PHRASE = 3;
const NONE = -1;

/** Numbers the runs of one to three lemmas that have a content word: what drafts are tiled from. */
export class PhraseIndex {
  /** For each length from 1, the phrase that starts at each position, or -1. */
  readonly #phraseAt: readonly Int32Array[];
  readonly #analyzer: Analyzer;
  readonly #table = new SentenceTable();
  /** A lemma's number is odd if it is a content word. */
  readonly #lemmas = new Map<string, number>();

  constructor({ sentences, vocabulary }: Corpus, analyzer: Analyzer) {
    this.#analyzer = analyzer;
    const lemmaOfWord = vocabulary.map((word) => this.#lemmaOf(word));
    const lemmas = sentences.values.map((word) => lemmaOfWord[word]!);
    this.#phraseAt = Array.from({ length: LONGEST_PHRASE }, () => new Int32Array(lemmas.length).fill(NONE));
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      eachPhrase(lemmas, sentences.starts[sentence]!, sentences.starts[sentence + 1]!, (phrase, at) => {
        this.#phraseAt[phrase.length - 1]![at] = this.#table.add(phrase);
      });
    }
  }

  get count(): number {
    return this.#table.lists().count;
  }

  /** The phrases that lie within a stretch of positions, with repeats. */
  each(start: number, end: number, visit: (phrase: number, length: number) => void): void {
    for (let length = 1; length <= LONGEST_PHRASE; length++) {
      const phrases = this.#phraseAt[length - 1]!;
      for (let at = start; at + length <= end; at++) if (phrases[at] !== NONE) visit(phrases[at]!, length);
    }
  }

  /** The phrases of any text that the corpus has too. */
  eachIn(text: string, visit: (phrase: number, length: number) => void): void {
    const lemmas = plainWords(text).map((word) => this.#lemmaOf(word));
    eachPhrase(lemmas, 0, lemmas.length, (words) => {
      const phrase = this.#table.find(words);
      if (phrase !== NONE) visit(phrase, words.length);
    });
  }

  #lemmaOf(word: string): number {
    if (/^\p{N}/u.test(word)) return 0;
    const { lemma } = this.#analyzer.reading(word);
    if (!this.#lemmas.has(lemma)) {
      const isContent = word.length > 1 && !this.#analyzer.language.isStopWord(word);
      this.#lemmas.set(lemma, 2 * (this.#lemmas.size + 1) + Number(isContent));
    }
    return this.#lemmas.get(lemma)!;
  }
}

const SCRATCH = Array.from({ length: LONGEST_PHRASE }, (_, at) => new Int32Array(at + 1));

/** `phrase` is overwritten by the next call. */
function eachPhrase(
  lemmas: ArrayLike<number>,
  start: number,
  end: number,
  visit: (phrase: Int32Array, at: number) => void,
): void {
  for (const phrase of SCRATCH) {
    for (let at = start; at + phrase.length <= end; at++) {
      let hasContent = 0;
      for (let word = 0; word < phrase.length; word++) {
        phrase[word] = lemmas[at + word]!;
        hasContent |= phrase[word]! & 1;
      }
      if (hasContent) visit(phrase, at);
    }
  }
}
