import type { Analyzer } from "../entities/analyzer.ts";
import type { Entity } from "../model/entity.ts";
import { isAllCapitals } from "../model/letter-case.ts";
import type { Span } from "../model/segment.ts";
import type { Cast, Mention } from "./cast.ts";
import { ownNameOf, startsWithLegalForm } from "./company.ts";
import { areJoined, type Lexicon, type Word } from "./lexicon.ts";
import { after, before, liesWithin, type NameKind, overlaps, type Secret, secretAt, spansOf } from "./secret.ts";
import { LONGEST_INITIALISM, type Usage } from "./usage.ts";
import { isBrand, WEB_ADDRESS } from "./web.ts";

/** Entities whose words may still be part of a name, as in `Seven Seas` or `Delaware Widgets`. */
const OPEN_TO_NAMES = new Set(["number", "place", "company", "person"]);
/** Between two names it makes them one. */
const PARTICLE = /^ (?:d[aeiu]|del|de la|v[ao]n(?: de[nr])?) $/;
const LONGEST_GAP = 3;
/** What the entity rules leave out of `Widgets Western U.S. Operations, Inc.`, which they start at the `S`. */
const UP_TO_AN_INITIAL = /(?<!\p{L})(?:\p{Lu}[\p{L}'’]* )*\p{Lu}\.$/u;
/** The `E.` of `E.merge`. */
const JOINED_INITIAL = /(?<![\p{L}.])\p{Lu}\.$/u;
/** The figures of `QRZ-3327` and of `Velmora Partners 2, LLC`. Those that a word follows may be a quantity. */
const OWN_FIGURES = /^(?:-\d+(?![\p{L}\d])| \d{1,3}(?=[,.](?: |$)|[;)]))/u;
/** An omission, such as `[***]`, is no end of a sentence. */
const MID_SENTENCE = /(?:\p{Ll}|\p{Ll} \[?\*+\]?),? $/u;

export interface Name extends Span {
  /** Absent where nothing but its spelling shows that it is a name. */
  readonly kind?: NameKind;
}

/** Finds the names of companies, brands and people: by entity, by the document's cast, and by how a word is used. */
export class NameFinder {
  readonly #analyzer: Analyzer;
  readonly #lexicon: Lexicon;
  readonly #usage: Usage;

  constructor(analyzer: Analyzer, lexicon: Lexicon, usage: Usage) {
    this.#analyzer = analyzer;
    this.#lexicon = lexicon;
    this.#usage = usage;
  }

  /** `casts` are those of documents that have the text, `taken` is what is masked already, and `known` are names in it. */
  find(
    text: string,
    entities: readonly Entity[],
    casts: readonly Cast[],
    taken: readonly Span[],
    known: readonly Name[],
  ): Secret[] {
    const { publicNames, endsInPerson } = this.#lexicon.language.standIns;
    const closed = [...taken, ...entities.filter(({ type }) => !OPEN_TO_NAMES.has(type))];
    const words = this.#lexicon.wordsOf(text).filter((word) => !overlaps(closed, word));
    const publicSpans = spansOf(text, publicNames);
    const places = [
      ...entities.filter(({ type }) => type === "place"),
      // The `State of Montana` stays, although a party is called Montana.
      ...words.filter((word) => liesWithin(publicSpans, word) && this.#lexicon.isHarmless(word)),
    ];
    // The figure in `On2` explains nothing.
    const explained = [...publicSpans, ...entities.filter(({ type }) => type !== "number")];
    const names: Name[] = [
      ...known.filter((name) => !overlaps(publicSpans, name)),
      ...entities.flatMap((entity) => this.#namedBy(entity, text, publicSpans)),
      ...spansOf(text, WEB_ADDRESS).filter(({ start, end }) => isBrand(text.slice(start, end))),
      ...words.flatMap((_, at) => this.#mentionsAt(words, at, text, casts)).filter((name) => !liesWithin(places, name)),
      ...words.filter((word) => !overlaps(explained, word) && this.#isStranger(word, text, casts)),
      ...runsOf(text, words).filter((run) => !overlaps(explained, run) && this.#isUndefined(run, text, casts)),
    ].filter((name) => !overlaps(taken, name));
    // A name takes in the rare capitalised words beside it: the `Cola` of `Coca-Cola`, but not `Products`.
    for (const word of [...words, ...words.toReversed()]) {
      if (!word.hasCapital || overlaps(explained, word)) continue;
      const isNextTo = (areNext: typeof areJoined): boolean =>
        names.some((name) => areNext(text, name, word) || areNext(text, word, name));
      const isPart = isNextTo(areJoined) && (this.#isRare(word, casts) || this.#isSurname(word, text));
      const isBetween =
        names.some((name) => areJoined(text, name, word)) && names.some((name) => areJoined(text, word, name));
      if (isPart || isBetween || (isNextTo(areListed) && this.#couldBeName(word, text, casts))) names.push(word);
    }
    const whole = names.map((name) => widened(text, name, closed));
    return joined(text, whole).map((name) =>
      secretAt(text, name, name.kind ?? (endsInPerson.test(before(text, name.end)) ? "person" : "name")),
    );
  }

  #namedBy(entity: Entity, text: string, publicSpans: readonly Span[]): Name[] {
    if (entity.type === "person") return [{ start: entity.start, end: entity.end, kind: "person" }];
    if (entity.type !== "company") return [];
    if (liesWithin(publicSpans, entity)) return [];
    const own = ownNameOf(entity, this.#analyzer, this.#lexicon);
    if (own.length === 0) return [];
    const cutOff = UP_TO_AN_INITIAL.exec(before(text, own[0]!.start))?.[0] ?? "";
    return [{ start: own[0]!.start - cutOff.length, end: own.at(-1)!.end, kind: "name" }];
  }

  #mentionsAt(words: readonly Word[], at: number, text: string, casts: readonly Cast[]): Name[] {
    const first = words[at]!;
    const follows = (stem: string, offset: number): boolean =>
      words[at + offset]?.stem === stem &&
      (offset === 0 || words[at + offset]!.start - words[at + offset - 1]!.end <= LONGEST_GAP);
    return casts
      .flatMap((cast) => [...cast.mentionsStartingWith(first.stem)])
      .filter((mention) => mention.stems.every(follows) && this.#isBorneOut(mention, words.slice(at), text, casts))
      .map(({ stems, kind }) => ({ start: first.start, end: words[at + stems.length - 1]!.end, kind }));
  }

  #isBorneOut({ certainty, stems }: Mention, words: readonly Word[], text: string, casts: readonly Cast[]): boolean {
    const usage = this.#usage;
    const [first, last] = [words[0]!, words[stems.length - 1]!];
    const { stem } = first;
    // Some brands are written in lower case.
    if (!first.hasCapital)
      return (
        certainty !== "possible" &&
        (this.#lexicon.isUnknown(first.text) || startsWithLegalForm(after(text, last.end), this.#analyzer))
      );
    if (certainty === "possible") return usage.isTelling && usage.isConfined(stem);
    if (certainty === "sure") return true;
    if (!last.hasCapital) return false;
    if (usage.isConfined(stem) || !usage.isOftenLowerCase(stem)) return true;
    const capitalTells = MID_SENTENCE.test(before(text, first.start)) || /^ \p{Lu}\p{Ll}/u.test(after(text, last.end));
    return capitalTells && !casts.some((cast) => cast.introduces(first));
  }

  /** A capitalised word that nothing shows to be an ordinary one. */
  #isStranger(word: Word, text: string, casts: readonly Cast[]): boolean {
    const lexicon = this.#lexicon;
    const usage = this.#usage;
    if (!word.hasCapital || lexicon.isHarmless(word) || casts.some((cast) => cast.spellsOut(word))) return false;
    const base = lexicon.baseOf(word);
    if (lexicon.isHarmless(base)) return false;
    if (lexicon.language.standIns.ordinaryNoun && !isInitialism(word, text) && !/\p{Ll}\p{Lu}/u.test(word.text))
      return this.#isNoNoun(word, text);
    if (isInitialism(word, text) && (usage.isMostlyCapitalised(word.stem) || !usage.isEverSpelledInLowerCase(word)))
      return true;
    const isCommon = lexicon.language.isCommonWord(word.text);
    // Being widespread clears no word by itself: one client's name is in all of its documents.
    if (isCommon === false) {
      return usage.isConfined(word.stem) ? usage.isMostlyCapitalised(word.stem) : !usage.isOftenLowerCase(word.stem);
    }
    if (usage.isEverLowerCase(word.stem) || usage.isEverLowerCase(base.stem)) return false;
    if (/\p{Ll}\p{Lu}/u.test(word.text)) return true;
    if (word.start === 0 || lexicon.looksLikeRole(base)) return false;
    const { beforeName, beforeTerm } = lexicon.language.standIns;
    if (beforeName.test(before(text, word.start))) return true;
    if (beforeTerm.test(before(text, word.start)) && !/^[ -]\p{Lu}/u.test(after(text, word.end))) return false;
    if (isCommon === undefined) return usage.isConfined(word.stem);
    if (isAmongCapitals(word, text) && !usage.isEverInTitleCase(word.stem)) return false;
    if (usage.isTelling) return true;
    return !isAllCapitals(word.text) && usage.isConfined(word.stem) && !this.#isTerm(word, casts);
  }

  /** For a language that gives every noun a capital. A noun, unlike a name, sooner or later follows an article. */
  #isNoNoun(word: Word, text: string): boolean {
    if (this.#lexicon.language.standIns.beforeName.test(before(text, word.start))) return true;
    return word.start > 0 && !this.#usage.isOrdinaryNoun(word);
  }

  /**
   * In mid-sentence a contract gives capitals to its terms and to names. Words that it neither defines nor ever puts
   * after an article, and that few other documents capitalise, are a name however ordinary they are: `Federal Express`.
   */
  #isUndefined({ words, start, end }: Run, text: string, casts: readonly Cast[]): boolean {
    if (!this.#lexicon.language.standIns.articleTellsTerm) return false;
    if (!MID_SENTENCE.test(before(text, start)) || isAllCapitals(text.slice(start, end))) return false;
    // The `T` of `T-Bone` is no numbering.
    const telling = /^\p{Lu}-/u.test(after(text, start)) ? words.slice(1) : words;
    return (
      telling.every((word) => !this.#isTerm(word, casts)) && telling.some(({ stem }) => this.#usage.isConfined(stem))
    );
  }

  #isTerm(word: Word, casts: readonly Cast[]): boolean {
    const lexicon = this.#lexicon;
    if (lexicon.isHarmless(word) || lexicon.isHarmless(lexicon.baseOf(word))) return true;
    // In enough text, an article tells a role better than its ending does: `the Servicer`, but `Twitter`.
    if (!(lexicon.language.standIns.articleTellsTerm && this.#usage.isTelling) && lexicon.looksLikeRole(word))
      return true;
    return (
      this.#usage.isOrdinaryNoun(word) ||
      casts.some((cast) => cast.defines(word) || cast.introduces(word) || cast.spellsOut(word))
    );
  }

  /** Asked of a word in a list of names: the `Discover` of `MasterCard, Discover`. */
  #couldBeName(word: Word, text: string, casts: readonly Cast[]): boolean {
    const standsAlone = word.start > 0 && /^(?:[,.;)]| \p{Ll}|$)/u.test(after(text, word.end));
    return standsAlone && !/\p{Lu}\p{L}* $/u.test(before(text, word.start)) && !this.#isTerm(word, casts);
  }

  #isSurname(word: Word, text: string): boolean {
    if (this.#lexicon.isHarmless(word) || this.#usage.isEverLowerCase(word.stem)) return false;
    return this.#lexicon.language.standIns.endsInPerson.test(before(text, word.end));
  }

  #isRare(word: Word, casts: readonly Cast[]): boolean {
    const usage = this.#usage;
    if (this.#lexicon.isUnknown(word.text) && !this.#isTerm(word, casts)) return true;
    if (!usage.isConfined(word.stem) || usage.isOrdinaryNoun(word)) return false;
    if (this.#lexicon.isHarmless(word) || this.#lexicon.looksLikeRole(word)) return false;
    if (this.#lexicon.language.standIns.ordinaryNoun) return true;
    if (!usage.isTelling) return !usage.isEverLowerCase(word.stem) && !this.#isTerm(word, casts);
    const capitalTells = word.start > 0 && !isAllCapitals(word.text);
    return capitalTells || !usage.isEverLowerCase(word.stem);
  }
}

interface Run extends Span {
  readonly words: readonly Word[];
}

/** Each stretch of capitalised words. */
function runsOf(text: string, words: readonly Word[]): Run[] {
  const runs: Word[][] = [];
  for (const word of words.filter(({ hasCapital }) => hasCapital)) {
    const last = runs.at(-1);
    if (last && areJoined(text, last.at(-1)!, word)) last.push(word);
    else runs.push([word]);
  }
  return runs.map((run) => ({ words: run, start: run[0]!.start, end: run.at(-1)!.end }));
}

function widened(text: string, name: Name, closed: readonly Span[]): Name {
  const start = name.start - (JOINED_INITIAL.exec(before(text, name.start))?.[0].length ?? 0);
  const end = name.end + (OWN_FIGURES.exec(after(text, name.end))?.[0].length ?? 0);
  return overlaps(closed, { start, end }) ? name : { ...name, start, end };
}

function areListed(text: string, left: Span, right: Span): boolean {
  return left.end < right.start && text.slice(left.end, right.start) === ", ";
}

/** A few capitals among small letters. They may spell a word, as `UPS` does. */
function isInitialism(word: Word, text: string): boolean {
  return /^\p{Lu}{2,}$/u.test(word.text) && word.text.length <= LONGEST_INITIALISM && !isAmongCapitals(word, text);
}

function isAmongCapitals({ text: word, start, end }: Word, text: string): boolean {
  return (
    isAllCapitals(word) &&
    (/\p{Lu}{2},? (?:\p{Lu} )?$/u.test(before(text, start)) || /^,? (?:\p{Lu} )?\p{Lu}{2}/u.test(after(text, end)))
  );
}

/** Names that overlap or stand side by side are one, of the kind of its longest part that has a kind. */
function joined(text: string, names: readonly Name[]): Name[] {
  const groups: { start: number; end: number; parts: Name[] }[] = [];
  for (const name of names.toSorted((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (
      last &&
      (name.start < last.end || areJoined(text, last, name) || PARTICLE.test(text.slice(last.end, name.start)))
    ) {
      last.end = Math.max(last.end, name.end);
      last.parts.push(name);
    } else groups.push({ start: name.start, end: name.end, parts: [name] });
  }
  return groups.map(({ start, end, parts }) => {
    const byLength = parts.toSorted((a, b) => b.end - b.start - (a.end - a.start));
    return { start, end, kind: byLength.find(({ kind }) => kind)?.kind };
  });
}
