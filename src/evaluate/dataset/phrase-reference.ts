import { readBytes } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";
import { type Message, message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import type { Span } from "../../model/segment.ts";
import type { Side } from "../../model/unit.ts";

export type AlignedPhrase = Readonly<Record<Side, Span>>;

/** A sentence pair whose noun phrases somebody has aligned. Spans are in UTF-16 offsets, as everywhere else. */
export interface ReferencePair extends Readonly<Record<Side, string>> {
  readonly phrases: readonly AlignedPhrase[];
  /** Noun phrases that have no partner, where the reference gives them. */
  readonly unpaired?: Readonly<Record<Side, readonly Span[]>>;
}

type Fail = (what: Message) => never;

const LONGEST_SENTENCE = 5000;
const SHAPE = message("evaluate.phrases.line-shape", {
  shape: "{source, target, phrases: [[sourceStart, sourceEnd, targetStart, targetEnd], …]}",
});

/** The file counts characters, of which a rare one takes two UTF-16 units. */
function spanReader(text: string, side: Side, fail: Fail): (start: unknown, end: unknown) => Span {
  const offsets = [0];
  for (const character of text) offsets.push(offsets.at(-1)! + character.length);
  return (from, to) => {
    const span = { from: JSON.stringify(from), to: JSON.stringify(to) };
    if (typeof from !== "number" || typeof to !== "number") return fail(message("evaluate.phrases.offset-type", span));
    const [start, end] = [offsets[from], offsets[to]];
    if (start === undefined || end === undefined || start >= end)
      return fail(message(`evaluate.phrases.outside-${side}`, { ...span, length: offsets.length - 1 }));
    // Offsets in bytes, or into the text as it once was, would otherwise pass for other phrases.
    if (start > 0 && /^[\p{LC}\p{M}]{2}$/u.test(text.slice(start - 1, start + 1)))
      return fail(message(`evaluate.phrases.inside-word-of-${side}`, span));
    return { start, end };
  };
}

function pairOf(line: string, fail: Fail): ReferencePair {
  let value: Record<string, unknown> | null;
  try {
    value = JSON.parse(line);
  } catch {
    return fail(message("evaluate.phrases.not-json", { advice: SHAPE }));
  }
  const { source, target, phrases } = value ?? {};
  if (typeof source !== "string" || typeof target !== "string" || !Array.isArray(phrases)) return fail(SHAPE);
  if (Math.max(source.length, target.length) > LONGEST_SENTENCE || phrases.length > LONGEST_SENTENCE)
    return fail(message("evaluate.phrases.too-long", { most: LONGEST_SENTENCE }));
  const spanIn = { source: spanReader(source, "source", fail), target: spanReader(target, "target", fail) };
  const paired: AlignedPhrase[] = [];
  const unpaired: Record<Side, Span[]> = { source: [], target: [] };
  for (const phrase of phrases) {
    if (!Array.isArray(phrase) || phrase.length !== 4) return fail(SHAPE);
    const [a, b, c, d] = phrase;
    if (c === null && d === null) unpaired.source.push(spanIn.source(a, b));
    else if (a === null && b === null) unpaired.target.push(spanIn.target(c, d));
    else paired.push({ source: spanIn.source(a, b), target: spanIn.target(c, d) });
  }
  return { source, target, phrases: paired, ...(paired.length < phrases.length && { unpaired }) };
}

export function parsePhraseReference(text: string, file: string): ReferencePair[] {
  const pairs = text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    return pairOf(line, (what) => {
      throw fileError(file, what, message("place.line", { number: at + 1 }));
    });
  });
  if (pairs.length === 0) throw fileError(file, message("file.empty"));
  return pairs;
}

export async function readPhraseReference(path: string): Promise<ReferencePair[]> {
  return parsePhraseReference(decodeText(await readBytes(path), path), path);
}
