// Finds a party that has become another (buyer for seller), and two parties that have changed roles.

import { COUNTERPARTS, labelFinder } from "../language/meaning-rules.ts";
import { overlaps, type Span, textAt } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import { lazy } from "../util/cache.ts";
import { linksOf, neighbours, type Word, wordsIn } from "./links.ts";
import { type Mention, namesIn } from "./names.ts";
import { agreementOf, type Role, roleOf } from "./roles.ts";
import { type CheckedSide, changeWarning, distance, oncePer, pairOff, readerFrom, type Sides } from "./side.ts";

const PARTIES = new Set<string>(COUNTERPARTS.flat());
/** These count in shared neighbours, as the agreement of roles does. */
const PLACE_WEIGHT = 2;
const LEAST_GAIN = { withRoles: 3, without: 5 };
/** What a right translation by the converse verb, as `sells to` is for `buys from`, seems to gain by an exchange. */
const CONVERSE = 1.5;
/** A list of so many names has no roles to exchange. */
const MOST_MENTIONS = 12;

export const partiesIn = oncePer(
  readerFrom(({ parties: { names } }) => {
    const find = labelFinder(names);
    return ({ translated }): Mention[] => find(translated).map((found) => ({ ...found, isName: false }));
  }),
);

export const areSame = (a: Mention, b: Mention): boolean => a.ids.some((id) => b.ids.includes(id));

const faceEachOther = (a: Mention, b: Mention): boolean =>
  COUNTERPARTS.some(
    ([one, other]) => (a.ids.includes(one) && b.ids.includes(other)) || (a.ids.includes(other) && b.ids.includes(one)),
  );

/** A capital in mid-sentence marks a defined term, which has one translation only. */
const isDefined = ({ text }: CheckedSide, span: Span): boolean => /^\p{Lu}\p{Ll}/u.test(textAt(text, span));

/** Whether a side seems to name a party that its pack lacks, which could translate any party of the other side. */
function hasUnlistedParty(sides: Sides, side: CheckedSide): boolean {
  return wordsIn(sides, side).some(
    (word) =>
      word.start > 0 &&
      !word.isInEntity &&
      /^\p{Lu}/u.test(textAt(side.text, word)) &&
      side.language.meaning!.parties.agentNoun.test(word.key) &&
      !partiesIn(side)!.some((party) => overlaps(party, word)),
  );
}

function replaced(sides: Sides, [...ours]: Mention[], [...theirs]: Mention[]): Warning[] {
  if (ours.length === 0 || theirs.length === 0) return [];
  const [source, target] = sides;
  const isAbsent = (one: Mention, all: Mention[]): boolean => !all.some((other) => areSame(one, other));
  const absent = new Set([
    ...ours.filter((one) => isAbsent(one, theirs)),
    ...theirs.filter((one) => isAbsent(one, ours)),
  ]);
  const unlisted = lazy(() => sides.filter((side) => hasUnlistedParty(sides, side)).length);
  const isChange = (a: Mention, b: Mention): boolean => {
    if (faceEachOther(a, b)) return !absent.has(a) || !absent.has(b) || unlisted() < 2;
    return absent.has(a) && absent.has(b) && isDefined(source, a) && isDefined(target, b) && unlisted() === 0;
  };
  pairOff(ours, theirs, areSame);
  return pairOff(ours, theirs, isChange).map(([a, b]) => changeWarning(sides, "party", "fault.other-party", a, b));
}

/** How much two mentions look like translations of each other, whomever they name, their roles apart. */
function likeness(sides: Sides, a: Mention, b: Mention): number {
  const [ours, theirs] = linksOf(sides);
  // Another party beside it says nothing, since that may have changed places too.
  const beside = (words: readonly Word[], mention: Mention): Word[] =>
    neighbours(words, mention, 1)
      .flat()
      .filter(({ own }) => !own.some((concept) => PARTIES.has(concept.slice(1))));
  const around = beside(theirs, b);
  const shared = beside(ours, a).filter(({ partner }) => around.includes(partner!)).length;
  return shared - PLACE_WEIGHT * distance(sides, a, b);
}

/** Two parties whose mentions fit the translation much better once they are exchanged. */
function swapped(sides: Sides, ours: Mention[], theirs: Mention[]): Warning[] {
  if (ours.length < 2 || ours.length > MOST_MENTIONS) return [];
  const parties = ours.filter((one, at) => ours.findIndex((other) => areSame(one, other)) === at);
  const mentions = parties.map((party) => [ours, theirs].map((all) => all.filter((one) => areSame(one, party))));
  if (mentions.filter(([, translated]) => translated!.length > 0).length < 2) return [];
  const roles = new Map<Mention, Role | undefined>(
    [ours, theirs].flatMap((all, at) => all.map((one) => [one, roleOf(sides, sides[at]!, one)] as const)),
  );
  const agreement = ({ a, b }: { a: Mention; b: Mention }): number => agreementOf(roles.get(a), roles.get(b));
  const best = (here: Mention[], there: Mention[]) =>
    here
      .flatMap((a) => there.map((b) => ({ a, b, fit: agreement({ a, b }) + likeness(sides, a, b) })))
      .reduce((one, other) => (other.fit > one.fit ? other : one));
  for (const [at, [a = [], b = []]] of mentions.entries()) {
    for (const [c = [], d = []] of mentions.slice(at + 1)) {
      if (b.length === 0 || d.length === 0 || b.some((one) => d.includes(one))) continue;
      const [one, other] = [best(a, d), best(c, b)];
      const [kept, otherKept] = [best(a, b), best(c, d)];
      if (one.fit <= kept.fit || other.fit <= otherKept.fit) continue;
      // Languages order their words differently, so order alone must speak much more clearly.
      const byRoles = agreement(one) + agreement(other) - agreement(kept) - agreement(otherKept);
      const gain = one.fit + other.fit - kept.fit - otherKept.fit;
      const hasGiver = [one.a, one.b, other.a, other.b].some((mention) => roles.get(mention)?.kind === "giver");
      const haveRolesChanged = byRoles > (hasGiver ? CONVERSE : 1);
      if (byRoles < 0 || gain < (haveRolesChanged ? LEAST_GAIN.withRoles : LEAST_GAIN.without)) continue;
      const first = roles.get(other.a)?.kind === "actor" ? other : one;
      return [changeWarning(sides, "party", "fault.parties-swapped", first.a, first.b)];
    }
  }
  return [];
}

export function checkParties(sides: Sides): Warning[] {
  const [ours, theirs] = sides.map((side) => partiesIn(side));
  if (!ours || !theirs) return [];
  const changes = replaced(sides, ours, theirs);
  if (changes.length > 0) return changes;
  const translated = [...theirs, ...namesIn(sides[1])];
  return translated.length < 2 ? [] : swapped(sides, [...ours, ...namesIn(sides[0])], translated);
}
