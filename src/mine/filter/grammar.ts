import type { Language } from "../../language/language.ts";
import { textAt } from "../../model/segment.ts";
import type { TaggedToken } from "../../model/token.ts";
import { plainWords } from "../../model/words.ts";
import { cachedByWord } from "../../util/cache.ts";

/** Longer than any phrase of a pack. */
const PHRASE_CHARACTERS = 48;
const PHRASE_WORDS = 3;
const LEAD_IN_WORDS = 6;
/** Several tests ask for the shape of one text, and the forecast's rounds ask again. A list looks at fewer texts. */
const RECENT_TEXTS = 20_000;

interface Shape {
  /** It has a finite verb of its own, and another after each word that calls for one. */
  readonly isClause: boolean;
  readonly hasVerb: boolean;
  readonly hasFiniteVerb: boolean;
  /** A word such as "if" or "which" is left without the verb that it calls for. */
  readonly awaitsVerb: boolean;
  readonly startsOnPreposition: boolean;
  readonly startsOnVerb: boolean;
  readonly endsOnVerb: boolean;
  /** It ends on a noun or that noun's adjective, and not one that a preposition binds, as in "in case of". */
  readonly endsOnObject: boolean;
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
    const startsAsListed = rules.mainClauseStarts && startsWithAny(rules.mainClauseStarts);
    this.startsMainClause = startsAsListed
      ? (text) => startsAsListed(text) || !!rules.namedSubject?.test(text)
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

  isSetLine(text: string): boolean {
    return !!this.language.clauses.setLines?.some((pattern) => pattern.test(text));
  }

  endsUnfinished(text: string): boolean {
    const last = /\p{L}+(?=[^\p{L}\p{N})"”]*$)/u.exec(text.slice(-PHRASE_CHARACTERS))?.[0] ?? "";
    // Capitals among small letters are a label or an acronym, as in "Exhibit A" and "95/46/WE".
    const isLabel = last === last.toUpperCase() && (last.length === 1 || /\p{Ll}/u.test(text));
    return !isLabel && this.#unfinished.has(last.toLowerCase());
  }

  completesLeadIn(text: string): boolean {
    const ending = ` ${plainWords(text).slice(-LEAD_IN_WORDS).join(" ")} `;
    return this.language.clauses.leadIns.some((phrase) => ending.includes(` ${phrase} `));
  }

  /** Whether its subject is in the sentence before. */
  leansBack(text: string): boolean {
    return !!this.language.clauses.leansBack?.test(text) && !(this.#subjectCase && this.namesSubject(text));
  }

  /** Whether a noun phrase before its first comma stands in the subject's case; any does, where there are no cases. */
  namesSubject(text: string): boolean {
    if (this.hasCaselessSubject(text)) return true;
    const comma = text.search(/,|$/);
    return this.language.syntax
      .nounPhrases(text)
      .some(
        ({ head, form }) =>
          head.start < comma &&
          (!this.#subjectCase || (form.case === this.#subjectCase && !this.language.isStopWord(textAt(text, head)))),
      );
  }

  hasCaselessSubject(text: string): boolean {
    return !!this.language.clauses.caselessSubject?.test(text);
  }

  get #subjectCase(): string | undefined {
    return this.language.syntax.forms[0]?.case;
  }

  /** Whether its first noun phrase stands in the case that a dictionary gives. True where the pack cannot tell. */
  isInDictionaryCase(text: string): boolean {
    const { syntax } = this.language;
    const small = text.toLowerCase();
    const [phrase] = syntax.nounPhrases(small);
    const first = this.#subjectCase;
    if (!phrase?.form.case || !first || phrase.form.case === first) return true;
    // The chunker passes over a first noun that is also an adjective, as in `prawa własności`.
    const passedOver = /^\p{L}{4,}(?= $)/u.exec(small.slice(0, phrase.start))?.[0];
    // Many forms serve several cases.
    const words = passedOver ?? textAt(small, phrase);
    return (["singular", "plural"] as const).some((number) => syntax.inflect(words, { case: first, number }) === words);
  }

  isSentenceStart(word: string): boolean {
    return this.#sentenceStarts.has(word.toLowerCase());
  }

  /** Reads the verbs outside brackets, in lower case so that capitals do not pass for names. */
  readonly shapeOf = cachedByWord((text) => this.#shapeOf(text), RECENT_TEXTS);

  #shapeOf(text: string): Shape {
    const { language } = this;
    const words = language
      .tag(language.tokenize(text.replace(/\([^()]*\)/g, "").toLowerCase()))
      .filter((token) => token.kind !== "punctuation");
    const { predicates, finiteVerb, verbByPlace } = language.clauses;
    const placed = verbByPlace?.exec(text)?.[0];
    const placedVerb = words.find((word) => word.text === placed && word.wordClass !== "ADP");
    const isFiniteVerb = (word: TaggedToken | undefined): boolean =>
      word !== undefined &&
      (word === placedVerb || predicates.includes(word.text) || (isVerb(word) && finiteVerb.test(word.text)));
    // A clause that opens with "if", "in the event that" or "provided that" is judged by what follows those words.
    const opens = (word: TaggedToken, at: number): boolean =>
      at === 0 ||
      (at <= PHRASE_WORDS &&
        (this.startsOpener(text) || (this.startsPreface(text) && !this.startsDependent(word.text))));
    let mainVerbs = 0;
    let awaited = 0;
    let isConditional = false;
    words.forEach((word, at) => {
      if (this.#subordinators.has(word.text)) {
        if (mainVerbs > 0 || !opens(word, at)) awaited++;
        else isConditional = true;
      } else if (isFiniteVerb(word) && !isFiniteVerb(words[at - 1])) {
        if (awaited > 0) awaited--;
        else mainVerbs++;
      }
    });
    return {
      isClause: mainVerbs > 0 && awaited === 0,
      hasVerb: !!placedVerb || words.some(isVerb),
      hasFiniteVerb: words.some(isFiniteVerb),
      // A participle will do after the first word, as in "unless otherwise agreed".
      awaitsVerb: awaited > 0 || (isConditional && !words.some(isVerb)),
      startsOnPreposition: words[0]?.wordClass === "ADP",
      startsOnVerb: isVerb(words[0]),
      endsOnObject: endsOnObject(words),
      endsOnVerb: isVerb(words.at(-1)),
    };
  }
}

/** An adjective may follow its noun, as in Polish. */
function endsOnObject(words: readonly TaggedToken[]): boolean {
  const [before, last] = [words.at(-2), words.at(-1)];
  if (last?.wordClass === "NOUN") return before?.wordClass !== "ADP";
  return last?.wordClass === "ADJ" && before?.wordClass === "NOUN";
}

function isVerb(word: TaggedToken | undefined): boolean {
  // A lone letter is an initial or a label, whatever else the dictionary makes of it.
  return word !== undefined && word.text.length > 1 && (word.wordClass === "VERB" || word.wordClass === "AUX");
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
