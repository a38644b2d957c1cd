import { ROLES } from "./roles.ts";

/** Jumps up to this far have a weight each; beyond it the weight falls off geometrically. */
export const REACH = 3;
/** Far back, each near jump, far ahead. */
export const JUMP_KINDS = 2 * REACH + 3;
/** A jump depends on the roles of the item before it and the item after it; an edge of the text is one more role. */
const CONTEXTS = (ROLES + 1) ** 2;
export const JUMP_TABLE_SIZE = CONTEXTS * JUMP_KINDS;

/** What each further place leaves of a far jump's weight. */
export const FAR_DECAY = 0.75;
/** Shared among all places, so that a clause can move any distance. */
export const ANYWHERE = 0.02;

const CONTEXT_SMOOTHING = 10;
/** Counts for each kind, before any jump is seen. */
const PRIOR = [8, 2, 3, 5, 8, 30, 10, 5, 10];

/** Where the weights of the jump that leads to the item at `place` start. */
export function jumpContext(roles: Uint8Array, place: number): number {
  const before = place > 0 ? roles[place - 1]! : ROLES;
  const after = place < roles.length ? roles[place]! : ROLES;
  return (before * (ROLES + 1) + after) * JUMP_KINDS;
}

export function jumpKind(distance: number): number {
  return Math.max(0, Math.min(JUMP_KINDS - 1, distance + REACH + 1));
}

/** The share of each kind of jump in each context, smoothed towards its share in all. */
export function jumpShares(counts: Float64Array): Float32Array {
  const overall = [...PRIOR];
  counts.forEach((count, at) => {
    overall[at % JUMP_KINDS]! += count;
  });
  const total = overall.reduce((sum, count) => sum + count);
  const shares = new Float32Array(JUMP_TABLE_SIZE);
  for (let context = 0; context < JUMP_TABLE_SIZE; context += JUMP_KINDS) {
    const seen = counts.subarray(context, context + JUMP_KINDS).reduce((sum, count) => sum + count);
    for (let kind = 0; kind < JUMP_KINDS; kind++) {
      shares[context + kind] =
        (counts[context + kind]! + (CONTEXT_SMOOTHING * overall[kind]!) / total) / (seen + CONTEXT_SMOOTHING);
    }
  }
  return shares;
}
