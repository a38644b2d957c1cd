import { ALIGNING_TASKS } from "../operations/align/tasks.ts";
import { MINING_TASKS } from "../operations/mine/tasks.ts";
import { draftingTask } from "./drafting.ts";
import { type WorkerOptions, work } from "./worker.ts";

/** Takes mining, alignment and drafting tasks from the queue at a `postgres://` address, until it is stopped. */
export function runWorker(location: string, options?: WorkerOptions): Promise<void> {
  return work(location, [...MINING_TASKS, ...ALIGNING_TASKS, draftingTask(location)], options);
}
