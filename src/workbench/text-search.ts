import { cleanText } from "../model/clean-text.ts";
import { escapeRegExp } from "../util/regexp.ts";

/**
 * The source of a Unicode pattern for a text as it reads. Text from a PDF or a Mac may spell `ż` as `z` and a dot, so
 * both spellings match, and a bare `z` matches neither. Invisible marks may stand between any two letters.
 */
export function literalPattern(text: string): string {
  const letters = [...cleanText(text)].map((letter) => {
    const apart = letter.normalize("NFD");
    return apart === letter ? escapeRegExp(letter) : `(?:${letter}|${escapeRegExp(apart)})`;
  });
  return String.raw`${letters.join(String.raw`\p{Cf}*`)}(?!\p{M})`;
}

/** Finds a phrase in any letter case, and with any kind of space. */
export function phrasePattern(phrase: string): RegExp | undefined {
  const words = cleanText(phrase).trim().split(/\s+/);
  return words[0] ? new RegExp(words.map(literalPattern).join(String.raw`\p{Cf}*\s[\s\p{Cf}]*`), "giu") : undefined;
}
