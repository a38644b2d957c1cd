import type { Token } from "../model/token.ts";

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
  classes[point] ||= CLASSES.findIndex((pattern) => pattern.test(String.fromCodePoint(point))) + 1 || MARK;
  return classes[point]!;
}

/** Words, runs of digits and single marks. White space and invisible characters belong to no token. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (let end = 0; end < text.length; ) {
    const start = end;
    let point = text.codePointAt(end)!;
    const first = classOf(point);
    end += point > 0xffff ? 2 : 1;
    if (first === INVISIBLE || first === JOINER) continue;
    const isNumber = first >= DIGIT && first <= NUMERAL;
    while (end < text.length && first !== NUMERAL) {
      point = text.codePointAt(end)!;
      const next = classOf(point);
      if (first === LETTER ? next > JOINER : next !== (isNumber ? first : ACCENT)) break;
      end += point > 0xffff ? 2 : 1;
    }
    const kind = first === LETTER ? "word" : isNumber ? "number" : "punctuation";
    tokens.push({ kind, text: text.slice(start, end), start, end });
  }
  return tokens;
}
