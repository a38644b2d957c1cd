import { plainWords } from "../../model/words.ts";
import type { Grammar } from "./grammar.ts";

const MAX_WORDS = 300;
export const MAX_HEADING_WORDS = 12;
/** So many families must have a list item with no verb, or a line such as a case reference, for it to be a set form. */
const FAMILIES_OF_A_FORM = 3;
const MIN_LIST_ITEM_WORDS = 5;
/** A text with no verb is a list of references or amounts if more than this share of it is figures. */
const MAX_FIGURES = 0.4;
export const SMALL_START = /^["'„“«‘([]?\p{Ll}/u;
export const DEFINITION = /^[^,;:()\d]{2,60} [-–—] \p{L}/u;
const ENDS_ON_REDACTION = /\[[^\p{L}\p{N}]*\]\W*$/u;
const CLOSED = /[.!?][)\]"'”’»]*$/u;
const CONTINUED = /[,;:]$/;
const BLANK = /[_.…]{4,}|…{2,}|(?:\. ){4,}/u;
const CONTENTS_LINE = /(?:[_.…] ?){3,}\s*\d+(?:\s|$)/u;
const DEBRIS =
  /\/s\/|[|\\~^{}<>=\p{Co}\p{Cc}\uFFFD]|-{3,}|(?:(?<!\S)\p{L} ){4,}|\p{Ll}- (?!(?:\p{L}{1,4}) )\p{Ll}|\p{Ll}{3}\.\p{Lu}\p{Ll}/u;
const PLACEHOLDER = /\$\{[\w.]+\}|\{\{ ?[\w.]+ ?\}\}/g;
export const LETTER_SPACED = /^(?:\p{L} ){4,}\p{L} ?:?$/u;
const LABEL = /(?:(?<=^|[\s.])(?:\p{L}|[ivx]{2,4})|(?<=^|[:;,] |\p{L} )\d{1,2}\p{L}?)$/u;

/** Where a text stands among its neighbours in most of its documents. */
export interface Surroundings {
  /** The text before it leads into a list, or is an item of one. */
  readonly inList: boolean;
  /** That list has a lead-in, which is shown with the item. */
  readonly hasLeadIn: boolean;
  /** The text after it is a sentence of some length, as it is after a heading. */
  readonly leadsProse: boolean;
  /** The text after that one is, as it is after a heading with a subheading or a lead-in. */
  readonly nearsProse: boolean;
  /** The text after it starts with a small letter. */
  readonly runsOn: boolean;
  /** The text before it is long and stops with no mark, so the two may be one sentence. */
  readonly afterBreak: boolean;
  /** How many families have the same words as a sentence of their own. */
  readonly families: number;
}

/** Whether a text is anything but prose: page furniture, a contents line, a form, figures or scanning debris. */
export function isNoise(text: string, grammar: Grammar): boolean {
  const words = plainWords(text);
  const chunks = chunksOf(text);
  const spelled = chunks.filter((chunk) => /\p{L}{3}/u.test(chunk)).length;
  const figures = chunks.filter(isFigure).length;
  if (words.length > MAX_WORDS || spelled < 2 || spelled < figures) return true;
  if (
    DEBRIS.test(text.replace(PLACEHOLDER, "field")) ||
    ENDS_ON_REDACTION.test(text.slice(-20)) ||
    CONTENTS_LINE.test(text) ||
    grammar.isFurniture(text)
  )
    return true;
  return BLANK.test(text) && (words.length <= MAX_HEADING_WORDS || BLANK.test(text.slice(-6)));
}

function chunksOf(text: string): string[] {
  return text.split(/\s+/).filter((chunk) => /[\p{L}\p{N}]/u.test(chunk));
}

function isFigure(chunk: string): boolean {
  return /\p{N}/u.test(chunk);
}

/** Whether it is a line of a set form, such as the head of a judgment, or one word spaced out for emphasis. */
export function isSetLine(text: string, surroundings: Surroundings, grammar: Grammar): boolean {
  if (surroundings.families < (SMALL_START.test(text) ? FAMILIES_OF_A_FORM : 2)) return false;
  if (LETTER_SPACED.test(text)) return grammar.language.isCommonWord(text.replace(/[ :]/g, "").toLowerCase()) === true;
  return (
    grammar.isSetLine(text) &&
    !DEBRIS.test(text) &&
    !grammar.isFurniture(text) &&
    !grammar.endsUnfinished(text) &&
    bracketsClose(text)
  );
}

/** Whether it is an item that needs its lead-in to be understood. */
export function isListItem(text: string, surroundings: Surroundings): boolean {
  return SMALL_START.test(text) && surroundings.inList && surroundings.hasLeadIn;
}

