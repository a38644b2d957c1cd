// Word alignment cuts phrases loosely, so a piece may lack its source's `not`, or bring along another party, name or figure.

import type { Direction } from "../../checks/direction.ts";
import { checkFigures } from "../../checks/figures/index.ts";
import { namesIn } from "../../checks/names.ts";
import { checkNegation } from "../../checks/negation.ts";
import { checkParties } from "../../checks/parties.ts";
import { type CheckedSide, sidesOf } from "../../checks/side.ts";
import { textAt } from "../../model/segment.ts";

const hasParty = ({ items, language }: CheckedSide): boolean =>
  items.some((item) => item.kind === "word" && /^\p{Lu}/u.test(item.text) && language.standIns.roles.has(item.lemma));

const hasNoWord = ({ items, language }: CheckedSide): boolean =>
  items.every(({ kind, text }) => kind !== "word" || language.isStopWord(text));

/** Whether a piece has the negations, parties, names and figures of the words that it translates, and no others. */
export function keepsMeaning(words: string, piece: string, direction: Direction): boolean {
  // Most pieces have no capital, and then neither text is analysed.
  const sides = sidesOf(words, piece, direction);
  const [source, target] = sides;
  if (namesIn(target).some((name) => !words.includes(textAt(piece, name).slice(0, 3)))) return false;
  if (/\p{Lu}/u.test(words) && hasParty(source) && hasNoWord(target)) return false;
  if (/\d/.test(piece) && !/\d/.test(words) && checkFigures(sides).length > 0) return false;
  return checkNegation(sides).length + checkParties(sides).length === 0;
}
