// What the documents behind a list show: which of them have a text, and how they write a word.
import { cleanText } from "../model/clean-text.ts";
import { lazy } from "../util/cache.ts";
import { hashSlice } from "../util/hash.ts";
import { groupBy } from "../util/lists.ts";
import { WEB_ADDRESS } from "./details.ts";
import { definitionsIn } from "./glossary.ts";
import { keyOf, type Lexicon, runsOf, type Word } from "./lexicon.ts";
import { after, before } from "./secret.ts";

/** What masking reads of the documents that a list was chosen from. */
export interface Documents {
  /** Every distinct sentence. */
  readonly texts: readonly string[];
  /** For each document, its sentences, as indexes into `texts`. */
  readonly documents: { at(document: number): Iterable<number> };
  /** For each of `texts`, the documents that have it. */
  readonly documentsOfWording: { at(wording: number): Iterable<number> };
  /** A document's copies and versions share a number. */
  readonly familyOfDocument: ArrayLike<number>;
}

// These limits were chosen by reading masked lists.
/** How many documents are read for each text. More would rarely reveal more of its names. */
const DOCUMENTS_READ = 4;
/** A name is now and then written in lower case, by a slip or as a logo: up to this share of its uses. */
const SLIPS = 0.05;
/** A word that this many document families use is general vocabulary, and not one client's. */
const SEVERAL_FAMILIES = 3;
/** One client may write its brand in lower case in several documents, but hardly in this share of all. */
const GENERAL_SHARE = 0.1;
const SHORTEST_PART_OF_COMPOUND = 4;
/** Texts are indexed by this many of their first characters. */
const PREFIX = 8;

/** For each text, the first few documents that have it, whole or as part of a sentence. */
export function documentsWith(texts: ReadonlySet<string>, collection: Documents): Map<string, Set<number>> {
  const found = new Map([...texts].map((text) => [text, new Set<number>()]));
  const add = (text: string, wording: number): void => {
    const known = found.get(text)!;
    for (const document of collection.documentsOfWording.at(wording)) {
      if (known.size === DOCUMENTS_READ) return;
      known.add(document);
    }
  };
  const prefixAt = (text: string, at: number): number => hashSlice(text, at, Math.min(text.length, at + PREFIX)) >> 1;
  const byPrefix = groupBy(texts, (text) => prefixAt(text, 0));
  collection.texts.forEach((sentence, wording) => {
    let at = 0;
    do {
      for (const text of byPrefix.get(prefixAt(sentence, at)) ?? [])
        if (sentence.startsWith(text, at)) add(text, wording);
      at = sentence.indexOf(" ", at) + 1;
    } while (at > 0);
  });

  // No sentence has a list item together with its lead-in. Its documents are those of the longest one that it ends in.
  const wordings = lazy(() => new Map(collection.texts.map((sentence, wording) => [sentence, wording])));
  for (const [text, known] of found) {
    if (known.size > 0) continue;
    const ending = [...text.matchAll(/ /g)]
      .map(({ index }) => text.slice(index + 1))
      .find((one) => wordings().has(one));
    if (ending !== undefined) add(text, wordings().get(ending)!);
  }
  return found;
}

interface CaseCounts {
  lowerCase: number;
  capitalised: number;
  /** Enough of the families that write it in lower case, and of those that define it. */
  readonly writers: Set<number>;
  readonly definers: Set<number>;
  /** For a word: the counts of the pairs that it starts, by their second stem. */
  pairs: Map<string, CaseCounts> | undefined;
}

/** How the whole collection writes the words and the capitalised phrases of some texts. */
export class Usage {
  readonly #lexicon: Lexicon;
  readonly #manyFamilies: number;
  readonly #counts = new Map<string, CaseCounts>();
  /** The short words in lower case, which an initialism may spell. */
  readonly #shortWords = new Set<string>();
  /** Where every noun has a capital: the stems of those that follow an article. */
  readonly #nouns = new Set<string>();