/** Whether it begins as a sentence or a list item does, and not in the middle of one. */
export function startsWell(text: string, surroundings: Surroundings, grammar: Grammar): boolean {
  if (isListItem(text, surroundings)) return true;
  if (SMALL_START.test(text)) return surroundings.inList && !grammar.startsDependent(text);
  if (surroundings.families === 1 && (surroundings.afterBreak || grammar.startsDependent(text))) return false;
  return /^(?:["'„“«‘([]?\p{L}|\d{1,3} \p{Ll})/u.test(text.replace(PLACEHOLDER, "field"));
}

/** Whether it ends as a sentence, a list item or a heading does. */
export function endsWell(text: string, surroundings: Surroundings, grammar: Grammar): boolean {
  const recurs = surroundings.families > 1;
  if (grammar.endsUnfinished(text)) return false;
  if (CLOSED.test(text)) return true;
  if (CONTINUED.test(text)) return !text.endsWith(",") || surroundings.inList || DEFINITION.test(text);
  if (!recurs || surroundings.runsOn || SMALL_START.test(text)) return false;
  // A heading that ends in a plain number is a line of the contents.
  if (plainWords(text).length <= MAX_HEADING_WORDS) return /[\p{L})]$/u.test(text);
  // A sentence may lack its stop. A line that was cut before a capital mostly ends in one too, inside a name.
  return /\s\p{Ll}{3,}$/u.test(text) && grammar.shapeOf(text).isClause;
}

/**
 * Whether it says something by itself. Choosing by saving per word favours whatever the splitter has cut short, so
 * a text must show a verb, or be a definition, or be a heading or lead-in that unrelated documents have too.
 */
export function standsAlone(text: string, surroundings: Surroundings, grammar: Grammar): boolean {
  const recurs = surroundings.families > 1;
  const small = SMALL_START.test(text);
  const closed = CLOSED.test(text);
  if (!grammar.knowsVerbs) return closed || recurs;
  const { isClause, hasFiniteVerb, awaitsVerb, startsOnPreposition, endsOnVerb } = grammar.shapeOf(text);
  const isSetForm = surroundings.families >= FAMILIES_OF_A_FORM;
  const leadsIn = text.endsWith(":");
  const chunks = chunksOf(text);
  const words = plainWords(text);
  const isProse = words.filter(isFigure).length <= MAX_FIGURES * words.length;
  const isLong = chunks.length > MAX_HEADING_WORDS;
  if (small && !(isClause && grammar.startsMainClause(text))) {
    if (chunks.length < MIN_LIST_ITEM_WORDS || !isProse || (leadsIn && (endsOnVerb || !isLong))) return false;
    return isListItem(text, surroundings) || (isSetForm && !startsOnPreposition && !leadsIn);
  }
  if (isClause) return !leadsIn || grammar.completesLeadIn(text) || (recurs && !endsOnVerb);
  if (DEFINITION.test(text) && !startsOnPreposition && (closed || ((recurs || isLong) && !leadsIn))) return true;
  // The count of verbs is easily misled in a long sentence; a long text with none describes a party or a purpose.
  if (isLong && isProse && (!surroundings.afterBreak || grammar.isSentenceStart(chunks[0]!))) {
    if (hasFiniteVerb ? closed : !awaitsVerb && !(leadsIn && endsOnVerb) && (recurs || surroundings.hasLeadIn))
      return true;
  }
  if (/[,;]$/.test(text)) return false;
  if (!recurs || grammar.startsPreface(text)) return false;
  const unmarked = !closed && !leadsIn;
  if (/\p{N}/u.test(text)) return unmarked && !startsOnPreposition && isSetForm;
  return unmarked || !startsOnPreposition;
}

/** Whether its brackets and quotation marks are closed, and no heading is glued to it. */
export function holdsTogether(text: string, grammar: Grammar): boolean {
  return (
    bracketsClose(text) &&
    (text.match(/["„“”«»]|,,(?=\p{L})/gu)?.length ?? 0) % 2 === 0 &&
    !hasGluedHeading(text, grammar)
  );
}

function bracketsClose(text: string): boolean {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    if (bracket === "(" || bracket === "[") depth++;
    else if (depth > 0) depth--;
    else if (!LABEL.test(text.slice(0, index))) return false;
  }
  return depth === 0;
}

function hasGluedHeading(text: string, grammar: Grammar): boolean {
  if (!/\p{Ll}/u.test(text)) return false;
  if (/^\p{Lu}{4,}(?: \p{Lu}+)+[.:]? \p{Lu}\p{Ll}* \p{Ll}/u.test(text)) return true;
  const titleCase = !/(?<!\p{L})\p{Ll}{5}/u.test(text);
  if (titleCase) return false;
  for (const [, word] of text.matchAll(/(?<=[\p{L}\p{N}][.:]? (?:[-–—] )?)(\p{Lu}\p{Ll}*)(?=[ ,])/gu)) {
    if (grammar.isSentenceStart(word!)) return true;
  }
  return false;
}
