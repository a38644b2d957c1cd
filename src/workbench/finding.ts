import { escapeRegExp } from "../util/regexp.ts";

/**
 * The source of a Unicode pattern for a text as it reads. Text from a PDF or a Mac may spell `ż` as `z` and a dot, so
 * both spellings match, and a bare `z` matches neither.
 */
export function literalPattern(text: string): string {
  const letters = [...text.normalize("NFC")].map((letter) => {
    const apart = letter.normalize("NFD");
    return apart === letter ? escapeRegExp(letter) : `(?:${letter}|${escapeRegExp(apart)})`;
  });
  return String.raw`${letters.join("")}(?!\p{M})`;
}

/** Finds a phrase in any letter case, and with any kind of space. */
export function finder(phrase: string): RegExp | undefined {
  const words = phrase.trim().split(/\s+/);
  return words[0] ? new RegExp(words.map(literalPattern).join(String.raw`\s+`), "giu") : undefined;
}
