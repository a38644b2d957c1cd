// Whether a noun phrase is a term, from one language alone. A defined term is one that documents define. Any other
// phrase must hold together, and change its neighbours. A lone word must be one of the pack's legal words, or long and
// bursty (Church and Gale 1995): a document that has it has it often. The limits were chosen by reading lists, and are not fitted.
import type { TermCandidate } from "../../align/terms/extract/candidates.ts";
import type { Language } from "../../language/language.ts";
import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken } from "../../model/token.ts";
import { commonest, sum } from "../../util/lists.ts";
import type { MiningContext } from "../context.ts";
import { isContentLemma, type Lemmas } from "../indexing/lemmas.ts";

/** So many families must have a term. Two may be one client's. */
const MIN_FAMILIES = 3;
/** In this share of its places the chunker must have read it as a noun phrase. */
const MIN_NOUN_SHARE = 0.6;
/** With one neighbour in more of its places, it is a piece of something longer. */
const MAX_BOUND_SHARE = 0.6;
/** A phrase with fewer of its places outside longer terms is taught by those. */
const MIN_FREE_SHARE = 0.4;
const NEIGHBOUR_REACH = 3;
const PLACES_READ = 200;
/** The share of its rarest word's uses that a phrase must have, more with three content words; at `full` it is surely a set phrase. */
const COHESION = { least: 0.08, leastOfLong: 0.2, full: 0.4 } as const;
/** The shares of its uses with a capital that a defined term has at least, and that only a name has. */
const DEFINED_SHARE = 0.5;
const NAME_SHARE = 0.8;
/** In bits of residual inverse document frequency. Where the pack lists legal words, few others are terms. */
const MIN_BURSTINESS = { withLegalWords: 2.2, without: 1.2 } as const;
/** Short words have many senses, and an accepted term would impose one of them. */
const MIN_LONE_LETTERS = 8;
/** A term in quotation marks, or at the head of an entry in a list of definitions. */
const DEFINITION = /["„“«](\p{Lu}[\p{L} -]{2,50})[,.]?["”“»]|^(\p{Lu}[\p{L} ]{2,50}) [-–—] \p{Ll}/gu;
/** A lone word has more senses than a phrase, and more of them are right in any draft. */
const LONE_WORD = { known: 0.25, other: 0.08 } as const;

export interface Phrase {
  readonly lemmas: Int32Array;
  /** Where the chunker found it. */
  readonly uses: readonly TermCandidate[];
  /** Every position at which its lemmas stand. */
  readonly places: Int32Array;
}

const tokensOf = ({ text, first, last }: TermCandidate): TaggedToken[] =>
  text.items.slice(first, last + 1).filter((item): item is TaggedToken => item.kind === "word");

export class Termhood {
  readonly #mining: MiningContext;
  readonly #lemmas: Lemmas;
  readonly #language: Language;
  readonly #isParsed: Uint8Array;
  readonly #frequencies = new Map<number, number>();
  /** The families that define each sequence of lemmas. */
  readonly #definers = new Map<string, Set<number>>();
  readonly #vague: ReadonlySet<number>;
  readonly #everyday: ReadonlySet<number>;
  readonly #light: ReadonlySet<number>;
  readonly #legal: ReadonlySet<number>;

  constructor(mining: MiningContext, lemmas: Lemmas, language: Language, isParsed: Uint8Array) {
    this.#mining = mining;
    this.#lemmas = lemmas;
    this.#language = language;
    this.#isParsed = isParsed;
    const ofWords = new Int32Array(lemmas.ofWord.length);
    for (const word of mining.corpus.sentences.values) ofWords[word]!++;
    lemmas.ofWord.forEach((lemma, word) => {
      this.#frequencies.set(lemma, (this.#frequencies.get(lemma) ?? 0) + ofWords[word]!);
    });
    const { texts, sentenceOfWording, familiesOfSentence } = mining.corpus;
    texts.forEach((text, wording) => {
      for (const [, quoted, entry] of text.matchAll(DEFINITION)) {
        const key = lemmas.ofText(quoted ?? entry!).join();
        const families = this.#definers.get(key) ?? new Set();
        for (const family of familiesOfSentence.at(sentenceOfWording[wording]!)) families.add(family);
        this.#definers.set(key, families);
      }
    });
    this.#vague = new Set(lemmas.ofText(language.clauses.vagueWords ?? ""));
    this.#everyday = new Set(lemmas.ofText(language.clauses.everydayWords ?? ""));
    this.#light = new Set(lemmas.ofText(language.clauses.lightNouns ?? ""));
    this.#legal = new Set(lemmas.ofText(language.clauses.legalWords ?? ""));
  }

