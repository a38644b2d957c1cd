// Phrase extraction: the target span that is consistent with the word links of a source span.
import type { AlignedSide } from "./aligned-side.ts";
import { firstOf, lastOf, strengthOf } from "./reach.ts";
import { COMMA, CONTENT, FUNCTION, MARK, NEGATION, PAIRED_MARKS, SLOT } from "./symbols.ts";

/** The translation of a run of source items in one unit, as positions in the target side. */
export interface TargetSpan {
  readonly start: number;
  readonly end: number;
  /** How many unlinked function words stand just before it and just after it. */
  readonly looseBefore: number;
  readonly looseAfter: number;
  /** The mean strength of the links of its words, from 0 to 1. */
  readonly strength: number;
  /** The run is all that its unit says, so no link is needed to trust the span. */
  readonly isWholeUnit: boolean;
}

const MAX_LOOSE = 2;

function withoutFinalMark({ data: { kinds, forms } }: AlignedSide, start: number, end: number): number {
  return end > start + 1 && kinds[end - 1] === MARK && !PAIRED_MARKS.has(forms[end - 1]!) ? end - 1 : end;
}

function pairedMarks({ data: { forms, kinds } }: AlignedSide, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) if (kinds[at] === MARK && PAIRED_MARKS.has(forms[at]!)) count++;
  return count;
}

/** Gives nothing where no target span is consistent with the links. */
export function extractPhrase(
  source: AlignedSide,
  target: AlignedSide,
  place: number,
  position: number,
  length: number,
): TargetSpan | undefined {
  const sourceData = source.data;
  const targetData = target.data;
  const sourceStart = sourceData.starts[place]!;
  const sourceEnd = sourceData.starts[place + 1]! - 1;
  const targetStart = targetData.starts[place]!;
  const targetEnd = targetData.starts[place + 1]! - 1;
  if (position === sourceStart && position + length >= withoutFinalMark(source, sourceStart, sourceEnd)) {
    const keepsMark = position + length === sourceEnd && sourceData.kinds[sourceEnd - 1] === MARK;
    const end = keepsMark ? targetEnd : withoutFinalMark(target, targetStart, targetEnd);
    return { start: targetStart, end, looseBefore: 0, looseAfter: 0, strength: 1, isWholeUnit: true };
  }

  let start = targetEnd;
  let end = targetStart;
  let strength = 0;
  let words = 0;
  let unlinked = 0;
  for (let at = position; at < position + length; at++) {
    const reach = sourceData.reach[at]!;
    const kind = sourceData.kinds[at];
    if (reach !== 0) {
      start = Math.min(start, targetStart + firstOf(reach));
      end = Math.max(end, targetStart + lastOf(reach) + 1);
    } else if (kind === SLOT || kind === NEGATION) return undefined;
    else if (kind === CONTENT) {
      // Its translation, if it has one, would lie outside the span.
      if (at === position || at === position + length - 1) return undefined;
      unlinked++;
    }
    if (reach !== 0 || kind === CONTENT) words++;
    strength += strengthOf(reach);
  }
  if (start >= end)
    return length === 1
      ? { start, end: start, looseBefore: 0, looseAfter: 0, strength: 0.5, isWholeUnit: false }
      : undefined;
  if (end - start > 2 * length + 3) return undefined;
  if (pairedMarks(source, position, position + length) !== pairedMarks(target, start, end)) return undefined;

  const first = position - sourceStart;
  const last = first + length - 1;
  for (let at = start; at < end; at++) {
    const reach = targetData.reach[at]!;
    const kind = targetData.kinds[at];
    const leaves = reach !== 0 && (firstOf(reach) < first || lastOf(reach) > last);
    const isAtEdge = at === start || at === end - 1;
    if (leaves && (isAtEdge || (kind !== FUNCTION && kind !== MARK))) return undefined;
    if (reach === 0 && (kind === SLOT || kind === NEGATION)) return undefined;
    if (reach === 0 && kind === CONTENT) unlinked++;
  }
  const isLoose = (at: number): boolean =>
    at >= targetStart &&
    at < targetEnd &&
    targetData.reach[at] === 0 &&
    (targetData.kinds[at] === FUNCTION || targetData.forms[at] === COMMA);
  // `Not later than` may translate one word that is no negation; without its `not`, the span would say the opposite.
  const isStrayNegation = (at: number): boolean =>
    at >= targetStart && targetData.reach[at] === 0 && targetData.kinds[at] === NEGATION;
  if (isStrayNegation(start - 1) || (isLoose(start - 1) && isStrayNegation(start - 2))) return undefined;
  let looseBefore = 0;
  let looseAfter = 0;
  while (looseBefore < MAX_LOOSE && isLoose(start - looseBefore - 1)) looseBefore++;
  while (looseAfter < 1 && isLoose(end + looseAfter)) looseAfter++;
  return { start, end, looseBefore, looseAfter, strength: strength / (words + unlinked / 2), isWholeUnit: false };
}
