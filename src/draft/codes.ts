// Tag projection: puts the input's inline codes on a draft. They go where the example has its own, or else around the
// words that a copy or a word alignment shows to be their translation.

import { occurrences } from "../checks/figures/figure.ts";
import type { Analysis } from "../entities/analyzer.ts";
import { message } from "../messages/index.ts";
import {
  contains,
  enclosingSpan,
  type InlineCode,
  overlaps,
  type Segment,
  type Span,
  textAt,
} from "../model/segment.ts";
import { type Warning, warning } from "../model/suggestion.ts";
import type { NewUnit } from "../model/unit.ts";
import { plainWords } from "../model/words.ts";
import { lazy } from "../util/cache.ts";
import type { DraftContext } from "./phrases/lattice.ts";

/** Where the draft has the translation of a place in the input. */
export type Locator = (source: Span) => Span | undefined;

export interface PlacedCodes {
  readonly codes: InlineCode[];
  readonly warnings: Warning[];
}

const wordsBefore = ({ text }: Segment, { at }: InlineCode): number => plainWords(text.slice(0, at)).length;

/** Whether two segments have codes of the same kinds between the same words. */
export function sameCodes(a: Segment, b: Segment): boolean {
  if (a.codes.length === 0 || b.codes.length === 0) return a.codes.length === b.codes.length;
  const outline = (segment: Segment): string =>
    segment.codes.map((code) => `${code.kind} ${wordsBefore(segment, code)}`).join();
  return outline(a) === outline(b);
}

/** The input's codes at the places that the example's own codes have in its target. */
export function codesAsInExample(
  input: Segment,
  example: NewUnit,
  moved: (span: Span) => Span,
): InlineCode[] | undefined {
  if (!sameCodes(input, example.source) || example.target.codes.length !== input.codes.length) return undefined;
  const unused = [...example.source.codes.keys()];
  const codes = example.target.codes.flatMap(({ id, kind, at }) => {
    const found = unused.findIndex(
      (place) => example.source.codes[place]?.id === id && input.codes[place]?.kind === kind,
    );
    const code = found < 0 ? undefined : input.codes[unused.splice(found, 1)[0]!];
    return code ? [{ ...code, at: moved({ start: at, end: at })[kind === "open" ? "start" : "end"] }] : [];
  });
  return unused.length === 0 ? codes : undefined;
}

interface CodeRange extends Span {
  readonly first: InlineCode;
  readonly last: InlineCode;
}

/** Each pair of codes, and each lone code, in the order of their first code. */
function rangesOf(codes: readonly InlineCode[]): CodeRange[] {
  const closers = new Map(codes.filter(({ kind }) => kind === "close").map((code) => [code.id, code]));
  const opened = new Set(codes.filter(({ kind }) => kind === "open").map(({ id }) => id));
  return codes
    .filter(({ kind, id }) => kind !== "close" || !opened.has(id))
    .map((first) => {
      const last = (first.kind === "open" && closers.get(first.id)) || first;
      return { first, last, start: first.at, end: last.at };
    });
}

const crosses = (a: Span, b: Span): boolean => a.start < b.start && b.start < a.end && a.end < b.end;

