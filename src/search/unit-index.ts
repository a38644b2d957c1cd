import type { Progress } from "../model/progress.ts";
import type { Side, Unit } from "../model/unit.ts";
import type { CachePart, CacheStore, Store, TieBreakers } from "../store/store.ts";
import { type AddOptions, type ShardKind, StoredShards } from "../store/stored-shards.ts";
import { batchedById, type ReadById, valuesAt } from "./batched.ts";
import type { Encoder } from "./encoding.ts";
import { type IndexEntry, SHARD_SIZE, Shard } from "./shard.ts";
import { shardOf } from "./shard-builder.ts";
import { tieBreakerReader } from "./tie-breakers.ts";

/** Changes with the layout of a shard or of an encoded text, so that older caches are rebuilt and never read. */
const LAYOUT = 3;

/** The stored index of one side of a memory. Candidates are checked against their units, so old entries do no harm. */
export class UnitIndex {
  readonly store: Store;
  readonly side: Side;
  readonly encoder: Encoder;
  /** Reads units, in one query for all searches that run side by side. */
  readonly units: ReadById<Unit>;
  readonly tieBreakers: ReadById<TieBreakers>;
  readonly #shards: StoredShards<IndexEntry, Shard>;
  readonly #progress: Progress | undefined;

  constructor(store: Store, side: Side, encoder: Encoder, progress?: Progress, caches: CacheStore = store) {
    this.store = store;
    this.side = side;
    this.encoder = encoder;
    this.units = batchedById(async (lists) => {
      const byId = new Map((await store.getMany(lists.flat())).map((unit) => [unit.id, unit]));
      return lists.map((ids) => valuesAt(byId, ids));
    });
    this.tieBreakers = tieBreakerReader(store, side);
    this.#progress = progress;
    this.#shards = new StoredShards(caches, {
      name: `${side} ${encoder.name}`,
      stamp: `${LAYOUT} ${encoder.stamp}`,
      stage: `Indexing (${side} ${encoder.name})`,
      maxEntries: SHARD_SIZE,
      entryOf: ({ unit }) => ({ id: unit.id, ...encoder.encode(unit[side].text) }),
      build: shardOf,
      open: (bytes) => new Shard(bytes),
    });
  }

  get cache(): ShardKind<IndexEntry, Shard> {
    return this.#shards.kind;
  }

  shards(): Promise<readonly Shard[]> {
    return this.#shards.current(this.#progress);
  }

  /** Takes a shard that was built in bulk. */
  add(part: CachePart, epoch: number, options: AddOptions): Promise<void> {
    return this.#shards.add(part, epoch, options);
  }

  catchUp(): Promise<void> {
    return this.#shards.catchUp(this.#progress);
  }
}
