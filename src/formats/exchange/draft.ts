import type { LanguagePair } from "../../model/language-tag.ts";
import type { Segment } from "../../model/segment.ts";
import { isSure, type Suggestion, wholePercent } from "../../model/suggestion.ts";

/**
 * `exact` is an identical segment's translation; `sure` was repaired with nothing known to need a look; `machine` has
 * words from an engine.
 */
export const GRADES = ["exact", "sure", "unsure", "machine"] as const;
export type Grade = (typeof GRADES)[number];

export const needsLook = (grade: Grade): boolean => grade === "unsure" || grade === "machine";

/** A suggestion as a bilingual file holds it. Only an exact one may be marked as finished. */
export interface SegmentDraft {
  readonly target: Segment;
  readonly percent: number;
  readonly grade: Grade;
  readonly warnings: readonly string[];
  /** Set if a person wrote the draft while seeing the file's own target, which it therefore replaces. */
  readonly isPersons?: boolean;
}

const NOTE_START = /^Precedent(?:, segment \S+)?: (?:\d+% match|machine translation|no draft)/;

export function draftOf({ target, codes, score, kind, warnings }: Suggestion): SegmentDraft | undefined {
  if (target === null) return undefined;
  return {
    target: { text: target, codes },
    percent: wholePercent(score),
    grade: kind === "machine" ? kind : !isSure({ warnings }) ? "unsure" : kind === "exact" ? "exact" : "sure",
    warnings: [...new Set(warnings.map(({ message }) => message))],
  };
}

/** `segment` names the draft where one note serves a unit of several. An exact draft needs no note. */
export function draftNotes({ percent, grade, warnings }: SegmentDraft, segment?: string): string[] {
  if (grade === "exact") return [];
  const origin = grade === "machine" ? "machine translation" : `${percent}% match`;
  return [[`Precedent${segment ? `, segment ${segment}` : ""}: ${origin}`, ...warnings].join("\n")];
}

/** The note of a segment that has no draft. */
export const hintNote = (hints: readonly string[]): string => ["Precedent: no draft", ...hints].join("\n");

export function isDraftNote(note: string): boolean {
  return NOTE_START.test(note);
}

/** The `state` and `state-qualifier` of XLIFF 1.2 for a target that holds these drafts. */
export function draftState(drafts: readonly (SegmentDraft | undefined)[]): { state: string; qualifier: string } {
  const match = drafts.every((draft) => draft?.percent === 100) ? "exact-match" : "fuzzy-match";
  return {
    state: drafts.every((draft) => draft?.grade === "exact") ? "translated" : "needs-review-translation",
    qualifier: drafts.some((draft) => draft?.grade === "machine") ? "mt-suggestion" : match,
  };
}

export interface DraftedSegment {
  readonly source: Segment;
  readonly draft?: SegmentDraft;
  /** What may help where there is no draft. */
  readonly hints?: readonly string[];
}

/** A document's segments beside their drafts, with codes numbered as tags. */
export interface Bilingual extends LanguagePair {
  /** The document's file name. */
  readonly name: string;
  readonly segments: readonly (DraftedSegment & { readonly key: string })[];
}