/** Puts each of the input's codes around the translation of its words. The result has them all, well nested. */
export function placeCodes(input: Segment, target: string, locate: Locator): PlacedCodes {
  const hasWords = (start: number, end?: number): boolean => plainWords(input.text.slice(start, end)).length > 0;
  const warnings: Warning[] = [];
  const placed: CodeRange[] = [];
  for (const range of rangesOf(input.codes)) {
    const [opens, closes] = [!hasWords(0, range.start), !hasWords(range.end)];
    let place: Span | undefined;
    if (opens && closes) place = { start: 0, end: range.first === range.last ? 0 : target.length };
    else if (hasWords(range.start, range.end)) place = locate(range);
    else {
      const wordBefore = /[\p{L}\p{N}]+[^\p{L}\p{N}]*$/u.exec(
        input.text.slice(Math.max(0, range.start - 60), range.start),
      );
      const before = { start: range.start - (wordBefore?.[0].length ?? 0), end: range.start };
      const at = opens ? 0 : closes ? target.length : locate(before)?.end;
      place = at === undefined ? undefined : { start: at, end: at };
    }
    if (!place || placed.some((other) => crosses(other, place) || crosses(place, other))) {
      const words = input.text.slice(range.start, range.end).trim();
      const said = words ? message("draft.formatting-unplaced", { text: words }) : message("draft.code-at-end");
      warnings.push(warning("code", said, range));
      placed.push({ ...range, start: target.length, end: target.length });
    } else placed.push({ ...range, start: place.start, end: place.end });
  }
  return { codes: nested(placed, input.codes), warnings };
}

/** An empty range at the edge of a pair stays on the side of that edge where the input has it. */
function nested(ranges: readonly CodeRange[], input: readonly InlineCode[]): InlineCode[] {
  const order = new Map(input.map((code, index) => [code, index]));
  const precedes = (a: InlineCode, b: InlineCode): boolean => order.get(a)! < order.get(b)!;
  const reachOf = (range: CodeRange): number => {
    if (range.start < range.end) return range.end;
    const later = ranges.filter(({ start, first }) => start === range.start && precedes(range.last, first));
    return Math.max(range.end, ...later.map(({ end }) => end));
  };
  const holds = (outer: CodeRange, inner: CodeRange): boolean =>
    inner.end <= outer.end && precedes(outer.first, inner.first) && precedes(inner.last, outer.last);
  const reaches = new Map(ranges.map((range) => [range, reachOf(range)]));

  const codes: InlineCode[] = [];
  const open: CodeRange[] = [];
  const closeBefore = (next?: CodeRange): void => {
    for (let top = open.at(-1); top && !(next && (next.start < top.end || holds(top, next))); top = open.at(-1))
      codes.push({ ...open.pop()!.last, at: top.end });
  };
  for (const range of ranges.toSorted((a, b) => a.start - b.start || reaches.get(b)! - reaches.get(a)!)) {
    closeBefore(range);
    codes.push({ ...range.first, at: range.start });
    if (range.last !== range.first) open.push(range);
  }
  closeBefore();
  return codes;
}

const SURE_LINK = 0.5;

/** Finds the words of a draft that translate a place in its source: as a copy, or else by aligning the two. */
export function locatorFor(source: string, draft: string, context?: DraftContext): Locator {
  const aligned = lazy(() => {
    const pair = { source: context!.source.analyze(source), target: context!.target.analyze(draft) };
    return { ...pair, links: context!.lexicon.align(pair) };
  });
  const isWord = ({ items }: Analysis, at: number, span: Span): boolean =>
    overlaps(items[at]!, span) && items[at]!.kind !== "punctuation";
  return (span) => {
    const words = textAt(source, span).trim();
    const [ours, copies] = [occurrences(source, words), occurrences(draft, words)];
    if (ours.length === copies.length && /\p{N}|\p{L}{3}/u.test(words)) {
      const copy = copies[ours.findIndex((one) => overlaps(one, span))];
      if (copy) return copy;
    }
    if (!context) return undefined;
    const { source: input, target, links } = aligned();
    const own = links.filter((link) => isWord(input, link.source, span));
    const place = enclosingSpan(own.map((link) => target.items[link.target]!));
    if (!place || own.every(({ probability }) => probability < SURE_LINK)) return undefined;
    const { language } = context.target;
    const intrudes = links.some(
      (link) =>
        contains(place, target.items[link.target]!) &&
        !own.some((one) => one.target === link.target) &&
        isWord(target, link.target, place) &&
        !language.isStopWord(target.items[link.target]!.text),
    );
    return intrudes ? undefined : place;
  };
}
