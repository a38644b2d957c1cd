import { hashInteger } from "../../util/hash.ts";
import type { AlignedSide } from "./aligned-side.ts";
import { type GramTable, gramCount, mix } from "./grams.ts";

const RECENT_BITS = 12;
const BACK_OFF = Math.log(0.4);

/** The edge of a sentence, and a place whose word is not known. */
export const EDGE = 0;
export const UNKNOWN = -1;

/** How usual a row of words is in the memory's own translations. It only chooses among pieces that the memory has. */
export class Fluency {
  readonly #tables: readonly GramTable[];
  readonly #total: number;
  readonly #asked = new Int32Array(3 << RECENT_BITS);
  readonly #answers = new Float64Array(1 << RECENT_BITS);

  constructor(sides: readonly AlignedSide[]) {
    this.#tables = sides.map(({ data }) => data);
    this.#total = sides.reduce((sum, { data }) => sum + data.forms.length, 1);
  }

  /** The logarithm of the chance of a form after two others. The decoder asks the same many times over. */
  after(first: number, second: number, form: number): number {
    const slot = hashInteger(mix(mix(first | 0, second | 0), form | 0)) >>> (32 - RECENT_BITS);
    const at = 3 * slot;
    const asked = this.#asked;
    const isKnown = asked[at] === (first | 0) && asked[at + 1] === (second | 0) && asked[at + 2] === (form | 0);
    if (!isKnown || this.#answers[slot] === 0) {
      asked[at] = first;
      asked[at + 1] = second;
      asked[at + 2] = form;
      this.#answers[slot] = this.#lookUp(asked[at]!, asked[at + 1]!, asked[at + 2]!);
    }
    return this.#answers[slot]!;
  }

  #lookUp(first: number, second: number, form: number): number {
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
    for (let at = 0; at < this.#tables.length; at++) sum += gramCount(this.#tables[at]!, hash);
    return sum;
  }
}
