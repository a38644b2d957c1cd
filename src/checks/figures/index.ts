import type { Warning } from "../../model/suggestion.ts";
import type { Side, Sides } from "../side.ts";
import { checkDates } from "./dates.ts";
import { checkSpellings, type Spelling, spellingsOf } from "./in-words.ts";
import { checkMeasures } from "./measures.ts";
import { checkMissing, reckoningOf } from "./missing.ts";
import { pairQuantities } from "./pairing.ts";
import { checkPlaces } from "./places.ts";
import { type Quantity, quantitiesOf } from "./quantities.ts";
import { checkRanges } from "./ranges.ts";
import { isSharedExponent } from "./units.ts";

/** Words that spell out a figure are checked against that figure, and only the figure against the other side. */
function withoutEchoes(quantities: readonly Quantity[], spellings: readonly Spelling[]): Quantity[] {
  const echoes = new Set(spellings.flatMap(({ parts }) => parts));
  return quantities.filter((one) => !echoes.has(one));
}

/** Every figure of the source must be in the translation, counting the same thing, and no other figure. */
export function checkFigures(sides: Sides): Warning[] {
  const [source, target] = sides;
  const readsScales = sides.every(({ language }) => language.meaning);
  const read = (side: Side, other: Side): Quantity[] =>
    quantitiesOf(side, readsScales).filter((one) => !isSharedExponent(one, side, other));
  const all = [read(source, target), read(target, source)] as const;
  const spellings = [spellingsOf(source, all[0]), spellingsOf(target, all[1])] as const;
  const [ours, theirs] = [withoutEchoes(all[0], spellings[0]), withoutEchoes(all[1], spellings[1])];
  const pairing = pairQuantities(ours, theirs);
  const warnings = [
    ...checkMissing(sides, reckoningOf(source, all[0]), reckoningOf(target, all[1]), pairing),
    ...checkMeasures(sides, pairing.pairs),
    ...checkRanges(sides, ours, theirs),
    ...checkSpellings(sides, spellings, all[1]),
    ...checkDates(sides),
  ];
  // The words beside the figures are sure evidence only where all else agrees.
  return warnings.length > 0 ? warnings : checkPlaces(sides, ours, theirs, pairing.pairs);
}
