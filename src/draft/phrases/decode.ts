// A stack decoder, as in phrase-based statistical translation: a beam search with one beam for each number of items
// translated, a trigram language model, and recombination of hypotheses that end in the same two words. The beam's size
// and the limits on swaps bound the time.

import { EDGE, type LanguageModel, UNKNOWN } from "../../align/phrases/language-model.ts";
import { MARK } from "../../align/phrases/symbols.ts";
import type { TranslationOption } from "./option.ts";
import { ROUNDING, SCORE_WEIGHTS } from "./weights.ts";

/** The input's items to translate, and the forms that stand around their place in the draft. */
export interface DecodingTask {
  readonly start: number;
  readonly end: number;
  readonly kinds: Uint32Array;
  readonly before: readonly [number, number];
  readonly after: readonly number[];
}

export interface Derivation {
  /** In the order of the target. */
  readonly options: readonly TranslationOption[];
  readonly score: number;
}

interface Hypothesis {
  readonly score: number;
  /** The last two forms, as signed numbers, which the engine keeps without allocating. */
  readonly first: number;
  readonly second: number;
  readonly option?: Pick<TranslationOption, "forms" | "score" | "origin">;
  readonly from?: Hypothesis;
}

const BEAM = 5;
const SWAPPED_OPTIONS = 6;
const LONGEST_SWAP = 6;

/** Two options may each bring the same article. */
function fluencyOf(first: number, second: number, form: number, fluency: LanguageModel): number {
  return (
    SCORE_WEIGHTS.fluency * fluency.logProbability(first, second, form) +
    (form === second && form !== EDGE ? SCORE_WEIGHTS.gap : 0)
  );
}

function opening([first, second]: DecodingTask["before"]): Hypothesis {
  return { score: 0, first: first | 0, second: second | 0, option: undefined, from: undefined };
}

type Step = NonNullable<Hypothesis["option"]>;

function extended(hypothesis: Hypothesis, option: Step, fluency: LanguageModel, bonus = 0): Hypothesis {
  const { forms } = option;
  let first = option.origin === "gap" ? UNKNOWN : hypothesis.first;
  let second = option.origin === "gap" ? UNKNOWN : hypothesis.second;
  let score = hypothesis.score + option.score + bonus;
  for (let at = 0; at < forms.length; at++) {
    const form = forms[at]! | 0;
    score += fluencyOf(first, second, form, fluency) + SCORE_WEIGHTS.word;
    first = second;
    second = form;
  }
  return { score, first, second, option, from: hypothesis };
}

function closing({ first, second }: Hypothesis, after: readonly number[], fluency: LanguageModel): number {
  const forms = [first, second, ...after.map((form) => form | 0)];
  return after.reduce((sum, form, at) => sum + fluencyOf(forms[at]!, forms[at + 1]!, form | 0, fluency), 0);
}

/** How well words that are already there read in a task's place, on the scale of a derivation's score. */
export function scoreOfForms(forms: Uint32Array, { before, after }: DecodingTask, fluency: LanguageModel): number {
  const hypothesis = extended(opening(before), { forms, score: 0, origin: "phrase" }, fluency);
  return hypothesis.score + closing(hypothesis, after, fluency);
}

function keep(beam: Hypothesis[], hypothesis: Hypothesis): void {
  let rival = 0;
  let at = 0;
  for (; at < beam.length && (beam[at]!.first !== hypothesis.first || beam[at]!.second !== hypothesis.second); at++) {
    if (beam[at]!.score < beam[rival]!.score) rival = at;
  }
  if (at < BEAM) rival = at;
  if (hypothesis.score > (rival < beam.length ? beam[rival]!.score : Number.NEGATIVE_INFINITY))
    beam[rival] = hypothesis;
}

/** No hypothesis that ends with this option enters the beam with a lower score. */
function scoreToBeat(beam: readonly Hypothesis[], forms: Uint32Array): number {
  let worst = beam.length < BEAM ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  const isLong = forms.length > 1;
  const last = isLong ? forms[forms.length - 1]! | 0 : 0;
  const beforeLast = isLong ? forms[forms.length - 2]! | 0 : 0;
  for (let at = 0; at < beam.length; at++) {
    const { first, second, score } = beam[at]!;
    if (isLong && second === last && first === beforeLast) return score;
    if (score < worst) worst = score;
  }
  return worst;
}

/**
 * Puts into `next` what the hypotheses of a beam, the best first, become with an option. Fluency only takes away, so
 * most are beaten before all of it is looked up.
 */
