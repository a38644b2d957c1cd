import type { Language } from "../language/language.ts";
import { fold } from "../language/words.ts";
import type { Span } from "../model/segment.ts";
import { cachedByWord } from "../util/cache.ts";

/** Keeps `AT&T`, `3M`, `O'Brien` and `Google'a` whole, and leaves a possessive `'s` out. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:[&+]|['’](?![sS](?!\p{L})))[\p{L}\p{M}\p{N}]+)*/gu;
const CAPITAL = /\p{Lu}/u;
const NUMBERING = /^(?:X+|\p{L}?\p{N}*|\p{N}+\p{L}\p{N}*|(?=[IVXL])X{0,3}L?X{0,3}(?:IX|IV|V?I{0,3}))$/u;

export interface Word extends Span {
  readonly text: string;
  /** The same for all its inflected forms and letter cases. */
  readonly stem: string;
  /** Anywhere in it, as in `eBay`. */
  readonly hasCapital: boolean;
}

/** What a language pack alone can say about a word. */
export class Lexicon {
  readonly language: Language;
  readonly stemOf = cachedByWord((word) => fold(word).replace(this.language.standIns.ending, ""));
  readonly #lemmaOf = cachedByWord(
    (text) => this.language.tag([{ kind: "word", text, start: 0, end: text.length }])[0]?.lemma ?? text,
  );
  readonly #roles: ReadonlySet<string>;
  readonly #publicWords: ReadonlySet<string>;

  constructor(language: Language) {
    this.language = language;
    this.#roles = new Set([...language.standIns.roles].map(this.stemOf));
    this.#publicWords = new Set([...language.standIns.publicWords].map(this.stemOf));
  }

  wordsOf(text: string, offset = 0): Word[] {
    const words: Word[] = [];
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const start = offset + index;
      words.push({
        text: word,
        start,
        end: start + word.length,
        stem: this.stemOf(word),
        hasCapital: CAPITAL.test(word),
      });
    }
    return words;
  }

  isRole({ stem }: Word): boolean {
    return this.#roles.has(stem);
  }

  /** An ordinary word that is formed as roles and terms are: `Servicer`, `Przechowawca`. */
  looksLikeRole(word: Word): boolean {
    const { standIns } = this.language;
    return (
      this.isRole(word) || (standIns.roleEnding.test(fold(word.text)) && this.language.isCommonWord(word.text) === true)
    );
  }

  /** Whether there is a dictionary, and it lacks the word. */
  isUnknown(text: string): boolean {
    return this.language.isCommonWord(text) === false;
  }

  /** Where every noun has a capital, only its ending shows that it is an ordinary one. */
  looksLikeNoun({ text }: Word): boolean {
    return this.language.standIns.ordinaryNoun?.test(fold(text)) === true;
  }

  isGrammar({ text }: Word): boolean {
    return this.language.isStopWord(text) || this.language.isNegation(text);
  }

  /** Whether it names nobody when it stands alone. */
  isHarmless(word: Word): boolean {
    return this.isRole(word) || this.#publicWords.has(word.stem) || this.isGrammar(word) || NUMBERING.test(word.text);
  }

  /** The word in its dictionary form, for those whose stem changes, as that of `Polsce` does. */
  baseOf(word: Word): Word {
    const text = this.#lemmaOf(word.text);
    return { ...word, text, stem: this.stemOf(text) };
  }

  /** A name without the words that only introduce it, as `Firma` and `Dear` do, or that end it as `'s` and `Co.` do. */
  trimmed(name: readonly Word[]): Word[] {
    const from = name.findIndex((word, at) => !this.isRole(word) && (at === 0 || !this.isGrammar(word)));
    const last = name.findLastIndex(
      (word) => word.text.length > 2 || /\p{N}/u.test(word.text) || !this.isHarmless(word),
    );
    return from < 0 ? [] : name.slice(from, last + 1);
  }
}

/** Whether two neighbouring words can belong to one name. */
export function areJoined(text: string, left: Span, right: Span): boolean {
  return /^(?:[ -]| & )$/.test(text.slice(left.end, right.start));
}
