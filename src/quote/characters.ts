import { cleanText } from "../model/clean-text.ts";

/** The page of a Polish sworn translation, in characters with spaces. */
const SWORN_PAGE = 1125;

/** Visible characters and the spaces between them. A run of spaces is one, and the end of a line is none. */
export function countCharacters(text: string): number {
  return cleanText(text)
    .replace(/[\p{Cf}\ufffc]/gu, "")
    .split(/[\n\r\v\f\u2028\u2029]/)
    .reduce((count, line) => count + [...line.trim().replace(/\s+/g, " ")].length, 0);
}

/** A page begun counts whole. */
export const swornPagesOf = (characters: number): number => Math.ceil(characters / SWORN_PAGE);