function extendAll(beam: readonly Hypothesis[], option: Step, next: Hypothesis[], fluency: LanguageModel): void {
  const { forms } = option;
  const { length } = forms;
  let toBeat = scoreToBeat(next, forms);
  let most = option.score + length * SCORE_WEIGHTS.word + ROUNDING;
  // From its third form on, an option reads the same after any other.
  for (let at = 2; at < length && beam[0]!.score + most > toBeat; at++)
    most += fluencyOf(forms[at - 2]! | 0, forms[at - 1]! | 0, forms[at]! | 0, fluency);
  for (let rank = 0; rank < beam.length; rank++) {
    const hypothesis = beam[rank]!;
    let best = hypothesis.score + most;
    if (best <= toBeat) return;
    if (length > 0) best += fluencyOf(hypothesis.first, hypothesis.second, forms[0]! | 0, fluency);
    if (length > 1 && best > toBeat) best += fluencyOf(hypothesis.second, forms[0]! | 0, forms[1]! | 0, fluency);
    if (best <= toBeat) continue;
    keep(next, extended(hypothesis, option, fluency));
    toBeat = scoreToBeat(next, forms);
  }
}

/** Insertion sort, which is stable, and the quickest for so few. */
function sortByScore(beam: Hypothesis[]): void {
  for (let next = 1; next < beam.length; next++) {
    const moved = beam[next]!;
    let at = next;
    for (; at > 0 && beam[at - 1]!.score < moved.score; at--) beam[at] = beam[at - 1]!;
    beam[at] = moved;
  }
}

/** The most trusted of the short options that start at one place, and that have words and no mark. */
function swappableOf(
  options: readonly TranslationOption[],
  start: number,
  { end, kinds }: DecodingTask,
): TranslationOption[] {
  let last = start;
  while (last < end && last - start < LONGEST_SWAP - 1 && kinds[last] !== MARK) last++;
  const best: TranslationOption[] = [];
  for (const option of options) {
    if (option.end > last || option.forms.length === 0) continue;
    let at = best.length;
    for (; at > 0 && best[at - 1]!.odds < option.odds; at--) if (at < SWAPPED_OPTIONS) best[at] = best[at - 1]!;
    if (at < SWAPPED_OPTIONS) best[at] = option;
  }
  return best;
}

/** As `extendAll` for the two best hypotheses, with the option that follows another in the input put before it. */
function extendSwapped(
  beam: readonly Hypothesis[],
  left: Step,
  right: Step,
  next: Hypothesis[],
  fluency: LanguageModel,
): void {
  const most =
    left.score + right.score + SCORE_WEIGHTS.swap + (left.forms.length + right.forms.length) * SCORE_WEIGHTS.word;
  if (beam[0]!.score + most + ROUNDING <= scoreToBeat(next, left.forms)) return;
  // Only where the memory has the two side by side in that order.
  if (!fluency.hasBigram(right.forms[right.forms.length - 1]!, left.forms[0]!)) return;
  const leftAtMost = left.score + left.forms.length * SCORE_WEIGHTS.word + ROUNDING;
  for (let rank = 0; rank < Math.min(2, beam.length); rank++) {
    const toBeat = scoreToBeat(next, left.forms);
    if (beam[rank]!.score + most + ROUNDING <= toBeat) return;
    const half = extended(beam[rank]!, right, fluency, SCORE_WEIGHTS.swap);
    if (half.score + leftAtMost > toBeat) keep(next, extended(half, left, fluency));
  }
}

/** The best derivation of options over a task. Options keep the input's order, except that two short neighbours may swap. */
export function decode(
  optionsAt: (start: number) => readonly TranslationOption[],
  task: DecodingTask,
  fluency: LanguageModel,
): Derivation {
  const { start, end, before, after } = task;
  const beams: Hypothesis[][] = [[opening(before)]];
  const all: (readonly TranslationOption[])[] = [];
  const swappable: TranslationOption[][] = [];
  for (let at = start; at < end; at++) {
    beams.push([]);
    all.push(optionsAt(at));
    swappable.push(swappableOf(all[at - start]!, at, task));
  }
  for (let at = 0; at < end - start; at++) {
    const beam = beams[at]!;
    if (beam.length === 0) continue;
    sortByScore(beam);
    for (const option of all[at]!) if (option.end <= end) extendAll(beam, option, beams[option.end - start]!, fluency);
    for (const left of swappable[at]!) {
      if (left.end === end) continue;
      for (const right of swappable[left.end - start]!)
        extendSwapped(beam, left, right, beams[right.end - start]!, fluency);
    }
  }
  const closed = beams
    .at(-1)!
    .map((hypothesis) => ({ hypothesis, score: hypothesis.score + closing(hypothesis, after, fluency) }));
  const best = closed.reduce((a, b) => (b.score > a.score ? b : a));
  const options: TranslationOption[] = [];
  for (let hypothesis: Hypothesis | undefined = best.hypothesis; hypothesis?.option; hypothesis = hypothesis.from)
    options.unshift(hypothesis.option as TranslationOption);
  return { options, score: best.score };
}
