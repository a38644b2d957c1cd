// Finds a sense that has become one that contrasts with it (`net` for `gross`, `or` for `and`, `monthly` for `yearly`),
// and a word that has become its antonym.

import { areAntonyms } from "../language/concepts.ts";
import { CONTRASTS, type Sense } from "../language/senses.ts";
import { contains, overlaps, type Span } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import { addTo } from "../util/lists.ts";
import { linksOf, neighbours, sharedNeighbours } from "./links.ts";
import { isNegatedAt } from "./negation.ts";
import { hintsOf, type SensePhrase, sensesOf, unpairedSenses } from "./senses.ts";
import { type CheckedSide, changeWarning, distance, pairOff, type Sides } from "./side.ts";

/** In shares of a sentence. In a short one, two opposites are about one thing wherever they stand. */
const NEAR = 0.3;
const SHORT_SENTENCE = 120;

/** Good translations differ in these more often than in the other senses, so that a confirmed unit is not held to them. */
const OFTEN_REWORDED = new Set([
  ..."and or mr ms man woman hour day week month quarter year from until within although because".split(" "),
  "before date",
]);
const SEXES = new Set<Sense>(["mr", "ms", "man", "woman"]);
/** Pronouns and endings show a person's sex anywhere in the sentence. */
const UNPLACED = new Set<Sense>(["man", "woman"]);
/** Under a negation these change places: `not until` is `after`, and `not less than` is `at least`. */
const TURNED_BY_NEGATION = new Set<Sense>(["more than", "less than", "until"]);
/** In characters: how far after `any`, and how far before `other`, a list is meant item by item. */
const LIST_REACH = { after: 90, before: 12 };

const CONTRASTING = new Map<Sense, Sense[]>();
for (const row of CONTRASTS) for (const one of row) for (const other of row) addTo(CONTRASTING, one, other);

const contrast = (a: Sense, b: Sense): boolean => a !== b && CONTRASTING.get(a)?.includes(b) === true;

const isNear = (sides: Sides, a: Span, b: Span): boolean =>
  sides[0].text.length <= SHORT_SENTENCE || distance(sides, a, b) < NEAR || sharedNeighbours(sides, a, b, 2) >= 2;

/** A conjunction is the same one only if it joins the same words. */
function joinSameWords(sides: Sides, a: Span, b: Span): boolean {
  const [ours, theirs] = linksOf(sides);
  const [here, there] = [neighbours(ours, a, 3), neighbours(theirs, b, 3)];
  const agree = (one: 0 | 1, other: 0 | 1): boolean => here[one].some(({ partner }) => there[other].includes(partner!));
  return (agree(0, 0) && agree(1, 1)) || (sharedNeighbours(sides, a, b, 2) > 0 && !agree(0, 1) && !agree(1, 0));
}

/** Whether a list is meant item by item, so that either conjunction will do: `any claim or dispute`, `not A or B`. */
function isDistributive(side: CheckedSide, conjunction: Span): boolean {
  const governs = ({ label, start }: SensePhrase): boolean =>
    (label === "any" || (label === "including" && start < conjunction.start)) &&
    start > conjunction.start - LIST_REACH.after &&
    start < conjunction.end + LIST_REACH.before;
  return isNegatedAt(side, conjunction) || sensesOf(side)!.some(governs);
}

function standTogether(sides: Sides, a: SensePhrase, b: SensePhrase): boolean {
  const [source, target] = sides;
  if (a.label === "and" || a.label === "or")
    return !isDistributive(source, a) && !isDistributive(target, b) && joinSameWords(sides, a, b);
  const mayTurn = [a, b].some(({ label }) => TURNED_BY_NEGATION.has(label));
  return isNear(sides, a, b) && !(mayTurn && (isNegatedAt(source, a) || isNegatedAt(target, b)));
}

function isChange(sides: Sides, a: SensePhrase, b: SensePhrase): boolean {
  if (!contrast(a.label, b.label) || !standTogether(sides, a, b)) return false;
  const fits = (ours: Span, theirs: Span): boolean =>
    distance(sides, ours, theirs) < NEAR &&
    sharedNeighbours(sides, ours, theirs, 1) >= sharedNeighbours(sides, a, b, 1);
  /** Whether the side that has `own` could say `sense` too, at much the same place. */
  const isHinted = (side: CheckedSide, own: SensePhrase, sense: Sense): boolean =>
    hintsOf(side, sense)!.some((hint) => {
      if (UNPLACED.has(sense)) return true;
      // `less` in `not less than` is no hint, but `if … not` is one for `unless`.
      if (overlaps(own, hint)) return !contains(own, hint);
      const isTaken = sensesOf(side)!.some((sure) => sure.label === sense && overlaps(sure, hint));
      return !isTaken && (own === a ? fits(hint, b) : fits(a, hint));
    });
  return !isHinted(sides[1], b, a.label) && !isHinted(sides[0], a, b.label);
}

function changes(sides: Sides, isWanted: (a: Sense, b: Sense) => boolean): Warning[] {
  const [ours, theirs] = unpairedSenses(sides) ?? [[], []];
  const pairs = pairOff([...ours], [...theirs], (a, b) => isWanted(a.label, b.label) && isChange(sides, a, b));
  return pairs.map(([a, b]) => {
    if (SEXES.has(a.label)) return changeWarning(sides, "party", "fault.other-sex", a, b);
    return changeWarning(sides, "opposite", OFTEN_REWORDED.has(a.label) ? "fault.changed" : "fault.opposite", a, b);
  });
}

const isOftenReworded = (a: Sense, b: Sense): boolean => OFTEN_REWORDED.has(a) || OFTEN_REWORDED.has(b);

/** A word that has become its opposite, where nothing else on the other side could translate either of the two. */
export const checkOpposites = (sides: Sides): Warning[] => changes(sides, (a, b) => !isOftenReworded(a, b));

/** The same for conjunctions, periods, a person's sex and the dictionary's antonyms. */
export function checkContrasts(sides: Sides): Warning[] {
  const [source, target] = sides;
  // `remain` is as often a mere link to the word that matters: `remains terminated`.
  const [ours, theirs] = linksOf(sides).map((words) =>
    words.filter((word) => !word.isEchoed && !word.isNegated && !word.isInEntity && !word.own.includes("remain")),
  );
  const antonyms = pairOff(
    ours!,
    theirs!,
    (a, b) =>
      areAntonyms(a, b) && sharedNeighbours(sides, a, b, 3) > 0 && !isNegatedAt(source, a) && !isNegatedAt(target, b),
  );
  return [
    ...changes(sides, isOftenReworded),
    ...antonyms.map(([a, b]) => changeWarning(sides, "opposite", "fault.opposite", a, b)),
  ];
}
