import { cleanText } from "../model/clean-text.ts";
import type { WordClass } from "../model/token.ts";

/** One spelling for look-ups: clean text with straight apostrophes. */
export const normalize = (word: string): string =>
  MAY_CHANGE.test(word) ? cleanText(word).replaceAll("’", "'") : word;

/** All but the Latin letters, digits and marks, which stay as they are. */
const MAY_CHANGE = /[^\0-\u00ac\u00ae-\u02ff]/;

export function fold(word: string): string {
  return normalize(word).toLowerCase();
}

/** The words of a list that is written with white space between them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.match(/\S+/g));
}

export interface FunctionWord {
  readonly lemma: string;
  readonly wordClass: WordClass;
}

/** Reads lists in which an entry is a word, or a lemma with its other forms: `be:am,is,are`. */
export function functionWords(lists: Partial<Record<WordClass, string>>): ReadonlyMap<string, FunctionWord> {
  const words = new Map<string, FunctionWord>();
  for (const [wordClass, list] of Object.entries(lists) as [WordClass, string][]) {
    for (const entry of wordSet(list)) {
      const forms = entry.split(/[:,]/);
      for (const form of forms) if (!words.has(form)) words.set(form, { lemma: forms[0]!, wordClass });
    }
  }
  return words;
}
