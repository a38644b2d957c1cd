import type { Language } from "../language/language.ts";
import { gap } from "../model/gap.ts";
import type { InlineCode, Segment, Span } from "../model/segment.ts";
import type { Suggestion, Warning } from "../model/suggestion.ts";
import { type DocumentSegment, segmentsOf } from "../sentences/segments.ts";

/** The sentences of a segment that another tool cut, or left whole. */
export function sentencesOf(paragraph: Segment, language: Language): DocumentSegment[] {
  const blocks = [{ ...paragraph, role: "body" as const }];
  return segmentsOf({ blocks, render: () => new Uint8Array() }, language);
}

/** The draft of a paragraph from those of its sentences. What stands between them is copied. */
export function joinedSuggestion(
  paragraph: Segment,
  sentences: readonly DocumentSegment[],
  drafts: readonly Suggestion[],
): Suggestion {
  const blank = { source: paragraph.text, repairs: [], alternatives: [] };
  if (drafts.every(({ target }) => target === null)) {
    return {
      ...blank,
      target: null,
      score: 0,
      kind: "none",
      warnings: drafts.flatMap((one) => one.warnings),
      codes: [],
    };
  }
  const codes: InlineCode[] = [];
  const warnings: Warning[] = [];
  let [text, done] = ["", 0];
  const copyUpTo = (end: number): void => {
    const between = paragraph.codes.filter(({ at }) => at >= done && at <= end);
    codes.push(...between.map((code) => ({ ...code, at: code.at - done + text.length })));
    text += paragraph.text.slice(done, end);
  };
  for (const [index, { start, end, segment }] of sentences.entries()) {
    copyUpTo(start);
    const draft = drafts[index]!;
    const target = draft.target ?? gap(segment.text);
    const moved = (span?: Span): Span | undefined =>
      span && { start: span.start + text.length, end: span.end + text.length };
    const own = draft.target === null ? segment.codes.map((code) => ({ ...code, at: code.at + 1 })) : draft.codes;
    codes.push(...own.map((code) => ({ ...code, at: code.at + text.length })));
    if (draft.target === null) {
      warnings.push({
        kind: "gap",
        message: "a sentence is not translated",
        target: moved({ start: 0, end: target.length }),
      });
    }
    warnings.push(...draft.warnings.map((one) => ({ ...one, source: { start, end }, target: moved(one.target) })));
    text += target;
    done = end;
  }
  copyUpTo(paragraph.text.length);
  const score = Math.min(...drafts.map((draft) => draft.score));
  const kind = drafts.every((draft) => draft.kind === "exact") ? "exact" : "tiled";
  return { ...blank, target: text, score, kind, warnings, codes };
}
