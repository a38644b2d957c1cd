import type { Token } from "../model/token.ts";
import { pointAt, widthOf } from "../util/code-points.ts";

const LETTER = 1;
/** Continues a word or a punctuation mark. */
const ACCENT = 2;
/** Continues a word only. */
const JOINER = 3;
/** Raised and lowered digits follow, each with runs of their own. */
const DIGIT = 4;
/** Such as `½`, which is a number by itself. */
const NUMERAL = 7;
const INVISIBLE = 8;
const MARK = 9;

/** In the order of the classes above; the first that fits counts. */
const CLASSES = [
  /\p{L}/u,
  /\p{M}/u,
  /\u00ad|\u200c|\u200d|\u2060/,
  /\p{Nd}/u,
  /[⁰¹²³⁴-⁹]/,
  /[₀-₉]/,
  /\p{N}/u,
  /[\s\p{Cc}\p{Cf}]/u,
];
const classes = new Uint8Array(0x110000);

function classOf(point: number): number {
  return classes[point] || classify(point);
}

function classify(point: number): number {
  classes[point] = CLASSES.findIndex((pattern) => pattern.test(String.fromCodePoint(point))) + 1 || MARK;
  return classes[point]!;
}

export type TokenMaker<T> = (kind: Token["kind"], text: string, start: number, end: number) => T;

/** Adds the words, runs of digits and single marks of a part of a text. White space and invisible characters are none. */
export function addTokens<T>(tokens: T[], text: string, from: number, to: number, make: TokenMaker<T>): void {
  for (let end = from; end < to; ) {
    const start = end;
    let point = pointAt(text, end);
    const first = classOf(point);
    end += widthOf(point);
    if (first === INVISIBLE || first === JOINER) continue;
    const isNumber = first >= DIGIT && first <= NUMERAL;
    while (end < to && first !== NUMERAL) {
      point = pointAt(text, end);
      const next = classOf(point);
      if (first === LETTER ? next > JOINER : next !== (isNumber ? first : ACCENT)) break;
      end += widthOf(point);
    }
    tokens.push(make(first === LETTER ? "word" : isNumber ? "number" : "punctuation", text, start, end));
  }
}

const plainToken: TokenMaker<Token> = (kind, text, start, end) => ({ kind, text: text.slice(start, end), start, end });

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  addTokens(tokens, text, 0, text.length, plainToken);
  return tokens;
}
