// The executor for this machine's cores. It works on the calling thread until a job has proved long, and then starts a
// pool. An input that fails on a thread is done again on the calling one, so that an error keeps its class and message.
import { setImmediate } from "node:timers/promises";
import { type PooledTask, ThreadPool, threadCount } from "./pool.ts";
import { type Executor, type Inputs, type PreparedTask, SERIAL, type Task } from "./task.ts";

export interface ThreadOptions {
  /** How long the calling thread works alone. With 0, even the first input goes to a thread. */
  readonly startAfterMs?: number;
  /** How many inputs, for each thread, may be read ahead of the first output that is still missing. */
  readonly readAhead?: number;
  /**
   * Set for a task that loads much data, such as a memory's indexes. The calling thread has that data already, so it
   * keeps working beside the pool, and only as many threads start as fit in `MAX_BYTES`.
   */
  readonly usesMuchMemory?: boolean;
}

/** A thread takes about this long to get up to speed, so none is started for a shorter job. */
const START_AFTER_MS = 2000;
/** Enough that one long document leaves no thread idle. */
const READ_AHEAD = 12;
/** The first two inputs run on the calling thread, since a job with no more than that gains nothing from a pool. */
const INPUTS_BEFORE_START = 2;
const MAX_BYTES = 4 * 2 ** 30;
/** With `usesMuchMemory`, each thread has one input running and one queued. The calling thread does the rest. */
const MAX_INPUTS_PER_THREAD = 2;

const ignore = (): undefined => undefined;

class ThreadExecutor implements Executor {
  readonly #options: Required<ThreadOptions>;
  #workedMs = 0;
  #isStarted = false;
  #pool: ThreadPool | undefined;
  #isWarm = false;

  constructor({ startAfterMs = START_AFTER_MS, readAhead = READ_AHEAD, usesMuchMemory = false }: ThreadOptions) {
    this.#options = { startAfterMs, readAhead, usesMuchMemory };
  }

  async *map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: Inputs<Input>,
  ): AsyncGenerator<Output> {
    const { startAfterMs, readAhead, usesMuchMemory } = this.#options;
    let local: PreparedTask<Input, Output> | undefined;
    let pooled = this.#pool?.load(task, shared);
    let [read, onThreads] = [0, 0];

    const performHere = async (input: Input): Promise<Output> => {
      local ??= await task.prepare(shared);
      const started = performance.now();
      const output = await local.perform(input);
      // With `usesMuchMemory`, the first input's time is mostly loading, so it is not counted as work.
      if (!usesMuchMemory || read > 1) this.#workedMs += performance.now() - started;
      return output;
    };
    const begin = async (input: Input): Promise<PendingOutput<Output>> => {
      const isLong = read++ >= INPUTS_BEFORE_START && this.#workedMs >= startAfterMs;
      const isWorthSending = !task.isSmall?.(input);
      if (!this.#isStarted && isWorthSending && (isLong || startAfterMs === 0))
        pooled = await this.#start(task, shared);
      // Yields to the event loop, so that the threads' replies are received.
      if (pooled && (usesMuchMemory || !this.#isWarm)) await setImmediate();
      const hasRoom = !usesMuchMemory || onThreads < MAX_INPUTS_PER_THREAD * (this.#pool?.size ?? 0);
      if (!pooled || !this.#isWarm || !isWorthSending || !hasRoom) {
        const output = await performHere(input);
        return { settled: Promise.resolve(), output: async () => output };
      }
      onThreads++;
      const sent = pooled.perform(input).finally(() => onThreads--);
      return { settled: sent.catch(ignore), output: () => sent.catch(() => performHere(input)) };
    };

    try {
      yield* inOrder(inputs, begin, readAhead * threadCount());
    } finally {
      await local?.close?.();
      // Even a thread that is still warming up is left to close its database.
      if (usesMuchMemory) await pooled?.close();
    }
  }

  async stop(): Promise<void> {
    await this.#pool?.stop();
  }

  async #start<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
  ): Promise<PooledTask<Input, Output> | undefined> {
    const { startAfterMs, usesMuchMemory } = this.#options;
    this.#isStarted = true;
    const fitting = Math.floor(MAX_BYTES / process.memoryUsage.rss());
    const size = usesMuchMemory ? Math.min(threadCount(), fitting) - 1 : threadCount();
    if (size < 1) return undefined;
    this.#pool = await ThreadPool.start(size);
    const pooled = this.#pool.load(task, shared);
    if (startAfterMs === 0) this.#isWarm = true;
    // Where no thread can start, the calling one does it all.
    else pooled.warmUp().then(() => (this.#isWarm = true), ignore);
    return pooled;
  }
}

/** The output of an input that is being processed, or has been. */
export interface PendingOutput<Output> {
  /** Never rejects. */
  readonly settled: Promise<unknown>;
  output(): Promise<Output>;
}

/** Gives each output as soon as it and those before it are there, also while the next input is being waited for. */
export async function* inOrder<Input, Output>(
  inputs: Inputs<Input>,
  begin: (input: Input) => Promise<PendingOutput<Output>>,
  maxPending: number,
): AsyncGenerator<Output> {
  const source = (async function* () {
    yield* inputs;
  })();
  const pending: PendingOutput<Output>[] = [];
  try {
    for (;;) {
      const next = source.next();
      const arrived = next.then(ignore, ignore);
      while (pending.length > maxPending || (pending[0] && (await isFirst(pending[0].settled, arrived))))
        yield await pending.shift()!.output();
      const { done, value } = await next;
      if (done) break;
      pending.push(await begin(value));
    }
    for (const { output } of pending) yield await output();
  } finally {
    // Not awaited, since the source may be blocked on reading standard input.
    source.return().catch(ignore);
  }
}

const isFirst = (one: Promise<unknown>, other: Promise<unknown>): Promise<boolean> =>
  Promise.race([one.then(() => true), other.then(() => false)]);

/** Runs a job whose tasks are shared among this machine's cores. */
export async function withThreads<T>(job: (executor: Executor) => Promise<T>, options: ThreadOptions = {}): Promise<T> {
  if (threadCount() === 1) return job(SERIAL);
  const executor = new ThreadExecutor(options);
  try {
    return await job(executor);
  } finally {
    await executor.stop();
  }
}
