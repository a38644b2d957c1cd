// Finds names by elimination: a word is private unless a rule shows it to be ordinary. A name is then hidden whole,
// with the capitalised words that are joined to it.
import type { Analyzer } from "../entities/analyzer.ts";
import type { Entity } from "../model/entity.ts";
import { capitalised, isAllCapitals } from "../model/letter-case.ts";
import type { Span } from "../model/segment.ts";
import type { WordClass } from "../model/token.ts";
import { LONGEST_INITIALISM, type Usage } from "./collection.ts";
import { WEB_ADDRESS } from "./details.ts";
import { type Glossary, isLegalForm, legalFormOf, partiesIn } from "./glossary.ts";
import { areJoined, type Lexicon, runsOf, spanOf, type Word } from "./lexicon.ts";
import { after, before, joined, liesWithin, overlaps, type Secret, spansOf } from "./secret.ts";

/** What is known before a sentence is read. */
export interface Evidence {
  readonly analyzer: Analyzer;
  readonly lexicon: Lexicon;
  readonly usage: Usage;
  /** Of the documents that have the sentence. */
  readonly glossaries: readonly Glossary[];
}

/** A word in its sentence, as the rules see it. */
interface Occurrence extends Evidence {
  readonly word: Word;
  /** The capitalised words that are joined to it, itself among them, without names and opening function words. */
  readonly run: readonly Word[];
  readonly before: string;
  readonly after: string;
  readonly isPublic: boolean;
  readonly isPlace: boolean;
  readonly isDefined: boolean;
  /** It opens a sentence, so its capital tells nothing. */
  readonly isFirst: boolean;
  /** It stands in a heading or in a passage in capitals, where no capital tells anything. */
  readonly isInHeading: boolean;
  /** As the tagger reads it, and the next word, in lower case. */
  readonly wordClass: WordClass | undefined;
  readonly nextClass: WordClass | undefined;
}

/** A `public` word stays even beside a name; an `ordinary` one is then taken for a part of it. */
type Verdict = "public" | "ordinary" | "name" | "town" | "doubt";

interface NameRule {
  readonly name: string;
  readonly verdict: Verdict;
  applies(occurrence: Occurrence): boolean;
}

const NOT_IN_NAMES = new Set<WordClass | undefined>([
  "ADP",
  "SCONJ",
  "CCONJ",
  "ADV",
  "DET",
  "PRON",
  "PART",
  "AUX",
  "VERB",
  "INTJ",
]);

/** Whether the pack, the word's ending or the collection shows it to be an ordinary word, and none knows it as a name. */
function isPlain({ lexicon, usage }: Evidence, word: Word): boolean {
  if (lexicon.isHarmless(word) || lexicon.isFormedAsTerm(word)) return true;
  return lexicon.mayBeName(word) ? false : usage.isOftenLowerCase(word);
}

