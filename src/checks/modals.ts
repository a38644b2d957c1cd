// Finds a change of deontic modality: a permission, duty, ban or exemption that has become another.
import { type ModalRules, type PhraseMatch, phraseFinder } from "../language/meaning-rules.ts";
import { message } from "../messages/index.ts";
import { overlaps, textAt } from "../model/segment.ts";
import { type Warning, warning } from "../model/suggestion.ts";
import { neighbours, sharedNeighbours, wordsIn } from "./links.ts";
import { properNamesIn } from "./proper-names.ts";
import { type CheckedSide, distance, onlyIn, pairCheapest, pairOff, readerFrom, type Sides } from "./side.ts";

type Modality = keyof ModalRules;
type Modal = PhraseMatch<Modality>;

const MODALITIES: readonly Modality[] = [
  "idle",
  "exemption",
  "ban",
  "possibility",
  "permission",
  "entitlement",
  "advice",
  "expectation",
  "obligation",
];
const MEANINGS = {
  idle: "fault.no-rule",
  entitlement: "fault.allows",
  exemption: "fault.exempts",
  ban: "fault.forbids",
  possibility: "fault.allows",
  permission: "fault.allows",
  advice: "fault.advises",
  expectation: "fault.obliges",
  obligation: "fault.obliges",
} as const;

/** In shares of a sentence: how much nearer two loose words must be, to take one from a plain permission. */
const PLAIN_ADVANTAGE = 0.05;
const NEAR = 0.3;
/** In characters: a word of permission this soon after a `shall` is its verb, as in `shall be open to`. */
const VERB_REACH = 24;

/** A second permission in one sentence may be the first one's next verb, which English does not mark again. */
function continuesList(text: string, modal: Modal, last?: Modal): boolean {
  if (modal.label !== "permission" || (last?.label !== "permission" && last?.label !== "ban")) return false;
  return !/[.;:]/.test(text.slice(last.end, modal.start));
}

const modalsOf = readerFrom(({ modals }) => {
  const find = phraseFinder(MODALITIES.map((modality) => [modality, modals[modality]] as const));
  return (side): Modal[] =>
    find(side.translated)
      // `May` is also a month.
      .filter((modal) => ![...side.entities, ...properNamesIn(side)!].some((one) => overlaps(one, modal)))
      .map((modal, at, all) =>
        continuesList(side.translated, modal, all[at - 1]) ? { ...modal, label: "possibility" } : modal,
      );
});

/** `may only` and `shall only` lay down the same rule. */
const isRestricted = readerFrom(({ negation }) => {
  const find = phraseFinder([["only", negation.covert.only ?? ""]]);
  return ({ translated }): boolean => find(translated).length > 0;
});

const either =
  (one: Modality, other: Modality) =>
  (a: Modal, b: Modal): boolean =>
    (a.label === one && b.label === other) || (a.label === other && b.label === one);

const isPermission = ({ label }: Modal): boolean => label === "permission" || label === "entitlement";
const asDuty = (modal: Modal): Modal => (modal.label === "expectation" ? { ...modal, label: "obligation" } : modal);
const allows = ({ label }: Modal): boolean => MEANINGS[label] === "fault.allows";

/** Whether a modal's verb has become a noun, as in `eine Erhöhung ist statthaft`, where permission has many wordings. */
function isNominalised(sides: Sides, side: CheckedSide, modal: Modal): boolean {
  const [verb] = neighbours(wordsIn(sides, side), modal, 1)[1];
  const isVerb = side.items.some(
    (item) => item.kind === "word" && item.start === verb?.start && item.wordClass === "VERB",
  );
  const other = sides[side.name === "source" ? 1 : 0];
  return isVerb && !!verb!.partner?.start && /^\p{Lu}\p{Ll}/u.test(textAt(other.text, verb!.partner));
}

