import type { Token } from "../model/token.ts";
import { CodeUnits, pointAt, widthOf } from "../util/code-units.ts";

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

export const KINDS: readonly Token["kind"][] = ["word", "number", "punctuation"];

/**
 * Finds the words, runs of digits and single marks in a part of a text. White space and invisible characters belong to
 * no token. It writes three numbers for each: a place in `KINDS`, a start and an end. It returns how many it wrote.
 */
export function findTokens(units: Uint16Array, from: number, to: number, found: number[]): number {
  let count = 0;
  for (let end = from; end < to; ) {
    const start = end;
    let point = pointAt(units, end);
    const first = classOf(point);
    end += widthOf(point);
    if (first === INVISIBLE || first === JOINER) continue;
    const isNumber = first >= DIGIT && first <= NUMERAL;
    // Most of a text is the letters of words, which need no decoding.
    if (first === LETTER) while (end < to && classes[units[end]!] === LETTER) end++;
    while (end < to && first !== NUMERAL) {
      point = pointAt(units, end);
      const next = classOf(point);
      if (first === LETTER ? next > JOINER : next !== (isNumber ? first : ACCENT)) break;
      end += widthOf(point);
    }
    found[count++] = first === LETTER ? 0 : isNumber ? 1 : 2;
    found[count++] = start;
    found[count++] = end;
  }
  return count;
}

const loaded = new CodeUnits();

export function tokenize(text: string): Token[] {
  const found: number[] = [];
  const count = findTokens(loaded.load(text).units, 0, text.length, found);
  const tokens: Token[] = [];
  for (let at = 0; at < count; at += 3) {
    const start = found[at + 1]!;
    const end = found[at + 2]!;
    tokens.push({ kind: KINDS[found[at]!]!, text: text.slice(start, end), start, end });
  }
  return tokens;
}
