import type { Progress } from "../model/progress.ts";
import type { Side, Unit } from "../model/unit.ts";
import type { CacheStore, Store } from "../store/store.ts";
import { type ShardKind, StoredShards } from "../store/stored-shards.ts";
import type { Encoder } from "./encoding.ts";
import { type IndexEntry, SHARD_SIZE, Shard } from "./shard.ts";
import { shardOf } from "./shard-builder.ts";

/** Changes with the layout of a shard or of an encoded text, so that older caches are rebuilt and never read. */
const LAYOUT = 3;

/** The stored index of one side of a memory. Candidates are checked against their units, so old entries do no harm. */
export class UnitIndex {
  readonly store: Store;
  readonly side: Side;
  readonly encoder: Encoder;
  /** Reads units, in one query for all searches that run side by side. */
  readonly units: Store["getMany"];
  readonly #shards: StoredShards<IndexEntry, Shard>;
  readonly #progress: Progress | undefined;

  constructor(store: Store, side: Side, encoder: Encoder, progress?: Progress, caches: CacheStore = store) {
    this.store = store;
    this.side = side;
    this.encoder = encoder;
    this.units = batchedReader(store);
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

  catchUp(): Promise<void> {
    return this.#shards.catchUp(this.#progress);
  }
}

/** Batches the reads of one tick, as a data loader does. A query costs as much as several rows. */
function batchedReader(store: Store): Store["getMany"] {
  let next: { readonly ids: number[]; readonly units: Promise<Map<number, Unit>> } | undefined;
  async function read(ids: readonly number[]): Promise<Map<number, Unit>> {
    await new Promise((resolve) => process.nextTick(resolve));
    next = undefined;
    return new Map((await store.getMany(ids)).map((unit) => [unit.id, unit]));
  }
  return async (ids) => {
    if (!next) {
      const all: number[] = [];
      next = { ids: all, units: read(all) };
    }
    for (const id of ids) next.ids.push(id);
    const units = await next.units;
    return ids.filter((id) => units.has(id)).map((id) => units.get(id)!);
  };
}
