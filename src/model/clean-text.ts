// Clean text is text as a reader sees it: letters composed (NFC), with no soft hyphen or zero-width mark. Whatever
// reads language works on clean text and maps its offsets back, so files and stored units stay as they were written.
import { bisect } from "../util/packed.ts";
import type { Segment, Span } from "./segment.ts";

/** Most Latin text has none of these characters, and is clean for that reason alone. */
const MAY_BE_UNCLEAN = /[^\0-\u00ac\u00ae-\u02ff\u2010-\u2027]/;
/** Soft hyphens, zero-width marks and marks of direction. */
export const INVISIBLE_CHARACTERS =
  "\u00ad\u034f\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2061\u2062\u2063\u2064\u2066\u2067\u2068\u2069\ufeff";
const INVISIBLE = new RegExp(`(?:${[...INVISIBLE_CHARACTERS].join("|")})+`, "g");
const HYPHENATED_LINE_END = /(?<=[\p{L}\p{M}][^\P{Cf}\u00ad]{0,8})\u00ad(?=[\p{Cf} \t]{0,80}[\r\n\f])/uy;
/** A character with all that NFC may compose with it: combining marks, and the later parts of a Hangul syllable. */
const COMBINING_SEQUENCE = /.[\p{M}\u1160-\u11ff]*/gsu;

const letterOf = (scripts: string): string => `[${scripts.replace(/\w+ ?/g, (name) => `\\p{sc=${name.trim()}}`)}]`;
const RIGHT_TO_LEFT = new RegExp(letterOf("Arab Hebr Syrc Thaa Nkoo Adlm"), "u");
const SHAPED = letterOf("Arab Hebr Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Tibt Khmr Mymr");
const UNSPACED = letterOf("Thai Laoo Khmr Mymr");
const EMOJI = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}]`;
const AFTER = (base: string): string => String.raw`(?<=${base}[\p{M}\p{Cf}]{0,8})`;
const BEFORE = (base: string): string => String.raw`(?=\p{Cf}{0,8}${base})`;

/** Joiners that choose the shape of a letter or an emoji, and the zero-width space where it alone parts words. */
const MEANINGFUL = new RegExp(
  [
    String.raw`${AFTER(SHAPED)}(?:\u200c|\u200d|\u034f)`,
    String.raw`\u200d${BEFORE(SHAPED)}`,
    String.raw`${AFTER(EMOJI)}\u200d${BEFORE(EMOJI)}`,
    String.raw`${AFTER(UNSPACED)}\u200b${BEFORE(UNSPACED)}`,
  ].join("|"),
  "uy",
);

export interface CleanOptions {
  /** Keeps a soft hyphen that ends a line, for a caller that joins lines: there it is seen, and says that a word goes on. */
  readonly keepsLineEnds?: boolean;
}

/** The offsets of the characters that clean text lacks. Marks of direction stay in text that runs from right to left. */
function droppedOffsets(text: string, { keepsLineEnds }: CleanOptions): number[] {
  const dropped: number[] = [];
  let isRightToLeft: boolean | undefined;
  for (const { 0: run, index } of text.matchAll(INVISIBLE)) {
    isRightToLeft ??= RIGHT_TO_LEFT.test(text);
    for (let at = index; at < index + run.length; at++) {
      MEANINGFUL.lastIndex = HYPHENATED_LINE_END.lastIndex = at;
      const isKept =
        MEANINGFUL.test(text) ||
        (isRightToLeft && /\p{Bidi_Control}/u.test(text[at]!)) ||
        (keepsLineEnds && HYPHENATED_LINE_END.test(text));
      if (!isKept) dropped.push(at);
    }
  }
  return dropped;
}

function without(text: string, offsets: readonly number[]): string {
  return [-1, ...offsets].map((after, at) => text.slice(after + 1, offsets[at])).join("");
}

/** A quick test, true of most Latin text. Every part of such a text is clean too. */
export const isSurelyClean = (text: string): boolean => !MAY_BE_UNCLEAN.test(text);

export function cleanText(text: string, options: CleanOptions = {}): string {
  return MAY_BE_UNCLEAN.test(text) ? without(text, droppedOffsets(text, options)).normalize("NFC") : text;
}

/** Clean text that knows where each of its characters stood. */
export interface CleanView {
  readonly text: string;
  /** The same thing, with its span in the original text. Invisible characters at its edges stay outside. */
  inOriginal<T extends Span>(span: T): T;
  /** The offset in the clean text of an offset in the original. */
  offsetOf(original: number): number;
}

export function cleanView(original: string, options: CleanOptions = {}): CleanView {
  if (cleanText(original, options) === original) {
    return { text: original, inOriginal: (span) => span, offsetOf: (offset) => offset };
  }
  const dropped = droppedOffsets(original, options);
  const kept: number[] = [];
  for (let at = 0, next = 0; at < original.length; at++) {
    if (at === dropped[next]) next++;
    else kept.push(at);
  }
  let text = "";
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { 0: sequence, index } of without(original, dropped).matchAll(COMBINING_SEQUENCE)) {
    const composed = sequence < "\u0300" && sequence.length === 1 ? sequence : sequence.normalize("NFC");
    const last = index + sequence.length - 1;
    for (let at = 0; at < composed.length; at++) {
      const place = Math.min(index + at, last);
      starts.push(kept[place]!);
      ends.push(kept[at === composed.length - 1 ? last : place]! + 1);
    }
    text += composed;
  }
  return {
    text,
    inOriginal(span) {
      const start = starts[span.start] ?? ends.at(-1) ?? 0;
      return { ...span, start, end: span.end > span.start ? ends[Math.min(span.end, ends.length) - 1]! : start };
    },
    offsetOf: (offset) => bisect(0, starts.length, (at) => starts[at]! < offset),
  };
}

/** Each code stays between the same two letters. */
export function cleanSegment(segment: Segment): Segment {
  const { text, offsetOf } = cleanView(segment.text);
  if (text === segment.text) return segment;
  return { text, codes: segment.codes.map((code) => ({ ...code, at: offsetOf(code.at) })) };
}

/** The unit itself, where both its sides are clean. */
export function cleanUnit<T extends { readonly source: Segment; readonly target: Segment }>(unit: T): T {
  const [source, target] = [cleanSegment(unit.source), cleanSegment(unit.target)];
  return source === unit.source && target === unit.target ? unit : { ...unit, source, target };
}

/** Gives a warning or a repair that was made on clean texts its places in the original ones. */
export function withOriginalSpans<T extends { readonly source?: Span; readonly target?: Span }>(
  found: T,
  source: CleanView,
  target?: CleanView,
): T {
  return {
    ...found,
    ...(found.source && { source: source.inOriginal(found.source) }),
    ...(found.target && target && { target: target.inOriginal(found.target) }),
  };
}
