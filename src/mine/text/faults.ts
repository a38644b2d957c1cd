import { plainWords } from "../../model/words.ts";
import type { Grammar } from "./grammar.ts";

const MAX_WORDS = 300;
const MAX_HEADING_WORDS = 12;
/** A longer text with a capital and a full stop is taken for a sentence, even if the tagger finds no verb in it. */
const SURELY_A_SENTENCE = 12;
const CLOSED = /[.!?][)\]"'”’»]*$/u;
const CONTINUED = /[,;:]$/;
const BLANK = /[_.…]{4,}|…{2,}|(?:\. ){4,}/u;
const CONTENTS_LINE = /(?:[_.…] ?){3,}\s*\d+(?:\s|$)/u;
const DEBRIS =
  /\/s\/|[|\\~^{}<>=\p{Co}\p{Cc}\uFFFD]|-{3,}|(?:(?<!\S)\p{L} ){4,}|\p{Ll}- (?!(?:\p{L}{1,4}) )\p{Ll}|\p{Ll}{3}\.\p{Lu}\p{Ll}/u;
const LABEL = /(?<=^|\s)(?:\p{L}|[ivx]{2,4}|\d{1,2}\p{L}?)$/u;

/** Where a text stands among its neighbours in most of its documents. */
export interface Setting {
  /** The text before it leads into a list, or is an item of one. */
  readonly inList: boolean;
  /** The text after it starts with a small letter. */
  readonly runsOn: boolean;
  /** Unrelated documents have the same words as a sentence of their own. */
  readonly recurs: boolean;
}

/** Whether a text is anything but prose: page furniture, a contents line, a form, figures or scanning debris. */
export function isNoise(text: string, grammar: Grammar): boolean {
  const words = plainWords(text);
  const chunks = text.split(/\s+/).filter((chunk) => /[\p{L}\p{N}]/u.test(chunk));
  const spelled = chunks.filter((chunk) => /\p{L}{3}/u.test(chunk)).length;
  const figures = chunks.filter((chunk) => /\p{N}/u.test(chunk)).length;
  if (words.length > MAX_WORDS || spelled < 2 || spelled < figures) return true;
  if (DEBRIS.test(text) || CONTENTS_LINE.test(text) || grammar.isFurniture(text)) return true;
  return BLANK.test(text) && (words.length <= MAX_HEADING_WORDS || BLANK.test(text.slice(-6)));
}

/** Whether it begins as a sentence or a list item does, and not in the middle of one. */
export function startsWell(text: string, setting: Setting, grammar: Grammar): boolean {
  if (/^["'„“«‘([]?\p{Ll}/u.test(text)) return (setting.inList || setting.recurs) && !grammar.startsDependent(text);
  return /^(?:["'„“«‘([]?\p{L}|\d+ \p{Ll})/u.test(text);
}

/** Whether it ends as a sentence, a list item or a heading does. */
export function endsWell(text: string, setting: Setting, grammar: Grammar): boolean {
  if (CLOSED.test(text)) return !(setting.runsOn && grammar.endsUnfinished(text));
  if (grammar.endsUnfinished(text)) return false;
  if (CONTINUED.test(text)) return !text.endsWith(",") || setting.inList;
  // What is left is a heading. One that ends in a plain number is a line of the contents; "I C 508/13" is not plain.
  return (
    !setting.runsOn && /^[^\p{Ll}].*(?:[\p{L})]|\d\/\d+)$/u.test(text) && plainWords(text).length <= MAX_HEADING_WORDS
  );
}

/**
 * Whether it says something by itself. A heading, a list item with no verb or the lead-in to a list does only if it
 * is a set form; and with no verbs to go by, the splitter's word is taken.
 */
export function standsAlone(text: string, setting: Setting, grammar: Grammar): boolean {
  const small = /^\P{L}?\p{Ll}/u.test(text);
  if (!small && CLOSED.test(text) && (!grammar.knowsVerbs || plainWords(text).length > SURELY_A_SENTENCE)) return true;
  const { isClause, startsOnPreposition, endsOnVerb } = grammar.shapeOf(text);
  const leadsIn = text.endsWith(":");
  if (leadsIn && endsOnVerb) return setting.recurs && isClause;
  if (isClause) return !small || setting.recurs || grammar.startsMainClause(text);
  return setting.recurs && !(startsOnPreposition && (small || leadsIn));
}

/** Whether its brackets and quotation marks are closed, and no heading is glued to it. */
export function holdsTogether(text: string, grammar: Grammar): boolean {
  return bracketsClose(text) && (text.match(/["„“”«»]/g)?.length ?? 0) % 2 === 0 && !hasGluedHeading(text, grammar);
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
