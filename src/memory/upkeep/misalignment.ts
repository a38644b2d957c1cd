// Two logistic models find misaligned units: one for sides that are different sentences, and one for a side that is cut
// short.

import { pairOff } from "../../checks/side.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { type Message, message } from "../../messages/index.ts";
import { textAt } from "../../model/segment.ts";
import type { Side } from "../../model/unit.ts";
import { weightedSum } from "../../util/weighted-sum.ts";
import type { Coverage } from "./coverage.ts";
import type { Verdict } from "./fault.ts";

type Both<T> = Readonly<Record<Side, T>>;

/** One side, measured against the other. */
export interface SideEvidence extends TextShape, Coverage {
  readonly name: Side;
  readonly ownFigures: readonly string[];
  readonly sharedFigures: number;
  /** The share of its known words and figures that nothing answers. */
  readonly unanswered: number;
  /** Its length, were both languages equally wordy. */
  readonly evenLength: number;
}

// Log-odds, from a logistic regression on faults planted in half of the documents (docs/how-it-works/quality.md). The
// script of that fit was not kept; bench/fit-weights.ts fits the same models afresh. No fit is recorded for the other
// constants.
export const UNRELATED = {
  base: -7,
  unanswered: 5,
  lengths: 3.1,
  answered: -2.2,
  figures: 2.3,
  surprise: 2,
  endings: 0.3,
};
export const CUT = { base: -7.9, lengths: 9.1, lost: 6.7, foreign: -7.2, breaksOff: 4.3, ends: -3, noFigures: 2.2 };
const LEAST_ODDS = 0.3;
const FIGURE_WEIGHT = 0.5;
/** Headings differ in length too freely, so length counts in full only from this many words. */
const FULL_WEIGHT_WORDS = 10;
const LENGTH_SMOOTHING = 10;
const SHORTEST_MEASURED = 20;
const LONGEST_LABEL = 3;
const FIGURES_SHOWN = 4;

/** How long a target usually is, as a multiple of its source. */
export function usualRatio(units: readonly Both<TextShape>[]): number {
  const ratios = units
    .filter(({ source, target }) => source.length > SHORTEST_MEASURED && target.length > 0)
    .map(({ source, target }) => target.length / source.length);
  // The two ones keep a lone faulty unit from setting the norm.
  const sorted = [...ratios, 1, 1].sort((a, b) => a - b);
  return sorted[sorted.length >> 1]!;
}

export function evidenceOf(
  shapes: Both<TextShape>,
  coverage: Both<Coverage>,
  ratio: number,
): [SideEvidence, SideEvidence] {
  const own = { source: [...shapes.source.figures], target: [...shapes.target.figures] };
  const sharedFigures = pairOff(own.source, own.target, (a, b) => a === b).length;
  const of = (name: Side, scale: number): SideEvidence => {
    const { expected, answered } = coverage[name];
    const missing = expected - answered + FIGURE_WEIGHT * own[name].length;
    const unanswered = missing / (expected + FIGURE_WEIGHT * shapes[name].figures.length + 1);
    const evenLength = shapes[name].length * scale + LENGTH_SMOOTHING;
    return { ...shapes[name], ...coverage[name], name, ownFigures: own[name], sharedFigures, unanswered, evenLength };
  };
  return [of("source", Math.sqrt(ratio)), of("target", 1 / Math.sqrt(ratio))];
}

const lengthWeight = (a: SideEvidence, b: SideEvidence): number =>
  Math.min(1, Math.max(a.words, b.words) / FULL_WEIGHT_WORDS);
const excess = (a: SideEvidence, b: SideEvidence): number => Math.log(a.evenLength / b.evenLength) * lengthWeight(a, b);

/** One language ends the items of a list with commas where the other has semicolons. */
const breaksOff = (whole: SideEvidence, part: SideEvidence): boolean =>
  part.ending === Ending.none
    ? whole.ending !== Ending.none
    : part.ending === Ending.comma && whole.ending === Ending.stop;

export const unrelatedFeatures = (a: SideEvidence, b: SideEvidence): typeof UNRELATED => ({
  base: 1,
  unanswered: Math.min(a.unanswered, b.unanswered),
  lengths: Math.abs(excess(a, b)),
  answered: Math.log1p(a.answered + b.answered + a.sharedFigures),
  figures: [a, b].filter(({ ownFigures }) => ownFigures.length > 0).length,
  surprise: Math.log1p(a.surprise + b.surprise),
  endings: Number(a.ending !== b.ending),
});

