import { PAIR_UP } from "../align/sentences/index.ts";
import { FIND_SENTENCES } from "../corpus/sentences.ts";
import { FIND_CLUES, JUDGE_PAIRS, READ_BODY } from "../memory/align-tasks.ts";
import { draftingTask } from "./drafting.ts";
import { type WorkerOptions, work } from "./worker.ts";

/** Takes mining, alignment and drafting tasks from the queue at a `postgres://` address, until it is stopped. */
export function runWorker(location: string, options?: WorkerOptions): Promise<void> {
  return work(location, [FIND_SENTENCES, READ_BODY, FIND_CLUES, PAIR_UP, JUDGE_PAIRS, draftingTask(location)], options);
}
