import { unitAt } from "../util/code-units.ts";
import { cleanText } from "./clean-text.ts";

const LETTER = 1;
const DIGIT = 2;
const OTHER = 3;
const classes = new Uint8Array(0x110000);

function classify(point: number): number {
  const character = String.fromCodePoint(point);
  classes[point] = /\p{L}/u.test(character) ? LETTER : /\p{N}/u.test(character) ? DIGIT : OTHER;
  return classes[point]!;
}

/** Calls `visit` with the offsets of each word in `plain`, which is the clean text in lower case. */
export function visitWords(text: string, visit: (plain: string, start: number, end: number) => void): void {
  const plain = cleanText(text).toLowerCase();
  let start = 0;
  let run = OTHER;
  for (let at = 0, { length } = plain; at < length; at++) {
    let point = unitAt(plain, at);
    if (point >= 0xd800) point = plain.codePointAt(at)!;
    const kind = classes[point] || classify(point);
    if (kind !== run) {
      if (run !== OTHER) visit(plain, start, at);
      start = at;
      run = kind;
    }
    if (point > 0xffff) at++;
  }
  if (run !== OTHER) visit(plain, start, plain.length);
}

/** Lower-cased runs of letters or of digits: the words of a budget and of the `words` measure. */
export function plainWords(text: string): string[] {
  const words: string[] = [];
  visitWords(text, (plain, start, end) => words.push(plain.slice(start, end)));
  return words;
}