  /** From 0 for no term to 1. `free` are its places outside longer terms, and `counts` how many each family has. */
  of(phrase: Phrase, free: Int32Array, counts: readonly number[]): number {
    const { lemmas, uses, places } = phrase;
    if (counts.length < MIN_FAMILIES || this.isVague(lemmas)) return 0;
    if (lemmas.length > 1 && free.length < MIN_FREE_SHARE * places.length) return 0;
    const content = lemmas.filter(isContentLemma);
    if (content.every((lemma) => this.#everyday.has(lemma))) return 0;
    const { sentenceAt } = this.#mining.ngrams;
    const parsed = places.reduce((count, place) => count + this.#isParsed[sentenceAt[place]!]!, 0);
    const capitals = this.#capitalShare(uses);
    const isDefined = capitals >= DEFINED_SHARE && (this.#definers.get(lemmas.join())?.size ?? 0) > 1;
    // A defined phrase is a noun, however often it stands before another, as in `End User licence`.
    const isNoun = (isDefined && lemmas.length > 1) || uses.length >= MIN_NOUN_SHARE * parsed;
    if (!isNoun || !this.#isOfOrdinaryWords(uses)) return 0;
    const bound = this.#boundShare(free, lemmas.length);
    if (bound > MAX_BOUND_SHARE) return 0;
    const tokens = tokensOf(uses[0]!);
    // With no definition, a capital on a lone word or after a preposition at the end of a long phrase marks a name or a place.
    const mayBeName = tokens.length === 1 || (tokens.at(-2)!.wordClass === "ADP" && tokens.length > 3);
    if (!isDefined && mayBeName && capitals > NAME_SHARE) return 0;
    if (lemmas.length === 1) {
      if (isDefined || this.#legal.has(lemmas[0]!)) return (1 - bound) * LONE_WORD.known;
      const least = MIN_BURSTINESS[this.#legal.size > 0 ? "withLegalWords" : "without"];
      const isSpecial = tokens[0]!.lemma.length >= MIN_LONE_LETTERS && this.#burstiness(counts) >= least;
      return isSpecial ? (1 - bound) * LONE_WORD.other : 0;
    }
    const isFree = !isDefined && this.#light.has(lemmas[0]!) && tokens[1]?.wordClass !== "ADJ";
    if (isFree) return 0;
    const cohesion = places.length / Math.min(...content.map((lemma) => this.#frequencies.get(lemma)!));
    if (!isDefined && cohesion < (content.length > 2 ? COHESION.leastOfLong : COHESION.least)) return 0;
    return (1 - bound) * (isDefined ? 1 : Math.min(1, cohesion / COHESION.full));
  }

  isVague(lemmas: Int32Array): boolean {
    return lemmas.some((lemma) => this.#vague.has(lemma));
  }

  /** It has no name, abbreviation or article in it. */
  #isOfOrdinaryWords(uses: readonly TermCandidate[]): boolean {
    return tokensOf(uses[0]!).every(
      ({ text, wordClass }, _, all) =>
        wordClass !== "DET" &&
        (all.length > 1 || text.length > 3) &&
        (this.#language.isStopWord(text) || this.#language.isCommonWord(text.toLowerCase()) !== false),
    );
  }

  #capitalShare(uses: readonly TermCandidate[]): number {
    // Where every noun has a capital, it tells nothing.
    if (this.#language.standIns.ordinaryNoun) return DEFINED_SHARE;
    const inside = uses.filter(({ text, first }) => text.isContent.slice(0, first).includes(true));
    const withCapital = inside.filter((use) => {
      const tokens = tokensOf(use);
      return isCapitalised(tokens[0]!.text) && isCapitalised(tokens.at(-1)!.text);
    });
    return inside.length > 0 ? withCapital.length / inside.length : 1;
  }

  /** How many fewer families have it than if its uses fell at random, in bits. */
  #burstiness(counts: readonly number[]): number {
    const families = this.#mining.corpus.documentsOfFamily.count;
    return Math.log2((families * (1 - Math.exp(-sum(counts) / families))) / counts.length);
  }

  /** The share of its places that have its commonest content word on one side. The first such place is no evidence. */
  #boundShare(places: Int32Array, length: number): number {
    const { corpus, ngrams } = this.#mining;
    const read = places.filter((_, at) => at % Math.ceil(places.length / PLACES_READ) === 0);
    const neighbourOf = (place: number, step: 1 | -1): number | undefined => {
      const edge = step === 1 ? place + length - 1 : place;
      for (let at = edge + step; Math.abs(at - edge) <= NEIGHBOUR_REACH; at += step) {
        if (ngrams.sentenceAt[at] !== ngrams.sentenceAt[place]) break;
        const lemma = this.#lemmas.ofWord[corpus.sentences.values[at]!]!;
        if (isContentLemma(lemma) || lemma === 0) return lemma;
      }
      return undefined;
    };
    const counts = ([1, -1] as const).map((step) => {
      const neighbours = Array.from(read, (place) => neighbourOf(place, step));
      const usual = commonest(neighbours);
      return usual === undefined ? 1 : neighbours.filter((one) => one === usual).length;
    });
    return (Math.max(...counts) - 1) / read.length;
  }
}
