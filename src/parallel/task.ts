// Sharing work among threads and machines. A `Task` says what is done to each input, and an `Executor` says where.
// The outputs are the same wherever that is, and come in the order of the inputs.
//
//   task.ts         tasks, and the executor that runs them on the calling thread
//   threads.ts      the executor that moves a long job to this machine's other cores
//   team.ts         the calling thread and its helpers, for a long job of several steps, also on shared memory
//   pool.ts         the pool of worker threads beneath both
//   thread-main.ts  what each of those threads runs
//
// The third executor, src/workers, sends the same tasks to other machines through a queue.
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";

/**
 * A function to run on many inputs. Its inputs, outputs and shared value must be plain data, which can be sent to a
 * thread or a process. `CODE_TEXTS` in align/bulk/coded-units.ts is a short example.
 */
export interface Task<Shared, Input, Output> {
  /** The look-up key: a thread finds the task by it among `module`'s exports, and a worker in its list. */
  readonly name: string;
  /** The URL of the module that exports this task, which is where a thread finds it. */
  readonly module: string;
  /** Loads what all inputs need. It runs once on each thread or process that takes part. */
  prepare(shared: Shared): Promise<PreparedTask<Input, Output>>;
  /** True for an input that is cheaper to process than to send. It stays on the calling thread, and starts no pool. */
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

/** All outputs as an array. `onCount` is called with 0, and then with the count after each output. */
export async function collect<T>(outputs: AsyncIterable<T>, onCount?: (count: number) => void): Promise<T[]> {
  const all: T[] = [];
  onCount?.(0);
  for await (const output of outputs) {
    all.push(output);
    onCount?.(all.length);
  }
  return all;
}

/**
 * Throws unless this machine's analyzers have the stamps that the job expects. With other dictionaries or rules, it
 * would silently give other results.
 */
export function requireSameAnalyzers(here: readonly string[], wanted: readonly string[]): void {
  if (here.join() !== wanted.join()) throw new PrecedentError(message("workers.other-analyzer"));
}
