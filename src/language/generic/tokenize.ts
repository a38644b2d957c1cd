import type { Token } from "../../model/token.ts";
import { tokenize } from "../tokenize.ts";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
// Intl.Segmenter takes quadratic time on a long string.
const STRETCH = /.{1,500}\p{M}*/gsu;

/** Also finds the words of scripts that are written without spaces. */
export function createTokenizer(code: string): (text: string) => Token[] {
  const segmenter = new Intl.Segmenter(code, { granularity: "word" });
  const wordsOf = (run: Token): Token[] =>
    [...run.text.matchAll(STRETCH)].flatMap((stretch) =>
      Array.from(segmenter.segment(stretch[0]), ({ segment, index }): Token => {
        const start = run.start + stretch.index + index;
        return { kind: "word", text: segment, start, end: start + segment.length };
      }),
    );
  return (text) => {
    const tokens = tokenize(text);
    if (!UNSPACED.test(text)) return tokens;
    return tokens.flatMap((token) => (token.kind === "word" && UNSPACED.test(token.text) ? wordsOf(token) : token));
  };
}
