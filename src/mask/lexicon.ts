import type { Language } from "../language/language.ts";
import { fold } from "../language/words.ts";
import { capitalised } from "../model/letter-case.ts";
import type { Span } from "../model/segment.ts";
import { cachedByWord } from "../util/cache.ts";
import { unitAt } from "../util/code-units.ts";
import { StringTable } from "../util/string-table.ts";
import { before } from "./secret.ts";

/** Keeps `AT&T`, `3M`, `O'Brien` and `Google'a` whole, and leaves a possessive `'s` out. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:[&+]|['’](?![sS](?!\p{L})))[\p{L}\p{M}\p{N}]+)*/uy;
const CAPITAL_TO_SPACE = /\p{Lu}[^ ]*/gu;
const SPACE = 0x20;
const NUMBERING = /^(?:X+|\p{L}?\p{N}*|\p{N}+\p{L}\p{N}*|(?=[IVXL])X{0,3}L?X{0,3}(?:IX|IV|V?I{0,3}))$/u;

export interface Word extends Span {
  readonly text: string;
  /** The same for all its inflected forms and letter cases. */
  readonly stem: string;
  /** Anywhere in it, as in `eBay`. */
  readonly hasCapital: boolean;
}

type WordList = "roles" | "titles" | "terms" | "nameWords" | "publicWords" | "addressWords";

