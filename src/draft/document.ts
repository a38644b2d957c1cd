import type { Language } from "../language/language.ts";
import type { Document, Edit, Mark } from "../model/document.ts";
import { gap } from "../model/gap.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion, Warning } from "../model/suggestion.ts";
import { plainWords } from "../model/words.ts";
import { type DocumentSegment, segmentsOf } from "../sentences/segments.ts";

export const SCAN_WARNING: Warning = {
  kind: "review",
  message: "Read from a scan: compare the source with the original.",
};

export interface Tally {
  segments: number;
  words: number;
}

/** How much of a document was drafted. Words are those of the source. */
export interface DraftSummary {
  /** Drafted with nothing known to need a look. */
  readonly sure: Tally;
  readonly unsure: Tally;
  readonly untranslated: Tally;
}

export interface DraftedDocument {
  readonly edits: Edit[];
  readonly suggestions: Suggestion[];
  readonly summary: DraftSummary;
}

type Wording = Pick<Suggestion, "target" | "codes" | "warnings">;

/** A warning with no place of its own marks the whole sentence; warnings on one place share a mark. */
function marksOf({ target, warnings }: Wording): Mark[] {
  const marks = new Map<string, Mark>();
  for (const { message, target: place } of warnings) {
    const { start, end } = place ?? { start: 0, end: target?.length ?? 0 };
    const earlier = marks.get(`${start} ${end}`)?.message;
    marks.set(`${start} ${end}`, { start, end, message: earlier ? `${earlier}\n${message}` : message });
  }
  return [...marks.values()];
}

export function editOf(
  { block, start, end, segment, interruptions }: Omit<DocumentSegment, "role">,
  suggestion: Wording,
): Edit {
  // Untranslated text is an explicit gap, so that it cannot pass for a finished sentence.
  const text = suggestion.target ?? gap(segment.text);
  const codes =
    suggestion.target === null ? segment.codes.map((code) => ({ ...code, at: code.at + 1 })) : suggestion.codes;
  const furniture = interruptions.map((line) => `\n\n${line}`).join("") + (interruptions.length > 0 ? "\n\n" : "");
  return { block, start, end, replacement: { text: text + furniture, codes }, marks: marksOf(suggestion) };
}

export async function draftDocument(
  document: Document,
  language: Language,
  suggestAll: (segments: readonly Segment[]) => Promise<Suggestion[]>,
): Promise<DraftedDocument> {
  const segments = segmentsOf(document, language);
  const tally = (): Tally => ({ segments: 0, words: 0 });
  const suggestions = await suggestAll(segments.map(({ segment }) => segment));
  const doubted = (one: Suggestion): Suggestion => ({ ...one, warnings: [...one.warnings, SCAN_WARNING] });
  const drafted: DraftedDocument = {
    edits: [],
    suggestions: document.isScan ? suggestions.map(doubted) : suggestions,
    summary: { sure: tally(), unsure: tally(), untranslated: tally() },
  };
  for (const [done, place] of segments.entries()) {
    const suggestion = drafted.suggestions[done]!;
    const { target, warnings } = suggestion;
    const band = drafted.summary[target === null ? "untranslated" : warnings.length > 0 ? "unsure" : "sure"];
    band.segments++;
    band.words += plainWords(place.segment.text).length;
    if (target !== place.segment.text || warnings.length > 0) drafted.edits.push(editOf(place, suggestion));
  }
  return drafted;
}
