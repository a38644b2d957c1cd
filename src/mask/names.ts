// Finds the names of a sentence: those that its own words or its document show, and then by elimination, with the
// rules of name-rules.ts. A name is hidden whole, with the capitalised words that are joined to it.
import type { Analyzer } from "../entities/analyzer.ts";
import type { Entity } from "../model/entity.ts";
import { capitalised } from "../model/letter-case.ts";
import type { Span } from "../model/segment.ts";
import type { WordClass } from "../model/token.ts";
import { WEB_ADDRESS } from "./details.ts";
import { isLegalForm, legalFormOf, partiesIn } from "./glossary.ts";
import { areJoined, type Lexicon, runsOf, spanOf, type Word } from "./lexicon.ts";
import { type Evidence, NAME_RULES } from "./name-rules.ts";
import { after, before, joined, liesWithin, overlaps, type Secret, spansOf } from "./secret.ts";

/** What may stand before the first word of a sentence: a number, a label, a bullet. */
const BEFORE_SENTENCE = /^(?:\P{L}*(?:\p{Ll}|[IVXivx]{1,4})[.)])?\P{L}*$/u;
/** What a new sentence or an item of a list may follow within a text. */
const BEFORE_PART = /(?:(?:[\p{Ll}\d)]{5}[.?!]|:) ["„“(]?|[:;.] (?:\(?\w{1,3}\)|[\d.]+|[-–•]) )$/u;
/** A sentence that opens with a word of these classes does not open with a name. */
const OPENING_CLASSES = /^(?:ADP|[SC]CONJ|ADV|DET|PRON|PART|AUX|INTJ)$/;
/** The figures of `Velmora Partners 2` and of `Wólka 27/4`. */
const OWN_FIGURES = /^[ -]\d{1,4}\p{L}?(?:\/\d+)?(?![\p{L}\d]|[.,]\d| ?%)/u;
/** What makes one name of two: `Marlby-on-the-Wold`. */
const HYPHENATED_LINK = /^(?:-\p{Ll}+)+-$/u;
/** What belongs to a name although it has no capital: `de la Cruz`, `e-Velmora`, `Mar-pol`. */
const PREFIX = /(?<!\p{L})(?:(?:d[aeiu]|de la|del|v[ao]n(?: de[nr])?) |(?!non|pre|ex)\p{Ll}{1,3}-)$/u;
const SUFFIX = /^-(\p{Ll}+)/u;
/** So many words in capitals are a passage, and no name. Chosen by reading disclaimers. */
const SHORTEST_PASSAGE = 4;

/** A shorter word that no dictionary has is an abbreviation or a label. */
const SHORTEST_UNKNOWN_WORD = 5;

/** A text with what has been found in it so far. */
interface Sentence {
  readonly text: string;
  readonly words: readonly Word[];
  readonly entities: readonly Entity[];
  readonly details: readonly Secret[];
}

/** A word, with the first rule that applies to it. */
interface Judgement {
  readonly word: Word;
  readonly verdict: (typeof NAME_RULES)[number]["verdict"];
  readonly rule: string;
}

/** The names of a text, apart from those within its details. `given` are some that are known beforehand. */
export function findNames(sentence: Sentence, given: readonly Secret[], evidence: Evidence): Secret[] {
  const { text } = sentence;
  const { lexicon } = evidence;
  const { known, judgements, isQuantity } = judge(sentence, given, evidence);
  const names = [...known];
  for (const { word, verdict, rule } of judgements)
    if (verdict !== "public" && verdict !== "ordinary") names.push({ ...spanOf([word]), kind: verdict, rule });

  const ordinary = judgements.filter(({ verdict }) => verdict === "ordinary");
  for (const { word, rule } of [...ordinary, ...ordinary.toReversed()]) {
    const name = names.find((one) => areJoined(text, one, word) || areJoined(text, word, one));
    // A name in lower case takes in no capitalised word, but only an initial.
    if (!name || (word.text.length > 1 && !/\p{Lu}/u.test(text.slice(name.start, name.end)))) continue;
    // `Zeznaniom Gajewskiego` and `Zielony Drewmax` look alike, and only the second is one name.
    const kind = rule === "first word" && name.kind === "person" ? "doubt" : name.kind;
    names.push({ ...name, ...spanOf(name.start < word.start ? [name, word] : [word, name]), kind });
  }
  const belongTogether = (left: Span, right: Span): boolean =>
    areJoined(text, left, right) || HYPHENATED_LINK.test(text.slice(left.end, right.start));
  const withAffixes = (name: Secret): Secret => {
    const [suffix = "", tail = ""] = SUFFIX.exec(after(text, name.end)) ?? [];
    // An ending stays, as in `Acme-nak`, and so does a word such as that of `Acme-branded`.
    const [word, inflected] = lexicon.wordsOf(`${tail} name${tail}`);
    const stays = !inflected || inflected.stem === "name" || lexicon.isTerm(word!) || lexicon.isFormedAsTerm(word!);
    // Half of a word that a line break has cut, as in `Usłu- gi`, cannot be told from a name.
    if (/^- \p{Ll}/u.test(after(text, name.end))) return { ...name, kind: "doubt" };
    const start = name.start - (PREFIX.exec(before(text, name.start))?.[0].length ?? 0);
    return { ...name, start, end: name.end + (stays ? 0 : suffix.length) };
  };
  return joined(names, belongTogether)
    .map(withAffixes)
    .map((name) => {
      const figures = { start: name.end, end: name.end + (OWN_FIGURES.exec(after(text, name.end))?.[0].length ?? 0) };
      const isFirm = name.rule === "company" || name.rule === "business";
      const isPerson =
        name.kind === "name" && !isFirm && lexicon.language.standIns.endsInPerson.test(before(text, name.end));
      return { ...name, ...(!isQuantity(figures) && { end: figures.end }), ...(isPerson && { kind: "person" }) };
    });
}

/** The names that are known without the rules, and the rules' verdict on each other capitalised word. */
export function judge(
  { text, words: allWords, entities, details }: Sentence,
  given: readonly Secret[],
  evidence: Evidence,
): { known: Secret[]; judgements: Judgement[]; isQuantity(figures: Span): boolean } {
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
  const publicSpans = [
    ...spansOf(text, language.standIns.publicNames),
    ...ofTypes("court", "act"),
    ...lexicon.publicPhrasesIn(words),
  ];
  const parties = [...given, ...partiesIn(text, entities, analyzer, lexicon), ...mentionsIn(text, words, evidence)];
  const uncapitalised = uncapitalisedNamesIn(text, words, evidence).filter((name) => !liesWithin(parties, name));
  const known = [...parties, ...uncapitalised].filter(
    (name) => !liesWithin([...publicSpans, ...ofTypes("journal"), ...details], name),
  );
  const defined = glossaries.flatMap(({ terms }) => terms.findIn(allWords).map((term) => spanOf(term.words)));
  const headings = headingsIn(text, allWords, lexicon);
  // In lower case, since taggers take any capitalised word for a name.
  const tagged = language.tag(language.tokenize(text.replace(/\p{Lu}/gu, (letter) => letter.toLowerCase()[0]!)));
  const classAt = (start: number): WordClass | undefined => tagged.find((token) => token.start === start)?.wordClass;
  const isFirst = (word: Word): boolean => BEFORE_SENTENCE.test(text.slice(0, word.start));
  const isInHeading = (word: Word): boolean => liesWithin(headings, word) || BEFORE_PART.test(before(text, word.start));
  const opensSentence = (word: Word): boolean => {
    // An initial, or the `Will` of `Will Okafor`, is no function word.
    if (text[word.end] === "." && word.text.length === 1) return false;
    if (lexicon.isIn("nameWords", word) && /^ \p{Lu}\p{Ll}/u.test(after(text, word.end))) return false;
    if (lexicon.isFunctionWord(word)) return isFirst(word) || isInHeading(word);
    if (!isFirst(word) || lexicon.isUnknown(word) || lexicon.mayBeName(word)) return false;
    // A verb may be a name all the same: `Whispering Pines`, `Drew denied it`.
    if (classAt(word.start) === "VERB") return !lexicon.isFormedAsTerm(word) && classAt(word.end + 1) !== "VERB";
    return OPENING_CLASSES.test(classAt(word.start) ?? "");
  };

  const open = words.filter((word) => !overlaps(known, word) && !opensSentence(word));
  const judgements = runsOf(text, open).flatMap((run) =>
    run.map((word): Judgement => {
      const occurrence = {
        ...evidence,
        word,
        run,
        before: before(text, word.start),
        beforeRun: before(text, run[0]!.start),
        after: after(text, word.end),
        followsArticle: language.standIns.beforeTerm.test(before(text, run[0]!.start)),
        isPublic: liesWithin(publicSpans, word),
        isPlace: liesWithin(ofTypes("place"), word),
        isDefined: liesWithin(defined, word),
        isFirst: isFirst(word),
        isInHeading: isInHeading(word),
        wordClass: classAt(word.start),
        nextClass: tagged.find((token) => token.start >= word.end && !language.isNegation(token.text))?.wordClass,
      };
      const { name, verdict } = NAME_RULES.find(({ applies }) => applies(occurrence))!;
      // Where a party's name is known, the terms beside it are no part of it: `Acme Products`.
      const parties = known.filter(({ rule }) => rule === "party");
      const precedesParty = parties.some((party) => areJoined(text, run.at(-1)!, party));
      const followsParty = run.length === 1 && parties.some((party) => areJoined(text, party, word));
      const standsApart = liesWithin(headings, word) || ((precedesParty || followsParty) && lexicon.isTerm(word));
      return { word, verdict: verdict === "ordinary" && standsApart ? "public" : verdict, rule: name };
    }),
  );
  const isQuantity = (figures: Span): boolean =>
    overlaps(closed, figures) ||
    (/^ \p{Ll}/u.test(after(text, figures.end)) && /^(?:NOUN|ADJ)$/.test(classAt(figures.end + 1) ?? ""));
  return { known, judgements, isQuantity };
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

/** Whether an abbreviated legal form follows a word, in any letter case: ` s.a.`, ` ltd`. */
function hasLegalForm(text: string, word: Word, analyzer: Analyzer): boolean {
  const form =
    /^,? (?:\p{L}{1,4}\.(?: \p{L} )?(?=\p{L}+\.))*\p{L}{1,4}(?!\p{L})\.?/u.exec(after(text, word.end))?.[0] ?? "";
  const isAbbreviation = /\..+\./.test(form) || analyzer.language.isCommonWord(form.replace(/\P{L}/gu, "")) !== true;
  return (
    form !== "" &&
    isAbbreviation &&
    [form, form.toUpperCase(), form.replace(/\p{L}/u, capitalised)].some((one) => isLegalForm(one, analyzer))
  );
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
        return (lexicon.isUnknown(first) && !usage.isWidespread(first)) || hasLegalForm(text, last, analyzer);
      }
      if (!last.hasCapital && !lexicon.isUnknown(last)) return false;
      // A party may be called `ITS`, which is no pronoun where the next word is in lower case.
      const standsOut = /^\p{Lu}{2,}$/u.test(first.text) && /^\P{L}+\p{Ll}/u.test(after(text, first.end));
      const isPlainlyName = isWhole
        ? own.length > 1 || !lexicon.isFunctionWord(first) || standsOut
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
    const isName =
      lexicon.language.standIns.beforeName.test(before(text, word.start)) ||
      (/["„“]$/u.test(before(text, word.start)) && /^[.,]?["”]/u.test(after(text, word.end))) ||
      hasLegalForm(text, word, analyzer);
    if (isName) return [{ ...spanOf([word]), kind: "name", rule: "name in lower case" }];
    const isPartOfWord = text[word.start - 1] === "-" || /^(?:-|\. \p{Ll})/u.test(after(text, word.end));
    const isDerived = lexicon.language.standIns.termEnding.test(word.text);
    if (isPartOfWord || isDerived || word.text.length < SHORTEST_UNKNOWN_WORD) return [];
    return [{ ...spanOf([word]), kind: "doubt", rule: "unknown word" }];
  });
  const isCased = (text.match(/\p{Ll}/gu)?.length ?? 0) > (text.match(/\p{Lo}/gu)?.length ?? 0);
  const inOtherScript = isCased ? words.filter((word) => /\p{Lo}{2}/u.test(word.text)) : [];
  const initials = spansOf(text, /(?<![\p{L}.])\p{Lu}\.(?: ?\p{Lu}\.)+/gu).filter(({ start, end }) => {
    const letters = text.slice(start, end).replaceAll(" ", "");
    return ![...lexicon.language.standIns.publicWords].includes(letters) && !isLegalForm(` ${letters}`, analyzer);
  });
  return [
    ...inLowerCase,
    ...words
      .filter((word) => !word.hasCapital && !lexicon.isHarmless(word) && hasLegalForm(text, word, analyzer))
      .map((word): Secret => ({ ...spanOf([word]), kind: "name", rule: "name in lower case" })),
    ...spansOf(text, lexicon.language.standIns.doubts).map(
      (span): Secret => ({ ...span, kind: "doubt", rule: "name in lower case" }),
    ),
    ...inOtherScript.map((word): Secret => ({ ...spanOf([word]), kind: "name", rule: "another script" })),
    ...initials.map((span): Secret => ({ ...span, kind: "person", rule: "initials" })),
  ];
}
