import { anyOf, LETTER, phraseFinder } from "../../language/meaning-rules.ts";
import { readerFrom } from "../side.ts";

type List = "percent" | "minus" | "money" | "through" | "and" | "inWords";

/** Whether a stretch of a side has a word of one of its pack's lists; undefined where the pack has none. */
export const says = readerFrom(({ quantities }) => {
  const patterns = new Map<List, RegExp>();
  return ({ folded }, list: List, start: number, end: number): boolean => {
    if (!patterns.has(list)) patterns.set(list, new RegExp(`(?<!${LETTER})${anyOf(quantities[list])}(?!${LETTER})`));
    return patterns.get(list)!.test(folded.slice(Math.max(0, start), end));
  };
});

/** Whether a side has a unit of time anywhere. */
export const namesUnit = readerFrom(({ quantities: { timeUnits } }) => {
  const find = phraseFinder(Object.entries(timeUnits));
  return ({ folded }, unit: string): boolean => find(folded).some(({ label }) => label === unit);
});
