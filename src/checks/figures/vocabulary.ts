// Reads the words around a figure from its language pack's lists: signs, units and currencies.

import {
  anyOf,
  LETTER,
  type MeasureUnit,
  type PhraseMatch,
  phraseFinder,
  type QuantityRules,
  UNIT_SYMBOLS,
} from "../../language/meaning-rules.ts";
import type { Span } from "../../model/segment.ts";
import { type CheckedSide, readerFrom } from "../side.ts";
import type { Figure } from "./figure.ts";

type WordList = "percent" | "minus" | "money" | "through" | "and" | "inWords";

/** Whether a stretch of a side has a word of one of its pack's lists; undefined where the pack has none. */
export const says = readerFrom(({ quantities }) => {
  const patterns = new Map<WordList, RegExp>();
  return ({ folded }, list: WordList, start: number, end: number): boolean => {
    if (!patterns.has(list)) patterns.set(list, new RegExp(`(?<!${LETTER})${anyOf(quantities[list])}(?!${LETTER})`));
    return patterns.get(list)!.test(folded.slice(Math.max(0, start), end));
  };
});

/** Whether a side has a unit of time anywhere. */
export const namesUnit = readerFrom(({ quantities: { timeUnits } }) => {
  const find = phraseFinder(Object.entries(timeUnits));
  return ({ folded }, unit: string): boolean => find(folded).some(({ label }) => label === unit);
});

const listsOf = ({ units }: QuantityRules): [MeasureUnit, string][] =>
  (Object.keys(UNIT_SYMBOLS) as MeasureUnit[]).map((unit) => [unit, `${units[unit]}\n${UNIT_SYMBOLS[unit]}`]);

/** The unit of measure that follows a figure, perhaps after the same figure in words. */
export const unitAfter = readerFrom(({ quantities }) => {
  const lists = listsOf(quantities);
  const groups = lists.map(([, phrases]) => `(${anyOf(phrases)})`).join("|");
  const pattern = new RegExp(`(?: ?\\([^()]{1,40}\\)|\\))?(?: |-(?=${LETTER}{4}))?(?:${groups})(?!${LETTER})`, "y");
  return ({ folded }, start: number): PhraseMatch<MeasureUnit> | undefined => {
    pattern.lastIndex = start;
    const match = pattern.exec(folded) ?? undefined;
    const list = match && lists[match.slice(1).findIndex(Boolean)];
    return list && { label: list[0], start, end: pattern.lastIndex };
  };
});

const unitsIn = readerFrom(({ quantities }) => {
  const find = phraseFinder(listsOf(quantities));
  return ({ folded }) => find(folded);
});

/** The `²` of `m²` is no figure where the other side has that unit too, perhaps as `square metres`. */
export function isSharedExponent({ text, start, end }: Figure, side: CheckedSide, other: CheckedSide): boolean {
  if (!/^[23²³]$/.test(text) || !/m ?$/.test(side.folded.slice(Math.max(0, start - 2), start))) return false;
  const unit = unitsIn(side)?.find((one) => one.start < start && one.end === end);
  return !!unit && !!unitsIn(other)?.some(({ label }) => label === unit.label);
}

/** A word for money, with every currency that it may mean. */
export interface NamedCurrency extends Span {
  readonly codes: readonly string[];
}

/** The currency that is named right after a place, or after the bracket of `500 (five hundred) euros`. */
export const currencyAfter = readerFrom(({ quantities: { currencies } }) => {
  const patterns = Object.entries(currencies).map(
    ([code, names]) => [code, new RegExp(`(?: ?\\([^()]{1,80}\\)|\\))? ${anyOf(names)}(?!${LETTER})`, "y")] as const,
  );
  return ({ folded }, start: number): NamedCurrency | undefined => {
    const found = patterns.filter(([, pattern]) => {
      pattern.lastIndex = start;
      return pattern.test(folded);
    });
    return found[0] && { start, end: found[0][1].lastIndex, codes: found.map(([code]) => code) };
  };
});

/** A currency from the user's own rules has no words here, and may well be called a dollar. */
export function namesOtherThan({ language }: CheckedSide, { codes }: NamedCurrency, code: string): boolean {
  return code in (language.meaning?.quantities.currencies ?? {}) && !codes.includes(code);
}
