import type { Analyzer } from "../../entities/analyzer.ts";
import type { Term } from "../../model/term.ts";
import type { Side } from "../../model/unit.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
import { endOfWording, isOtherWord, type Word, wordsOfText } from "./wording.ts";

/** A term's place among words; `to` is inclusive. */
export interface Occurrence {
  readonly from: number;
  readonly to: number;
  readonly term: Term;
}

/** Finds one side of some terms. They are analysed when the first text is searched. */
export class TermIndex {
  readonly #terms: readonly Term[];
  readonly #side: Side;
  readonly #analyzer: Analyzer;
  readonly #wordingOf: (text: string) => Word[];
  readonly #byFirstWord: () => Map<string, number[]>;

  constructor(terms: readonly Term[], side: Side, analyzer: Analyzer) {
    this.#terms = terms;
    this.#side = side;
    this.#analyzer = analyzer;
    this.#wordingOf = cachedByWord((text) => wordsOfText(text, analyzer));
    this.#byFirstWord = lazy(() => {
      const index = new Map<string, number[]>();
      terms.forEach((term, number) => {
        for (const key of new Set(this.#wordingOf(term[side])[0]?.looseKeys)) {
          if (!index.get(key)?.push(number)) index.set(key, [number]);
        }
      });
      return index;
    });
  }

  get isEmpty(): boolean {
    return this.#terms.length === 0;
  }

  /** In the order of the terms. */
  startingAt(words: readonly Word[], from: number): Occurrence[] {
    const word = words[from];
    if (!word) return [];
    const numbers = new Set(word.looseKeys.flatMap((key) => this.#byFirstWord().get(key) ?? []));
    return [...numbers]
      .sort((a, b) => a - b)
      .flatMap((number) => {
        const term = this.#terms[number]!;
        const wording = this.#wordingOf(term[this.#side]);
        if (wording.length === 1 && isOtherWord(wording[0]!, word, this.#analyzer)) return [];
        const to = endOfWording(wording, words, from);
        return to === undefined ? [] : [{ from, to, term }];
      });
  }

  within(words: readonly Word[]): Occurrence[] {
    return words.flatMap((_, from) => this.startingAt(words, from));
  }

  /** The terms that are these words and no fewer. */
  exactly(words: readonly Word[]): Term[] {
    return this.startingAt(words, 0).flatMap(({ to, term }) => (to === words.length - 1 ? [term] : []));
  }
}