/** For words that have a capital. The first rule that applies decides. */
export const NAME_RULES: readonly NameRule[] = [
  { name: "court, statute or public body", verdict: "public", applies: ({ isPublic }) => isPublic },
  {
    name: "title or role",
    verdict: "public",
    applies: ({ word, run, lexicon }) =>
      run.slice(0, run.indexOf(word) + 1).every((one) => lexicon.isIn("roles", one) || lexicon.isIn("titles", one)),
  },
  {
    name: "introduced as a name",
    verdict: "name",
    applies: ({ word, before, lexicon, isDefined }) =>
      lexicon.language.standIns.beforeName.test(before) && !isDefined && !lexicon.isHarmless(word),
  },
  {
    name: "home town or seat",
    verdict: "town",
    applies: ({ word, before, lexicon, isDefined }) =>
      lexicon.language.standIns.beforeAddress.test(before) && !isDefined && !lexicon.isHarmless(word),
  },
  {
    name: "country, month or known abbreviation",
    verdict: "ordinary",
    applies: ({ word, isPlace, lexicon }) => isPlace || (lexicon.isHarmless(word) && !lexicon.isTerm(word)),
  },
  {
    name: "abbreviation that is spelled out",
    verdict: "public",
    applies: ({ word, glossaries }) => glossaries.some(({ abbreviations }) => abbreviations.has([word])),
  },
  {
    name: "defined term",
    verdict: "public",
    applies: ({ word, isDefined, lexicon, usage }) =>
      isDefined && (!lexicon.isUnknown(word) || lexicon.isTerm(word) || usage.isOftenLowerCase(word)),
  },
  {
    name: "initialism",
    verdict: "name",
    applies: ({ word, run, isInHeading, lexicon, usage }) =>
      isAllCapitals(word.text) &&
      word.text.length <= LONGEST_INITIALISM &&
      run.length === 1 &&
      !isInHeading &&
      !(lexicon.isTerm(word) && word.text.length === LONGEST_INITIALISM) &&
      !(usage.isSpelledInLowerCase(word) && usage.isMostlyLowerCase(word)),
  },
  { name: "word of contracts", verdict: "ordinary", applies: ({ word, lexicon }) => lexicon.isTerm(word) },
  {
    name: "not in the dictionary",
    verdict: "name",
    applies: ({ word, lexicon, usage }) =>
      (lexicon.isUnknown(word) || /\p{Ll}\p{Lu}/u.test(word.text)) &&
      !(usage.isOftenLowerCase(word) && usage.isWidespread(word)),
  },
  { name: "noun with a capital", verdict: "ordinary", applies: ({ word, usage }) => usage.isOrdinaryNoun(word) },
  {
    name: "acts as a party",
    verdict: "name",
    applies: (it) =>
      it.isFirst &&
      it.lexicon.language.standIns.afterParty.test(it.after) &&
      !isPlain(it, it.word) &&
      !it.usage.isMostlyLowerCase(it.word),
  },
  {
    name: "ordinary word at the start or in a heading",
    verdict: "ordinary",
    applies(it) {
      const { word, lexicon, usage, wordClass, nextClass } = it;
      if (!(it.isInHeading || (it.isFirst && it.run.length === 1))) return false;
      if (isPlain(it, word) || usage.isMostlyLowerCase(word)) return true;
      if (lexicon.mayBeName(word)) return false;
      // What is left may be a brand, if it is a noun and the subject.
      const isSubject = nextClass === "VERB" && lexicon.lemmaOf(word).toLowerCase() === word.text.toLowerCase();
      return wordClass !== "NOUN" || !(it.isInHeading || isSubject);
    },
  },
  {
    name: "phrase that the collection has in lower case",
    verdict: "ordinary",
    applies: ({ run, lexicon, usage }) =>
      usage.isCommonPhrase(run) &&
      (run.length > 1 ||
        !lexicon.mayBeName(run[0]!) ||
        (usage.isMostlyLowerCase(run[0]!) && usage.isWidespread(run[0]!) && !lexicon.isIn("nameWords", run[0]!))),
  },
  {
    name: "built as a term",
    verdict: "ordinary",
    applies(it) {
      const { run, lexicon, usage, glossaries } = it;
      const isTerm = (word: Word): boolean => lexicon.isTerm(word) || glossaries.some(({ terms }) => terms.has([word]));
      if (!run.every((word) => isTerm(word) || isPlain(it, word))) return false;
      return (
        run.some(isTerm) ||
        run.every((word) => lexicon.isFormedAsTerm(word) && (run.length === 1 || usage.isOftenLowerCase(word)))
      );
    },
  },
  {
    name: "one word after an article",
    verdict: "ordinary",
    applies({ word, run, before, lexicon }) {
      const { articleTellsTerm, beforeTerm } = lexicon.language.standIns;
      return articleTellsTerm && run.length === 1 && beforeTerm.test(before) && !lexicon.mayBeName(word);
    },
  },
  {
    name: "may be a name or a word",
    verdict: "doubt",
    applies: (it) =>
      it.isInHeading ||
      (it.isFirst && (it.run.length === 1 || (it.usage.isMostlyLowerCase(it.word) && !it.lexicon.mayBeName(it.word)))),
  },
  { name: "unexplained capital", verdict: "name", applies: () => true },
];

