import { scramble } from "./hash.ts";

/** Numbers from 0 up to 1, the same for the same seed (SplitMix, in 32 bits). */
export function seededRandom(seed: number): () => number {
  let state = scramble(seed | 0);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** The Fisher–Yates shuffle, in place. */
export function shuffle<List extends Int32Array | unknown[]>(list: List, random: () => number): List {
  for (let at = list.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [list[at], list[other]] = [list[other]!, list[at]!];
  }
  return list;
}
