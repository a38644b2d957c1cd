// Sharing work among threads and machines. A `Task` says what is done to each input, and an `Executor` says where.
// The outputs are the same wherever that is, and come in the order of the inputs.
//
//   task.ts      tasks, and the executor that runs them on the calling thread
//   threads.ts   the executor that moves a long job to this machine's other cores
//   pool.ts      the pool of worker threads beneath it, which jobs on shared memory use directly
//   thread-main.ts     what each of those threads runs
//
// The third executor, src/workers, sends the same tasks to other machines through a queue.
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";

/** One step of a job. What it takes and gives is plain data, so that it can be sent to a thread or a process. */
export interface Task<Shared, Input, Output> {
  readonly name: string;
  /** The URL of the module that exports this task, which is where a thread finds it. */
  readonly module: string;
  /** Loads what all inputs need. It runs once on each thread or process that takes part. */
  prepare(shared: Shared): Promise<PreparedTask<Input, Output>>;
  /** An input for which this holds starts no thread, and is sent to none. */
  isSmall?(input: Input): boolean;
}

export type AnyTask = Task<unknown, unknown, unknown>;

export interface PreparedTask<Input, Output> {
  perform(input: Input): Output | Promise<Output>;
  close?(): Promise<void>;
}

export type Inputs<Input> = Iterable<Input> | AsyncIterable<Input>;

/** Runs a task on each input. It does one `map` at a time. */
export interface Executor {
  map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: Inputs<Input>,
  ): AsyncIterable<Output>;
}

/** Runs tasks on the calling thread. */
export const SERIAL: Executor = {
  async *map(task, shared, inputs) {
    const prepared = await task.prepare(shared);
    try {
      for await (const input of inputs) yield await prepared.perform(input);
    } finally {
      await prepared.close?.();
    }
  },
};

/** All outputs as an array. `onCount` is told how many have come, from 0 on. */
export async function collect<T>(outputs: AsyncIterable<T>, onCount?: (count: number) => void): Promise<T[]> {
  const all: T[] = [];
  onCount?.(0);
  for await (const output of outputs) {
    all.push(output);
    onCount?.(all.length);
  }
  return all;
}

/** A machine with other dictionaries or rules than the job's would silently give other results. */
export function requireSameAnalyzers(here: readonly string[], wanted: readonly string[]): void {
  if (here.join() !== wanted.join()) throw new PrecedentError(message("workers.other-analyzer"));
}
