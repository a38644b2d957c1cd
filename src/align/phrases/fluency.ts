import type { AlignedSide } from "./aligned-side.ts";

const mix = (history: number, form: number): number =>
  (Math.imul(history ^ (history >>> 15), 0x9e3779b1) + form) | 0 || 1;

const BACK_OFF = Math.log(0.4);

/** Counts of the runs of one to three forms in a side, in an open hash table. */
class Counts {
  readonly total: number;
  /** Each hash with its count after it. */
  readonly #slots: Int32Array;

  constructor({ data: { forms } }: AlignedSide) {
    this.total = forms.length;
    this.#slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(3.1 * forms.length + 4)));
    // The zero after each text serves as the edge of a sentence, at both ends.
    for (let at = -1; at < forms.length; at++) {
      let hash = 0;
      for (let next = at; next < at + 3 && next < forms.length; next++) {
        hash = mix(hash, next < 0 ? 0 : forms[next]!);
        const slot = this.#slotOf(hash);
        this.#slots[slot] = hash;
        this.#slots[slot + 1]!++;
      }
    }
  }

  get(hash: number): number {
    return this.#slots[this.#slotOf(hash) + 1]!;
  }

  #slotOf(hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = ((hash ^ (hash >>> 16)) << 1) & mask;
    while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}

const countsOfSide = new WeakMap<AlignedSide, Counts>();

/** The edge of a sentence, and a place whose word is not known. */
export const EDGE = 0;
export const UNKNOWN = -1;

/** How usual a row of words is in the memory's own translations. It only chooses among pieces that the memory has. */
export class Fluency {
  readonly #tables: readonly Counts[];
  readonly #total: number;

  constructor(sides: readonly AlignedSide[]) {
    this.#tables = sides.map((side) => {
      const counts = countsOfSide.get(side) ?? new Counts(side);
      countsOfSide.set(side, counts);
      return counts;
    });
    this.#total = this.#tables.reduce((sum, { total }) => sum + total, 1);
  }

  /** The logarithm of the chance of a form after two others. */
  after(first: number, second: number, form: number): number {
    const pair = second === UNKNOWN ? 0 : this.#count(mix(mix(0, second), form));
    if (pair === 0) {
      const single = Math.log((this.#count(mix(0, form)) + 0.5) / this.#total);
      return second === UNKNOWN ? single : 2 * BACK_OFF + single;
    }
    const history = mix(mix(0, first), second);
    const triple = first === UNKNOWN ? 0 : this.#count(mix(history, form));
    if (triple > 0) return Math.log(triple / (this.#count(history) + 1));
    return BACK_OFF + Math.log(pair / (this.#count(mix(0, second)) + 1));
  }

  hasPair(first: number, second: number): boolean {
    return first !== UNKNOWN && second !== UNKNOWN && this.#count(mix(mix(0, first), second)) > 0;
  }

  #count(hash: number): number {
    let sum = 0;
    for (let at = 0; at < this.#tables.length; at++) sum += this.#tables[at]!.get(hash);
    return sum;
  }
}
