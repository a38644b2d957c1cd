import type { Row } from "../row.ts";
import { SHARD_SIZE, type Shard, writeFeatures } from "../shard.ts";
import { countByBlock } from "./by-block.ts";
import { countByText } from "./by-text.ts";
import { type Demand, Plan } from "./plan.ts";

export type { Demand };

/** So few texts stand in this many of a query's lists that each can be looked at by itself. */
const FIRM_BY_TEXT = 2;

/** Where `Overlap.find` leaves its places, in no order. They last until its next call. */
export const found = new Uint16Array(SHARD_SIZE + 1);

const plan = new Plan();
let line = new Uint16Array(0);
let features = new Uint16Array(0);

/** Counts, for all texts of a shard at once, the words that they share with a query in any order. */
export class Overlap {
  readonly words: number;

  /** An overlap serves until the next is made. */
  constructor({ tokens }: Row) {
    if (features.length < tokens.length)
      [line, features] = [new Uint16Array(2 * tokens.length), new Uint16Array(2 * tokens.length)];
    for (let at = 0; at < tokens.length; at++) line[at] = tokens[at]!;
    this.words = writeFeatures(line, 0, tokens.length, features, 0);
  }

  /** Puts into `found` all texts that meet the demand, and some that do not. Gives their number. */
  find(shard: Shard, demand: Demand): number {
    if (!plan.make(shard, features, this.words, demand)) return 0;
    return (plan.firm >= FIRM_BY_TEXT ? countByText : countByBlock)(shard, plan, demand, found);
  }
}
