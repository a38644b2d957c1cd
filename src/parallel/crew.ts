import { setImmediate } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { threadCount, WORTH_THREADS_MS } from "./count.ts";
import { openPool, type Pool, type Trade } from "./pool.ts";
import { ALONE, type AnyTask, type Crew, type Performer, type Task } from "./task.ts";

/** A step of two documents has too little to share. */
const WORTH_THREADS_INPUTS = 2;
const MOST_THREADS = 8;
/** Enough that one long document leaves no thread idle. */
const AHEAD_EACH = 12;

/** With no step, it only shows that a thread has started. */
export interface Errand {
  readonly step?: { readonly number: number; readonly task: string; readonly shared: Uint8Array };
  readonly input?: unknown;
}

/** The default export of a module whose tasks `withThreads` hands out. */
export function tradeOf(tasks: readonly AnyTask[]): Trade<undefined, Errand, unknown> {
  return async () => {
    let current: { number: number; performer: Performer<unknown, unknown> } | undefined;
    return async ({ step, input }) => {
      if (!step) return undefined;
      if (current?.number !== step.number) {
        await current?.performer.close?.();
        const task = tasks.find(({ name }) => name === step.task)!;
        current = { number: step.number, performer: await task.prepare(deserialize(step.shared)) };
      }
      return current.performer.perform(input);
    };
  };
}

/** Goes with every errand, and is not copied. */
function inSharedMemory(value: unknown): Uint8Array {
  const bytes = serialize(value);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Works on this thread until the job has proved long. Then it only hands out inputs, and takes the outputs in order. */
class Threads implements Crew {
  readonly #module: string;
  readonly #count: number;
  readonly #worthThreadsMs: number;
  #worked = 0;
  #steps = 0;
  #starting: Pool<Errand, unknown> | undefined;
  #pool: Pool<Errand, unknown> | undefined;

  constructor(module: string, count: number, worthThreadsMs: number) {
    this.#module = module;
    this.#count = count;
    this.#worthThreadsMs = worthThreadsMs;
  }

  async *map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: Iterable<Input> | AsyncIterable<Input>,
  ): AsyncGenerator<Output> {
    const own = await task.prepare(shared);
    const ahead: { input: Input; sent: Promise<{ output: Output } | undefined> }[] = [];
    // What failed on a thread is done again here, so that a fault keeps its class and message.
    const next = async (): Promise<Output> => {
      const { input, sent } = ahead.shift()!;
      return ((await sent) ?? { output: own.perform(input) }).output;
    };
    let step: Errand["step"];
    let done = 0;
    try {
      for await (const input of inputs) {
        if (this.#worked >= this.#worthThreadsMs && done++ >= WORTH_THREADS_INPUTS && !this.#pool) await this.#start();
        if (this.#pool) {
          step ??= { number: this.#steps++, task: task.name, shared: inSharedMemory(shared) };
          const sent = this.#pool.run({ step, input }).then(
            (output) => ({ output: output as Output }),
            () => undefined,
          );
          if (ahead.push({ input, sent }) > AHEAD_EACH * this.#count) yield await next();
        } else {
          const started = performance.now();
          yield await own.perform(input);
          this.#worked += performance.now() - started;
        }
      }
      while (ahead.length > 0) yield await next();
    } finally {
      await own.close?.();
    }
  }

  async close(): Promise<void> {
    await this.#starting?.close();
  }

  async #start(): Promise<void> {
    // Lets the first answer in.
    if (this.#starting) return setImmediate();
    const pool = await openPool<undefined, Errand, unknown>(this.#module, undefined, this.#count);
    this.#starting = pool;
    const ready = pool.run({}).then(() => (this.#pool = pool));
    // Where no thread can start, this one does it all.
    ready.catch(() => {});
    if (this.#worthThreadsMs === 0) await ready;
  }
}

/** Runs a job whose tasks, all of them in `module`'s trade, are shared among this machine's cores. */
export async function withThreads<T>(
  module: string,
  job: (crew: Crew) => Promise<T>,
  worthThreadsMs = WORTH_THREADS_MS,
): Promise<T> {
  const count = Math.min(threadCount(), MOST_THREADS);
  if (count === 1) return job(ALONE);
  const threads = new Threads(module, count, worthThreadsMs);
  try {
    return await job(threads);
  } finally {
    await threads.close();
  }
}
