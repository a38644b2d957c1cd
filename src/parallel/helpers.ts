import { setImmediate } from "node:timers/promises";
import { threadCount, WORTH_THREADS_MS } from "./count.ts";
import { InOrder } from "./in-order.ts";
import { openPool, type Pool } from "./pool.ts";

/** A helper is sent this before its first batch, and `STOP` after its last. */
export const WARM_UP = "warm up";
export const STOP = "stop";
export type Order<Batch> = Batch | typeof WARM_UP | typeof STOP;

export interface SharedWork<Batch, Result> {
  /** Its trade takes an `Order`. */
  readonly module: string;
  readonly setup: unknown;
  here(batch: Batch): Promise<Result>;
  /** Is given the results in the order of their batches. */
  take(result: Result): unknown;
  readonly worthThreadsMs?: number;
}

const MOST_THREADS = 8;
/** Each thread loads as much as this one has. Together they hold no more than this. */
const MOST_BYTES = 4 * 2 ** 30;
const BATCHES_AHEAD = 24;
const BATCHES_EACH = 2;

interface Helper<Batch, Result> {
  readonly pool: Pool<Order<Batch>, Result>;
  /** How many more batches it can be given. */
  free: number;
  ready?: Promise<unknown>;
}

/** Works through batches on this thread and, once the job has proved long, on the other cores too. */
export class Helpers<Batch, Result> {
  readonly #work: SharedWork<Batch, Result>;
  readonly #threads = Math.min(threadCount(), MOST_THREADS);
  readonly #output: InOrder<Result>;
  #helpers: Helper<Batch, Result>[] | undefined;
  #added = 0;
  /** The milliseconds of the last batch, and of all. */
  #pace = 0;
  #worked = 0;

  constructor(work: SharedWork<Batch, Result>) {
    this.#work = work;
    this.#output = new InOrder(BATCHES_AHEAD, work.take);
  }

  /** `waiting` is how many whole batches are at hand, this one included. With none, it is not worth sending. */
  async add(batch: Batch, waiting: number): Promise<void> {
    const isLarge = waiting > 0;
    const length = this.#worked + waiting * this.#pace;
    if (isLarge && length >= (this.#work.worthThreadsMs ?? WORTH_THREADS_MS)) this.#helpers ??= await this.#start();
    // Lets the helpers' answers in.
    if (this.#helpers?.length) await setImmediate();
    const helper = isLarge && this.#helpers?.find(({ free }) => free > 0);
    const started = performance.now();
    await this.#output.add(helper ? this.#by(helper, batch) : await this.#work.here(batch));
    if (!this.#helpers?.length) await this.#output.end();
    // The first batch also waits for the indexes to load, and says nothing of the rest.
    if (this.#added++ > 0) this.#pace = performance.now() - started;
    this.#worked += this.#pace;
  }

  end(): Promise<void> {
    return this.#output.end();
  }

  async close(): Promise<void> {
    // Even one that is still warming up is left to close what it has opened.
    await Promise.allSettled(this.#helpers?.map(({ pool }) => pool.run(STOP).finally(pool.close)) ?? []);
  }

  async #start(): Promise<Helper<Batch, Result>[]> {
    const { module, setup, worthThreadsMs } = this.#work;
    const helpers: Helper<Batch, Result>[] = [];
    const room = Math.floor(MOST_BYTES / process.memoryUsage.rss());
    for (let more = Math.min(this.#threads, room) - 1; more > 0; more--) {
      const helper: Helper<Batch, Result> = { pool: await openPool(module, setup, 1), free: 0 };
      helper.ready = helper.pool.run(WARM_UP).then(
        () => (helper.free = BATCHES_EACH),
        () => {},
      );
      helpers.push(helper);
    }
    if (worthThreadsMs === 0) await Promise.all(helpers.map(({ ready }) => ready));
    return helpers;
  }

  async #by(helper: Helper<Batch, Result>, batch: Batch): Promise<Result> {
    helper.free--;
    try {
      const result = await helper.pool.run(batch);
      helper.free++;
      return result;
    } catch {
      // It gets no more. A fault of the job itself happens again here, and keeps its class and message.
      helper.free = Number.NEGATIVE_INFINITY;
      return this.#work.here(batch);
    }
  }
}
