import type { Token } from "../model/token.ts";

const WORD = String.raw`\p{L}[\p{L}\p{M}\u00ad\u200c\u200d\u2060]*`;
const NUMBER = String.raw`\p{Nd}+|[⁰¹²³⁴-⁹]+|[₀-₉]+|\p{N}`;
const MARK = String.raw`[^\s\p{Cc}\p{Cf}]\p{M}*`;
const TOKEN = new RegExp(`(${WORD})|(${NUMBER})|${MARK}`, "gu");

/** Words, runs of digits and single marks. White space and invisible characters belong to no token. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const kind = match[1] ? "word" : match[2] ? "number" : "punctuation";
    tokens.push({ kind, text: match[0], start: match.index, end: TOKEN.lastIndex });
  }
  return tokens;
}