/** What may stand before the first word of a sentence or of a quotation: a label, a colon, a bullet. */
const BEFORE_SENTENCE =
  /(?:^[^\p{L}]*|^\P{L}*\p{L}{1,4}[.)]\P{L}*|(?:[\p{Ll}\d)]{4}[.?!]|:) ["„“(]?|[:;.] \(?\w{1,3}\) )$/u;
/** The figures of `Velmora Partners 2` and of `Wólka 27/4`. Those that a noun follows are a quantity. */
const OWN_FIGURES = /^[ -]\d{1,3}\p{L}?(?:\/\d+)?(?![\p{L}\d]|[.,]\d| ?%)/u;
/** So many words in capitals are a passage, and no name. */
const SHORTEST_PASSAGE = 4;

/** A text with what has been found in it so far. */
interface Reading {
  readonly text: string;
  readonly words: readonly Word[];
  readonly entities: readonly Entity[];
  readonly details: readonly Secret[];
}

/** The names of a text, apart from those within its details. `given` are some that are known beforehand. */
export function findNames(
  { text, words: allWords, entities, details }: Reading,
  given: readonly Secret[],
  evidence: Evidence,
): Secret[] {
  const { analyzer, lexicon, glossaries } = evidence;
  const { language } = lexicon;
  const ofTypes = (...types: string[]): Entity[] => entities.filter(({ type }) => types.includes(type));
  const closed = [
    ...details,
    ...spansOf(text, WEB_ADDRESS),
    ...ofTypes("company").map((company) => legalFormOf(company, analyzer)),
    ...ofTypes("amount", "percentage", "date", "time", "provision", "journal", "blank"),
  ];
  const words = allWords.filter((word) => !overlaps(closed, word));
  const publicSpans = [...spansOf(text, language.standIns.publicNames), ...ofTypes("court", "act")];
  const known = [
    ...given,
    ...partiesIn(text, entities, analyzer, lexicon),
    ...mentionsIn(text, words, evidence),
    ...uncapitalisedNamesIn(text, words, evidence),
  ].filter((name) => !liesWithin(publicSpans, name) && !liesWithin(details, name));
  const defined = glossaries.flatMap(({ terms }) => terms.findIn(allWords).map((term) => spanOf(term.words)));
  const tagged = language.tag(language.tokenize(text.replace(/\p{Lu}/gu, (letter) => letter.toLowerCase()[0]!)));
  const classAt = (start: number | undefined): WordClass | undefined =>
    tagged.find((token) => token.start === start)?.wordClass;
  const headings = headingsIn(text, allWords, lexicon);
  const isFirst = (word: Word): boolean => BEFORE_SENTENCE.test(text.slice(0, word.start));
  const opensSentence = (word: Word): boolean =>
    (isFirst(word) || liesWithin(headings, word)) &&
    text[word.end] !== "." &&
    (lexicon.isFunctionWord(word) ||
      (NOT_IN_NAMES.has(classAt(word.start)) && !lexicon.isUnknown(word) && !lexicon.mayBeName(word) && isFirst(word)));

  const open = words.filter((word) => !overlaps(known, word) && !opensSentence(word));
  const names = [...known];
  const ordinary: Word[] = [];
  for (const run of runsOf(text, open)) {
    for (const word of run) {
      const occurrence: Occurrence = {
        ...evidence,
        word,
        run,
        before: before(text, word.start),
        after: after(text, word.end),
        isPublic: liesWithin(publicSpans, word),
        isPlace: liesWithin(ofTypes("place"), word),
        isDefined: liesWithin(defined, word),
        isFirst: isFirst(word),
        isInHeading: liesWithin(headings, word),
        wordClass: classAt(word.start),
        nextClass: classAt(word.end + 1),
      };
      const { name, verdict } = NAME_RULES.find(({ applies }) => applies(occurrence))!;
      // In a heading, and as the head of `Acme Products`, an ordinary word is no part of the name beside it.
      const followsParty =
        run.length === 1 &&
        lexicon.isTerm(word) &&
        known.some((party) => party.rule === "party" && areJoined(text, party, word));
      if (verdict === "ordinary" && !occurrence.isInHeading && !followsParty) ordinary.push(word);
      else if (verdict !== "public" && verdict !== "ordinary")
        names.push({ ...spanOf([word]), kind: verdict, rule: name });
    }
  }
  for (const word of [...ordinary, ...ordinary.toReversed()]) {
    const name = names.find((one) => areJoined(text, one, word) || areJoined(text, word, one));
    if (name) names.push({ ...name, ...spanOf(name.start < word.start ? [name, word] : [word, name]) });
  }
  return joined(names, (left, right) => areJoined(text, left, right)).map((name) => {
    const figures = OWN_FIGURES.exec(after(text, name.end))?.[0] ?? "";
    const end = name.end + figures.length;
    const isQuantity =
      overlaps(closed, { start: name.end, end }) ||
      (["NOUN", "ADJ"].includes(classAt(end + 1) ?? "") && text[end] === " ");
    const isPerson =
      name.kind === "name" &&
      !["company", "business"].includes(name.rule) &&
      language.standIns.endsInPerson.test(before(text, name.end));
    return { ...name, ...(!isQuantity && { end }), ...(isPerson && { kind: "person" }) };
  });
}

/** The stretches in which capitals tell nothing: a whole text with a capital on each word, or a passage in capitals. */
function headingsIn(text: string, words: readonly Word[], lexicon: Lexicon): Span[] {
  const small = words.filter((word) => /^\p{Ll}+$/u.test(word.text) && text[word.end] !== ")");
  const isHeading = 2 * small.length < words.length && small.every((word) => lexicon.isFunctionWord(word));
  if (isHeading) return [{ start: 0, end: text.length }];
  return spansOf(text, /(?<!\p{L})\p{Lu}[^\p{Ll}]+(?!\p{L})/gu).filter((span) => {
    const own = words.filter((word) => liesWithin([span], word));
    return own.length >= SHORTEST_PASSAGE && own.some((word) => lexicon.isFunctionWord(word));
  });
}

/** Where the text names a party of its documents. */
function mentionsIn(
  text: string,
  words: readonly Word[],
  { analyzer, lexicon, usage, glossaries }: Evidence,
): Secret[] {
  return glossaries
    .flatMap(({ parties }) => parties.findIn(words))
    .filter(({ words: own, value: { isWhole } }) => {
      const [first, last] = [own[0]!, own.at(-1)!];
      if (!first.hasCapital) {
        const form = /^,? (?:\p{L}{1,4}\.)+/u.exec(after(text, last.end))?.[0];
        return (
          (lexicon.isUnknown(first) && !usage.isWidespread(first)) ||
          (form !== undefined && isLegalForm(form.toUpperCase(), analyzer))
        );
      }
      if (!last.hasCapital && !lexicon.isUnknown(last)) return false;
      const isPlainlyName = isWhole
        ? own.length > 1 || !lexicon.isFunctionWord(first)
        : !usage.isMostlyLowerCase(first);
      return isPlainlyName || /\p{Ll},? $/u.test(before(text, first.start));
    })
    .map(({ words: own, value }) => ({
      ...spanOf(own),
      kind: value.kind,
      rule: "party",
    }));
}

/** Names that no capital shows: in lower case, in a script that has none, or as bare initials. */
function uncapitalisedNamesIn(text: string, words: readonly Word[], { analyzer, lexicon, usage }: Evidence): Secret[] {
  const strangers = words.filter(
    (word) =>
      /^\p{Ll}{3,}$/u.test(word.text) &&
      lexicon.isUnknown(word) &&
      !usage.isWidespread(word) &&
      !lexicon.isHarmless(word),
  );
  // The entity rules are asked what such a word and its neighbour would be, had they capitals.
  const inLowerCase = strangers.flatMap((word): Secret[] => {
    const at = words.indexOf(word);
    const pairs = [words.slice(Math.max(0, at - 1), at + 1), words.slice(at, at + 2)];
    const person = pairs.find((pair) => {
      const name = pair.map((one) => capitalised(one.text)).join(" ");
      const { start, end } = spanOf(pair);
      if (pair.length < 2 || end - start !== name.length || pair.some((one) => lexicon.isHarmless(one))) return false;
      return analyzer.entities(name).some(({ type }) => type === "person");
    });
    if (person) return [{ ...spanOf(person), kind: "person", rule: "name in lower case" }];
    const form = /^,? (?:sp\. z o\.o\.|\S+?(?=,? |\.?$))/u.exec(after(text, word.end))?.[0] ?? "";
    const isName =
      lexicon.language.standIns.beforeName.test(before(text, word.start)) ||
      (/["„“]$/u.test(before(text, word.start)) && /^[.,]?["”]/u.test(after(text, word.end))) ||
      [form, form.toUpperCase(), form.replace(/\p{L}/u, capitalised)].some((one) => isLegalForm(one, analyzer));
    if (isName) return [{ ...spanOf([word]), kind: "name", rule: "name in lower case" }];
    const isPaired = strangers.some((other) => areJoined(text, word, other) && text[word.end] === " ");
    return isPaired ? [{ ...spanOf([word]), kind: "doubt", rule: "unknown words" }] : [];
  });
  const isCased = (text.match(/\p{Ll}/gu)?.length ?? 0) > (text.match(/\p{Lo}/gu)?.length ?? 0);
  const inOtherScript = isCased ? words.filter((word) => /\p{Lo}{2}/u.test(word.text)) : [];
  const initials = spansOf(text, /(?<![\p{L}.])\p{Lu}\.(?: ?\p{Lu}\.)+/gu).filter(({ start, end }) => {
    const [letters] = lexicon.wordsOf(text.slice(start, end).replace(/[. ]/g, ""));
    return !lexicon.isIn("publicWords", letters!) && !isLegalForm(` ${text.slice(start, end)}`, analyzer);
  });
  return [
    ...inLowerCase,
    ...inOtherScript.map((word): Secret => ({ ...spanOf([word]), kind: "name", rule: "another script" })),
    ...initials.map((span): Secret => ({ ...span, kind: "person", rule: "initials" })),
  ];
}
