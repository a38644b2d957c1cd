import type { LanguagePair } from "../../model/language-tag.ts";
import type { Segment } from "../../model/segment.ts";
import { isSure, type Suggestion, wholePercent } from "../../model/suggestion.ts";

/** `exact` is an identical segment's translation; `sure` was repaired with nothing known to need a look. */
export const GRADES = ["exact", "sure", "unsure"] as const;
export type Grade = (typeof GRADES)[number];

/** A suggestion as a bilingual file holds it. Only an exact one may be marked as finished. */
export interface SegmentDraft {
  readonly target: Segment;
  readonly percent: number;
  readonly grade: Grade;
  readonly warnings: readonly string[];
  /** A person has written it with the file's own target before them, so it takes that one's place. */
  readonly isPersons?: boolean;
}

const NOTE_START = /^Precedent(?:, segment \S+)?: \d+% match/;

export function draftOf({ target, codes, score, kind, warnings }: Suggestion): SegmentDraft | undefined {
  if (target === null) return undefined;
  return {
    target: { text: target, codes },
    percent: wholePercent(score),
    grade: !isSure({ warnings }) ? "unsure" : kind === "exact" ? "exact" : "sure",
    warnings: [...new Set(warnings.map(({ message }) => message))],
  };
}

/** `segment` names the draft where one note serves a unit of several. An exact draft needs no note. */
export function draftNotes({ percent, grade, warnings }: SegmentDraft, segment?: string): string[] {
  if (grade === "exact") return [];
  return [[`Precedent${segment ? `, segment ${segment}` : ""}: ${percent}% match`, ...warnings].join("\n")];
}

export function isDraftNote(note: string): boolean {
  return NOTE_START.test(note);
}

/** The `state` and `state-qualifier` of XLIFF 1.2 for a target that holds these drafts. */
export function draftState(drafts: readonly (SegmentDraft | undefined)[]): { state: string; qualifier: string } {
  return {
    state: drafts.every((draft) => draft?.grade === "exact") ? "translated" : "needs-review-translation",
    qualifier: drafts.every((draft) => draft?.percent === 100) ? "exact-match" : "fuzzy-match",
  };
}

export interface DraftedSegment {
  readonly source: Segment;
  readonly draft?: SegmentDraft;
}

/** A document's segments beside their drafts, with codes numbered as tags. */
export interface Bilingual extends LanguagePair {
  /** The document's file name. */
  readonly name: string;
  readonly segments: readonly (DraftedSegment & { readonly key: string })[];
}
