import type { Token } from "../../model/token.ts";
import type { Tokenizer } from "../pack.ts";
import { tokenize as plainTokens } from "../tokenize.ts";
import { wordSet } from "../words.ts";

export const negations = wordSet("not n't no never neither nor none nothing nobody nowhere without cannot");

/** Negations and modal verbs are left out: they decide what a clause means. */
export const stopWords = wordSet(`
  a an the this that these those such each any some all both either other another same
  i me my we us our you your he him his she her it its they them their itself themselves 's
  who whom whose which what where when how there here
  am is are was were be been being has have had having do does did
  of in on at by for from to with into onto upon as about through
  and or but if than then so also whether
  hereby herein hereof hereto hereunder herewith thereby therein thereof thereto thereunder
`);

/** Words of legal writing that the model's small lexicon lacks. */
const LEGAL_WORDS = wordSet(`
  addendum aforesaid arbitrator bylaw copyright covenant derogate encumbrance estoppel forthwith hereafter hereby herein
  hereinafter hereof hereto hereunder herewith howsoever indemnify indemnitee indemnitor indemnity injunction injunctive
  invoice lessee lessor lien majeure ordinance rebate recital redact severability thereafter thereby therein thereof
  thereto thereunder trademark undersigned warranty whatsoever whereof
  counterparty everything executory hereinabove monies thereupon timeframe whereupon
`);

/** Likelier nouns than verbs, where no sentence tells. */
export const ING_NOUNS = wordSet("undertaking holding proceeding meaning hearing finding ruling beginning writing");

const PREFIX = /^(?:sub|non|un|re|pre|co)(?=.{5})/;
const SUFFIXES: readonly (readonly [RegExp, string])[] = [
  [/ies$/, "y"],
  [/(?<=ss|x|ch|sh)es$/, ""],
  [/(?<![su])s$/, ""],
  [/ability$/, "able"],
  [/(?<=.{5})(?:ed|ing|ee|or|er|able|ment|ity)$/, ""],
  [/(?<=.{5})(?:ed|ing|ee|or|er|able|ity)$/, "e"],
];
const MAX_AFFIXES = 3;

/** Whether a word is known, or made from a known one: `sublicensees`, `unenforceability`. */
export function isDerivable(word: string, isKnown: (word: string) => boolean, affixes = MAX_AFFIXES): boolean {
  if (LEGAL_WORDS.has(word) || isKnown(word)) return true;
  if (affixes === 0 || word.length < 5) return false;
  const bases = [word.replace(PREFIX, ""), ...SUFFIXES.map(([suffix, ending]) => word.replace(suffix, ending))];
  return bases.some((base) => base !== word && isDerivable(base, isKnown, affixes - 1));
}

/** The singular of a regular plural. */
export function singular(word: string): string {
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|(?<=..[^sui'])s$/, "");
}

const APOSTROPHE = /['’]/;
const CLITIC = /^(?:s|d|m|ll|re|ve)$/i;

/** Makes one word of a clitic with its apostrophe: `Buyer` `'s`, `does` `n't`. */
export function tokenize(text: string): Token[] {
  const plain = plainTokens(text);
  if (!APOSTROPHE.test(text)) return plain;
  const word = (start: number, end: number): Token => ({ kind: "word", text: text.slice(start, end), start, end });
  const tokens: Token[] = [];
  for (const token of plain) {
    const mark = tokens.at(-1);
    const host = tokens.at(-2);
    const isAttached = host && mark?.end === token.start && host.end === mark.start && /^['’]$/.test(mark.text);
    if (isAttached && /^t$/i.test(token.text) && /.n$/i.test(host.text)) {
      tokens.splice(-2, 2, word(host.start, host.end - 1), word(host.end - 1, token.end));
    } else if (isAttached && CLITIC.test(token.text) && (host.kind !== "punctuation" || host.text === ".")) {
      tokens.splice(-1, 1, word(mark.start, token.end));
    } else tokens.push(token);
  }
  return tokens;
}

export const tokenizer: Tokenizer = { characters: APOSTROPHE, tokenize };
