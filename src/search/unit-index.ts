import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import type { Store } from "../store/store.ts";
import { type ShardKind, StoredShards } from "../store/stored-shards.ts";
import type { Row } from "./row.ts";
import { type Entry, SHARD_SIZE, Shard } from "./shard.ts";
import { shardOf } from "./shard-builder.ts";
import { readingTogether } from "./together.ts";

/** One way to turn a text into a row. */
export interface Keyer {
  readonly name: string;
  /** Changes whenever the rows could. */
  readonly stamp: string;
  rowOf(text: string): Row;
}

const LAYOUT = 2;

/** The stored index of one side of a memory. Candidates are checked against their units, so old entries do no harm. */
export class UnitIndex {
  readonly store: Store;
  readonly side: Side;
  /** For searches that run side by side. */
  readonly units: Store["getMany"];
  readonly #shards: StoredShards<Entry, Shard>;
  readonly #progress: Progress | undefined;

  constructor(store: Store, side: Side, keyer: Keyer, progress?: Progress) {
    this.store = store;
    this.side = side;
    this.units = readingTogether(store);
    this.#progress = progress;
    this.#shards = new StoredShards(store, {
      name: `${side} ${keyer.name}`,
      stamp: `${LAYOUT} ${keyer.stamp}`,
      stage: `Indexing (${side} ${keyer.name})`,
      mostEntries: SHARD_SIZE,
      entryOf: ({ unit }) => ({ id: unit.id, ...keyer.rowOf(unit[side].text) }),
      build: shardOf,
      open: (bytes) => new Shard(bytes),
    });
  }

  get cache(): ShardKind<Entry, Shard> {
    return this.#shards.kind;
  }

  shards(): Promise<readonly Shard[]> {
    return this.#shards.current(this.#progress);
  }

  catchUp(): Promise<void> {
    return this.#shards.catchUp(this.#progress);
  }
}
