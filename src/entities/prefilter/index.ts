// Tells in one pass over a text which rules cannot match it, since the text lacks one of their necessary factors
// (factors.ts). The factors of all rules stand in one trie, which is followed from each place where a table of
// three-symbol prefixes says that one may start.
import { CLOSING, type Factor, folded, OPENING } from "./factors.ts";

// A character's code: its letter in the trie's alphabet, and above it these flags.
const IS_LETTER = 0x1000;
const IS_RUN = 0x2000;
const IS_KNOWN = 0x4000;
const SYMBOL = 0xfff;
// What is known of three symbols in a row: whether a factor can start with them anywhere, and at the edge of a word.
const ANYWHERE = 1;
const AT_EDGE = 2;
const NOWHERE = 4;

export class Prefilter {
  /** Symbol 0 is any character that no factor has. */
  readonly #alphabet = new Map([
    ["", 0],
    [OPENING, 1],
    [CLOSING, 2],
  ]);
  readonly #codes = new Uint16Array(0x10000);
  /** A trie of all factors, with a row for each state. State 0 is the root, which nothing leads back to. */
  readonly #next: Int32Array;
  /** By state: the numbers of the factors that it gives. */
  readonly #found: (number[] | undefined)[] = [undefined];
  readonly #factorsOfRule: readonly (readonly number[])[];
  readonly #isSeen: Uint8Array;
  /** The state of the factors that start with their match. */
  readonly #opened: number;
  readonly #starts: Uint8Array;
  #text = new Uint16Array(0);

  constructor(rules: readonly (readonly Factor[])[]) {
    const factors = rules.flat();
    const letters = factors.flat().join("");
    const alphabet = this.#alphabet;
    for (const character of new Set(letters)) if (!alphabet.has(character)) alphabet.set(character, alphabet.size);
    // Pages that are never written take no memory.
    this.#next = new Int32Array((letters.length + 1) * alphabet.size);
    factors.forEach((factor, number) => {
      for (const text of factor) this.#add(text, number);
    });
    this.#opened = this.#next[1]!;
    let count = 0;
    this.#factorsOfRule = rules.map((own) => own.map(() => count++));
    this.#starts = new Uint8Array(alphabet.size ** 3);
    this.#isSeen = new Uint8Array(count);
  }

  /** `admits` then answers for this text. */
  read(text: string): void {
    if (this.#text.length < text.length + 2) this.#text = new Uint16Array(2 * text.length + 2);
    const codes = this.#codes;
    const symbols = this.#text;
    const starts = this.#starts;
    const width = this.#alphabet.size;
    let length = 0;
    for (let at = 0, last = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      const code = codes[unit] || this.#encode(unit);
      if (code !== last || !(code & IS_RUN)) symbols[length++] = code;
      last = code;
    }
    symbols[length] = 0;
    symbols[length + 1] = 0;
    this.#isSeen.fill(0);
    for (let at = 0, last = 0, code = symbols[0]!, second = symbols[1]!; at < length; at++) {
      const third = symbols[at + 2]!;
      const cell = ((code & SYMBOL) * width + (second & SYMBOL)) * width + (third & SYMBOL);
      if (starts[cell] !== NOWHERE) {
        starts[cell] ||=
          (this.#leadsOn(0, at) ? ANYWHERE : 0) | (this.#leadsOn(this.#opened, at) ? AT_EDGE : 0) || NOWHERE;
        if (starts[cell]! & ANYWHERE) this.#follow(0, at);
        if (starts[cell]! & AT_EDGE && !(code & last & IS_LETTER)) this.#follow(this.#opened, at);
      }
      last = code;
      code = second;
      second = third;
    }
  }

  admits(rule: number): boolean {
    for (const factor of this.#factorsOfRule[rule]!) if (this.#isSeen[factor] === 0) return false;
    return true;
  }

  /** Whether the three symbols at a place lead on from a state, or may end a factor on the way. */
  #leadsOn(root: number, from: number): boolean {
    const width = this.#alphabet.size;
    for (let state = root, at = from; at < from + 3; at++) {
      state = this.#next[state * width + (this.#text[at]! & SYMBOL)]!;
      if (state === 0) return false;
      if (this.#found[state] || this.#next[state * width + 2] !== 0) break;
    }
    return true;
  }

  #follow(root: number, from: number): void {
    const symbols = this.#text;
    const next = this.#next;
    const width = this.#alphabet.size;
    for (
      let at = from, state = next[root * width + (symbols[at]! & SYMBOL)]!;
      state !== 0;
      state = next[state * width + (symbols[++at]! & SYMBOL)]!
    ) {
      this.#note(state);
      const closed = next[state * width + 2]!;
      if (closed !== 0 && !(symbols[at]! & symbols[at + 1]! & IS_LETTER)) this.#note(closed);
    }
  }

  #note(state: number): void {
    const factors = this.#found[state];
    if (factors) for (const factor of factors) this.#isSeen[factor] = 1;
  }

  #add(text: string, factor: number): void {
    let state = 0;
    for (const character of text) {
      const cell = state * this.#alphabet.size + this.#alphabet.get(character)!;
      this.#next[cell] ||= this.#found.push(undefined) - 1;
      state = this.#next[cell]!;
    }
    this.#found[state] = [...(this.#found[state] ?? []), factor];
  }

  #encode(unit: number): number {
    const character = String.fromCharCode(unit);
    const plain = folded(character);
    const flags = (/\p{L}/u.test(character) ? IS_LETTER : 0) | (plain === "0" || plain === " " ? IS_RUN : 0);
    this.#codes[unit] = IS_KNOWN | flags | (this.#alphabet.get(plain) ?? 0);
    return this.#codes[unit]!;
  }
}