export const cutFeatures = (whole: SideEvidence, part: SideEvidence): typeof CUT => ({
  base: 1,
  lengths: excess(whole, part),
  lost: whole.unanswered * lengthWeight(whole, part),
  foreign: part.unanswered,
  breaksOff: Number(breaksOff(whole, part)),
  ends: Number(part.ending >= Ending.semicolon),
  noFigures: Number(whole.figures.length > 0 && part.figures.length === 0),
});

function oddsOfCut(whole: SideEvidence, part: SideEvidence): number {
  const features = cutFeatures(whole, part);
  // What is left of `Article 5` is `Article` or `5`.
  const isStub =
    whole.words > 0 &&
    (part.words === 0 || (features.noFigures && whole.words <= LONGEST_LABEL && part.words <= whole.words));
  return isStub ? Number.POSITIVE_INFINITY : weightedSum(features, CUT);
}

const inPercent = (share: number): { percent: number } => ({ percent: Math.round(100 * share) });

/** What a side has that the other lacks. */
function lacks({ name, expected, answered, ownFigures }: SideEvidence): Message[] {
  const share = 1 - answered / expected;
  const figures = [...new Set(ownFigures)];
  const shown = figures.slice(0, FIGURES_SHOWN).join(", ") + (figures.length > FIGURES_SHOWN ? "…" : "");
  return [
    ...(expected >= 1 && share >= 0.2 ? [message(`upkeep.${name}-words`, inPercent(share))] : []),
    ...(figures.length > 0 ? [message(`upkeep.${name}-figures`, { figures: shown })] : []),
  ];
}

/** Whether the two sides are about different things, or one of them says only a part of the other. */
export function misalignment(source: SideEvidence, target: SideEvidence): Verdict | undefined {
  const [whole, part] = oddsOfCut(source, target) >= oddsOfCut(target, source) ? [source, target] : [target, source];
  const [cut, unrelated] = [oddsOfCut(whole, part), weightedSum(unrelatedFeatures(source, target), UNRELATED)];
  if (Math.max(cut, unrelated) < LEAST_ODDS) return undefined;
  const length = (of: SideEvidence, other: SideEvidence): Message =>
    message(
      `upkeep.${of.name}-length`,
      inPercent((of.evenLength - LENGTH_SMOOTHING) / Math.max(1, other.evenLength - LENGTH_SMOOTHING)),
    );
  if (unrelated > cut) {
    const reasons = [...lacks(source), ...lacks(target), length(target, source)];
    return { kind: "misaligned", reason: message("upkeep.unrelated", { reasons }) };
  }
  const reasons = [
    length(part, whole),
    ...(breaksOff(whole, part) ? [message("upkeep.breaks-off")] : []),
    ...lacks(whole),
  ];
  return { kind: "misaligned", reason: message(`upkeep.${part.name}-cut`, { reasons }) };
}

/** What can be told of a text in any language. */
export interface TextShape {
  /** Letters and digits. */
  readonly length: number;
  readonly words: number;
  /** Runs of digits; a month or a number in words counts as its value. */
  readonly figures: readonly string[];
  readonly ending: (typeof Ending)[keyof typeof Ending];
}

const Ending = { none: 0, comma: 1, semicolon: 2, stop: 3 } as const;

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function endingOf(text: string): TextShape["ending"] {
  const last = /([^\s"'`\p{Pi}\p{Pf}])[\s"'`\p{Pi}\p{Pf}]*$/u.exec(text.slice(-20))?.[1] ?? "";
  if (/[,，、،]/.test(last)) return Ending.comma;
  if (/[;；]/.test(last)) return Ending.semicolon;
  return /\p{Terminal_Punctuation}/u.test(last) ? Ending.stop : Ending.none;
}

export function shapeOf({ text, entities }: Analysis): TextShape {
  const figures = entities
    .flatMap(({ fields }) => fields)
    .flatMap((field) => {
      const written = ["words", "month"].includes(field.role) ? field.value : textAt(text, field);
      return written.match(/\d+/g)?.map((run) => run.replace(/^0+(?=\d)/, "")) ?? [];
    });
  return { length: countOf(text, /[\p{L}\p{N}]/gu), words: countOf(text, /\p{L}+/gu), figures, ending: endingOf(text) };
}
