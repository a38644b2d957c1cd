import { CLOSING, type Clue, OPENING } from "./clues.ts";
import { folded } from "./syntax.ts";

export { type Clue, cluesOf } from "./clues.ts";

// A character's code: its letter in the trie's alphabet, and above it these flags.
const IS_LETTER = 0x1000;
const IS_RUN = 0x2000;
const IS_KNOWN = 0x4000;
const SYMBOL = 0xfff;

/** Tells in one pass over a text which of many rules cannot match it, since a clue of theirs is missing. */
export class Sieve {
  /** Symbol 0 is any character that no clue has. */
  readonly #alphabet = new Map([
    ["", 0],
    [OPENING, 1],
    [CLOSING, 2],
  ]);
  readonly #codes = new Uint16Array(0x10000);
  /** A trie of all clues, with a row for each state. State 0 is the root, which nothing leads back to. */
  readonly #next: Int32Array;
  /** By state: the numbers of the clues that it gives. */
  readonly #found: (number[] | undefined)[] = [undefined];
  readonly #cluesOfRule: readonly (readonly number[])[];
  readonly #isSeen: Uint8Array;
  #text = new Uint16Array(0);

  constructor(rules: readonly (readonly Clue[])[]) {
    const clues = rules.flat();
    const letters = clues.flat().join("");
    const alphabet = this.#alphabet;
    for (const character of new Set(letters)) if (!alphabet.has(character)) alphabet.set(character, alphabet.size);
    // Pages that are never written take no memory.
    this.#next = new Int32Array((letters.length + 1) * alphabet.size);
    clues.forEach((clue, number) => {
      for (const text of clue) this.#add(text, number);
    });
    let count = 0;
    this.#cluesOfRule = rules.map((own) => own.map(() => count++));
    this.#isSeen = new Uint8Array(count);
  }

  /** `admits` then answers for this text. */
  read(text: string): void {
    if (this.#text.length <= text.length) this.#text = new Uint16Array(2 * text.length + 1);
    const [codes, line, next, width] = [this.#codes, this.#text, this.#next, this.#alphabet.size];
    let length = 0;
    for (let at = 0, last = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      const code = codes[unit] || this.#learn(unit);
      if (code !== last || !(code & IS_RUN)) line[length++] = code;
      last = code;
    }
    line[length] = 0;
    this.#isSeen.fill(0);
    const opened = next[1]!;
    for (let at = 0, last = 0; at < length; at++) {
      const code = line[at]!;
      const anywhere = next[code & SYMBOL]!;
      if (anywhere !== 0) this.#follow(anywhere, at);
      const atEdge = opened === 0 || code & last & IS_LETTER ? 0 : next[opened * width + (code & SYMBOL)]!;
      if (atEdge !== 0) this.#follow(atEdge, at);
      last = code;
    }
  }

  admits(rule: number): boolean {
    for (const clue of this.#cluesOfRule[rule]!) if (this.#isSeen[clue] === 0) return false;
    return true;
  }

  /** Goes on from the state that the character at `from` led to. */
  #follow(first: number, from: number): void {
    const line = this.#text;
    const next = this.#next;
    const width = this.#alphabet.size;
    for (let state = first, at = from; state !== 0; state = next[state * width + (line[++at]! & SYMBOL)]!) {
      this.#note(state);
      const closed = next[state * width + 2]!;
      if (closed !== 0 && !(line[at]! & line[at + 1]! & IS_LETTER)) this.#note(closed);
    }
  }

  #note(state: number): void {
    const clues = this.#found[state];
    if (clues) for (const clue of clues) this.#isSeen[clue] = 1;
  }

  #add(text: string, clue: number): void {
    let state = 0;
    for (const character of text) {
      const cell = state * this.#alphabet.size + this.#alphabet.get(character)!;
      this.#next[cell] ||= this.#found.push(undefined) - 1;
      state = this.#next[cell]!;
    }
    this.#found[state] = [...(this.#found[state] ?? []), clue];
  }

  #learn(unit: number): number {
    const character = String.fromCharCode(unit);
    const plain = folded(character);
    const flags = (/\p{L}/u.test(character) ? IS_LETTER : 0) | (plain === "0" || plain === " " ? IS_RUN : 0);
    this.#codes[unit] = IS_KNOWN | flags | (this.#alphabet.get(plain) ?? 0);
    return this.#codes[unit]!;
  }
}
