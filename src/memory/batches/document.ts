import type { Segment } from "../../model/segment.ts";
import type { Suggestion } from "../../model/suggestion.ts";
import { threadCount } from "../../parallel/count.ts";
import { Helpers } from "../../parallel/helpers.ts";
import type { Memory } from "../memory.ts";
import { type Batch, type Drafted, type DraftSetup, draftBatch, helpWith, linesInBatch } from "./trade.ts";

/** With fewer segments left, a new thread would come too late to help. */
const LEAST_SEGMENTS = 600;

/**
 * What `suggestAll` gives, on all cores where the document is long. `options` are those that opened the memory.
 *
 * The first use of a defined term settles it for all later segments. A batch is drafted with the terms that were settled
 * when it was sent, and a segment is drafted again here if one of its own terms was settled in the meantime.
 */
export async function suggestAllOnThreads(
  memory: Memory,
  segments: readonly Segment[],
  options: DraftSetup["options"],
  { least = LEAST_SEGMENTS, worthThreadsMs }: { least?: number; worthThreadsMs?: number } = {},
): Promise<Suggestion[]> {
  if (options.drafter || options.scratch || options.analyzers || segments.length < least || threadCount() === 1) {
    return memory.suggestAll(segments, options);
  }
  const lines = segments.map((source, at) => ({
    source,
    before: segments[at - 1]?.text,
    after: segments[at + 1]?.text,
  }));
  const sentences = options.repair === false ? undefined : segments.map(({ text }) => text);
  const setup: DraftSetup = { location: memory.location, options, sentences };
  const here = (batch: Batch): Promise<Drafted[]> => draftBatch(memory, setup, batch);
  const settled = new Map<string, string>();
  const suggestions: Suggestion[] = [];

  async function take(batch: Drafted[]): Promise<void> {
    for (const guess of batch) {
      const holds = guess.terms?.every(({ term, before }) => settled.get(term) === before) ?? true;
      const { suggestion, terms = [] } = holds
        ? guess
        : (await here({ lines: [lines[suggestions.length]!], settled }))[0]!;
      for (const { term, after } of terms) if (after !== undefined) settled.set(term, after);
      suggestions.push(suggestion);
      options.progress?.("Drafting", suggestions.length, segments.length);
    }
  }

  const helpers = new Helpers({ ...helpWith(memory, setup), here, take, worthThreadsMs });
  const size = linesInBatch(setup);
  try {
    for (let at = 0; at < lines.length; at += size) {
      await helpers.add(
        { lines: lines.slice(at, at + size), settled: new Map(settled) },
        Math.ceil((lines.length - at) / size),
      );
    }
    await helpers.end();
    return suggestions;
  } finally {
    await helpers.close();
  }
}
