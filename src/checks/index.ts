import { cleanView, withOriginalSpans } from "../model/clean-text.ts";
import type { Segment } from "../model/segment.ts";
import { reversesMeaning, type Warning } from "../model/suggestion.ts";
import { checkCodes } from "./codes.ts";
import type { Direction } from "./direction.ts";
import { checkFigures } from "./figures/index.ts";
import { checkModals } from "./modals.ts";
import { checkNames } from "./names.ts";
import { checkNegation } from "./negation.ts";
import { checkOpposites } from "./opposites.ts";
import { checkParties } from "./parties.ts";
import { type Sides, sidesOf } from "./side.ts";
import { checkTerms } from "./terms.ts";
import { checkUntranslated } from "./untranslated.ts";

export const CHECKS: Readonly<Record<string, (sides: Sides) => Warning[]>> = {
  figures: checkFigures,
  negation: checkNegation,
  modals: checkModals,
  opposites: checkOpposites,
  parties: checkParties,
  names: checkNames,
  untranslated: checkUntranslated,
};

/** What is wrong with a translation, whoever made it. */
export function checkTranslation(source: string, target: string, direction: Direction): Warning[] {
  const [ours, theirs] = [cleanView(source), cleanView(target)];
  const sides = sidesOf(ours.text, theirs.text, direction);
  const warnings = [
    ...Object.values(CHECKS).flatMap((check) => check(sides)),
    ...checkTerms(sides, direction.glossary),
  ].map((warning) => withOriginalSpans(warning, ours, theirs));
  // A copy of the source has lost every negation and party, which need not be said.
  const isCopy = ours.text.trim() === theirs.text.trim();
  return isCopy ? warnings.filter((one) => !reversesMeaning(one)) : warnings;
}

/** As `checkTranslation`, with the inline codes too. */
export function checkSegments(source: Segment, target: Segment, direction: Direction): Warning[] {
  return [...checkTranslation(source.text, target.text, direction), ...checkCodes(source, target)];
}
