// The calling thread with a helper thread for each other core, for a job of several steps that is known to be long.
// The calling thread has the job's code and data loaded already, so it works too, and its helpers serve all the steps.
import { setImmediate } from "node:timers/promises";
import { type PooledTask, ThreadPool, threadCount } from "./pool.ts";
import type { Inputs, PreparedTask, Task } from "./task.ts";
import { inOrder, type PendingOutput } from "./threads.ts";

/** A task on a team's threads. A team does one at a time. */
export interface TeamTask<Input, Output> {
  /** Gives each input to a free thread, a helper first. One that fails on a helper is done again on the calling thread. */
  map(inputs: Inputs<Input>): AsyncIterable<Output>;
  /** Has every thread perform the same input, which says how they share work on shared memory. */
  onEachThread(input: Input): Promise<Output[]>;
  /** Has the helpers perform an input whose output nobody waits for, so that they load what they will need. */
  warmUp(input: Input): void;
}

/** A team's tasks keep their results in typed arrays, so few of their objects outlive a collection. */
const YOUNG_GENERATION_MB = 24;
const STEPS_BETWEEN_PAUSES = 32;

/** For a long loop in a task: while the calling thread is paused, it hands the helpers their next inputs. */
export const isTimeToPause = (step: number): boolean => step % STEPS_BETWEEN_PAUSES === 0;
export const pause = (): Promise<void> => setImmediate();

const ignore = (): undefined => undefined;

export class ThreadTeam {
  /** A pool of one thread for each helper, so that an input can be sent to a given one. */
  #helpers: Promise<ThreadPool[]> | undefined;

  /** Until this is called, the calling thread works alone. */
  startHelpers(): void {
    this.#helpers ??= Promise.all(
      Array.from({ length: threadCount() - 1 }, () => ThreadPool.start(1, YOUNG_GENERATION_MB)),
    );
  }

  /** `here` stands in for `task.prepare` on the calling thread. */
  async load<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    here?: PreparedTask<Input, Output>,
  ): Promise<TeamTask<Input, Output>> {
    const helpers = ((await this.#helpers) ?? []).map((pool) => pool.load(task, shared));
    const prepared = here ?? (await task.prepare(shared));
    const performHere = async (input: Input): Promise<Output> => prepared.perform(input);
    let working: PooledTask<Input, Output>[] | undefined;
    return {
      map: (inputs) => share(inputs, helpers, performHere),
      async onEachThread(input) {
        working ??= await ableToWork(helpers);
        return Promise.all([...working.map((helper) => helper.perform(input)), performHere(input)]);
      },
      warmUp(input) {
        for (const helper of helpers) helper.perform(input).catch(ignore);
      },
    };
  }

  /** Ends the helpers, which frees all that they have loaded. Others may be started later. */
  async stop(): Promise<void> {
    const helpers = this.#helpers;
    this.#helpers = undefined;
    await Promise.all(((await helpers) ?? []).map((pool) => pool.stop()));
  }
}

/** Where no thread can start, the calling one does it all. */
async function ableToWork<Helper extends PooledTask<never, unknown>>(helpers: readonly Helper[]): Promise<Helper[]> {
  const outcomes = await Promise.allSettled(helpers.map((helper) => helper.warmUp()));
  return helpers.filter((_, at) => outcomes[at]!.status === "fulfilled");
}

function share<Input, Output>(
  inputs: Inputs<Input>,
  helpers: readonly PooledTask<Input, Output>[],
  performHere: (input: Input) => Promise<Output>,
): AsyncIterable<Output> {
  const threads = [...helpers.map(({ perform }) => perform), performHere];
  const busy = new Map<(typeof threads)[number], Promise<unknown>>();
  async function begin(input: Input): Promise<PendingOutput<Output>> {
    if (busy.size === threads.length) await Promise.race(busy.values());
    const perform = threads.find((thread) => !busy.has(thread))!;
    const output = perform(input);
    const settled = output.then(ignore, ignore).then(() => busy.delete(perform));
    busy.set(perform, settled);
    return { settled, output: () => (perform === performHere ? output : output.catch(() => performHere(input))) };
  }
  return inOrder(inputs, begin, 4 * threads.length);
}

export async function withTeam<T>(job: (team: ThreadTeam) => Promise<T>): Promise<T> {
  const team = new ThreadTeam();
  try {
    return await job(team);
  } finally {
    await team.stop();
  }
}
