import type { LanguagePair } from "./language-tag.ts";

export type Strategy = "coverage" | "qt" | "frequency" | "random";

/** One wording of an item, with how often the documents have it. */
export interface Variant {
  readonly text: string;
  readonly documents: number;
  readonly occurrences: number;
}

export interface WorklistItem {
  /** Real text from the documents: a sentence, or whole clauses of one. */
  readonly source: string;
  readonly kind: "sentence" | "clause";
  /** Its length in words, which is what it takes from the budget. */
  readonly words: number;
  /** How many documents it serves; copies and versions of one document count once. */
  readonly documents: number;
  /** How often the documents have this very wording. */
  readonly occurrences: number;
  /** Other wordings that could be translated in its place, the most frequent first. */
  readonly variants: readonly Variant[];
  /** For a clause, the sentence around it; for an item of a list, its lead-in. */
  readonly context?: string;
  /** Words of the source and its variants that masking put in the place of private ones. */
  readonly standIns: readonly string[];
}

/** Shares of the words of unseen documents that a list saves, in per cent. */
export interface ForecastPoint {
  readonly budget: number;
  readonly saving: number;
  readonly low: number;
  readonly high: number;
  readonly frequency: number;
  readonly random: number;
}

export type Forecast =
  | { readonly available: false; readonly reason: string }
  | (ForecastPoint & {
      readonly available: true;
      /** How the figures and the interval were made, in words. */
      readonly method: string;
      /** Smaller budgets first; the last point is the forecast itself. */
      readonly curve: readonly ForecastPoint[];
    });

export interface Worklist extends LanguagePair {
  /** All that is needed to make the same list again. */
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** Best first. */
  readonly items: readonly WorklistItem[];
  readonly forecast: Forecast;
}
