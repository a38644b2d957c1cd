import type { WordClass } from "../model/token.ts";

const NOT_PLAIN = /[^ -¬®-˿]/;

/** One spelling for look-ups: composed letters, straight apostrophes, no soft hyphens. */
export function normalize(word: string): string {
  if (!NOT_PLAIN.test(word)) return word;
  return word
    .replace(/[\u00ad\u2060]/g, "")
    .replaceAll("’", "'")
    .normalize("NFC");
}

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
