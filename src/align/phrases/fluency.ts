import type { AlignedSide } from "./aligned-side.ts";

const mix = (history: number, form: number): number =>
  (Math.imul(history ^ (history >>> 15), 0x9e3779b1) + form) >>> 0 || 1;

const BACK_OFF = Math.log(0.4);

/** Counts of the runs of one to three forms in a side, in an open hash table. */
class Counts {
  readonly total: number;
  readonly #hashes: Uint32Array;
  readonly #counts: Uint32Array;

  constructor({ data: { forms } }: AlignedSide) {
    this.total = forms.length;
    const size = 2 ** Math.ceil(Math.log2(4 * forms.length + 2));
    this.#hashes = new Uint32Array(size);
    this.#counts = new Uint32Array(size);
    // The zero after each text serves as the edge of a sentence, at both ends.
    for (let at = -1; at < forms.length; at++) {
      let hash = 0;
      for (let next = at; next < at + 3 && next < forms.length; next++) {
        hash = mix(hash, forms[next] ?? 0);
        const slot = this.#slotOf(hash);
        this.#hashes[slot] = hash;
        this.#counts[slot]!++;
      }
    }
  }

  get(hash: number): number {
    return this.#counts[this.#slotOf(hash)]!;
  }

  #slotOf(hash: number): number {
    const mask = this.#hashes.length - 1;
    let slot = (hash ^ (hash >>> 16)) & mask;
    while (this.#hashes[slot] !== 0 && this.#hashes[slot] !== hash) slot = (slot + 1) & mask;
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
    const single = Math.log((this.#count(mix(0, form)) + 0.5) / this.#total);
    if (second === UNKNOWN) return single;
    const pair = this.#count(mix(mix(0, second), form));
    if (pair === 0) return 2 * BACK_OFF + single;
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
    for (const table of this.#tables) sum += table.get(hash);
    return sum;
  }
}
