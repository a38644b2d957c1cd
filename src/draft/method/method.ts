// The interface that every drafting method stands behind: a segment and its matches in, candidate drafts out.
// A method only proposes. `certainty.ts` checks each candidate, and decides whether it is sure.

import type { Direction } from "../../checks/direction.ts";
import type { Segment, Span } from "../../model/segment.ts";
import type { Example, MachineWord, Suggestion, Warning } from "../../model/suggestion.ts";
import type { Unit } from "../../model/unit.ts";
import type { Match, Search } from "../../search/closest.ts";
import type { Draft, DraftEditor, EditedDraft } from "../edit/editor.ts";
import { wordsOf } from "../phrases/assemble.ts";
import type { DraftContext, Lattice } from "../phrases/lattice.ts";
import { LIMITS } from "../phrases/weights.ts";

/** What drafting needs of a memory, with units turned to run in its direction. Each part loads on first use. */
export interface ExampleSource {
  closest(text: string, measure: "linguistic" | "words", search: Search): Promise<Match[]>;
  unit(id: number): Promise<Unit | undefined>;
  direction(): Promise<Direction>;
  draftContext(): Promise<DraftContext>;

  /** Methods that not every memory has. They are tried after the built-in ones. */
  readonly methods?: readonly DraftingMethod[];
}

export interface DraftRequest {
  /** The analysed input, with the memory's terms and phrases for each part of it. */
  readonly lattice: Lattice;
  /** The examples that score at least `min`, closest first. */
  readonly matches: readonly Match[];
  /** At 1, the user wants nothing but identical examples. */
  readonly min: number;
  readonly examples: ExampleSource;
}

export interface Candidate extends Draft, Partial<Pick<EditedDraft, "moved">> {
  /** The example whose target it was made from. */
  readonly match?: Match;
  /** In words to type: what counts against it in the choice, besides its effort. */
  readonly penalty?: number;
  /** Whether it stands whatever its warnings, so that no other draft is looked for. */
  readonly isFinal?: boolean;
  readonly words?: readonly MachineWord[];
}

/** A candidate with all its warnings. Each fault that the checks found adds one to its effort. */
export interface CheckedCandidate extends Candidate {
  readonly method: Pick<DraftingMethod, "kind" | "caveat">;
  readonly faults: number;
  /** As its method gave it. */
  readonly proposed: Candidate;
}

export interface DraftingMethod {
  /** The kind of its suggestions. An example that comes back unchanged is `exact` or `fuzzy` instead. */
  readonly kind: Exclude<Suggestion["kind"], "exact" | "fuzzy" | "none">;
  /** The warning that each of its drafts opens with. */
  readonly caveat?: Warning;
  /**
   * A generator is stopped once a draft is good enough. A draft with a warning cannot win if its effort and penalty come
   * to more than `costToBeat`, so it need not be made.
   */
  propose(request: DraftRequest, costToBeat: () => number): Iterable<Candidate> | AsyncIterable<Candidate>;
}

export const exampleOf = ({ unit, score }: Match): Example => ({
  id: unit.id,
  ...(unit.reference && { reference: unit.reference }),
  source: unit.source.text,
  target: unit.target.text,
  score,
});

export function noSuggestion({ text }: Segment, warnings: Warning[] = []): Suggestion {
  return { source: text, target: null, score: 0, kind: "none", warnings, repairs: [], codes: [], alternatives: [] };
}

const digitsOf = (text: string): string => (text.match(/\d+/g) ?? []).map(Number).sort().join();

export const keepsFigures = ({ input }: Lattice, { text }: Draft): boolean => digitsOf(text) === digitsOf(input.text);

/** The penalty for starting from an example that is not identical. */
export const distancePenalty = (lattice: Lattice, { score }: Match): number =>
  LIMITS.distance * wordsOf(lattice) * (1 - score);

/** Whether a draft from parts could beat the examples: none of them is close, and the user allows one. */
export const mayAssemble = ({ lattice, matches, min }: DraftRequest): boolean =>
  min < 1 && (matches[0]?.score ?? 0) < LIMITS.close && wordsOf(lattice) > 0;

/** A draft after further changes, with its earlier repairs and warnings moved along. */
export function amended<T extends Candidate>(earlier: T, changes: DraftEditor): T {
  const { text, repairs, warnings, moved } = changes.finish();
  const before = earlier.moved;
  return {
    ...earlier,
    text,
    repairs: [...earlier.repairs.map((repair) => ({ ...repair, target: moved(repair.target) })), ...repairs].sort(
      (a, b) => a.target.start - b.target.start,
    ),
    warnings: [...earlier.warnings.map((one) => ({ ...one, target: one.target && moved(one.target) })), ...warnings],
    words: earlier.words?.map((word) => ({ ...word, ...moved(word) })),
    moved: before && ((span: Span) => moved(before(span))),
  };
}
