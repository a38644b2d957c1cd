// The check of figures. figure.ts, quantities.ts and vocabulary.ts read each side's figures with what they count, and
// pairing.ts pairs the equal ones. Then come the faults: missing.ts (changed, lost or added), measures.ts (another
// unit, currency or sign), ranges.ts, in-words.ts (sums written out), swaps.ts, and impossible dates, which are here.

import { message } from "../../messages/index.ts";
import type { Entity } from "../../model/entity.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { type CheckedSide, eitherOf, type Sides } from "../side.ts";
import { checkSpellings, type Spelling, spellingsOf } from "./in-words.ts";
import { checkMeasures } from "./measures.ts";
import { checkMissing, sideFiguresOf } from "./missing.ts";
import { pairQuantities } from "./pairing.ts";
import { type Quantity, quantitiesOf } from "./quantities.ts";
import { checkRanges } from "./ranges.ts";
import { checkSwaps } from "./swaps.ts";
import { isSharedExponent } from "./vocabulary.ts";

/** Words that spell out a figure are checked against that figure, and only the figure against the other side. */
function withoutSpellings(quantities: readonly Quantity[], spellings: readonly Spelling[]): Quantity[] {
  const repetitions = new Set(spellings.flatMap(({ parts }) => parts));
  return quantities.filter((one) => !repetitions.has(one));
}

/** Every figure of the source must be in the translation, counting the same thing, and no other figure. */
export function checkFigures(sides: Sides): Warning[] {
  const [source, target] = sides;
  const readsScales = sides.every(({ language }) => language.meaning);
  const read = (side: CheckedSide, other: CheckedSide): Quantity[] =>
    quantitiesOf(side, readsScales).filter((one) => !isSharedExponent(one, side, other));
  const all = [read(source, target), read(target, source)] as const;
  const figures = [sideFiguresOf(source, all[0]), sideFiguresOf(target, all[1])] as const;
  if (figures.every((side) => side.all.length + side.counts.length === 0)) return checkDates(sides);
  const spellings = [spellingsOf(source, all[0]), spellingsOf(target, all[1])] as const;
  const [ours, theirs] = [withoutSpellings(all[0], spellings[0]), withoutSpellings(all[1], spellings[1])];
  const pairing = pairQuantities(ours, theirs);
  const warnings = [
    ...checkMissing(sides, ...figures, pairing),
    ...checkMeasures(sides, pairing.pairs),
    ...checkRanges(sides, ours, theirs),
    ...checkSpellings(sides, spellings, all[1]),
    ...checkDates(sides),
  ];
  // The words beside the figures are sure evidence only where all else agrees.
  return warnings.length > 0 ? warnings : checkSwaps(sides, ours, theirs, pairing.pairs);
}

/** Stands in for a year that is not given, so that 29 February passes. */
const LEAP_YEAR = 2000;

function isImpossible({ type, fields }: Entity): boolean {
  if (type !== "date") return false;
  const [day, month, year] = ["day", "month", "year"].map((role) => fields.filter((field) => field.role === role));
  if (day!.length !== 1 || month!.length !== 1) return false;
  const lastDay = new Date(Date.UTC(Number(year![0]?.value ?? LEAP_YEAR), Number(month![0]!.value), 0));
  return Number(day![0]!.value) > lastDay.getUTCDate();
}

/** A date that no calendar has is worth a look, even where it is translated faithfully. */
export function checkDates([source, target]: Sides): Warning[] {
  const [ours, theirs] = [source.entities.filter(isImpossible), target.entities.filter(isImpossible)];
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, at) => {
    const what = eitherOf([ours[at], theirs[at]].flatMap((date) => date?.text ?? []));
    return warning("figure", message("fault.no-such-date", { what }), ours[at], theirs[at]);
  });
}
