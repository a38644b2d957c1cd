import type { Language } from "../language/language.ts";
import type { Span } from "../model/segment.ts";
import type { Table } from "./rule-file.ts";

/** Room for a list label, such as `12.3.` or `(a)`, before a sentence's first word. */
const LONGEST_LABEL = 12;

/** Capitals alone would take `Neither`, `Płaci` or `SHALL NOT BE LIABLE TO` into the name that follows. */
export class NameTrimmer {
  readonly #language: Language;
  readonly #openingClasses: readonly string[];

  constructor(language: Language, tables: ReadonlyMap<string, Table>) {
    this.#language = language;
    this.#openingClasses = tables.get("opener")?.get("classes") ?? [];
  }

  startOf(text: string, name: Span): number {
    const words = [...text.slice(name.start, name.end).matchAll(/(\S+?),?\s+/gu)];
    const hasMoreWords = /^\p{Lu}[^.]+$/u.test(words[1]?.[1] ?? "");
    let start = name.start;
    for (const { 0: spaced, 1: word = "", index } of words) {
      const isGrammar = this.#language.isStopWord(word) || this.#language.isNegation(word);
      const isOutside = isGrammar
        ? name.start + index === start || /^\p{Lu}\p{L}/u.test(word)
        : index === 0 && hasMoreWords && this.#onlyOpensSentence(word, text, name);
      if (isOutside) start = name.start + index + spaced.length;
    }
    return start;
  }

  /** A sentence's first word has a capital whatever it is; the pack lists the word classes that start no name. */
  #onlyOpensSentence(word: string, text: string, { start, end }: Span): boolean {
    const language = this.#language;
    if (this.#openingClasses.length === 0 || start > LONGEST_LABEL || /\p{L}{2}/u.test(text.slice(0, start)))
      return false;
    if (!/^\p{Lu}\p{Ll}+$/u.test(word) || !language.isCommonWord(word)) return false;
    const [first] = language.tag(language.tokenize(text.slice(start, end)));
    return first !== undefined && this.#openingClasses.includes(first.wordClass);
  }
}
