import { message } from "../messages/index.ts";
import { UsageError } from "./problem.ts";
import { wholePercent } from "./suggestion.ts";

/** Scores from `low` to `high`, in whole per cent. */
export interface Band {
  readonly name: string;
  readonly low: number;
  readonly high: number;
}

export const REPETITIONS = "repetitions";
export const NO_MATCH = "no match";
export const IDENTICAL = "100";

/** The highest score of each band, as CAT tools usually cut them. */
const BAND_TOPS: readonly number[] = [100, 99, 94, 84, 74];

export const internalName = (band: string): string => `internal ${band}`;

/** The usual bands, best first; the lowest starts at `min`. */
export function bandsFrom(min: number): Band[] {
  if (!(min >= 0 && min <= 1)) throw new UsageError(message("memory.bad-score", { min }));
  const lowest = wholePercent(min);
  return BAND_TOPS.filter((high) => high >= lowest).map((high, at, tops) => {
    const low = at === tops.length - 1 ? lowest : tops[at + 1]! + 1;
    return { name: low === high ? `${high}` : `${low}-${high}`, low, high };
  });
}

/** Undefined for a score that counts as no match. */
export function bandOf(score: number, bands: readonly Band[]): Band | undefined {
  return score > 0 ? bands.find(({ low }) => wholePercent(score) >= low) : undefined;
}
