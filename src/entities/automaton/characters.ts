import { cachedByWord } from "../../util/cache.ts";

/** Answers are remembered for the Latin letters, which end here. */
const REMEMBERED = 0x250;
const [YES, NO] = [1, 2];
const MEMBER = /\\[pP]\{[^}]*\}|\\u\w{4}|\\?./gsu;
const IS_CLASS = /^\\[dDpPsSwW]/;
/** What `.` matches. */
const NO_LINE_END = "[^\n\r\u2028\u2029]";

/** A Unicode property takes long to compile, so all sets share one expression for it. */
const expressionOf = cachedByWord((escaped) => new RegExp(escaped, "u"), 100);

function pointOf(member: string): number {
  if (!/^\\./s.test(member)) return member.codePointAt(0)!;
  if (/^\\u\w{4}$/.test(member)) return Number.parseInt(member.slice(2), 16);
  if (/^\\\w/.test(member)) throw new Error(`A shipped rule cannot use ${member}`);
  return member.codePointAt(1)!;
}

/** The characters that one token of a regular expression matches: a character, an escape or a set in brackets. */
export class CharacterSet {
  readonly #isNegated: boolean;
  /** The first and the last code point of each range. */
  readonly #ranges: number[] = [];
  readonly #classes: string[] = [];
  readonly #answers = new Uint8Array(REMEMBERED);

  constructor(token: string) {
    this.#isNegated = token.startsWith("[^");
    const members = (token.startsWith("[") ? token.slice(this.#isNegated ? 2 : 1, -1) : token).match(MEMBER) ?? [];
    for (let at = 0; at < members.length; at++) {
      const member = members[at]!;
      if (IS_CLASS.test(member)) this.#classes.push(member);
      else {
        if (members[at + 1] === "-" && at + 2 < members.length) at += 2;
        this.#ranges.push(pointOf(member), pointOf(members[at]!));
      }
    }
  }

  has(point: number): boolean {
    if (point >= REMEMBERED) return this.#holds(point);
    this.#answers[point] ||= this.#holds(point) ? YES : NO;
    return this.#answers[point] === YES;
  }

  #holds(point: number): boolean {
    const ranges = this.#ranges;
    for (let at = 0; at < ranges.length; at += 2)
      if (point >= ranges[at]! && point <= ranges[at + 1]!) return !this.#isNegated;
    for (const name of this.#classes) if (expressionOf(name).test(String.fromCodePoint(point))) return !this.#isNegated;
    return this.#isNegated;
  }
}

export const setOf = cachedByWord((token) => new CharacterSet(token === "." ? NO_LINE_END : token), 5000);

export const LETTER = 1;
export const DIGIT = 2;
const OTHER = 4;
const kinds = new Uint8Array(0x110000);

/** `LETTER`, `DIGIT` or another bit. A match neither starts nor ends between two letters, or between two digits. */
export const kindOf = (point: number): number => kinds[point] || classify(point);

function classify(point: number): number {
  kinds[point] = setOf("\\d").has(point) ? DIGIT : setOf("\\p{L}").has(point) ? LETTER : OTHER;
  return kinds[point]!;
}

export const isInsideRun = (before: number, after: number): boolean =>
  (kindOf(before) & kindOf(after) & (LETTER | DIGIT)) !== 0;
