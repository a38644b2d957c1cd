// The E-step of alignment by agreement, for a block of pairs that threads may share.
import type { Task } from "../../parallel/task.ts";
import { type ExpectedCounts, type IndexedPair, scorePair } from "./counts.ts";
import { AlignmentMatrix, TagCounts, type TagModel } from "./matrix.ts";

/** Smaller shares are dropped, which spares most cells a write to the counts. */
const MIN_SHARE = 0.002;
/** The weight of one direction's posterior alone: without it a compound is not learned as the translation of two words. */
const ONE_SIDED_WEIGHT = 0.02;

/** What all threads of one training work on. */
export interface TrainingState {
  readonly expected: ExpectedCounts;
  readonly examples: readonly IndexedPair[];
  /** The current block's new shares of the counts, from its first cell on. */
  readonly shares: Float32Array;
  /** One number: the block's next pair that nobody has taken. */
  readonly next: Int32Array;
}

/** Pairs that are all scored by the counts as they stand, so in any order and on any thread. */
export interface Block {
  readonly from: number;
  readonly to: number;
  readonly tagModel: TagModel;
  /** The strength of the prior for the diagonal. An HMM pass has none. */
  readonly tension: number | undefined;
}

/** Takes a block's pairs until none is left, and writes their new shares. */
export function inferBlock(
  state: TrainingState,
  { from, to, tagModel, tension }: Block,
  matrix: AlignmentMatrix,
  seen: TagCounts,
): void {
  const { expected, examples, shares, next } = state;
  for (let at = Atomics.add(next, 0, 1); at < to; at = Atomics.add(next, 0, 1)) {
    const indexed = examples[at]!;
    const { pair, firstCell } = indexed;
    matrix.fit(pair);
    scorePair(expected, indexed, matrix);
    if (tension !== undefined) matrix.inferDiagonal(pair, tagModel, tension);
    else {
      matrix.inferHmm(pair, tagModel);
      seen.addJumps(matrix.hmms(pair, tagModel), matrix.ofSource, matrix.ofTarget);
    }
    agree(indexed, matrix, seen, shares.subarray(firstCell - examples[from]!.firstCell));
  }
}

/** A link counts by the product of both directions' posteriors. */
function agree(
  { pair }: IndexedPair,
  { ofSource, ofTarget }: AlignmentMatrix,
  seen: TagCounts,
  shares: Float32Array,
): void {
  const [rows, columns] = [pair.source.tags.length, pair.target.tags.length];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const one = ofSource[cell]!;
      const other = ofTarget[cell]!;
      const share = (1 - 2 * ONE_SIDED_WEIGHT) * one * other + ONE_SIDED_WEIGHT * (one + other);
      shares[cell] = share < MIN_SHARE ? 0 : share;
      if (share >= MIN_SHARE) seen.addLink(pair, row, column, share);
    }
  }
}

export const INFER_BLOCK: Task<TrainingState, Block, Float64Array> = {
  name: "infer a block",
  module: import.meta.url,
  async prepare(state) {
    const matrix = new AlignmentMatrix();
    return {
      perform(block) {
        const seen = new TagCounts();
        inferBlock(state, block, matrix, seen);
        return seen.all;
      },
    };
  },
};
