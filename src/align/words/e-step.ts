import type { Task } from "../../parallel/task.ts";
import { type Ledger, type Placed, scorePair } from "./counts.ts";
import { Grid, HabitCounts, type Habits } from "./matrix.ts";

/** Smaller shares are dropped, which spares most cells a write to the counts. */
const LEAST_SHARE = 0.002;
/** What one direction's belief alone is worth: without it a compound is not learned as the translation of two words. */
const LENIENCE = 0.02;

/** What all threads of one training work on. */
export interface Desk {
  readonly ledger: Ledger;
  readonly examples: readonly Placed[];
  /** The new shares of the block in hand, from its first cell on. */
  readonly shares: Float32Array;
  /** One number: the block's next pair that nobody has taken. */
  readonly next: Int32Array;
}

/** Pairs that are all scored by the ledger as it stands, so in any order and on any thread. */
export interface Block {
  readonly from: number;
  readonly to: number;
  readonly habits: Habits;
  /** To the diagonal; none where word order is modelled. */
  readonly pull: number | undefined;
}

/** Takes a block's pairs until none is left, and writes their new shares. */
export function inferBlock(desk: Desk, { from, to, habits, pull }: Block, grid: Grid, seen: HabitCounts): void {
  const { ledger, examples, shares, next } = desk;
  for (let at = Atomics.add(next, 0, 1); at < to; at = Atomics.add(next, 0, 1)) {
    const placed = examples[at]!;
    const { pair, firstCell } = placed;
    grid.fit(pair);
    scorePair(ledger, placed, grid);
    if (pull !== undefined) grid.inferLoosely(pair, habits, pull);
    else {
      grid.inferInOrder(pair, habits);
      seen.addJumps(grid.chains(pair, habits), grid.ofSource, grid.ofTarget);
    }
    agree(placed, grid, seen, shares.subarray(firstCell - examples[from]!.firstCell));
  }
}

/** A link counts as far as both directions believe in it. */
function agree({ pair }: Placed, { ofSource, ofTarget }: Grid, seen: HabitCounts, shares: Float32Array): void {
  const [rows, columns] = [pair.source.roles.length, pair.target.roles.length];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const one = ofSource[cell]!;
      const other = ofTarget[cell]!;
      const share = (1 - 2 * LENIENCE) * one * other + LENIENCE * (one + other);
      shares[cell] = share < LEAST_SHARE ? 0 : share;
      if (share >= LEAST_SHARE) seen.addLink(pair, row, column, share);
    }
  }
}

export const INFER_BLOCK: Task<Desk, Block, Float64Array> = {
  name: "infer a block",
  module: import.meta.url,
  async prepare(desk) {
    const grid = new Grid();
    return {
      perform(block) {
        const seen = new HabitCounts();
        inferBlock(desk, block, grid, seen);
        return seen.all;
      },
    };
  },
};
