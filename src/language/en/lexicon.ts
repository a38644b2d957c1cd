import { wordSet } from "../words.ts";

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
const MOST_AFFIXES = 3;

/** Whether a word is known, or made from a known one: `sublicensees`, `unenforceability`. */
export function isDerivable(word: string, isKnown: (word: string) => boolean, affixes = MOST_AFFIXES): boolean {
  if (LEGAL_WORDS.has(word) || isKnown(word)) return true;
  if (affixes === 0 || word.length < 5) return false;
  const bases = [word.replace(PREFIX, ""), ...SUFFIXES.map(([suffix, ending]) => word.replace(suffix, ending))];
  return bases.some((base) => base !== word && isDerivable(base, isKnown, affixes - 1));
}

/** The singular of a regular plural. */
export function singular(word: string): string {
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|(?<=..[^sui'])s$/, "");
}
