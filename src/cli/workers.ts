import { message } from "../messages/index.ts";
import { locationName } from "../model/location.ts";
import { UsageError } from "../model/problem.ts";
import type { Executor } from "../parallel/task.ts";
import type { Terminal } from "./terminal.ts";

export interface WorkersFlags {
  /** Their address, or `true` for that of the memory. */
  readonly workers?: string | true;
  readonly memory?: string;
}

/** Runs a job with the workers that the flags ask for, or with none. */
export async function withExecutor<T>(
  flags: WorkersFlags,
  terminal: Terminal,
  job: (executor?: Executor) => Promise<T>,
): Promise<T> {
  if (flags.workers === undefined) return job();
  const location = flags.workers === true ? flags.memory : flags.workers;
  if (location === undefined) throw new UsageError(message("workers.no-address"));
  const { withWorkers } = await import("../workers/executor.ts");
  const start = `precedent worker --memory "${locationName(location)}"`;
  const onNoWorker = (): void => terminal.tell(`No worker answers; the job waits. Start one with: ${start}`);
  return withWorkers(location, { onNoWorker }, job);
}
