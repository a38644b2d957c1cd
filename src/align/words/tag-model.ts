// The part of the model that depends on tags, and not on words: which tags translate which, and the HMMs' jumps.
import type { Side } from "../../model/unit.ts";
import { TAG_COUNT } from "./pair.ts";

export interface TagModel {
  /** How much more often than by chance a source tag is linked to a target tag. */
  readonly tagWeights: Float32Array;
  /** The jump probabilities of the HMM that steps through that side. */
  readonly sourceJumps: Float32Array;
  readonly targetJumps: Float32Array;
}

/** Jumps up to this far have a weight each; beyond it the weight falls off geometrically. assembly/ is written for 3. */
export const REACH = 3;
/** The kinds are: far back, each near jump, and far ahead. */
const JUMP_KINDS = 2 * REACH + 3;
/** A jump depends on the tags of the item before it and the item after it; an edge of the text is one more tag. */
const CONTEXTS = (TAG_COUNT + 1) ** 2;
export const JUMP_TABLE_SIZE = CONTEXTS * JUMP_KINDS;

const CONTEXT_SMOOTHING = 10;
/** Pseudo-counts for each kind of jump. */
const PRIOR = [8, 2, 3, 5, 8, 30, 10, 5, 10];

/** Where the weights of the jump that leads to the item at `place` start. */
export function jumpContext(tags: Int32Array, length: number, place: number): number {
  const before = place > 0 ? tags[place - 1]! : TAG_COUNT;
  const after = place < length ? tags[place]! : TAG_COUNT;
  return (before * (TAG_COUNT + 1) + after) * JUMP_KINDS;
}

export function jumpKind(distance: number): number {
  return Math.max(0, Math.min(JUMP_KINDS - 1, distance + REACH + 1));
}

/** The share of each kind of jump in each context, smoothed towards its share in all. */
function jumpShares(counts: Float64Array): Float32Array {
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

const TAG_SMOOTHING = 5;
/** Below 1, since the counts of known words already reflect their tags. */
const TAG_EXPONENT = 0.7;

const FIXED_POINT = 2 ** 20;

/** Fixed-point numbers add up exactly, so a sum is the same however its parts were shared among threads. */
const toFixedPoint = (weight: number): number => Math.floor(weight * FIXED_POINT + 0.5) / FIXED_POINT;

/** The counts of one pass, from which the next pass's tag model is estimated. */
export class TagCounts {
  readonly all = new Float64Array(TAG_COUNT * TAG_COUNT + 2 * JUMP_TABLE_SIZE);
  readonly #tags = this.all.subarray(0, TAG_COUNT * TAG_COUNT);
  readonly #sourceJumps = this.all.subarray(TAG_COUNT * TAG_COUNT, -JUMP_TABLE_SIZE);
  readonly #targetJumps = this.all.subarray(-JUMP_TABLE_SIZE);

  addAll(others: Float64Array): void {
    for (let at = 0; at < others.length; at++) this.all[at]! += others[at]!;
  }

  addLink(sourceTag: number, targetTag: number, weight: number): void {
    this.#tags[sourceTag * TAG_COUNT + targetTag]! += toFixedPoint(weight);
  }

  addJump(side: Side, context: number, distance: number, weight: number): void {
    (side === "source" ? this.#sourceJumps : this.#targetJumps)[context + jumpKind(distance)]! += toFixedPoint(weight);
  }

  tagModel(): TagModel {
    const [bySource, byTarget] = [new Float64Array(TAG_COUNT), new Float64Array(TAG_COUNT)];
    let total = 1;
    this.#tags.forEach((count, at) => {
      bySource[Math.floor(at / TAG_COUNT)]! += count;
      byTarget[at % TAG_COUNT]! += count;
      total += count;
    });
    const tagWeights = Float32Array.from(this.#tags, (count, at) => {
      const byChance = (bySource[Math.floor(at / TAG_COUNT)]! * byTarget[at % TAG_COUNT]!) / total;
      return ((count + TAG_SMOOTHING) / (byChance + TAG_SMOOTHING)) ** TAG_EXPONENT;
    });
    return { tagWeights, sourceJumps: jumpShares(this.#sourceJumps), targetJumps: jumpShares(this.#targetJumps) };
  }
}
