import type { Suggestion } from "../../model/suggestion.ts";
import { Helpers } from "../../parallel/helpers.ts";
import { type Batch, type Drafted, type DraftSetup, helpWith, type Line, linesInBatch, openDrafter } from "./trade.ts";

export type { Line };

/** Drafts lines as they come, and hands on the drafts in their order. A long job gets all cores, with the same result. */
export async function draftLines(
  setup: DraftSetup,
  input: AsyncIterable<readonly Line[]> | Iterable<readonly Line[]>,
  take: (suggestions: Suggestion[]) => unknown,
  worthThreadsMs?: number,
): Promise<void> {
  const { memory, draft } = await openDrafter(setup);
  let helpers: Helpers<Batch, Drafted[]> | undefined;
  try {
    const takeDrafts = (drafted: Drafted[]): unknown => take(drafted.map(({ suggestion }) => suggestion));
    helpers = new Helpers({ ...helpWith(memory, setup), here: draft, take: takeDrafts, worthThreadsMs });
    const size = linesInBatch(setup);
    for await (const lines of input) {
      for (let at = 0; at < lines.length; at += size) {
        await helpers.add({ lines: lines.slice(at, at + size) }, Math.floor((lines.length - at) / size));
      }
    }
    await helpers.end();
  } finally {
    await helpers?.close();
    await memory.close();
  }
}
