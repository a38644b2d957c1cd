import type { Collection } from "./collection.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import { after, before } from "./secret.ts";
import { WEB_ADDRESS } from "./web.ts";

/** A word that is capitalised in no more families than this is confined. */
const FEW_FAMILIES = 3;
/** In fewer words than this, many an ordinary word happens never to be written in lower case. */
const TELLING_SIZE = 100_000;
/** A name is now and then written in lower case, by a slip or as a logo. */
const SLIPS = 0.05;
export const LONGEST_INITIALISM = 4;
const SHORTEST_PART = 4;

interface Counts {
  lowerCase: number;
  capitalised: number;
  isEverInTitleCase: boolean;
  readonly families: Set<number>;
  /** Its shortest forms in lower case, which an initialism may spell. */
  readonly shortForms: Set<string>;
}

/** How the whole corpus writes some words. */
export class Usage {
  readonly isTelling: boolean;
  readonly #counts = new Map<string, Counts>();
  readonly #lexicon: Lexicon;
  /** Where every noun has a capital: the stems of those that follow an article. */
  readonly #nouns = new Set<string>();

  constructor(corpus: Collection, lexicon: Lexicon, stems: Iterable<string>) {
    const { ordinaryNoun, beforeTerm } = lexicon.language.standIns;
    this.#lexicon = lexicon;
    this.isTelling = corpus.texts.reduce((words, text) => words + text.split(" ").length, 0) >= TELLING_SIZE;
    for (const stem of stems)
      this.#counts.set(stem, {
        lowerCase: 0,
        capitalised: 0,
        isEverInTitleCase: false,
        families: new Set(),
        shortForms: new Set(),
      });
    corpus.texts.forEach((text, wording) => {
      const prose = /\.\p{L}\p{L}|@/u.test(text) ? text.replace(WEB_ADDRESS, " ") : text;
      for (const { text: word, stem, hasCapital, start, end } of lexicon.wordsOf(prose)) {
        // The article in `die Lindner Software` is not that of `Lindner`.
        const isHead = ordinaryNoun && hasCapital && !this.#nouns.has(stem) && !/^[ -]\p{Lu}/u.test(after(prose, end));
        if (isHead && beforeTerm.test(before(prose, start))) this.#nouns.add(stem);
        const counts = this.#counts.get(stem);
        if (!counts) continue;
        counts[hasCapital ? "capitalised" : "lowerCase"]++;
        if (!hasCapital && word.length <= LONGEST_INITIALISM) counts.shortForms.add(word);
        counts.isEverInTitleCase ||= hasCapital && /\p{Ll}/u.test(word);
        if (!hasCapital || counts.families.size > FEW_FAMILIES) continue;
        for (const document of corpus.documentsOfWording.at(wording))
          counts.families.add(corpus.familyOfDocument[document]!);
      }
    });
  }

  /** Where every noun has a capital: whether it, or the last part of a compound, is an ordinary word. */
  isOrdinaryNoun(word: Word): boolean {
    const { stem } = word;
    if (!this.#lexicon.language.standIns.ordinaryNoun) return false;
    if (this.#lexicon.looksLikeNoun(word) || this.#nouns.has(stem) || this.isOftenLowerCase(stem)) return true;
    for (let at = SHORTEST_PART; at <= stem.length - SHORTEST_PART; at++)
      if (this.#nouns.has(stem.slice(at))) return true;
    return false;
  }

  isEverLowerCase(stem: string): boolean {
    return (this.#counts.get(stem)?.lowerCase ?? 0) > 0;
  }

  /** In this very form: `DAT` is no form of `data`, although they share a stem. */
  isEverSpelledInLowerCase({ stem, text }: Word): boolean {
    return this.#counts.get(stem)?.shortForms.has(text.toLowerCase()) ?? false;
  }

  isEverInTitleCase(stem: string): boolean {
    return this.#counts.get(stem)?.isEverInTitleCase ?? false;
  }

  isOftenLowerCase(stem: string): boolean {
    const counts = this.#counts.get(stem);
    return counts !== undefined && counts.lowerCase > SLIPS * counts.capitalised;
  }

  isMostlyCapitalised(stem: string): boolean {
    const counts = this.#counts.get(stem);
    return counts !== undefined && counts.capitalised > 2 * counts.lowerCase;
  }

  isConfined(stem: string): boolean {
    return (this.#counts.get(stem)?.families.size ?? 0) <= FEW_FAMILIES;
  }
}
