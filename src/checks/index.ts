// Quality checks on a translation, whoever made it. Each file is one check, and figures/ is one check in several parts.
// side.ts prepares the two texts and has the helpers that checks share. senses.ts and links.ts read what the texts say,
// and which words translate which, and roles.ts who does what. The words that they look for are data in the language
// packs: meaning.ts, senses.ts, proper-names.ts and concepts.tsv. bench/checks.ts measures what they flag.
//
// To add a check:
// 1. Write a file with a function from `Sides` to warnings. terms.ts is a short one to copy.
// 2. Word its message in src/messages/en/draft.ts and pl/draft.ts.
// 3. Put it in `CHECKS`. Drafts, `review`, imports and the editor then run it.
// 4. Give its warnings a `WarningKind` in src/model/suggestion.ts, and say there whether `isGrave` holds for it.
//
// Three checks need more than the texts, and so are not in the list: codes.ts, stand-ins.ts and engine/. Nor is spelling/,
// which gives underlines instead of warnings.

import { cleanView, withOriginalSpans } from "../model/clean-text.ts";
import { overlaps, type Segment } from "../model/segment.ts";
import { reversesMeaning, type Warning } from "../model/suggestion.ts";
import { checkCodes } from "./codes.ts";
import type { Direction } from "./direction.ts";
import { checkFigures } from "./figures/index.ts";
import { checkModals } from "./modals.ts";
import { checkSpellingOfNames } from "./name-spellings.ts";
import { checkNames } from "./names.ts";
import { checkNegation } from "./negation.ts";
import { checkOmissions, checkQualifiers } from "./omissions.ts";
import { checkContrasts, checkOpposites } from "./opposites.ts";
import { checkParties } from "./parties.ts";
import { checkProperNames } from "./proper-names.ts";
import { type Sides, sidesOf } from "./side.ts";
import { checkTerms } from "./terms.ts";
import { checkUntranslated } from "./untranslated.ts";

type Checks = Readonly<Record<string, (sides: Sides, direction: Direction) => Warning[]>>;

/** The checks that hold even for the words of a confirmed unit. */
const STRICT_CHECKS: Checks = {
  figures: checkFigures,
  negation: checkNegation,
  modals: checkModals,
  opposites: checkOpposites,
  parties: checkParties,
  names: checkNames,
  untranslated: checkUntranslated,
  terms: checkTerms,
};

/** Where two checks warn of the same words, the earlier one speaks. */
export const CHECKS: Checks = {
  ...STRICT_CHECKS,
  "proper names": checkProperNames,
  spellings: checkSpellingOfNames,
  contrasts: checkContrasts,
  omissions: checkOmissions,
  qualifiers: checkQualifiers,
};

export const sharePlace = (a: Warning, b: Warning): boolean =>
  (["source", "target"] as const).some((side) => a[side] && b[side] && overlaps(a[side], b[side]));

function warningsOf(checks: Checks, source: string, target: string, direction: Direction): Warning[] {
  const [ours, theirs] = [cleanView(source), cleanView(target)];
  const sides = sidesOf(ours.text, theirs.text, direction);
  const found: Warning[] = [];
  for (const name in checks) {
    const own = checks[name]!(sides, direction);
    if (own.length === 0) continue;
    const isNew = (one: Warning): boolean =>
      name in STRICT_CHECKS || name === "omissions" || !found.some((known) => sharePlace(known, one));
    found.push(...own.filter(isNew));
  }
  const warnings = found.map((warning) => withOriginalSpans(warning, ours, theirs));
  // A copy of the source has lost every negation and party, which need not be said.
  const isCopy = ours.text.trim() === theirs.text.trim();
  return isCopy ? warnings.filter((one) => !reversesMeaning(one) && one.kind !== "omission") : warnings;
}

/** What is wrong with a translation, whoever made it. */
export const checkTranslation = (source: string, target: string, direction: Direction): Warning[] =>
  warningsOf(CHECKS, source, target, direction);

/** The same for a draft whose wording is a unit's. A person chose those words, so a free rendering is no fault in it. */
export const checkReusedWording = (source: string, target: string, direction: Direction): Warning[] =>
  warningsOf(STRICT_CHECKS, source, target, direction);

/** As `checkTranslation`, with the inline codes too. */
export function checkSegments(source: Segment, target: Segment, direction: Direction): Warning[] {
  return [...checkTranslation(source.text, target.text, direction), ...checkCodes(source, target)];
}
