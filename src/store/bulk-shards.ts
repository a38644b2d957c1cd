// Making the shards of a large import on all cores. A few new units are left to `StoredShards`.
import type { Progress } from "../model/progress.ts";
import type { Executor, Task } from "../parallel/task.ts";
import { withThreads } from "../parallel/threads.ts";
import type { CachePart, CacheStore, UnitRevision } from "./store.ts";
import { batchesSince, type CacheName, storedStamp } from "./stored-shards.ts";

/** How to make the shards of several caches, which are cut alike, in one reading of the units. */
export interface BulkBuild<Shared, Item, Input> {
  readonly stage: string;
  readonly caches: readonly CacheName[];
  /** Its outputs for one batch of units, end to end, are the bytes of a shard for each cache. */
  readonly task: Task<Shared, Input, Uint8Array[]>;
  readonly shared: Shared;
  itemOf(revised: UnitRevision): Item;
  inputsOf(batch: readonly Item[]): Input[];
}

/**
 * Below this many units, starting threads costs more than it saves, and the analyzer's cache serves all the indexes.
 */
const MIN_BACKLOG = 20_000;

/** Builds the shards for a long backlog of units. They are the same as each cache would build by itself. */
export async function buildInBulk<Shared, Item, Input>(
  store: CacheStore,
  bulk: BulkBuild<Shared, Item, Input>,
  progress?: Progress,
  minBacklog = MIN_BACKLOG,
): Promise<void> {
  const { caches, stage } = bulk;
  const { revision: latest, epoch } = await store.state();
  const ends = await Promise.all(caches.map((cache) => store.cacheEnd(cache.name, storedStamp(cache))));
  // Look-ups may have taken some caches further than others. All go on from where the least advanced one ends.
  const after = Math.min(...ends);
  const start = Math.max(after, caches[0]!.skipsThrough ?? 0);
  if (latest - start < minBacklog) return;

  const unsaved: Omit<CachePart, "bytes">[] = [];
  async function* inputs(): AsyncGenerator<Input> {
    for await (const { items, ...range } of batchesSince(store, caches[0]!, { after, latest }, bulk.itemOf)) {
      unsaved.push(range);
      yield* bulk.inputsOf(items);
    }
  }
  async function build(executor: Executor): Promise<void> {
    const shards: Uint8Array[] = [];
    for await (const output of executor.map(bulk.task, bulk.shared, inputs())) {
      if (shards.push(...output) < caches.length) continue;
      const { after, through } = unsaved.shift()!;
      for (const [at, bytes] of shards.splice(0).entries()) {
        const [cache, end] = [caches[at]!, ends[at]!];
        const part = { after: Math.max(after, end), through, bytes };
        if (through > end) await store.saveCache(cache.name, storedStamp(cache), part, epoch);
      }
      progress?.(stage, through - start, latest - start);
    }
  }
  progress?.(stage, 0, latest - start);
  // A batch has many megabytes of text, so few are read ahead.
  await withThreads(build, { startAfterMs: 0, readAhead: 2 });
}
