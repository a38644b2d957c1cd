import type { Language } from "../../language/language.ts";
import type { TaggedToken } from "../../model/token.ts";
import { plainWords } from "../../model/words.ts";

/** Longer than any phrase of a pack. */
const PHRASE_CHARACTERS = 48;
const PHRASE_WORDS = 3;

export interface Shape {
  /** It has a finite verb of its own, and another after each word that calls for one. */
  readonly isClause: boolean;
  readonly startsOnPreposition: boolean;
  readonly endsOnVerb: boolean;
}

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

  get knowsVerbs(): boolean {
    return this.#subordinators.size > 0;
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

  /** Reads the verbs outside brackets, in lower case so that capitals do not pass for names. */
  shapeOf(text: string): Shape {
    const { language } = this;
    const words = language
      .tag(language.tokenize(text.replace(/\([^()]*\)/g, "").toLowerCase()))
      .filter((token) => token.kind !== "punctuation");
    let mainVerbs = 0;
    let awaited = 0;
    words.forEach((word, at) => {
      if (this.#subordinators.has(word.text)) {
        // A clause that opens with "if" or "provided that" is judged by what follows those words.
        if (at > 0 && !(at <= PHRASE_WORDS && mainVerbs === 0 && (this.startsOpener(text) || this.startsPreface(text))))
          awaited++;
      } else if (isVerb(word) && !isVerb(words[at - 1]) && language.clauses.finiteVerb.test(word.text)) {
        if (awaited > 0) awaited--;
        else mainVerbs++;
      }
    });
    const ending = words
      .slice(-PHRASE_WORDS)
      .map((word) => word.text)
      .join(" ");
    const completed = language.clauses.leadIns.some((phrase) => ending.endsWith(phrase));
    return {
      isClause: mainVerbs > 0 && awaited === 0,
      startsOnPreposition: words[0]?.wordClass === "ADP",
      endsOnVerb: !completed && isVerb(words.at(-1)),
    };
  }
}

function isVerb(word: TaggedToken | undefined): boolean {
  return word?.wordClass === "VERB" || word?.wordClass === "AUX";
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
