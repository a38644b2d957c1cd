import { unitAt } from "./code-units.ts";
import { hashInteger, hashSlice } from "./hash.ts";

const FIRST_BITS = 10;

/**
 * Numbers distinct strings in the order in which they are first seen. It is a hash table with linear probing that is
 * asked for a part of a text, so that no string is made for a word that has been met before.
 */
export class StringTable {
  /** Copies, since a slice of a document would keep the whole document alive. */
  readonly strings: string[] = [];
  #bits = FIRST_BITS;
  /** Pairs of a hash and a number plus one. At most half of them are in use. */
  #slots = new Int32Array(2 << FIRST_BITS);

  /** The number of `source.slice(start, end)`, or -1. */
  find(source: string, start = 0, end = source.length): number {
    const hash = hashInteger(hashSlice(source, start, end));
    const slots = this.#slots;
    for (let slot = this.#firstSlot(hash); slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      const number = slots[slot + 1]! - 1;
      if (slots[slot] === hash && isSpelt(this.strings[number]!, source, start, end)) return number;
    }
    return -1;
  }

  add(source: string, start = 0, end = source.length): number {
    const known = this.find(source, start, end);
    if (known >= 0) return known;
    const old = this.#slots;
    if (4 * this.strings.length >= old.length) {
      this.#slots = new Int32Array(2 << ++this.#bits);
      for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.#place(old[slot]!, old[slot + 1]!);
    }
    this.#place(hashInteger(hashSlice(source, start, end)), this.strings.push(` ${source.slice(start, end)}`.slice(1)));
    return this.strings.length - 1;
  }

  #firstSlot(hash: number): number {
    return (hash >>> (32 - this.#bits)) << 1;
  }

  #place(hash: number, mark: number): void {
    const slots = this.#slots;
    let slot = this.#firstSlot(hash);
    while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    slots[slot] = hash;
    slots[slot + 1] = mark;
  }
}

function isSpelt(word: string, source: string, start: number, end: number): boolean {
  const { length } = word;
  if (length !== end - start) return false;
  for (let at = 0; at < length; at++) if (unitAt(word, at) !== unitAt(source, start + at)) return false;
  return true;
}
