// The pool of worker threads, on Piscina. A thread keeps its latest task prepared, so a pool may serve for a long time.
import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import type { Piscina } from "piscina";
import { message } from "../messages/index.ts";
import { UsageError } from "../model/problem.ts";
import type { Task } from "./task.ts";
import type { Reply, Request } from "./thread-main.ts";

/** One thread reads the inputs for all, and cannot keep more of them busy. */
const MAX_THREADS = 8;
/** Analysis makes many objects that live for one sentence. */
const YOUNG_GENERATION_MB = 96;

/** How many threads a job may use: `PRECEDENT_THREADS`, or one for each core. A worker thread starts none of its own. */
export function threadCount(max = MAX_THREADS): number {
  if (!isMainThread) return 1;
  const setting = process.env.PRECEDENT_THREADS?.trim();
  if (setting && !/^[1-9]\d{0,2}$/.test(setting)) throw new UsageError(message("workers.thread-count", { setting }));
  return Math.min(max, setting ? Number(setting) : availableParallelism());
}

/** A task on a pool's threads. */
export interface PooledTask<Input, Output> {
  /** Runs on the next free thread, which first prepares the task if it has not yet. */
  perform(input: Input): Promise<Output>;
  /** Has every thread prepare the task now. */
  warmUp(): Promise<void>;
  /** Waits for the threads to be idle, and has each close what the task has opened. */
  close(): Promise<void>;
}

export class ThreadPool {
  readonly size: number;
  readonly #piscina: Piscina<Request, Reply>;
  #nextTaskId = 0;

  private constructor(piscina: Piscina<Request, Reply>, size: number) {
    this.#piscina = piscina;
    this.size = size;
  }

  static async start(size: number, youngGenerationMb = YOUNG_GENERATION_MB): Promise<ThreadPool> {
    const { Piscina } = await import("piscina");
    const piscina = new Piscina<Request, Reply>({
      filename: new URL(import.meta.url.endsWith(".ts") ? "from-source.mjs" : "thread-main.js", import.meta.url).href,
      minThreads: size,
      maxThreads: size,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: youngGenerationMb },
    });
    // A thread that fails also fails its request, which is where the failure is reported.
    piscina.on("error", () => {});
    return new ThreadPool(piscina, size);
  }

  /** Each thread gets its own copy of `shared`, apart from any `SharedArrayBuffer` in it. */
  load<Shared, Input, Output>(task: Task<Shared, Input, Output>, shared: Shared): PooledTask<Input, Output> {
    const taskId = this.#nextTaskId++;
    const setup = { module: task.module, name: task.name, shared };
    const running = new Set<Promise<Reply>>();
    let sent = 0;
    // The setup may be large. It goes with the first request to each thread, and again only if a thread lacks it.
    const send = async (request: Request): Promise<Reply> =>
      (sent++ >= this.size && (await this.#piscina.run(request))) || this.#piscina.run({ ...request, setup });
    const run = (request: Request): Promise<Reply> => {
      const reply = send(request).finally(() => running.delete(reply));
      running.add(reply);
      return reply;
    };
    // Idle threads take one request each.
    const onEachThread = (start: () => Promise<Reply>): Promise<Reply>[] => Array.from({ length: this.size }, start);
    return {
      perform: async (input) => (await run({ taskId, call: { input } }))!.output as Output,
      warmUp: async () => void (await Promise.all(onEachThread(() => run({ taskId })))),
      close: async () => {
        await Promise.allSettled(running);
        await Promise.allSettled(onEachThread(() => this.#piscina.run({})));
      },
    };
  }

  /** Ends the threads at once, whatever they are doing. */
  stop(): Promise<void> {
    return this.#piscina.destroy();
  }
}
