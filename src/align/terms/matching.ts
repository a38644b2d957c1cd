// Finding terms in a text in any inflection, by their lemmas.

import type { Analyzer, Item } from "../../entities/analyzer.ts";
import { fold } from "../../language/words.ts";
import type { Span } from "../../model/segment.ts";
import type { Term } from "../../model/term.ts";
import type { Token, WordClass } from "../../model/token.ts";
import type { Side } from "../../model/unit.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
import { addTo } from "../../util/lists.ts";

/** A word as terms are matched by it. */
export interface TermWord extends Span {
  readonly form: string;
  /** Read out of context, as the word aligner reads it. */
  readonly lemma: string;
  readonly wordClass: WordClass;
  /** The form, and its lemmas out of context and in it: `karze` is a verb alone, and a noun in `o karze umownej`. */
  readonly keys: readonly string[];
  /** The keys, and the lemma without a last vowel. Enough beside another word: `dobra` may be misread in `dobra wiara`. */
  readonly looseKeys: readonly string[];
  /** The place of its item. The words of an entity share one. */
  readonly place: number;
}

interface PlacedToken extends Token {
  readonly place: number;
}

/** `sub-licence` is `sub licence`, and a final abbreviation's stop comes as an empty item. */
const isIgnored = ({ text }: Token): boolean => /^[-‐‑]?$/.test(text);

const withoutLastVowel = cachedByWord((lemma) => lemma.replace(/(?<=.{4})[aeiouy]$/, ""));

function wordsOf(tokens: readonly PlacedToken[], analyzer: Analyzer): TermWord[] {
  const inContext = analyzer.language.tag(tokens);
  const words: TermWord[] = [];
  tokens.forEach((token, at) => {
    if (isIgnored(token)) return;
    const { kind, text, start, end, place } = token;
    const form = fold(text);
    const { lemma, wordClass } = kind === "word" ? analyzer.reading(text) : ({ lemma: form, wordClass: "X" } as const);
    const keys = form === lemma ? [form] : [form, lemma];
    const contextual = inContext[at]?.lemma ?? lemma;
    if (!keys.includes(contextual)) keys.push(contextual);
    words.push({ form, lemma, wordClass, keys, looseKeys: [...keys, withoutLastVowel(lemma)], place, start, end });
  });
  return words;
}

const placed = ({ kind, text, start, end }: Token, place: number, offset = 0): PlacedToken => ({
  kind,
  text,
  start: start + offset,
  end: end + offset,
  place,
});

function tokensOf(text: string, { language }: Analyzer, place = 0, offset = 0): PlacedToken[] {
  return language.tokenize(text).map((token) => placed(token, place, offset));
}

export function wordsOfText(text: string, analyzer: Analyzer): TermWord[] {
  return wordsOf(tokensOf(text, analyzer), analyzer);
}

const wordsByItems = new WeakMap<readonly Item[], TermWord[]>();

/** Entities are opened, since a term such as `Civil Code` may be one, or stand inside one. */
export function wordsOfItems(items: readonly Item[], analyzer: Analyzer): TermWord[] {
  const known = wordsByItems.get(items);
  if (known) return known;
  const tokens: PlacedToken[] = [];
  for (const [place, item] of items.entries()) {
    if (item.kind === "entity") tokens.push(...tokensOf(item.text, analyzer, place, item.start));
    else if (item.text) tokens.push(placed(item, place));
  }
  const words = wordsOf(tokens, analyzer);
  wordsByItems.set(items, words);
  return words;
}

/** The place of the last word of `wording`, where it stands in `words` from `from` on. */
export function endOfWording(
  wording: readonly TermWord[],
  words: readonly TermWord[],
  from: number,
): number | undefined {
  const keys = wording.length > 1 ? "looseKeys" : "keys";
  let next = from;
  for (const [at, word] of wording.entries()) {
    const found = words[next];
    if (found && word[keys].some((key) => found[keys].includes(key))) next++;
    // `termination of the contract` is also `termination of a contract`, and `termination of contracts`.
    else if (word.wordClass !== "DET" || at === 0 || at === wording.length - 1) return undefined;
    else if (found?.wordClass === "DET") next++;
  }
  return next > from ? next - 1 : undefined;
}

export function isSameWording(a: readonly TermWord[], b: readonly TermWord[]): boolean {
  return endOfWording(a, b, 0) === b.length - 1;
}

/** `goods` is not `good`, nor `kupujący` `kupuje`: a term that is itself a derived form keeps its word class. */
function isOtherWord(term: TermWord, found: TermWord, { language }: Analyzer): boolean {
  if (term.form === term.lemma || term.lemma !== found.lemma || term.wordClass === found.wordClass) return false;
  const hasDictionary = language.isCommonWord(term.form) !== undefined;
  return hasDictionary && term.wordClass !== "VERB" && ["VERB", "ADJ", "ADV"].includes(found.wordClass);
}

/** A term's place among words; `to` is inclusive. */
export interface TermOccurrence {
  readonly from: number;
  readonly to: number;
  readonly term: Term;
}

/** Finds one side of some terms. They are analysed when the first text is searched. */
export class TermIndex {
  readonly #terms: readonly Term[];
  readonly #side: Side;
  readonly #analyzer: Analyzer;
  readonly #wordingOf: (text: string) => TermWord[];
  readonly #byFirstWord: () => Map<string, number[]>;

  constructor(terms: readonly Term[], side: Side, analyzer: Analyzer) {
    this.#terms = terms;
    this.#side = side;
    this.#analyzer = analyzer;
    this.#wordingOf = cachedByWord((text) => wordsOfText(text, analyzer));
    this.#byFirstWord = lazy(() => {
      const index = new Map<string, number[]>();
      terms.forEach((term, number) => {
        for (const key of new Set(this.#wordingOf(term[side])[0]?.looseKeys)) addTo(index, key, number);
      });
      return index;
    });
  }

  get isEmpty(): boolean {
    return this.#terms.length === 0;
  }

  /** In the order of the terms. */
  startingAt(words: readonly TermWord[], from: number): TermOccurrence[] {
    const word = words[from];
    if (!word) return [];
    const index = this.#byFirstWord();
    if (!word.looseKeys.some((key) => index.has(key))) return [];
    const numbers = new Set<number>();
    for (const key of word.looseKeys) for (const number of index.get(key) ?? []) numbers.add(number);
    const found: TermOccurrence[] = [];
    for (const number of [...numbers].sort((a, b) => a - b)) {
      const term = this.#terms[number]!;
      const wording = this.#wordingOf(term[this.#side]);
      if (wording.length === 1 && isOtherWord(wording[0]!, word, this.#analyzer)) continue;
      const to = endOfWording(wording, words, from);
      if (to !== undefined) found.push({ from, to, term });
    }
    return found;
  }

  within(words: readonly TermWord[]): TermOccurrence[] {
    const found: TermOccurrence[] = [];
    for (let from = 0; from < words.length; from++) found.push(...this.startingAt(words, from));
    return found;
  }

  /** The terms that are these words and no fewer. */
  exactly(words: readonly TermWord[]): Term[] {
    return this.startingAt(words, 0).flatMap(({ to, term }) => (to === words.length - 1 ? [term] : []));
  }
}
