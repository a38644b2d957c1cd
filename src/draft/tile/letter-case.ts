import type { Language } from "../../language/language.ts";
import { capitalised, isAllCapitals } from "../../model/letter-case.ts";

interface SourceWords {
  readonly text: string;
  readonly opensSentence: boolean;
}

const isShouted = (text: string): boolean => isAllCapitals(text) && /\p{L}{7}|\p{L}{2}\s+\p{L}{2}/u.test(text);
const hasOwnCapital = ({ text, opensSentence }: SourceWords): boolean =>
  /\p{Lu}/u.test(opensSentence ? text.replace(/\p{L}/u, "") : text);

const titled = (text: string, language: Language): string =>
  text.replace(/\p{L}+/gu, (word) => (language.isStopWord(word) ? word : capitalised(word)));

/** Takes off the capitals that a translation has only from where it was found, and puts on those of the input. */
export function recased(text: string, found: SourceWords, input: SourceWords, language: Language): string {
  if (isShouted(input.text)) return isAllCapitals(found.text) ? text : text.toUpperCase();
  const isOrdinary = (word: string): boolean => word.length > 1 && language.isCommonWord(word.toLowerCase()) !== false;
  const lowered = (words: string, pattern: RegExp): string =>
    words.replace(pattern, (word) => (isOrdinary(word) || word === "A" ? word.toLowerCase() : word));
  const isQuiet = !/\p{Lu}/u.test(input.text);
  if (isShouted(text) || (isAllCapitals(text) && isAllCapitals(found.text) && !isAllCapitals(input.text))) {
    const quiet = lowered(text, /\p{L}+/gu);
    return hasOwnCapital(input) ? titled(quiet, language) : quiet;
  }
  if (isQuiet && hasOwnCapital(found)) return lowered(text, /(?<!\p{L})\p{Lu}\p{Ll}+(?!\s+[\dIVX(])/gu);
  if (/^\p{Lu}/u.test(input.text) && !input.opensSentence && !/^\p{Lu}/u.test(found.text)) {
    return titled(text, language);
  }
  const [first = ""] = /^\p{L}+/u.exec(text) ?? [];
  const isBorrowed = found.opensSentence && (!/^\p{Lu}/u.test(input.text) || language.isStopWord(first));
  return isBorrowed ? lowered(text, /^\p{Lu}\p{Ll}*(?!\p{L}|\s+[\dIVX])/u) : text;
}
