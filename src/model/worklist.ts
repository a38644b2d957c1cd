import type { Forecast } from "./forecast.ts";
import type { LanguagePair } from "./language-tag.ts";
import type { Suggestion } from "./suggestion.ts";

export type Strategy = "coverage" | "qt" | "frequency" | "random";

/** One wording of an item, with how often the documents have it. */
export interface Variant {
  readonly text: string;
  readonly documents: number;
  readonly occurrences: number;
}

/** A term goes into the glossary, and the other kinds into the memory. */
export const ITEM_KINDS = ["term", "heading", "sentence", "clause"] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];

/** What an item is expected to save in 100,000 words of new documents, beyond the items before it, in word edits. */
export interface ItemSaving {
  /** In sentences that it matches, whole or nearly. Where this is the greater, the item is standard wording. */
  readonly asMatch: number;
  /** In other sentences, whose drafts take its terms and phrases. */
  readonly byTeaching: number;
}

export interface WorklistItem {
  /** Real text from the documents: a heading, a sentence or whole clauses of one; or a term in its dictionary form. */
  readonly source: string;
  readonly kind: ItemKind;
  /** Its length in words, which is what it takes from the budget. */
  readonly words: number;
  /** How many documents have it or a near match, or a term in any inflection. Copies and versions of one document count once. */
  readonly documents: number;
  /** How often all the documents do. */
  readonly occurrences: number;
  /** The same two counts for this very wording. Absent for a term. */
  readonly verbatim?: Omit<Variant, "text">;
  /** Other wordings that could be translated in its place, the most frequent first. */
  readonly variants: readonly Variant[];
  /** For a term, a sentence that shows its use; for a clause, its sentence; for an item of a list, its lead-in. */
  readonly context?: string;
  /** Words of the source and its variants that masking put in the place of private ones. */
  readonly standIns: readonly string[];
  /** Only the default strategy estimates it. */
  readonly saves?: ItemSaving;
  /** To be post-edited. A file of the list has it as the item's target. */
  readonly draft?: Pick<Suggestion, "score" | "kind" | "warnings"> & { readonly target: string };
}

/** Terms take at most this share of a list's words and items, since they make no sentence sure. */
export const MAX_TERM_SHARE = 0.2;

type Priced = Pick<WorklistItem, "words"> & { readonly kind?: ItemKind };

/**
 * The least budget at which each item is in the list. Terms stand first, but a list that is cut short keeps the best
 * terms and the best of the rest, each within its share. Either takes what the other leaves.
 */
export function budgetsToReach(items: readonly Priced[]): number[] {
  const isTerm = ({ kind }: Priced): boolean => kind === "term";
  const wordsIn = (some: readonly Priced[]): number => some.reduce((sum, { words }) => sum + words, 0);
  const allTerms = wordsIn(items.filter(isTerm));
  const allOthers = wordsIn(items) - allTerms;
  const othersPerTerm = Math.round(1 / MAX_TERM_SHARE) - 1;
  let [terms, others] = [0, 0];
  return items.map((item) => {
    if (isTerm(item)) terms += item.words;
    else others += item.words;
    return isTerm(item)
      ? terms + Math.min(allOthers, terms * othersPerTerm)
      : others + Math.min(allTerms, Math.floor(others / othersPerTerm));
  });
}

export interface Worklist extends LanguagePair {
  /** All that is needed to make the same list again. */
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** Terms first, then best first. */
  readonly items: readonly WorklistItem[];
  readonly forecast: Forecast;
}
