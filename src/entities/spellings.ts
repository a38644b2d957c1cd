import type { Language } from "../language/language.ts";
import { findTokens, KINDS } from "../language/tokenize.ts";
import { cleanText } from "../model/clean-text.ts";
import type { Span } from "../model/segment.ts";
import type { TaggedToken, Token } from "../model/token.ts";
import { CodeUnits } from "../util/code-units.ts";
import { EMPTY_HASH, hashInteger, hashLetter } from "../util/hash.ts";

/** `text` is one string for all uses of a spelling, which is quick to look up again and keeps no sentence alive. */
type Spelling = Omit<TaggedToken, "start" | "end">;

/** A slot holds a hash, a place in `#known` counted from 1, and where the spelling starts and ends in `#letters`. */
const SLOT = 4;
const FIRST_BITS = 12;
/** Half of the slots are used at most, so this is room for 262,144 spellings. The table then starts anew. */
const MOST_BITS = 19;
const LETTERS_PER_SLOT = 6;
/** A longer token is hardly met twice. */
const LONGEST_KEPT = 100;

/**
 * How a language reads each spelling out of context. It is a hash table with linear probing whose keys are code units,
 * so that no string is made for a word that has been met before.
 */
export class Spellings {
  readonly #language: Language;
  readonly #text = new CodeUnits();
  readonly #word = new CodeUnits();
  readonly #found: number[] = [];
  #known: Spelling[] = [];
  #bits = FIRST_BITS;
  #slots = new Int32Array(SLOT << FIRST_BITS);
  #letters = new Uint16Array(LETTERS_PER_SLOT << FIRST_BITS);
  #letterCount = 0;

  constructor(language: Language) {
    this.#language = language;
  }

  /** The spans, which are in the order of the text, with the tokens before, between and after them. */
  tagAround<T extends Span>(text: string, spans: readonly T[]): (T | TaggedToken)[] {
    const items: (T | TaggedToken)[] = [];
    const { units } = this.#text.load(text);
    const found = this.#found;
    const isPlain = this.#language.hasPlainTokens(text);
    for (let next = 0, from = 0; next <= spans.length; next++) {
      const span = next < spans.length ? spans[next] : undefined;
      const to = span ? span.start : text.length;
      const count = isPlain ? findTokens(units, from, to, found) : this.#findOwnTokens(text, from, to);
      for (let at = 0; at < count; at += 3) {
        const kind = KINDS[found[at]!]!;
        const start = found[at + 1]!;
        const end = found[at + 2]!;
        const spelling = this.#find(kind, units, start, end) ?? this.#add(kind, text.slice(start, end));
        items.push({ kind, text: spelling.text, start, end, lemma: spelling.lemma, wordClass: spelling.wordClass });
      }
      if (!span) break;
      items.push(span);
      from = span.end;
    }
    return items;
  }

  read(kind: Token["kind"], text: string): Spelling {
    return this.#find(kind, this.#word.load(text).units, 0, text.length) ?? this.#add(kind, text);
  }

  /** Does what `findTokens` does, with the pack's own tokeniser. */
  #findOwnTokens(text: string, from: number, to: number): number {
    let count = 0;
    for (const { kind, start, end } of this.#language.tokenize(text.slice(from, to))) {
      this.#found[count++] = KINDS.indexOf(kind);
      this.#found[count++] = from + start;
      this.#found[count++] = from + end;
    }
    return count;
  }

  #find(kind: Token["kind"], units: Uint16Array, start: number, end: number): Spelling | undefined {
    const slots = this.#slots;
    const letters = this.#letters;
    const hash = hashOf(units, start, end);
    for (let slot = this.#firstSlot(hash); slots[slot + 1] !== 0; slot = (slot + SLOT) & (slots.length - 1)) {
      const shift = slots[slot + 2]! - start;
      if (slots[slot] !== hash || slots[slot + 3] !== end + shift) continue;
      let at = start;
      while (at < end && units[at] === letters[at + shift]) at++;
      const spelling = this.#known[slots[slot + 1]! - 1]!;
      if (at === end && spelling.kind === kind) return spelling;
    }
    return undefined;
  }

  #add(kind: Token["kind"], slice: string): Spelling {
    // A slice of a document would keep the whole document alive; a copy does not.
    const spelling = this.#analyse(kind, slice.length > 12 ? ` ${slice}`.slice(1) : slice);
    if (slice.length > LONGEST_KEPT) return spelling;
    const isFull = 2 * this.#known.length >= 1 << this.#bits || this.#letterCount + slice.length > this.#letters.length;
    if (isFull) this.#makeRoom();
    const start = this.#letterCount;
    for (let at = 0; at < slice.length; at++) this.#letters[this.#letterCount++] = slice.charCodeAt(at);
    this.#place(hashOf(this.#letters, start, this.#letterCount), this.#known.push(spelling), start, this.#letterCount);
    return spelling;
  }

  #analyse(kind: Token["kind"], text: string): Spelling {
    if (kind !== "word") return { kind, text, lemma: cleanText(text), wordClass: kind === "number" ? "NUM" : "PUNCT" };
    const plain = cleanText(text).toLowerCase();
    const reading =
      plain === text ? this.#language.tag([{ kind, text, start: 0, end: text.length }])[0] : this.read(kind, plain);
    return { kind, text, lemma: reading?.lemma ?? text, wordClass: reading?.wordClass ?? "X" };
  }

  #firstSlot(hash: number): number {
    return (hash >>> (32 - this.#bits)) * SLOT;
  }

  #place(hash: number, place: number, start: number, end: number): void {
    const slots = this.#slots;
    let slot = this.#firstSlot(hash);
    while (slots[slot + 1] !== 0) slot = (slot + SLOT) & (slots.length - 1);
    slots[slot] = hash;
    slots[slot + 1] = place;
    slots[slot + 2] = start;
    slots[slot + 3] = end;
  }

  #makeRoom(): void {
    const [slots, letters] = [this.#slots, this.#letters];
    if (this.#bits === MOST_BITS) {
      slots.fill(0);
      this.#known = [];
      this.#letterCount = 0;
      return;
    }
    this.#slots = new Int32Array(SLOT << ++this.#bits);
    this.#letters = new Uint16Array(LETTERS_PER_SLOT << this.#bits);
    this.#letters.set(letters);
    for (let at = 0; at < slots.length; at += SLOT)
      if (slots[at + 1] !== 0) this.#place(slots[at]!, slots[at + 1]!, slots[at + 2]!, slots[at + 3]!);
  }
}

function hashOf(units: Uint16Array, start: number, end: number): number {
  let hash = EMPTY_HASH;
  for (let at = start; at < end; at++) hash = hashLetter(hash, units[at]!);
  return hashInteger(hash);
}

const ofLanguage = new WeakMap<Language, Spellings>();

/** All the analyzers of a language share them. */
export function spellingsOf(language: Language): Spellings {
  const spellings = ofLanguage.get(language) ?? new Spellings(language);
  ofLanguage.set(language, spellings);
  return spellings;
}
