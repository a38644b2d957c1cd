// A trigram language model with stupid back-off, whose usual factor is 0.4, over a table of hashed n-grams.
import { extendHash, hashInteger, rehash } from "../../util/hash.ts";

/** The hash of an n-gram, from that of its history. It is never zero, which is the empty n-gram's. */
export const ngramHash = (history: number, form: number): number => extendHash(history, form) || 1;

// A slot has the upper bits of a hash, whose other bits chose the slot, and a count. Larger counts stand in a list.
const COUNT = 0xfff;
const LOAD = 0.65;

export interface NgramTable {
  readonly gramSlots: Int32Array;
  /** Each hash with its count after it. */
  readonly commonGrams: Int32Array;
}

function slotOf(slots: Int32Array, hash: number): number {
  let slot = ((rehash(hash) >>> 0) * 2 ** -32 * slots.length) | 0;
  while (slots[slot] !== 0 && (slots[slot]! ^ hash) >>> 12 !== 0) slot = slot + 1 < slots.length ? slot + 1 : 0;
  return slot;
}

/** Where a hash stands in a table of hashes, each with its count after it, or the free place that it would take. */
function placeIn(counted: Int32Array, hash: number): number {
  const mask = counted.length - 2;
  let place = ((hash ^ (hash >>> 16)) << 1) & mask;
  while (counted[place] !== 0 && counted[place] !== hash) place = (place + 2) & mask;
  return place;
}

function doubled(counted: Int32Array): Int32Array {
  const larger = new Int32Array(2 * counted.length);
  for (let at = 0; at < counted.length; at += 2) {
    if (counted[at] === 0) continue;
    const place = placeIn(larger, counted[at]!);
    larger[place] = counted[at]!;
    larger[place + 1] = counted[at + 1]!;
  }
  return larger;
}

/** Counts unigrams, bigrams and trigrams. The zero after each text serves as the edge of a sentence, at both ends. */
export function ngramTableOf(forms: Uint32Array): NgramTable {
  // Legal text repeats itself, and has fewer distinct n-grams than words.
  let counted: Int32Array = new Int32Array(2 * 2 ** Math.ceil(Math.log2(forms.length + 16)));
  let distinct = 0;
  for (let at = -1; at < forms.length; at++) {
    if (2 * distinct > LOAD * counted.length) counted = doubled(counted);
    for (let next = at, hash = 0; next < at + 3 && next < forms.length; next++) {
      hash = ngramHash(hash, next < 0 ? 0 : forms[next]!);
      const place = placeIn(counted, hash);
      counted[place] = hash;
      if (counted[place + 1]!++ === 0) distinct++;
    }
  }
  const gramSlots = new Int32Array(Math.ceil(distinct / LOAD) + 1);
  const common: number[] = [];
  for (let at = 0; at < counted.length; at += 2) {
    const hash = counted[at]!;
    if (hash === 0) continue;
    gramSlots[slotOf(gramSlots, hash)] = (hash & ~COUNT) | Math.min(COUNT, counted[at + 1]!);
    if (counted[at + 1]! >= COUNT) common.push(hash, counted[at + 1]!);
  }
  return { gramSlots, commonGrams: Int32Array.from(common) };
}

export function ngramCount({ gramSlots, commonGrams }: NgramTable, hash: number): number {
  const count = gramSlots[slotOf(gramSlots, hash)]! & COUNT;
  for (let at = 0; count === COUNT && at < commonGrams.length; at += 2)
    if (commonGrams[at] === hash) return commonGrams[at + 1]!;
  return count;
}

const RECENT_BITS = 14;
const BACK_OFF = Math.log(0.4);

/** The edge of a sentence, and a place whose word is not known. */
export const EDGE = 0;
export const UNKNOWN = -1;

/** The model of the memory's own translations. It only chooses among phrases that the memory has. */
export class LanguageModel {
  readonly #tables: readonly NgramTable[];
  readonly #total: number;
  readonly #asked = new Int32Array(3 << RECENT_BITS);
  readonly #answers = new Float64Array(1 << RECENT_BITS);

  constructor(tables: readonly (NgramTable & { readonly positions: number })[]) {
    this.#tables = tables;
    this.#total = tables.reduce((sum, { positions }) => sum + positions, 1);
  }

  /** The score of a form after two others. Recent answers are cached, since the decoder asks the same many times over. */
  logProbability(first: number, second: number, form: number): number {
    const slot = hashInteger(ngramHash(ngramHash(first | 0, second | 0), form | 0)) >>> (32 - RECENT_BITS);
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
    const bigram = second === UNKNOWN ? 0 : this.#count(ngramHash(ngramHash(0, second), form));
    if (bigram === 0) {
      const unigram = Math.log((this.#count(ngramHash(0, form)) + 0.5) / this.#total);
      return second === UNKNOWN ? unigram : 2 * BACK_OFF + unigram;
    }
    const history = ngramHash(ngramHash(0, first), second);
    const trigram = first === UNKNOWN ? 0 : this.#count(ngramHash(history, form));
    if (trigram > 0) return Math.log(trigram / (this.#count(history) + 1));
    return BACK_OFF + Math.log(bigram / (this.#count(ngramHash(0, second)) + 1));
  }

  hasBigram(first: number, second: number): boolean {
    return first !== UNKNOWN && second !== UNKNOWN && this.#count(ngramHash(ngramHash(0, first), second)) > 0;
  }

  #count(hash: number): number {
    let sum = 0;
    for (let at = 0; at < this.#tables.length; at++) sum += ngramCount(this.#tables[at]!, hash);
    return sum;
  }
}