/** What a language pack alone can say about a word. */
export class Lexicon {
  readonly language: Language;
  readonly #stemOf = cachedByWord((word) => fold(word).replace(this.language.standIns.ending, ""));
  /** Each spelling is read once. Equal stems are one string, which is quick to look up. */
  readonly #spellings = new StringTable();
  readonly #stemTable = new StringTable();
  readonly #forms: Omit<Word, keyof Span>[] = [];
  /** A word is tagged after another, since a capital tells the tagger nothing at the start of a sentence. */
  readonly #tagged = cachedByWord((text) => {
    const token = { kind: "word", text, start: 0, end: text.length } as const;
    return this.language.tag([{ ...token, text: "x" }, token])[1]!;
  });
  readonly #publicPhrases = new Phrases<true>();
  readonly #stems = new Map<WordList, ReadonlySet<string>>();

  constructor(language: Language) {
    this.language = language;
    for (const name of language.standIns.publicWords)
      if (name.includes(" ")) this.#publicPhrases.add(this.wordsOf(name), true);
  }

  wordsOf(text: string, offset = 0): Word[] {
    return this.#wordsIn(text, 0, text.length, offset);
  }

  /** Those of its words that have a capital. No word holds a space, so only the stretches around capitals are read. */
  capitalisedWordsOf(text: string): Word[] {
    const words: Word[] = [];
    for (CAPITAL_TO_SPACE.lastIndex = 0; CAPITAL_TO_SPACE.test(text); ) {
      const end = CAPITAL_TO_SPACE.lastIndex;
      for (const word of this.#wordsIn(text, text.lastIndexOf(" ", end - 1) + 1, end, 0))
        if (word.hasCapital) words.push(word);
    }
    return words;
  }

  /** Whole collections pass through here, so it makes no string for a word that it has met. */
  #wordsIn(source: string, from: number, to: number, offset: number): Word[] {
    const words: Word[] = [];
    for (let start = from; start < to; start++) {
      WORD.lastIndex = start;
      if (unitAt(source, start) === SPACE || !WORD.test(source)) continue;
      const end = WORD.lastIndex;
      const { text, stem, hasCapital } = this.#formOf(this.#spellings.add(source, start, end));
      words.push({ text, start: offset + start, end: offset + end, stem, hasCapital });
      start = end - 1;
    }
    return words;
  }

  #formOf(spelling: number): Omit<Word, keyof Span> {
    if (spelling === this.#forms.length) {
      const text = this.#spellings.strings[spelling]!;
      const stem = this.#stemTable.strings[this.#stemTable.add(this.#stemOf(text))]!;
      this.#forms.push({ text, stem, hasCapital: /\p{Lu}/u.test(text) });
    }
    return this.#forms[spelling]!;
  }

  /** The word in its dictionary form, for those whose stem changes, as that of `Polsce` does. */
  baseOf(word: Word): Word {
    const { lemma } = this.#tagged(word.text);
    return { ...word, text: lemma, stem: this.#stemOf(lemma) };
  }

  /** Whether one of the pack's lists has it, in any form. */
  isIn(list: WordList, word: Word): boolean {
    if (!this.#stems.has(list)) this.#stems.set(list, new Set([...this.language.standIns[list]].map(this.#stemOf)));
    const stems = this.#stems.get(list)!;
    return stems.has(word.stem) || stems.has(this.baseOf(word).stem);
  }

  /** Countries of several words. One of those words alone may be a name, as `Helena` is. */
  publicPhrasesIn(words: readonly Word[]): Span[] {
    const bases = words.map((word) => (word.hasCapital ? this.baseOf(word) : word));
    return [words, bases].flatMap((forms) => this.#publicPhrases.findIn(forms)).map((found) => spanOf(found.words));
  }

  /** Whether contracts use it for a party or in a term. */
  isTerm(word: Word): boolean {
    return this.isIn("roles", word) || this.isIn("terms", word);
  }

  /** An ordinary word that is formed as roles and terms are: `Servicer`, `Przechowawca`. */
  isFormedAsTerm(word: Word): boolean {
    const { termEnding } = this.language.standIns;
    const hasEnding = termEnding.test(fold(word.text)) || termEnding.test(fold(this.baseOf(word).text));
    return hasEnding && this.language.isCommonWord(word.text) === true && !this.mayBeName(word);
  }

  /** Whether it is known as a name, whatever else it means: `Baker`, `Wrona`. */
  mayBeName(word: Word): boolean {
    if (this.isIn("nameWords", word)) return true;
    return this.language.standIns.taggerKnowsNames && this.#tagged(capitalised(fold(word.text))).wordClass === "PROPN";
  }

  /** Whether there is a dictionary, and it lacks the word. */
  isUnknown({ text }: Word): boolean {
    return this.language.isCommonWord(text) === false;
  }

  isFunctionWord({ text }: Word): boolean {
    return this.language.isStopWord(text) || this.language.isNegation(text);
  }

  /** Whether it names nobody when it stands alone. */
  isHarmless(word: Word): boolean {
    return (
      this.isFunctionWord(word) ||
      NUMBERING.test(word.text) ||
      this.isTerm(word) ||
      this.isIn("publicWords", word) ||
      this.isIn("titles", word)
    );
  }

  /** A name without the words that only introduce it, as `Firma` and `Dear` do. */
  trimmed(name: readonly Word[]): Word[] {
    const introduces = (word: Word): boolean => this.isIn("roles", word) || this.isIn("titles", word);
    const from = name.findIndex((word, at) => !introduces(word) && (at === 0 || !this.isFunctionWord(word)));
    return from < 0 ? [] : name.slice(from);
  }
}

/** Whether two neighbours can belong to one name: `Coca-Cola`, `J. Baker`, `Ada van Dijk`. */
export function areJoined(text: string, left: Span, right: Span): boolean {
  const gap = text.slice(left.end, right.start);
  if (/^\. ?$/.test(gap)) return /(?<![\p{L}\p{N}.])(?:\p{Lu}\.)*\p{Lu}$/u.test(before(text, left.end));
  return /^(?:[ -]| (?:&|d[aeiu]|del|de la|v[ao]n(?: de[nr])?|bin|ibn|vel|y) | (?:al|el)-)$/.test(gap);
}

/** The runs of capitalised words among `words`. */
export function runsOf(text: string, words: readonly Word[]): Word[][] {
  const runs: Word[][] = [];
  for (const word of words.filter(({ hasCapital }) => hasCapital)) {
    const last = runs.at(-1);
    if (last && areJoined(text, last.at(-1)!, word)) last.push(word);
    else runs.push([word]);
  }
  return runs;
}

export const spanOf = (words: readonly Span[]): Span => ({ start: words[0]!.start, end: words.at(-1)!.end });

/** The same for a phrase in all its inflected forms and letter cases. */
export const keyOf = (words: readonly Word[]): string => words.map(({ stem }) => stem).join(" ");

/** Phrases, to be found again in any inflection and letter case. */
export class Phrases<Value> {
  readonly #values = new Map<string, Value>();
  #longest = 0;

  add(words: readonly Word[], value: Value): void {
    if (words.length > 0) this.#values.set(keyOf(words), value);
    this.#longest = Math.max(this.#longest, words.length);
  }

  has(words: readonly Word[]): boolean {
    return this.#values.has(keyOf(words));
  }

  findIn(words: readonly Word[]): { words: Word[]; value: Value }[] {
    return words.flatMap((_, from) => {
      const found = [];
      for (let to = from + 1; to <= Math.min(words.length, from + this.#longest); to++) {
        if (to > from + 1 && words[to - 1]!.start - words[to - 2]!.end > " & ".length) break;
        const value = this.#values.get(keyOf(words.slice(from, to)));
        if (value !== undefined) found.push({ words: words.slice(from, to), value });
      }
      return found;
    });
  }
}
