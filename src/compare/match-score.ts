import type { Analysis } from "../entities/analyzer.ts";
import { cleanText } from "../model/clean-text.ts";
import { type Comparison, editCost, totalWeight } from "./compare.ts";

/** The best that anything but an identical segment can score. */
export const ALMOST_IDENTICAL = 0.99;

/** 1 − the cost of the differences / the longer length. A replaced word counts once. */
export function matchScore({ a, b, steps }: Comparison): number {
  return scoreAtCost(
    a,
    b,
    steps.reduce((sum, step) => sum + step.cost, 0),
  );
}

/** The same, for a caller that needs no steps. */
export const matchScoreOf = (a: Analysis, b: Analysis): number => scoreAtCost(a, b, editCost(a, b));

function scoreAtCost(a: Analysis, b: Analysis, cost: number): number {
  if (cost === 0) return sameText(a.text, b.text) ? 1 : ALMOST_IDENTICAL;
  const length = Math.max(totalWeight(a), totalWeight(b));
  return Math.min(ALMOST_IDENTICAL, Math.max(0, (length - cost) / length));
}

const plain = (text: string): string =>
  cleanText(text)
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();

/** Kinds and runs of white space, invisible marks and ways to encode one letter are no difference. */
export function sameText(a: string, b: string): boolean {
  return a === b || plain(a) === plain(b);
}
