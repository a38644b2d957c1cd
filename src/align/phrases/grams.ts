import { extendHash, rehash } from "../../util/hash.ts";

/** The hash of a run of forms, from that of the run without its last. Never zero, which is the empty run's. */
export const mix = (history: number, form: number): number => extendHash(history, form) || 1;

// A slot has the upper bits of a hash, whose other bits chose the slot, and a count. Larger counts stand in a list.
const COUNT = 0xfff;
const LOAD = 0.65;

export interface GramTable {
  readonly gramSlots: Int32Array;
  /** Each hash with its count after it. */
  readonly commonGrams: Int32Array;
}

function slotOf(slots: Int32Array, hash: number): number {
  let slot = ((rehash(hash) >>> 0) * 2 ** -32 * slots.length) | 0;
  while (slots[slot] !== 0 && (slots[slot]! ^ hash) >>> 12 !== 0) slot = slot + 1 < slots.length ? slot + 1 : 0;
  return slot;
}

/** Counts the runs of one to three forms. The zero after each text serves as the edge of a sentence, at both ends. */
export function gramTableOf(forms: Uint32Array): GramTable {
  const counted = new Int32Array(2 * 2 ** Math.ceil(Math.log2(3.1 * forms.length + 4)));
  const mask = counted.length - 2;
  let distinct = 0;
  for (let at = -1; at < forms.length; at++) {
    for (let next = at, hash = 0; next < at + 3 && next < forms.length; next++) {
      hash = mix(hash, next < 0 ? 0 : forms[next]!);
      let slot = ((hash ^ (hash >>> 16)) << 1) & mask;
      while (counted[slot] !== 0 && counted[slot] !== hash) slot = (slot + 2) & mask;
      counted[slot] = hash;
      if (counted[slot + 1]!++ === 0) distinct++;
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

export function gramCount({ gramSlots, commonGrams }: GramTable, hash: number): number {
  const count = gramSlots[slotOf(gramSlots, hash)]! & COUNT;
  for (let at = 0; count === COUNT && at < commonGrams.length; at += 2)
    if (commonGrams[at] === hash) return commonGrams[at + 1]!;
  return count;
}
