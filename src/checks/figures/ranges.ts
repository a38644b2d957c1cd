import { message } from "../../messages/index.ts";
import type { Warning } from "../../model/suggestion.ts";
import { type CheckedSide, figureWarning, type Sides } from "../side.ts";
import type { Quantity } from "./quantities.ts";
import { says } from "./vocabulary.ts";

interface Neighbours {
  readonly first: Quantity;
  readonly last: Quantity;
  readonly start: number;
  readonly end: number;
}

const LONGEST_LINK = 12;
const LONGEST_LIST = 20;

function joinedBy(link: "through" | "and", side: CheckedSide, quantities: readonly Quantity[]): Neighbours[] {
  return quantities.slice(1).flatMap((last, at) => {
    const first = quantities[at]!;
    if (first.entity === last.entity || last.start - first.end > LONGEST_LINK) return [];
    if (!/^\d+ \d+$/.test(`${first.key} ${last.key}`)) return [];
    const isDash = /^[.)]?\s?[-–—‑]\s?\(?$/.test(side.text.slice(first.end, last.start));
    const isJoined = (link === "through" && isDash) || says(side, link, first.end, last.start);
    return isJoined ? [{ first, last, start: first.start, end: last.end }] : [];
  });
}

/** The `12` of `11, 12 and 13`, where the other side has `11–13`. */
export function isInsideRange(
  one: Quantity,
  own: readonly Quantity[],
  other: CheckedSide,
  others: readonly Quantity[],
): boolean {
  return joinedBy("through", other, others).some(({ first, last }) => {
    const [from, to, value] = [Number(first.key), Number(last.key), Number(one.key)];
    if (!(from < value && value < to && to - from <= LONGEST_LIST)) return false;
    return Array.from({ length: to - from }, (_, step) => String(from + step)).every((key) =>
      own.some((listed) => listed.key === key),
    );
  });
}

/** `Articles 1 to 6` are not `Articles 1 and 6`. */
export function checkRanges(
  [source, target]: Sides,
  ours: readonly Quantity[],
  theirs: readonly Quantity[],
): Warning[] {
  if (ours.length < 2 || ![...ours, ...theirs].some(({ entity }) => entity.type === "provision")) return [];
  const isOfProvisions = ({ first, last }: Neighbours): boolean =>
    Number(last.key) - Number(first.key) > 1 && [first, last].some(({ entity }) => entity.type === "provision");
  const sameEnds = (a: Neighbours, b: Neighbours): boolean => a.first.key === b.first.key && a.last.key === b.last.key;
  const links = (side: CheckedSide, quantities: readonly Quantity[]): Neighbours[][] =>
    (["through", "and"] as const).map((link) => joinedBy(link, side, quantities).filter(isOfProvisions));
  const [[ourRanges = [], ourLists = []], [theirRanges = [], theirLists = []]] = [
    links(source, ours),
    links(target, theirs),
  ];
  const changed = (from: Neighbours[], same: Neighbours[], other: Neighbours[]): Warning[] =>
    from.flatMap((a) => {
      const b = same.some((one) => sameEnds(a, one)) ? undefined : other.find((one) => sameEnds(a, one));
      return b ? [figureWarning([source, target], a, b, message("fault.range"))] : [];
    });
  return [...changed(ourRanges, theirRanges, theirLists), ...changed(ourLists, theirLists, theirRanges)];
}
