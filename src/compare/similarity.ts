// The two similarity measures of Jaworski and Jassem, "Building high quality translation memories acquired from
// monolingual corpora", which "the paper" means in this file.
import type { Item } from "../entities/analyzer.ts";
import { cleanText } from "../model/clean-text.ts";
import { addTo } from "../util/lists.ts";
import type { Comparison } from "./compare.ts";
import { keyOf } from "./compare.ts";

/** Table 2 of Jaworski and Jassem. */
export const PAPER_PENALTIES = {
  sameLemma: 0.5,
  sameEntityType: 0.5,
  missingWord: 1,
  missingEntity: 1.5,
  inversion: 0.5,
  missingPunctuation: 0.25,
} as const;

export type Discrepancy = keyof typeof PAPER_PENALTIES;
export const DISCREPANCIES = Object.keys(PAPER_PENALTIES) as readonly Discrepancy[];
export type Penalties = Readonly<Record<Discrepancy, number>>;

/** The paper's "cheap" measure, on lengths in characters. 1 means equally long. */
export function cheapSimilarity(lengthA: number, lengthB: number): number {
  return 2 ** (-Math.abs(lengthA - lengthB) / 10);
}

/** Items with one identity pair at no cost. Letter case is not among the paper's discrepancies. */
function identityOf(item: Item): string {
  return item.kind === "punctuation"
    ? keyOf(item)
    : `${keyOf(item)} ${cleanText(item.text).toLowerCase().replace(/\s+/g, " ")}`;
}

function longestIncreasingSubsequence(values: readonly number[]): number {
  const ends: number[] = [];
  for (const value of values) {
    const at = ends.findLastIndex((end) => end < value) + 1;
    ends[at] = value;
  }
  return ends.length;
}

/**
 * Keeps the comparison's identical pairs, then pairs what is left: identical items first, then those of one lemma
 * or entity type. Inversions are the pairs outside the longest subsequence that is in order on both sides.
 */
export function discrepancies({ a, b, steps }: Comparison): Record<Discrepancy, number> {
  const counts = {
    sameLemma: 0,
    sameEntityType: 0,
    missingWord: 0,
    missingEntity: 0,
    inversion: 0,
    missingPunctuation: 0,
  };
  const partners = new Map<number, number>();
  const taken = new Set<number>();
  const pair = (i: number, j: number): void => {
    partners.set(i, j);
    taken.add(j);
  };
  for (const { a: i, b: j, likeness } of steps) {
    if (likeness !== "none" && identityOf(a.items[i!]!) === identityOf(b.items[j!]!)) pair(i!, j!);
  }
  for (const labelOf of [identityOf, keyOf]) {
    const waiting = new Map<string, number[]>();
    b.items.forEach((item, j) => {
      if (!taken.has(j)) addTo(waiting, labelOf(item), j);
    });
    a.items.forEach((item, i) => {
      const j = partners.has(i) ? undefined : waiting.get(labelOf(item))?.shift();
      if (j === undefined) return;
      pair(i, j);
      if (labelOf === keyOf) counts[item.kind === "entity" ? "sameEntityType" : "sameLemma"]++;
    });
  }
  for (const { kind } of [...a.items.filter((_, i) => !partners.has(i)), ...b.items.filter((_, j) => !taken.has(j))]) {
    counts[kind === "entity" ? "missingEntity" : kind === "punctuation" ? "missingPunctuation" : "missingWord"]++;
  }
  const order = a.items.flatMap((item, i) => (item.kind === "punctuation" ? [] : (partners.get(i) ?? [])));
  counts.inversion = order.length - longestIncreasingSubsequence(order);
  return counts;
}

export function penaltyOf(counts: Readonly<Record<Discrepancy, number>>, penalties: Penalties): number {
  return DISCREPANCIES.reduce((sum, name) => sum + counts[name] * penalties[name], 0);
}

/** The mean of the two segments' words and entities, by which the paper divides its penalties. */
export function meanLength({ a, b }: Comparison): number {
  return Math.max(1, [...a.items, ...b.items].filter(({ kind }) => kind !== "punctuation").length) / 2;
}

/** The paper's "expensive" measure. 1 means identical, and it can fall below 0. */
export function expensiveSimilarity(comparison: Comparison, penalties: Penalties = PAPER_PENALTIES): number {
  return 1 - penaltyOf(discrepancies(comparison), penalties) / meanLength(comparison);
}