  constructor(texts: Iterable<string>, collection: Documents, lexicon: Lexicon) {
    this.#lexicon = lexicon;
    const families = new Set(Array.from(collection.familyOfDocument)).size;
    this.#manyFamilies = Math.max(SEVERAL_FAMILIES, GENERAL_SHARE * families);
    const { ordinaryNoun, beforeTerm } = lexicon.language.standIns;
    const countsOf = (key: string): CaseCounts => {
      if (!this.#counts.has(key))
        this.#counts.set(key, {
          lowerCase: 0,
          capitalised: 0,
          writers: new Set(),
          definers: new Set(),
          pairs: undefined,
        });
      return this.#counts.get(key)!;
    };
    for (const text of texts) {
      const words = lexicon.wordsOf(cleanText(text));
      for (const { stem } of words) countsOf(stem);
      for (const run of runsOf(cleanText(text), words)) {
        for (const [at, key] of pairsOf(run).entries()) {
          const first = countsOf(run[at]!.stem);
          first.pairs = (first.pairs ?? new Map()).set(run[at + 1]!.stem, countsOf(key));
        }
      }
    }
    collection.texts.forEach((sentence, wording) => {
      const addFamilies = (families: Set<number> | undefined): void => {
        if (!families || families.size >= this.#manyFamilies) return;
        for (const document of collection.documentsOfWording.at(wording))
          families.add(collection.familyOfDocument[document]!);
      };
      const count = (counts: CaseCounts | undefined, hasCapital: boolean): void => {
        if (!counts) return;
        if (hasCapital) counts.capitalised++;
        else {
          counts.lowerCase++;
          addFamilies(counts.writers);
        }
      };
      // A web address writes its owner's name in lower case.
      const text = cleanText(/\.\p{L}\p{L}|@/u.test(sentence) ? sentence.replace(WEB_ADDRESS, " ") : sentence);
      const words = lexicon.wordsOf(text);
      let previous: CaseCounts | undefined;
      for (const { text: word, stem, hasCapital, start, end } of words) {
        count(previous?.pairs?.get(stem), hasCapital);
        previous = this.#counts.get(stem);
        count(previous, hasCapital);
        if (!hasCapital && word.length <= LONGEST_INITIALISM) this.#shortWords.add(word);
        // The article in `die Lindner Software` is not that of `Lindner`.
        const isHead = ordinaryNoun && hasCapital && !/^[ -]\p{Lu}/u.test(after(text, end));
        if (isHead && beforeTerm.test(before(text, start))) this.#nouns.add(stem);
      }
      for (const term of definitionsIn(text, words, lexicon))
        for (const key of term.length > 1 ? pairsOf(term) : [keyOf(term)]) addFamilies(this.#counts.get(key)?.definers);
    });
  }

  /** Whether it is written in lower case more often than a slip would explain. */
  isOftenLowerCase({ stem }: Word): boolean {
    return this.#isOftenLowerCase(stem);
  }

  isMostlyLowerCase({ stem }: Word): boolean {
    const { lowerCase = 0, capitalised = 0 } = this.#counts.get(stem) ?? {};
    return lowerCase >= capitalised && lowerCase > 0;
  }

  /** Whether several unrelated documents write it in lower case. */
  isWidespread({ stem }: Word): boolean {
    return (this.#counts.get(stem)?.writers.size ?? 0) >= SEVERAL_FAMILIES;
  }

  /** Whether so many documents write it in lower case that it is an ordinary word, although the dictionary lacks it. */
  isGeneral(word: Word): boolean {
    return this.isOftenLowerCase(word) && this.#counts.get(word.stem)!.writers.size >= this.#manyFamilies;
  }

  /** In this very form: `DAT` is no form of `data`, although they share a stem. */
  isSpelledInLowerCase({ text }: Word): boolean {
    return this.#shortWords.has(text.toLowerCase());
  }

  /** Whether each two neighbours in it, or its one word, are written in lower case or defined by several documents. */
  isCommonPhrase(run: readonly Word[]): boolean {
    return (run.length > 1 ? pairsOf(run) : [keyOf(run)]).every((key) => {
      const counts = this.#counts.get(key);
      if (!counts) return false;
      const isWritten = counts.writers.size >= SEVERAL_FAMILIES || counts.lowerCase >= counts.capitalised;
      return (isWritten && this.#isOftenLowerCase(key)) || counts.definers.size >= SEVERAL_FAMILIES;
    });
  }

  /** Where every noun has a capital: whether it, or the last part of a compound, is an ordinary word. */
  isOrdinaryNoun({ text, stem }: Word): boolean {
    const { ordinaryNoun } = this.#lexicon.language.standIns;
    if (!ordinaryNoun) return false;
    if (ordinaryNoun.test(text.toLowerCase()) || this.#nouns.has(stem) || this.#isOftenLowerCase(stem)) return true;
    for (let at = SHORTEST_PART_OF_COMPOUND; at <= stem.length - SHORTEST_PART_OF_COMPOUND; at++)
      if (this.#nouns.has(stem.slice(at))) return true;
    return false;
  }

  #isOftenLowerCase(key: string): boolean {
    const counts = this.#counts.get(key);
    return counts !== undefined && counts.lowerCase > SLIPS * counts.capitalised;
  }
}

export const LONGEST_INITIALISM = 4;

const pairsOf = (words: readonly Word[]): string[] => words.slice(1).map((word, at) => keyOf([words[at]!, word]));
