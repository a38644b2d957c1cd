import type { Span } from "../../../../src/model/segment.ts";
import { isGrave } from "../../../../src/model/suggestion.ts";
import { gapsOf } from "../../../../src/workbench/documents/text.ts";
import type { TermUse, WorkSegment } from "../../../../src/workbench/documents/types.ts";
import { follower } from "./atoms.ts";

export const LOOKS = ["term", "repair", "warning", "grave", "gap", "found"] as const;

export interface Mark extends Span {
  readonly look: (typeof LOOKS)[number];
}

export type Side = "source" | "target";

export function marksOn(segment: WorkSegment, side: Side, found?: RegExp, terms: readonly TermUse[] = []): Mark[] {
  const { text } = segment[side];
  // A point, where a word is missing, is shown on the character beside it.
  const marked = (look: Mark["look"], span?: Span): Mark[] => {
    if (!span) return [];
    const start = span.start < span.end ? span.start : Math.max(0, Math.min(span.start, text.length - 1));
    return [{ look, start, end: Math.min(text.length, Math.max(span.end, start + 1)) }];
  };
  const warned = segment.warnings.flatMap((one) =>
    one.kind === "gap" ? [] : marked(isGrave(one) ? "grave" : "warning", one[side]),
  );
  const hits = [...(found ? text.matchAll(found) : [])].flatMap(({ 0: hit, index }) =>
    marked("found", { start: index, end: index + hit.length }),
  );
  if (side === "source") return [...terms.flatMap(({ place }) => marked("term", place)), ...warned, ...hits];
  const draft = segment.state === "confirmed" ? undefined : segment.draft;
  const follow = follower(draft?.target.text ?? text, text);
  const repairs = (draft?.repairs ?? []).flatMap(({ target }) =>
    target.start < target.end ? marked("repair", follow(target)) : [],
  );
  return [...repairs, ...warned, ...gapsOf(segment).flatMap((span) => marked("gap", span)), ...hits];
}
