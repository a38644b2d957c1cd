// Sharing a job among machines, through a queue in PostgreSQL. The tasks are those that threads run (see src/parallel).
//
// This file is the worker, which takes tasks from queue.ts. executor.ts is the side of the command that sends them, and
// drafting.ts is the task that drafts a document.

import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import { ALIGNING_TASKS } from "../operations/align/tasks.ts";
import { MINING_TASKS } from "../operations/mine/tasks.ts";
import type { AnyTask, PreparedTask } from "../parallel/task.ts";
import { exists, first } from "../store/database.ts";
import { version } from "../util/version.ts";
import { draftingTask } from "./drafting.ts";
import { type Queue, TASKS, withQueue } from "./queue.ts";

/** A worker polls fastest just after a task, since more of the same job is likely to follow. */
const POLL_MS = { min: 10, max: 250 };
const GROWTH_OF_PAUSE = 1.1;
const SWEEP_MS = 2000;
const RECONNECT_MS = 1000;

export interface WorkerOptions {
  /** Stops the worker once its current task is done. */
  readonly signal?: AbortSignal;
  /** Called when the worker is ready, and for each failure. The message never holds a document's text. */
  readonly onLog?: (message: string) => void;
}

interface Parcel {
  readonly id: string;
  readonly step: string;
  readonly input: Uint8Array;
}

/** A worker for the length of one connection. */
class ConnectedWorker {
  readonly #queue: Queue;
  readonly #tasks: readonly AnyTask[];
  readonly #onLog: WorkerOptions["onLog"];
  /** The prepared task of each step that is under way. */
  readonly #prepared = new Map<string, PreparedTask<unknown, unknown>>();

  constructor(queue: Queue, tasks: readonly AnyTask[], onLog: WorkerOptions["onLog"]) {
    this.#queue = queue;
    this.#tasks = tasks;
    this.#onLog = onLog;
  }

  async run(signal?: AbortSignal): Promise<void> {
    let [pause, sweptAt] = [POLL_MS.max, Date.now()];
    try {
      while (!signal?.aborted) {
        const parcel = await this.#take();
        pause = parcel ? POLL_MS.min : Math.min(pause * GROWTH_OF_PAUSE, POLL_MS.max);
        await (parcel ? this.#do(parcel) : sleep(pause));
        if (Date.now() - sweptAt < SWEEP_MS) continue;
        await this.#sweep();
        sweptAt = Date.now();
      }
    } finally {
      for (const prepared of this.#prepared.values()) await prepared.close?.();
    }
  }

  /** Takes a task and marks it with this worker's name together, so that no active task lacks a worker. */
  #take(): Promise<Parcel | undefined> {
    const { sql, boss } = this.#queue;
    return this.#queue.transaction(async () => {
      const [job] = await boss.fetch(TASKS);
      if (!job) return undefined;
      const sign = "UPDATE parcels SET worker = pg_backend_pid() WHERE id = $1 RETURNING id, step, input";
      const parcel = await first<Parcel>(sql, sign, job.id);
      // The server empties unlogged tables after a crash.
      if (!parcel) await boss.deleteJob(TASKS, job.id);
      return parcel;
    });
  }

  async #do({ id, step, input }: Parcel): Promise<void> {
    const { sql, boss } = this.#queue;
    let output: Uint8Array;
    try {
      const prepared = await this.#preparedFor(step);
      const outputs: unknown[] = [];
      for (const one of deserialize(input) as Uint8Array[]) outputs.push(await prepared.perform(deserialize(one)));
      output = serialize(outputs);
    } catch (error) {
      this.#onLog?.("A task failed; the command that sent it is told why.");
      return this.#queue.transaction(async () => {
        await boss.fail(TASKS, id, { message: String((error as Error).message).replace(/[\0\p{Surrogate}]/gu, " ") });
        await sql.run("UPDATE parcels SET worker = NULL WHERE id = $1", id);
      });
    }
    await this.#queue.transaction(async () => {
      await boss.complete(TASKS, id);
      await sql.run("UPDATE parcels SET input = NULL, output = $2 WHERE id = $1", id, output);
    });
  }

  async #preparedFor(id: string): Promise<PreparedTask<unknown, unknown>> {
    const known = this.#prepared.get(id);
    if (known) return known;
    type StepRow = { task: string; release: string; shared: Uint8Array };
    const step = await first<StepRow>(this.#queue.sql, "SELECT task, release, shared FROM steps WHERE id = $1", id);
    if (!step) throw new PrecedentError(message("workers.job-ended"));
    const task = this.#tasks.find(({ name }) => name === step.task);
    if (!task || step.release !== version())
      throw new PrecedentError(
        message("workers.other-release", { own: version(), task: step.task, release: step.release }),
      );
    const prepared = await task.prepare(deserialize(step.shared));
    this.#prepared.set(id, prepared);
    return prepared;
  }

  async #sweep(): Promise<void> {
    await this.#queue.sweep();
    for (const [id, prepared] of this.#prepared) {
      if (await exists(this.#queue.sql, "SELECT 1 FROM steps WHERE id = $1", id)) continue;
      this.#prepared.delete(id);
      await prepared.close?.();
    }
  }
}

/** Does tasks, one at a time, until it is stopped. Once it has been connected, it outlasts any loss of the database. */
export async function work(location: string, tasks: readonly AnyTask[], options: WorkerOptions = {}): Promise<void> {
  const { signal, onLog } = options;
  let state = "starting" as "starting" | "connected" | "cut off";
  while (!signal?.aborted) {
    try {
      await withQueue(location, async (queue) => {
        await queue.sql.run("SELECT set_config('application_name', $1, false)", queue.workerName);
        state = "connected";
        onLog?.("Waiting for work.");
        await new ConnectedWorker(queue, tasks, onLog).run(signal);
      });
    } catch (error) {
      if (state === "starting" || !(error instanceof PrecedentError)) throw error;
      if (state === "connected") onLog?.(`${error.message}; trying again`);
      state = "cut off";
      await sleep(RECONNECT_MS);
    }
  }
}

/** Takes mining, alignment and drafting tasks from the queue at a `postgres://` address, until it is stopped. */
export function runWorker(location: string, options?: WorkerOptions): Promise<void> {
  return work(location, [...MINING_TASKS, ...ALIGNING_TASKS, draftingTask(location)], options);
}
