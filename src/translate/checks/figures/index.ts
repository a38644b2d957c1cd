import type { Warning } from "../../../model/suggestion.ts";
import type { Sides } from "../side.ts";
import { checkSpellings, type Spelling, spellingsOf } from "./in-words.ts";
import { checkMeasures } from "./measures.ts";
import { checkMissing, reckoningOf } from "./missing.ts";
import { pairQuantities } from "./pairing.ts";
import { type Quantity, quantitiesOf } from "./quantities.ts";
import { checkRanges } from "./ranges.ts";

/** Words that spell out a figure are checked against that figure, and only the figure against the other side. */
function withoutEchoes(quantities: readonly Quantity[], spellings: readonly Spelling[]): Quantity[] {
  const echoes = new Set(spellings.flatMap(({ parts }) => parts));
  return quantities.filter((one) => !echoes.has(one));
}

/** Every figure of the source must be in the translation, counting the same thing, and no other figure. */
export function checkFigures(sides: Sides): Warning[] {
  const [source, target] = sides;
  const readsScales = sides.every(({ language }) => language.meaning);
  const all = [quantitiesOf(source, readsScales), quantitiesOf(target, readsScales)] as const;
  const spellings = [spellingsOf(source, all[0]), spellingsOf(target, all[1])] as const;
  const [ours, theirs] = [withoutEchoes(all[0], spellings[0]), withoutEchoes(all[1], spellings[1])];
  const pairing = pairQuantities(ours, theirs);
  return [
    ...checkMissing(sides, reckoningOf(source, all[0]), reckoningOf(target, all[1]), pairing),
    ...checkMeasures(sides, pairing.pairs),
    ...checkRanges(sides, ours, theirs),
    ...checkSpellings(sides, spellings, all[1]),
  ];
}
