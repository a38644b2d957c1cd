// The known ways in which an engine fails as a whole: it loops, stops short or invents. The limits were chosen by reading
// output.

import { lengthRatio } from "../../engine/known-sentences.ts";
import { message } from "../../messages/index.ts";
import type { Span } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import { countsOf, sum } from "../../util/lists.ts";
import type { SourcePart } from "./machine-text.ts";

/** The bounds of a translation's length, as shares of the usual one. */
const LENGTH = { least: 0.72, most: 1.5 };
/** Where the usual length is only guessed from a few known sentences. */
const GUESSED_LENGTH = { least: 0.6, most: 1.6 };
/** Where it is not known at all: Chinese has a third of the letters of English. */
const ANY_LENGTH = { least: 0.2, most: 5 };
/** A short text's length varies by so many letters more. */
const SPARE_LETTERS = 12;

/** The examples tell the usual length once their sources have so many letters. */
const ENOUGH_LETTERS = 400;

const letterCount = (text: string): number => text.replace(/\P{L}/gu, "").length;

/** The share of a text's word trigrams that it has had before. */
function repetition(text: string): number {
  const words = plainWords(text);
  const trigrams = words.slice(2).map((_, at) => words.slice(at, at + 3).join(" "));
  return trigrams.length === 0 ? 0 : 1 - countsOf(trigrams).size / trigrams.length;
}

/** The same letters three or more times running. */
const STUTTER = /(\p{L}[\p{L} ,-]{2,40}?)\1{2,}/u;

interface Failure {
  readonly warning: Warning;
  /** The share of the source's words that it is expected to cost. */
  readonly share: number;
}

/** The letters that a part's translation usually has, and the bounds around that. */
function usualLength({ lattice: { input, context }, examples }: SourcePart) {
  const [ours, theirs] = (["source", "target"] as const).map((side) =>
    sum(examples.map((one) => letterCount(one[side]))),
  );
  const letters = letterCount(input.text);
  const guess = lengthRatio({ from: context.source.language.code, to: context.target.language.code });
  // A few examples may be loose translations, so the guess keeps the weight of a few more.
  const ratio = (theirs! + (guess ? guess * ENOUGH_LETTERS : 0)) / (ours! + (guess ? ENOUGH_LETTERS : 0));
  if (ours! >= ENOUGH_LETTERS) return { usual: letters * ratio, ...LENGTH };
  return guess ? { usual: letters * ratio, ...GUESSED_LENGTH } : { usual: letters, ...ANY_LENGTH };
}

export function failureOf(part: SourcePart, text: string, isCutOff = false): Failure | undefined {
  const { input, context } = part.lattice;
  const failure = (code: "draft.loops" | "draft.stops-short" | "draft.invents", share: number): Failure => ({
    warning: warning("machine", message(code)),
    share,
  });
  const { usual, least, most } = usualLength(part);
  const length = letterCount(text);
  const repeats = repetition(text) - repetition(input.text);
  // Legal prose repeats its terms, and a translation may do so more than its source.
  const isRepetitive = repeats > (isCutOff || length > 1.25 * usual ? 0.15 : 0.35);
  if (isRepetitive || (STUTTER.test(text) && !STUTTER.test(input.text)))
    return failure("draft.loops", Math.max(0.2, repeats, length / usual - 1));
  const hasMoreSentences = (): boolean =>
    context.target.language.sentences(text).length > context.source.language.sentences(input.text).length;
  if (length > most * usual + SPARE_LETTERS || (length > 1.2 * usual + SPARE_LETTERS && hasMoreSentences()))
    return failure("draft.invents", length / usual - 1);
  if (isCutOff || length === 0 || length < least * usual - SPARE_LETTERS)
    return failure("draft.stops-short", Math.max(0.2, 1 - length / usual));
  return undefined;
}

/** The places where a text says the same over again, straight after it has said it. */
export function loopsIn(text: string): Span[] {
  return [...text.matchAll(/(\p{L}.{2,200}?)\1{2,}/gu)].map(({ 0: all, 1: once, index }) => ({
    start: index + once!.length,
    end: index + all.length,
  }));
}
