import type { Token } from "../../model/token.ts";
import { tokenize as plainTokens } from "../tokenize.ts";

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
