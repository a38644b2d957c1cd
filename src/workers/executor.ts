// The executor that sends a task's inputs to the queue's workers, and collects their outputs in order.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import type { Executor, Inputs, Task } from "../parallel/task.ts";
import { first } from "../store/database.ts";
import { version } from "../util/version.ts";
import { ATTEMPTS, isGone, type Queue, TASKS, withQueue } from "./queue.ts";

/** How far the queue runs ahead of the first output that is still missing. */
const AHEAD = { parcels: 256, bytes: 256_000_000 };
/** Parcels to send before collecting outputs again, so that the first outputs do not wait for the whole upload. */
const SENT_AT_ONCE = 32;
/** Polling is faster near the end of a task, when a delay would hold up the job's next task. */
const POLL_MS = { nearEnd: 15, midway: 150 };
const NEAR_END = 32;
const CHECK_MS = 500;
/** Small inputs are batched, since sending a parcel takes about as long as processing a short document. */
const FULL_PARCEL = { inputs: 64, bytes: 256_000 };
/** A parcel is a small share of the inputs before it, so that the last one keeps nobody waiting long. */
const PARCELS_OF_A_SIZE = 16;

async function* parcelsOf(inputs: Inputs<unknown>): AsyncGenerator<Uint8Array> {
  let parcel: Uint8Array[] = [];
  let [count, bytes] = [0, 0];
  for await (const input of inputs) {
    parcel.push(serialize(input));
    bytes += parcel.at(-1)!.length;
    if (parcel.length < Math.min(FULL_PARCEL.inputs, ++count / PARCELS_OF_A_SIZE) && bytes < FULL_PARCEL.bytes)
      continue;
    yield serialize(parcel);
    [parcel, bytes] = [[], 0];
  }
  if (parcel.length > 0) yield serialize(parcel);
}

export interface QueueOptions {
  /** Called when work is queued and no worker is connected. The job keeps waiting. */
  readonly onNoWorker?: () => void;
}

/** One task with all its inputs, as the command that queued it tracks them. */
class QueuedTask<Output> {
  readonly id = randomUUID();
  readonly #queue: Queue;
  /** By place, the sizes of the parcels whose outputs have not been handed on. */
  readonly #open = new Map<number, number>();
  readonly #arrived = new Map<number, Uint8Array>();
  #sent = 0;

  constructor(queue: Queue) {
    this.#queue = queue;
  }

  get open(): number {
    return this.#open.size;
  }

  get hasRoom(): boolean {
    return this.#open.size < AHEAD.parcels && [...this.#open.values()].reduce((a, b) => a + b, 0) < AHEAD.bytes;
  }

  async begin(task: string, shared: unknown): Promise<void> {
    const insert = "INSERT INTO steps VALUES ($1, pg_backend_pid(), $2, $3, $4)";
    await this.#queue.sql.run(insert, this.id, task, version(), serialize(shared));
  }

  async send(bytes: Uint8Array): Promise<void> {
    const id = randomUUID();
    const insert = "INSERT INTO parcels (id, step, place, input) VALUES ($1, $2, $3, $4)";
    await this.#queue.sql.run(insert, id, this.id, this.#sent, bytes);
    await this.#queue.boss.send(TASKS, { step: this.id }, { id });
    this.#open.set(this.#sent++, bytes.length);
  }

  /** Takes the outputs out of the database, and gives those that are next in order. */
  async collect(): Promise<Output[]> {
    const done = await this.#queue.sql.all<{ id: string; place: number; output: Uint8Array }>(
      "DELETE FROM parcels WHERE step = $1 AND output IS NOT NULL RETURNING id, place, output",
      this.id,
    );
    const ids = done.map(({ id }) => id);
    if (ids.length > 0) await this.#queue.boss.deleteJob(TASKS, ids);
    for (const { place, output } of done) this.#arrived.set(place, output);
    const outputs: Output[] = [];
    for (const place of this.#open.keys()) {
      const bytes = this.#arrived.get(place);
      if (!bytes) break;
      outputs.push(...deserialize(bytes));
      this.#arrived.delete(place);
      this.#open.delete(place);
    }
    return outputs;
  }

  /** Requeues the parcels of workers that have died, and throws if one has used all its attempts. */
  async check(): Promise<void> {
    const { sql, boss } = this.#queue;
    await this.#queue.transaction(async () => {
      const release = `UPDATE parcels SET worker = NULL
        WHERE step = $1 AND output IS NULL AND worker IS NOT NULL AND ${isGone("worker")} RETURNING id`;
      for (const { id } of await sql.all<{ id: string }>(release, this.id))
        await boss.fail(TASKS, id, message("workers.stopped"));
    });
    const failed = "SELECT output->>'message' AS message FROM job WHERE state = 'failed' AND data->>'step' = $1";
    const failure = await first<{ message: string }>(sql, failed, this.id);
    if (failure)
      throw new PrecedentError(message("workers.task-failed", { attempts: ATTEMPTS, reason: failure.message }));
  }
}

class QueueExecutor implements Executor {
  readonly #queue: Queue;
  readonly #options: QueueOptions;
  #hadWorkers = true;

  constructor(queue: Queue, options: QueueOptions) {
    this.#queue = queue;
    this.#options = options;
  }

  async *map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: Inputs<Input>,
  ): AsyncGenerator<Output> {
    const step = new QueuedTask<Output>(this.#queue);
    let checkedAt = 0;
    const next = async (mayWait: boolean): Promise<Output[]> => {
      const outputs = await step.collect();
      if (step.open > 0 && Date.now() - checkedAt > CHECK_MS) {
        await step.check();
        await this.#lookForWorkers();
        checkedAt = Date.now();
      }
      if (mayWait && outputs.length === 0) await sleep(step.open > NEAR_END ? POLL_MS.midway : POLL_MS.nearEnd);
      return outputs;
    };
    await step.begin(task.name, shared);
    try {
      let sent = 0;
      for await (const parcel of parcelsOf(inputs)) {
        while (!step.hasRoom) yield* await next(true);
        await step.send(parcel);
        if (++sent % SENT_AT_ONCE === 0) yield* await next(false);
      }
      while (step.open > 0) yield* await next(true);
    } finally {
      // With the connection lost, the next worker or command sweeps it up.
      await this.#queue.sweep(step.id).catch(() => {});
    }
  }

  async #lookForWorkers(): Promise<void> {
    const hasWorkers = await this.#queue.hasWorkers();
    if (this.#hadWorkers && !hasWorkers) this.#options.onNoWorker?.();
    this.#hadWorkers = hasWorkers;
  }
}

/** Runs a job whose tasks go to the workers of a `postgres://` address. */
export function withWorkers<T>(
  location: string,
  options: QueueOptions,
  job: (executor: Executor) => Promise<T>,
): Promise<T> {
  return withQueue(location, (queue) => job(new QueueExecutor(queue, options)));
}
