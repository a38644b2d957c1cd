import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import type { Store } from "../store/store.ts";
import { StoredShards } from "../store/stored-shards.ts";
import { type Entry, type Keys, Shard } from "./shard.ts";

/** One way to turn a text into keys. */
export interface Keyer {
  readonly name: string;
  /** Changes whenever the keys could. */
  readonly stamp: string;
  keysOf(text: string): Keys;
}

const LAYOUT = 1;

/** The stored index of one side of a memory. Candidates are checked against their units, so old entries do no harm. */
export class UnitIndex {
  readonly store: Store;
  readonly side: Side;
  readonly #shards: StoredShards<Entry, Shard>;

  constructor(store: Store, side: Side, keyer: Keyer) {
    this.store = store;
    this.side = side;
    this.#shards = new StoredShards(store, {
      name: `${side} ${keyer.name}`,
      stamp: `${LAYOUT} ${keyer.stamp}`,
      stage: `Indexing (${side} ${keyer.name})`,
      entryOf: ({ unit }) => ({ id: unit.id, ...keyer.keysOf(unit[side].text) }),
      build: Shard.of,
      open: (bytes) => new Shard(bytes),
    });
  }

  shards(progress?: Progress): Promise<Shard[]> {
    return this.#shards.current(progress);
  }

  catchUp(progress?: Progress): Promise<void> {
    return this.#shards.catchUp(progress);
  }
}
