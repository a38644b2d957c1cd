import {
  anyOf,
  LETTER,
  type MeasureUnit,
  type PhraseMatch,
  phraseFinder,
  type QuantityRules,
  UNIT_SYMBOLS,
} from "../../language/meaning-rules.ts";
import { readerFrom, type Side } from "../side.ts";
import type { Figure } from "./figure.ts";

const listsOf = ({ units }: QuantityRules): [MeasureUnit, string][] =>
  (Object.keys(UNIT_SYMBOLS) as MeasureUnit[]).map((unit) => [unit, `${units[unit]}\n${UNIT_SYMBOLS[unit]}`]);

/** The unit of measure that follows a figure, perhaps after the same figure in words. */
export const unitAfter = readerFrom(({ quantities }) => {
  const lists = listsOf(quantities);
  const groups = lists.map(([, phrases]) => `(${anyOf(phrases)})`).join("|");
  const pattern = new RegExp(`(?: ?\\([^()]{1,40}\\)|\\))?(?: |-(?=${LETTER}{4}))?(?:${groups})(?!${LETTER})`, "y");
  return ({ folded }, start: number): PhraseMatch<MeasureUnit> | undefined => {
    pattern.lastIndex = start;
    const list = lists[pattern.exec(folded)?.slice(1).findIndex(Boolean) ?? -1];
    return list && { label: list[0], start, end: pattern.lastIndex };
  };
});

const unitsIn = readerFrom(({ quantities }) => {
  const find = phraseFinder(listsOf(quantities));
  return ({ folded }) => find(folded);
});

/** The `²` of `m²` is no figure where the other side has that unit too, perhaps as `square metres`. */
export function isSharedExponent({ text, start, end }: Figure, side: Side, other: Side): boolean {
  if (!/^[23²³]$/.test(text) || !/m ?$/.test(side.folded.slice(Math.max(0, start - 2), start))) return false;
  const unit = unitsIn(side)?.find((one) => one.start < start && one.end === end);
  return !!unit && !!unitsIn(other)?.some(({ label }) => label === unit.label);
}
