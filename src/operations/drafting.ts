// What the drafting of a document and of an XLIFF file have in common.
import type { DraftedDocument } from "../draft/document.ts";
import type { SuggestOptions } from "../draft/index.ts";
import type { Memory, OpenOptions } from "../memory/memory.ts";
import type { TextOptions } from "../model/document.ts";
import type { Problem } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";

export type DocumentDrafter = (
  memory: Memory,
  segments: readonly Segment[],
  options: SuggestOptions,
) => Promise<Suggestion[]>;

export interface TranslateOptions extends OpenOptions, SuggestOptions, TextOptions {
  /** Makes a `.docx` output a review table, and not a draft. */
  readonly table?: boolean;
  /** Told of an earlier output that is kept, and of a page that cannot be read. Without it, such a page is an error. */
  readonly onProblem?: (problem: Problem) => void;
  /** Has the segments drafted elsewhere, as by a worker. */
  readonly drafter?: DocumentDrafter;
}

export interface TranslateReport extends Omit<DraftedDocument, "edits"> {
  /** The segments of an XLIFF file that were left as they were: locked, finished or translated already. */
  readonly untouched?: number;
}

export function draftSegments(
  memory: Memory,
  segments: readonly Segment[],
  options: TranslateOptions,
): Promise<Suggestion[]> {
  if (!options.drafter) return memory.suggestAll(segments, options);
  options.progress?.("Drafting", 0);
  return options.drafter(memory, segments, options);
}
