import type { Language } from "../../language/language.ts";
import { plainWords } from "../../model/words.ts";

/** Longer than any phrase of a pack. */
const PHRASE_CHARACTERS = 48;

/** A language's clause rules, ready to be asked about a text. */
export class Grammar {
  readonly startsOpener: (text: string) => boolean;
  readonly startsAddition: (text: string) => boolean;
  readonly startsPreface: (text: string) => boolean;
  readonly startsDependent: (text: string) => boolean;
  readonly startsMainClause: (text: string) => boolean;
  readonly language: Language;
  readonly #subordinators: ReadonlySet<string>;
  readonly #unfinished: ReadonlySet<string>;
  readonly #sentenceStarts: ReadonlySet<string>;

  constructor(language: Language) {
    const rules = language.clauses;
    this.language = language;
    this.startsOpener = startsWithAny(rules.openers);
    this.startsAddition = startsWithAny(rules.additions);
    this.startsPreface = startsWithAny(rules.prefaces);
    this.startsDependent = startsWithAny(rules.dependent);
    this.startsMainClause = rules.mainClauseStarts
      ? startsWithAny(rules.mainClauseStarts)
      : (text) => !this.startsDependent(text);
    this.#subordinators = new Set(rules.subordinators);
    this.#unfinished = new Set(rules.unfinished);
    this.#sentenceStarts = new Set(rules.sentenceStarts);
  }

  isFurniture(text: string): boolean {
    return this.language.clauses.furniture.some((pattern) => pattern.test(text));
  }

  endsUnfinished(text: string): boolean {
    return this.#unfinished.has(plainWords(text).at(-1) ?? "");
  }

  isSentenceStart(word: string): boolean {
    return this.#sentenceStarts.has(word.toLowerCase());
  }

  /** Whether it has a finite verb outside brackets, and another after each word that calls for one. */
  hasVerbs(text: string): boolean {
    const { language } = this;
    let verbs = 0;
    let awaited = 0;
    for (const token of language.tag(language.tokenize(text.replace(/\([^()]*\)/g, "").toLowerCase()))) {
      if (this.#subordinators.has(token.text)) awaited++;
      else if (
        (token.wordClass === "VERB" || token.wordClass === "AUX") &&
        language.clauses.finiteVerb.test(token.text)
      ) {
        verbs++;
        awaited = Math.max(0, awaited - 1);
      }
    }
    return verbs > 0 && awaited === 0;
  }
}

/** Punctuation between the words does not count: `provided however` finds `provided, however, that`. */
function startsWithAny(phrases: readonly string[]): (text: string) => boolean {
  if (phrases.length === 0) return () => false;
  const pattern = new RegExp(
    `^(?:${phrases.map((phrase) => plainWords(phrase).join("[\\s,]+")).join("|")})(?![\\p{L}\\p{N}])`,
    "iu",
  );
  return (text) => pattern.test(text.slice(0, PHRASE_CHARACTERS));
}
