import type { Corpus } from "../corpus/corpus.ts";
import type { Lexicon } from "./lexicon.ts";
import { WEB_ADDRESS } from "./web.ts";

/** A word that is capitalised in no more families than this is confined. */
const FEW_FAMILIES = 3;
/** In fewer words than this, many an ordinary word happens never to be written in lower case. */
const TELLING_SIZE = 100_000;
/** A name is now and then written in lower case, by a slip or as a logo. */
const SLIPS = 0.05;

interface Counts {
  lowerCase: number;
  capitalised: number;
  readonly families: Set<number>;
}

/** How the whole corpus writes some words. */
export class Usage {
  readonly isTelling: boolean;
  readonly #counts = new Map<string, Counts>();

  constructor(corpus: Corpus, lexicon: Lexicon, stems: Iterable<string>) {
    this.isTelling = corpus.sentences.values.length >= TELLING_SIZE;
    for (const stem of stems) this.#counts.set(stem, { lowerCase: 0, capitalised: 0, families: new Set() });
    corpus.texts.forEach((text, wording) => {
      const prose = /\.\p{L}\p{L}|@/u.test(text) ? text.replace(WEB_ADDRESS, " ") : text;
      for (const { stem, hasCapital } of lexicon.wordsOf(prose)) {
        const counts = this.#counts.get(stem);
        if (!counts) continue;
        counts[hasCapital ? "capitalised" : "lowerCase"]++;
        if (!hasCapital || counts.families.size > FEW_FAMILIES) continue;
        for (const document of corpus.documentsOfWording.at(wording))
          counts.families.add(corpus.familyOfDocument[document]!);
      }
    });
  }

  isEverLowerCase(stem: string): boolean {
    return (this.#counts.get(stem)?.lowerCase ?? 0) > 0;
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
