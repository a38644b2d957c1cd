// The default strategy's stricter test: an item can be translated without guessing at a case, a subject or the rest of
// its sentence. The other strategies also list the items of a list, which they show with their lead-in.
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { isAllCapitals, isCapitalised } from "../../model/letter-case.ts";
import { plainWords } from "../../model/words.ts";
import type { ItemKind } from "../../model/worklist.ts";
import type { Grammar } from "./grammar.ts";
import {
  DEFINITION,
  isSetLine,
  LETTER_SPACED,
  MAX_HEADING_WORDS,
  SMALL_START,
  type Surroundings,
} from "./well-formed.ts";

/** Fewer families may share a table's cell or a product's name, unless prose follows it. */
const FAMILIES_OF_A_HEADING = 3;
/** A short line that so many have is a formula, whatever its grammar, as `IN THE NAME OF THE REPUBLIC` is. */
const FAMILIES_OF_A_FORMULA = 12;
/** With more of its words in names and figures, a text gives particulars, and there is little to translate. */
const MAX_PARTICULARS = 0.35;
/** `to` and `from`, or `and` and `or`, are stop words that change the meaning. */
const WEIGHTY_CLASSES: readonly string[] = ["ADP", "CCONJ"];
/** `(...)` is no field, but a name that the publisher has taken out. */
const FORM_FIELD = /(?<![(.])[_.…]{3,}[^\p{L}\p{N})]*$|[☐□]/u;
/** The term that a definition opens with is a name, whatever its words. */
const DEFINED_NAME = /^["„“«]\p{Lu}[^"”“»]{0,60}["”“»](?= \p{Ll})/u;
/** It has its capital from its place, and is no name, though the dictionary lacks it. */
const OPENING_ABBREVIATION = /^\p{Lu}\p{Ll}+\.(?= \p{Ll})/u;

/** A name is a capitalised word that is not in the dictionary, or is there only as a name. */
const isName = (word: string, language: Language): boolean =>
  isCapitalised(word) && !language.isStopWord(word) && language.isCommonWord(word) === false;

const isParticular = (word: string, language: Language): boolean => /\p{N}/u.test(word) || isName(word, language);

const isInTitleCase = (text: string): boolean => !/(?<!\p{L})\p{Ll}{5}/u.test(text);

const writtenWords = (text: string): string[] => text.match(/\p{L}+|\p{N}+/gu) ?? [];

export const hasName = (text: string, language: Language): boolean =>
  writtenWords(text).some((word) => isName(word, language));

/** Whether its opening figure counts nothing, and so ends a reference that was cut off: `[ust.] 1 otrzymuje brzmienie:`. */
function startsInReference(text: string, grammar: Grammar): boolean {
  const [, rest, next] = /^\d+ ((\p{Ll}+).*)/u.exec(text) ?? [];
  if (!rest || !next) return false;
  if (grammar.language.clauses.cutCitation?.test(text)) return true;
  return grammar.language.isStopWord(next) || grammar.endsUnfinished(next) || grammar.shapeOf(rest).startsOnVerb;
}

/** What a well-formed whole text is listed as, or undefined if it needs the text around it. */
export function kindOf(text: string, surroundings: Surroundings, grammar: Grammar): ItemKind | undefined {
  const { language } = grammar;
  if (isSetLine(text, surroundings, grammar)) return "heading";
  if (FORM_FIELD.test(text) || grammar.leansBack(text) || startsInReference(text, grammar)) return undefined;
  const words = writtenWords(text);
  const particulars = words.filter((word) => isParticular(word, language)).length;
  const isSmall = SMALL_START.test(text);
  const isShort = words.length <= MAX_HEADING_WORDS;
  if (!grammar.knowsVerbs) return isSmall ? undefined : isShort && !/[.!?]$/.test(text) ? "heading" : "sentence";

  const { families } = surroundings;
  const { isClause, hasFiniteVerb, startsOnPreposition, startsOnVerb, endsOnObject } = grammar.shapeOf(text);
  const isPhrase = (): boolean => !startsOnPreposition && grammar.isInDictionaryCase(text);
  const leadsIn = text.endsWith(":");
  const isTitle = isInTitleCase(text) && words.filter(isCapitalised).length > words.length / 2;
  if (DEFINITION.test(text) && !leadsIn && !isTitle && isPhrase()) return "sentence";
  if (!isSmall && isShort && (isTitle || !(isClause && /[.!?:]\W*$/.test(text)))) {
    if (/[,;]$/.test(text)) return undefined;
    if (families >= FAMILIES_OF_A_FORMULA) return "heading";
    const isShared = families >= FAMILIES_OF_A_HEADING || (families > 1 && surroundings.leadsProse);
    if (isShared && particulars === 0 && isPhrase()) return "heading";
    if (!hasFiniteVerb || (isTitle && /\p{Ll}/u.test(text))) return undefined;
  }
  // A lead-in must be whole without its list, as `The Buyer shall refund these costs:` is.
  const isWhole = isShort ? isClause && endsOnObject && families > 1 : endsOnObject && (isClause || !hasFiniteVerb);
  if (leadsIn && !grammar.completesLeadIn(text) && !isWhole) return undefined;
  if (isSmall) {
    const leansOnLeadIn =
      (startsOnVerb && !grammar.hasCaselessSubject(text)) ||
      startsOnPreposition ||
      grammar.startsOpener(text) ||
      /^\S+ \d/.test(text);
    return isClause && !leansOnLeadIn && !leadsIn && grammar.namesSubject(text) ? "sentence" : undefined;
  }
  // A long text with no verb describes a party or a purpose.
  if (!hasFiniteVerb) return families > 1 && isPhrase() ? "sentence" : undefined;
  const isParticulars = particulars > MAX_PARTICULARS * words.length && families === 1;
  return isParticulars || text.endsWith(",") ? undefined : "sentence";
}

/** Whether a line of one or two words is a heading, and no party's name, label of a signature or cell of a table. */
export function isShortHeading(text: string, surroundings: Surroundings, grammar: Grammar): boolean {
  const { language } = grammar;
  const { families, leadsProse, nearsProse } = surroundings;
  if (families >= FAMILIES_OF_A_HEADING && grammar.isSetLine(text)) return true;
  // The first word of a sentence may have a line to itself.
  if (surroundings.runsOn && !text.endsWith(":") && !isAllCapitals(text)) return false;
  // A lone word needs more to speak for it, since it is as often a party's name or a field of a form.
  const isPlaced = text.includes(" ")
    ? (families > 1 && leadsProse) || (families >= FAMILIES_OF_A_HEADING && nearsProse)
    : families >= FAMILIES_OF_A_HEADING && leadsProse;
  return (
    (isPlaced || (families >= FAMILIES_OF_A_FORMULA && isAllCapitals(text))) &&
    plainWords(text).every((word) => !language.isStopWord(word) && language.isCommonWord(word) !== false) &&
    !grammar.isFurniture(text) &&
    !grammar.endsUnfinished(text) &&
    grammar.isInDictionaryCase(text)
  );
}

/** The same for texts that differ only in names, figures, inflection, letter spacing and words of no weight. */
export function gistOf(text: string, analyzer: Analyzer): string {
  if (LETTER_SPACED.test(text)) return gistOf(text.replaceAll(" ", ""), analyzer);
  const { language } = analyzer;
  const light = plainWords(language.clauses.lightWords ?? "").map((word) => analyzer.reading(word).lemma);
  const entities = /\p{N}/u.test(text) ? analyzer.entities(text) : [];
  const plain = entities
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)} 0 ${rest.slice(end)}`, text)
    .replace(DEFINED_NAME, " 0 ");
  const words = writtenWords(plain.replace(OPENING_ABBREVIATION, (word) => word.toLowerCase()));
  // Inside a sentence a capital marks a party, a place or a defined term, unless every noun has one.
  const isProse = words.some((word) => /^\p{Ll}{3}/u.test(word) && !language.isStopWord(word));
  const tellsNames = isProse && !language.standIns.ordinaryNoun;
  const isLight = (word: string, at: number): boolean =>
    isParticular(word, language) ||
    (tellsNames && isCapitalised(word) && (at > 0 || !text.startsWith(word))) ||
    (language.isStopWord(word) && !WEIGHTY_CLASSES.includes(analyzer.reading(word).wordClass));
  return words
    .filter((word, at) => language.isNegation(word) || !isLight(word, at))
    .map((word) => analyzer.reading(word.toLowerCase()).lemma)
    .filter((lemma) => !light.includes(lemma))
    .join(" ");
}
