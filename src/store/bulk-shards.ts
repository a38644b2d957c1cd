import type { Progress } from "../model/progress.ts";
import { threadCount } from "../parallel/count.ts";
import { InOrder } from "../parallel/in-order.ts";
import { openPool, type Pool } from "../parallel/pool.ts";
import type { Revised, Store } from "./store.ts";
import { batchesSince, type CacheName, storedStamp } from "./stored-shards.ts";

/** How to make the shards of several caches, which are cut alike, in one reading of the units. */
export interface Bulk<Setup, Item, Job> {
  readonly stage: string;
  readonly caches: readonly CacheName[];
  /** Its trade turns a job into the bytes of shards. */
  readonly module: string;
  readonly setup: Setup;
  itemOf(revised: Revised): Item;
  /** The results of a batch's jobs, end to end, are a shard for each cache. */
  jobsOf(items: readonly Item[]): Job[];
}

/** Fewer units do not repay starting threads, and their analyses are still at hand when the next cache asks for them. */
const LEAST_BACKLOG = 20_000;
/** One thread reads the units for all, and cannot keep more of them busy. */
const MOST_THREADS = 8;

/** Works off a long backlog on all cores. The shards are those that each cache would make by itself. */
export async function buildInBulk<Setup, Item, Job>(
  store: Store,
  bulk: Bulk<Setup, Item, Job>,
  progress?: Progress,
  least = LEAST_BACKLOG,
): Promise<void> {
  const { caches, stage } = bulk;
  const { revision: latest, epoch } = await store.state();
  const ends = await Promise.all(caches.map((cache) => store.cacheEnd(cache.name, storedStamp(cache))));
  // Look-ups may have taken some caches further than others. All go on from where the least advanced one ends.
  const after = Math.min(...ends);
  const start = Math.max(after, caches[0]!.skipsThrough ?? 0);
  if (latest - start < least) return;

  const threads = Math.min(threadCount(), MOST_THREADS);
  const saving = new InOrder<{ after: number; through: number; shards: Uint8Array[] }>(threads, async (batch) => {
    for (const [at, cache] of caches.entries()) {
      if (batch.through <= ends[at]!) continue;
      const part = { after: Math.max(batch.after, ends[at]!), through: batch.through, bytes: batch.shards[at]! };
      await store.saveCache(cache.name, storedStamp(cache), part, epoch);
    }
    progress?.(stage, batch.through - start, latest - start);
  });
  let pool: Pool<Job, Uint8Array[]> | undefined;
  try {
    progress?.(stage, 0, latest - start);
    for await (const { items, ...range } of batchesSince(store, caches[0]!, { after, latest }, bulk.itemOf)) {
      pool ??= await openPool(bulk.module, bulk.setup, threads > 1 ? threads : 0);
      const results = Promise.all(bulk.jobsOf(items).map(pool.run));
      await saving.add(results.then((shards) => ({ ...range, shards: shards.flat() })));
    }
    await saving.end();
  } finally {
    await pool?.close();
  }
}
