import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import { UsageError } from "../model/problem.ts";

/** A thread takes about this long to get up to speed, so none is started for a shorter job. */
export const WORTH_THREADS_MS = 2000;

/** How many threads a large job may use: `PRECEDENT_THREADS`, or one for each core. A thread starts none of its own. */
export function threadCount(): number {
  const setting = process.env.PRECEDENT_THREADS?.trim();
  if (!isMainThread) return 1;
  if (!setting) return availableParallelism();
  if (!/^[1-9]\d{0,2}$/.test(setting)) {
    throw new UsageError(`PRECEDENT_THREADS must be a number from 1 to 999, not "${setting}"`);
  }
  return Number(setting);
}
