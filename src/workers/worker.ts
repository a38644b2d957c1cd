import { setTimeout as sleep } from "node:timers/promises";
import { version } from "../memory/version.ts";
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import type { AnyTask, PreparedTask } from "../parallel/task.ts";
import { exists, first } from "../store/database.ts";
import { packed, type Queue, TASKS, unpacked, withQueue } from "./queue.ts";

/** A worker that has just had work asks again soon, since the next step of that job is about to come. */
const POLL_MS = { least: 10, most: 250 };
const GROWTH_OF_PAUSE = 1.1;
const TIDY_MS = 2000;
const RECONNECT_MS = 1000;

export interface WorkerOptions {
  /** Stops it after the task in hand. */
  readonly signal?: AbortSignal;
  /** Told when it is ready, and of each failure. Never of a document's text. */
  readonly tell?: (message: string) => void;
}

interface Parcel {
  readonly id: string;
  readonly step: string;
  readonly input: Uint8Array;
}

/** A worker for the length of one connection. */
class Shift {
  readonly #queue: Queue;
  readonly #tasks: readonly AnyTask[];
  readonly #tell: WorkerOptions["tell"];
  /** By step. */
  readonly #performers = new Map<string, PreparedTask<unknown, unknown>>();

  constructor(queue: Queue, tasks: readonly AnyTask[], tell: WorkerOptions["tell"]) {
    this.#queue = queue;
    this.#tasks = tasks;
    this.#tell = tell;
  }

  async run(signal?: AbortSignal): Promise<void> {
    let [pause, tidiedAt] = [POLL_MS.most, Date.now()];
    try {
      while (!signal?.aborted) {
        const parcel = await this.#take();
        pause = parcel ? POLL_MS.least : Math.min(pause * GROWTH_OF_PAUSE, POLL_MS.most);
        await (parcel ? this.#do(parcel) : sleep(pause));
        if (Date.now() - tidiedAt < TIDY_MS) continue;
        await this.#tidy();
        tidiedAt = Date.now();
      }
    } finally {
      for (const performer of this.#performers.values()) await performer.close?.();
    }
  }

  /** A task is never active without its worker's name on it. */
  #take(): Promise<Parcel | undefined> {
    const { sql, boss } = this.#queue;
    return this.#queue.atOnce(async () => {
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
      const performer = await this.#performerOf(step);
      const outputs: unknown[] = [];
      for (const one of unpacked<Uint8Array[]>(input)) outputs.push(await performer.perform(unpacked(one)));
      output = packed(outputs);
    } catch (error) {
      this.#tell?.("A task failed; the command that sent it is told why.");
      return this.#queue.atOnce(async () => {
        await boss.fail(TASKS, id, { message: String((error as Error).message).replace(/[\0\p{Surrogate}]/gu, " ") });
        await sql.run("UPDATE parcels SET worker = NULL WHERE id = $1", id);
      });
    }
    await this.#queue.atOnce(async () => {
      await boss.complete(TASKS, id);
      await sql.run("UPDATE parcels SET input = NULL, output = $2 WHERE id = $1", id, output);
    });
  }

  async #performerOf(id: string): Promise<PreparedTask<unknown, unknown>> {
    const known = this.#performers.get(id);
    if (known) return known;
    type Row = { task: string; release: string; shared: Uint8Array };
    const step = await first<Row>(this.#queue.sql, "SELECT task, release, shared FROM steps WHERE id = $1", id);
    if (!step) throw new PrecedentError(message("workers.job-ended"));
    const task = this.#tasks.find(({ name }) => name === step.task);
    if (!task || step.release !== version())
      throw new PrecedentError(
        message("workers.other-release", { own: version(), task: step.task, release: step.release }),
      );
    const performer = await task.prepare(unpacked(step.shared));
    this.#performers.set(id, performer);
    return performer;
  }

  async #tidy(): Promise<void> {
    await this.#queue.sweep();
    for (const [id, performer] of this.#performers) {
      if (await exists(this.#queue.sql, "SELECT 1 FROM steps WHERE id = $1", id)) continue;
      this.#performers.delete(id);
      await performer.close?.();
    }
  }
}

/** Does tasks, one at a time, until it is stopped. Once it has been connected, it outlasts any loss of the database. */
export async function work(location: string, tasks: readonly AnyTask[], options: WorkerOptions = {}): Promise<void> {
  const { signal, tell } = options;
  let state = "starting" as "starting" | "connected" | "cut off";
  while (!signal?.aborted) {
    try {
      await withQueue(location, async (queue) => {
        await queue.sql.run("SELECT set_config('application_name', $1, false)", queue.workerName);
        state = "connected";
        tell?.("Waiting for work.");
        await new Shift(queue, tasks, tell).run(signal);
      });
    } catch (error) {
      if (state === "starting" || !(error instanceof PrecedentError)) throw error;
      if (state === "connected") tell?.(`${error.message}; trying again`);
      state = "cut off";
      await sleep(RECONNECT_MS);
    }
  }
}