/** A permission must not become a duty, nor a duty a permission. A plain present tense may stand for a duty. */
export function checkModals(sides: Sides): Warning[] {
  const [source, target] = sides;
  let [ours, theirs] = [modalsOf(source), modalsOf(target)];
  if (!ours || !theirs || ours.length + theirs.length === 0) return [];
  const [wePermit, theyPermit] = [ours, theirs].map((modals) =>
    modals.some((one) => allows(one) || one.label === "ban"),
  );
  const all = [[...ours], [...theirs]] as const;
  pairCheapest(ours, theirs, (a, b) =>
    a.label === b.label && a.label !== "possibility" ? distance(sides, a, b) : undefined,
  );
  pairCheapest(ours, theirs, (a, b) =>
    either("expectation", "obligation")(a, b) || either("expectation", "advice")(a, b)
      ? distance(sides, a, b)
      : undefined,
  );
  [ours, theirs] = [ours.map(asDuty), theirs.map(asDuty)];
  // A permission and a duty with the same subject and verb clash, whatever else in the sentence allows something.
  const tied = pairOff(ours, theirs, (a, b) => {
    const [permission, duty, side] = isPermission(a) ? [a, b, 1] : [b, a, 0];
    if (!isPermission(permission) || duty.label !== "obligation" || sides.some((one) => isRestricted(one)))
      return false;
    const isExcused = all[side]!.some(
      (one) =>
        one.label !== "obligation" && (one.label !== "possibility" || Math.abs(one.start - duty.end) < VERB_REACH),
    );
    return !isExcused && sharedNeighbours(sides, a, b, 2) >= 2;
  });
  // `may allow` against `shall allow`: the two `allow`s answer each other, and leave the `may` bare.
  pairCheapest(ours, theirs, (a, b) =>
    allows(a) && allows(b)
      ? distance(sides, a, b) + (a.label === "possibility" && b.label === "possibility" ? PLAIN_ADVANTAGE : 0)
      : undefined,
  );
  // `may only if` is often `may not unless`, and `may omit` is `need not`.
  for (const modality of ["ban", "exemption", "idle"] as const) pairOff(ours, theirs, either("permission", modality));
  if ([...ours, ...theirs].some(isPermission) && isRestricted(ours.some(isPermission) ? source : target)) {
    [ours, theirs] = [ours.filter((one) => !isPermission(one)), theirs.filter((one) => !isPermission(one))];
  }
  const clashes = [
    ...tied,
    ...pairOff(
      ours,
      theirs,
      (a, b) =>
        either("advice", "obligation")(a, b) && sharedNeighbours(sides, a, b, 2) > 0 && distance(sides, a, b) < NEAR,
    ),
    ...pairOff(
      ours,
      theirs,
      (a, b) =>
        either("permission", "obligation")(a, b) && (!(wePermit && theyPermit) || distance(sides, a, b) < NEAR / 2),
    ),
    ...pairOff(ours, theirs, (a, b) => either("entitlement", "obligation")(a, b) && distance(sides, a, b) < NEAR),
    ...pairOff(ours, theirs, either("ban", "exemption")),
  ].map(([a, b]) => {
    const texts = { source: textAt(source.text, a), target: textAt(target.text, b) };
    const meanings = { ours: message(MEANINGS[a.label]), theirs: message(MEANINGS[b.label]) };
    return warning("modal", message("fault.modal", { ...texts, ...meanings }), a, b);
  });
  // One `may` can govern several verbs, so only a side with no permission at all has surely lost one.
  const alone = (side: CheckedSide, modals: Modal[]): Warning[] =>
    modals
      .filter((modal) => modal.label === "permission" && !isNominalised(sides, side, modal))
      .slice(0, 1)
      .map((modal) => onlyIn(side, "modal", message("fault.permission", { text: textAt(side.text, modal) }), modal));
  return [...clashes, ...(theyPermit ? [] : alone(source, ours)), ...(wePermit ? [] : alone(target, theirs))];
}
