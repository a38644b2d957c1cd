// A stack decoder, as in phrase-based statistical translation: a beam search with one beam for each number of items
// translated, a trigram language model, and recombination of hypotheses that end in the same two words. The beam's size
// and the limits on swaps bound the time.

import { EDGE, type LanguageModel, UNKNOWN } from "../../align/phrases/language-model.ts";
import { MARK } from "../../align/phrases/symbols.ts";
import type { TranslationOption } from "./option.ts";
import { SCORE_WEIGHTS } from "./weights.ts";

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
const ROUNDING = 1e-9;
const SWAPPED_OPTIONS = 3;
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

/** From its third form on, an option reads the same after any other. */
function innerScores({ forms }: Step, fluency: LanguageModel): number[] {
  const scores: number[] = [];
  for (let at = 2; at < forms.length; at++) {
    scores.push(fluencyOf(forms[at - 2]! | 0, forms[at - 1]! | 0, forms[at]! | 0, fluency) + SCORE_WEIGHTS.word);
  }
  return scores;
}

function extended(
  hypothesis: Hypothesis,
  option: Step,
  fluency: LanguageModel,
  inner = innerScores(option, fluency),
  bonus = 0,
): Hypothesis {
  const { forms } = option;
  let first = option.origin === "gap" ? UNKNOWN : hypothesis.first;
  let second = option.origin === "gap" ? UNKNOWN : hypothesis.second;
  let score = hypothesis.score + option.score + bonus;
  for (let at = 0; at < forms.length; at++) {
    const form = forms[at]! | 0;
    score += at < 2 ? fluencyOf(first, second, form, fluency) + SCORE_WEIGHTS.word : inner[at - 2]!;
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
export function scoreOfForms(
  forms: readonly number[],
  { before, after }: DecodingTask,
  fluency: LanguageModel,
): number {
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
function scoreToBeat(beam: readonly Hypothesis[], { forms }: Step): number {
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

function hasMark(kinds: Uint32Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (kinds[at] === MARK) return true;
  return false;
}

/** The best derivation of options over a task. Options keep the input's order, except that two short neighbours may swap. */
export function decode(
  optionsAt: (start: number) => readonly TranslationOption[],
  task: DecodingTask,
  fluency: LanguageModel,
): Derivation {
  const { start, end, kinds, before, after } = task;
  const beams: Hypothesis[][] = Array.from({ length: end - start + 1 }, () => []);
  beams[0]!.push(opening(before));
  const within = Array.from({ length: end - start }, (_, at) =>
    optionsAt(start + at).filter((option) => option.end <= end),
  );
  const swappable = within.map((options) =>
    options
      .filter(
        ({ forms, start: from, end: to }) => forms.length > 0 && to - from < LONGEST_SWAP && !hasMark(kinds, from, to),
      )
      .sort((a, b) => b.odds - a.odds)
      .slice(0, 2 * SWAPPED_OPTIONS),
  );
  within.forEach((options, at) => {
    const beam = beams[at]!.sort((a, b) => b.score - a.score);
    for (const option of options) {
      const next = beams[option.end - start]!;
      let inner: number[] | undefined;
      // Fluency only takes away, so most hypotheses are beaten before it is looked up.
      let most = option.score + option.forms.length * SCORE_WEIGHTS.word + ROUNDING;
      for (const hypothesis of beam) {
        if (hypothesis.score + most <= scoreToBeat(next, option)) break;
        if (!inner) {
          inner = innerScores(option, fluency);
          for (const score of inner) most += score - SCORE_WEIGHTS.word;
          if (hypothesis.score + most <= scoreToBeat(next, option)) break;
        }
        keep(next, extended(hypothesis, option, fluency, inner));
      }
    }
    for (const left of swappable[at]!) {
      for (const right of swappable[left.end - start] ?? []) {
        const most =
          left.score + right.score + SCORE_WEIGHTS.swap + (left.forms.length + right.forms.length) * SCORE_WEIGHTS.word;
        if (beam.length === 0 || beam[0]!.score + most + ROUNDING <= scoreToBeat(beams[right.end - start]!, left))
          continue;
        // Only where the memory has the two side by side in that order.
        if (!fluency.hasBigram(right.forms[right.forms.length - 1]!, left.forms[0]!)) continue;
        for (const hypothesis of beam.slice(0, 2))
          keep(
            beams[right.end - start]!,
            extended(extended(hypothesis, right, fluency, undefined, SCORE_WEIGHTS.swap), left, fluency),
          );
      }
    }
  });
  const closed = beams
    .at(-1)!
    .map((hypothesis) => ({ hypothesis, score: hypothesis.score + closing(hypothesis, after, fluency) }));
  const best = closed.reduce((a, b) => (b.score > a.score ? b : a));
  const options: TranslationOption[] = [];
  for (let hypothesis: Hypothesis | undefined = best.hypothesis; hypothesis?.option; hypothesis = hypothesis.from)
    options.unshift(hypothesis.option as TranslationOption);
  return { options, score: best.score };
}
