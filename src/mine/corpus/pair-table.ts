import { scramble } from "./hash.ts";

const CELLS = 3;

/** Numbers distinct pairs of integers in the order in which they are first seen. */
export class PairTable {
  count = 0;
  /** A pair lies beside its number plus one, so that one read from memory brings all three. */
  #slots = new Int32Array(CELLS * 1024);

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.#slots[this.#slotOf(first, second) + 2]! - 1;
  }

  add(first: number, second: number): number {
    const known = this.find(first, second);
    if (known >= 0) return known;
    this.#put(first, second, ++this.count);
    if (CELLS * this.count > 0.7 * this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Int32Array(2 * old.length);
      for (let at = 0; at < old.length; at += CELLS) if (old[at + 2]) this.#put(old[at]!, old[at + 1]!, old[at + 2]!);
    }
    return this.count - 1;
  }

  #put(first: number, second: number, mark: number): void {
    const slot = this.#slotOf(first, second);
    this.#slots[slot] = first;
    this.#slots[slot + 1] = second;
    this.#slots[slot + 2] = mark;
  }

  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    const mask = slots.length / CELLS - 1;
    for (let place = scramble((Math.imul(first, 0x9e3779b1) + second) | 0) & mask; ; place = (place + 1) & mask) {
      const slot = CELLS * place;
      if (slots[slot + 2] === 0 || (slots[slot] === first && slots[slot + 1] === second)) return slot;
    }
  }
}
