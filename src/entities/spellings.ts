import type { Language } from "../language/language.ts";
import type { TokenMaker } from "../language/tokenize.ts";
import { cleanText } from "../model/clean-text.ts";
import type { TaggedToken, Token } from "../model/token.ts";
import { hashInteger, hashSlice } from "../util/hash.ts";

/** `text` is one string for all uses of a spelling, which is quick to look up again and keeps no sentence alive. */
type Spelling = Omit<TaggedToken, "start" | "end">;

const FIRST_BITS = 10;
/** Half of the slots are used at most, so this is room for 262,144 spellings. The table then starts anew. */
const MOST_BITS = 19;

/**
 * How a language reads each spelling out of context. It is a hash table with linear probing that is asked for a part of
 * a text, so that no string is made for a word that has been met before.
 */
export class Spellings {
  readonly #language: Language;
  #known: Spelling[] = [];
  #bits = FIRST_BITS;
  /** Pairs of a hash and a place in `#known`, counted from 1. */
  #slots = new Int32Array(2 << FIRST_BITS);

  constructor(language: Language) {
    this.#language = language;
  }

  readonly tagged: TokenMaker<TaggedToken> = (kind, source, start, end) => {
    const { text, lemma, wordClass } = this.read(kind, source, start, end);
    return { kind, text, start, end, lemma, wordClass };
  };

  read(kind: Token["kind"], source: string, start: number, end: number): Spelling {
    const hash = hashInteger(hashSlice(source, start, end));
    const slots = this.#slots;
    for (let slot = this.#firstSlot(hash); slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] !== hash) continue;
      const spelling = this.#known[slots[slot + 1]! - 1]!;
      if (spelling.kind === kind && isSpelt(spelling.text, source, start, end)) return spelling;
    }
    // A slice of a document would keep the whole document alive; a copy does not.
    const spelling = this.#analyse(kind, ` ${source.slice(start, end)}`.slice(1));
    if (4 * this.#known.length >= this.#slots.length) this.#makeRoom();
    this.#place(hash, this.#known.push(spelling));
    return spelling;
  }

  #analyse(kind: Token["kind"], text: string): Spelling {
    if (kind !== "word") return { kind, text, lemma: cleanText(text), wordClass: kind === "number" ? "NUM" : "PUNCT" };
    const plain = cleanText(text).toLowerCase();
    const reading =
      plain === text
        ? this.#language.tag([{ kind, text, start: 0, end: text.length }])[0]
        : this.read(kind, plain, 0, plain.length);
    return { kind, text, lemma: reading?.lemma ?? text, wordClass: reading?.wordClass ?? "X" };
  }

  #firstSlot(hash: number): number {
    return (hash >>> (32 - this.#bits)) << 1;
  }

  #place(hash: number, place: number): void {
    const slots = this.#slots;
    let slot = this.#firstSlot(hash);
    while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    slots[slot] = hash;
    slots[slot + 1] = place;
  }

  #makeRoom(): void {
    const old = this.#slots;
    if (this.#bits === MOST_BITS) {
      old.fill(0);
      this.#known = [];
      return;
    }
    this.#slots = new Int32Array(2 << ++this.#bits);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.#place(old[slot]!, old[slot + 1]!);
  }
}

function isSpelt(word: string, source: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) !== source.charCodeAt(start + at)) return false;
  return true;
}

const ofLanguage = new WeakMap<Language, Spellings>();

/** All the analyzers of a language share them. */
export function spellingsOf(language: Language): Spellings {
  const spellings = ofLanguage.get(language) ?? new Spellings(language);
  ofLanguage.set(language, spellings);
  return spellings;
}
