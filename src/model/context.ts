import { hashSlice } from "../util/hash.ts";
import type { Side } from "./unit.ts";
import { visitWords } from "./words.ts";

/** The sentences on either side of a segment in its document. */
export interface Neighbours {
  readonly before?: string;
  readonly after?: string;
}

/** Neighbours as hashes of their words, so that no unit holds another's text. */
export type NeighbourKeys = readonly [before: number, after: number];

/** One place where a unit stood. */
export type Context = Readonly<Record<Side, NeighbourKeys>>;

/** The key of a neighbour that is absent or has no words. It matches nothing. */
export const NO_NEIGHBOUR = 0;

export function neighbourKey(text = ""): number {
  // The hash of the words with a space between each two.
  let hash: number | undefined;
  visitWords(text, (plain, start, end) => {
    hash = hashSlice(plain, start, end, hash === undefined ? hash : hashSlice(" ", 0, 1, hash));
  });
  return hash ?? NO_NEIGHBOUR;
}

export function neighbourKeys({ before, after }: Neighbours = {}): NeighbourKeys {
  return [neighbourKey(before), neighbourKey(after)];
}
