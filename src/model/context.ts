import { hashKey } from "./packed.ts";
import type { Side } from "./unit.ts";
import { plainWords } from "./words.ts";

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
  const words = plainWords(text);
  return words.length === 0 ? NO_NEIGHBOUR : hashKey(words.join(" "));
}

export function neighbourKeys({ before, after }: Neighbours = {}): NeighbourKeys {
  return [neighbourKey(before), neighbourKey(after)];
}
