import { type Drafter, type DraftOrder, stampsOf } from "../memory/drafts.ts";
import { Memory } from "../memory/memory.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import { type Crew, gathered, refuseOtherStamps, type Task } from "../parallel/task.ts";

/** The location is the worker's own: no address travels with a job, since it may hold a password. */
export function draftingTask(location: string): Task<DraftOrder, readonly Segment[], Suggestion[]> {
  return {
    name: "draft a document",
    async prepare({ languages, stamps, suggesting, ...opening }) {
      const memory = await Memory.open(location, { ...languages, ...opening });
      try {
        refuseOtherStamps(await stampsOf(memory.analyzers), stamps);
      } catch (error) {
        await memory.close();
        throw error;
      }
      return { perform: (segments) => memory.suggestAll(segments, suggesting), close: () => memory.close() };
    },
  };
}

/** A document is one task, since the first use of a defined term settles it for all later segments. */
export function drafterOf(crew: Crew, location: string): Drafter {
  return async (order, segments) => (await gathered(crew.map(draftingTask(location), order, [segments])))[0]!;
}
