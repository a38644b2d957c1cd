import { PrecedentError } from "../model/problem.ts";

/** One step of a job, done once for each document. All that it takes and gives is plain data, which can travel. */
export interface Task<Shared, Input, Output> {
  readonly name: string;
  /** Runs once in each process that takes part. */
  prepare(shared: Shared): Promise<Performer<Input, Output>>;
}

export type AnyTask = Task<unknown, unknown, unknown>;

export interface Performer<Input, Output> {
  perform(input: Input): Output | Promise<Output>;
  close?(): Promise<void>;
}

/** Those who do a job's tasks. Whoever they are, the outputs are the same, and in the order of the inputs. */
export interface Crew {
  map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: Iterable<Input> | AsyncIterable<Input>,
  ): AsyncIterable<Output>;
}

/** This process alone. */
export const ALONE: Crew = {
  async *map(task, shared, inputs) {
    const performer = await task.prepare(shared);
    try {
      for await (const input of inputs) yield await performer.perform(input);
    } finally {
      await performer.close?.();
    }
  },
};

/** `onDone` is told how many have come, from 0 on. */
export async function gathered<T>(outputs: AsyncIterable<T>, onDone?: (count: number) => void): Promise<T[]> {
  const all: T[] = [];
  onDone?.(0);
  for await (const output of outputs) {
    all.push(output);
    onDone?.(all.length);
  }
  return all;
}

/** A machine that reads a language in another way would give other results without a word. */
export function refuseOtherStamps(here: readonly string[], wanted: readonly string[]): void {
  if (here.join() !== wanted.join())
    throw new PrecedentError("its dictionaries or rules are not those of the job; compare `precedent languages`");
}
