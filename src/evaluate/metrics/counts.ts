import { bleu } from "./bleu.ts";
import { chrf } from "./chrf.ts";
import { nist } from "./nist.ts";

const TOTALS = [
  "segments",
  "suggested",
  "referenceWords",
  "referenceCharacters",
  "lemmatizedEffort",
  "effortWithSuggestion",
  "effortFromScratch",
  "wordEdits",
  "strictEdits",
  "keystrokes",
] as const;
const LISTS = ["bleu", "nist", "chrf"] as const;

/**
 * `suggested` is the segments with a suggestion, and `effortWithSuggestion` the lemmatised effort of those alone.
 * `effortFromScratch` is what the lemmatised effort would be with no suggestion at all.
 */
export type Totals = Readonly<Record<(typeof TOTALS)[number], number>>;

/** Of one segment or of many: counts add up, and scores do not. */
export type Counts = Totals & Readonly<Record<(typeof LISTS)[number], readonly number[]>>;

export type Scores = Totals & Readonly<Record<(typeof LISTS)[number], number>>;

export function sumCounts(list: readonly Counts[]): Counts {
  const totals = TOTALS.map((name) => [name, list.reduce((sum, counts) => sum + counts[name], 0)]);
  const lists = LISTS.map((name) => {
    const sums: number[] = [];
    for (const { [name]: own } of list) for (let at = 0; at < own.length; at++) sums[at] = (sums[at] ?? 0) + own[at]!;
    return [name, sums];
  });
  return Object.fromEntries([...totals, ...lists]);
}

export function scoresOf(list: readonly Counts[]): Scores {
  const sum = sumCounts(list);
  return { ...sum, bleu: bleu(sum.bleu), nist: nist(sum.nist), chrf: chrf(sum.chrf) };
}
