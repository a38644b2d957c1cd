import { type Drafter, type DraftOrder, stampsOf } from "../memory/drafts.ts";
import { Memory } from "../memory/memory.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import { collect, type Executor, requireSameStamps, type Task } from "../parallel/task.ts";

/** The location is the worker's own: no address travels with a job, since it may hold a password. */
export function draftingTask(location: string): Task<DraftOrder, readonly Segment[], Suggestion[]> {
  return {
    name: "draft a document",
    module: import.meta.url,
    async prepare({ languages, stamps, suggesting, ...opening }) {
      const memory = await Memory.open(location, { ...languages, ...opening });
      try {
        requireSameStamps(await stampsOf(memory.analyzers), stamps);
      } catch (error) {
        await memory.close();
        throw error;
      }
      return { perform: (segments) => memory.suggestAll(segments, suggesting), close: () => memory.close() };
    },
  };
}

/** A document is one task, since the first use of a defined term settles it for all later segments. */
export function drafterOf(executor: Executor, location: string): Drafter {
  return async (order, segments) => (await collect(executor.map(draftingTask(location), order, [segments])))[0]!;
}
