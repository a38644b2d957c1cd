// Finds a party that has become another (buyer for seller), and two parties that have changed roles.

import { anyOf, COUNTERPARTS, type Party, phraseFinder } from "../language/meaning-rules.ts";
import { type Span, textAt } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import { type Mention, namesIn } from "./names.ts";
import { type CheckedSide, changeWarning, pairOff, readerFrom, type Sides } from "./side.ts";

const CONTEXT = 80;

const partiesIn = readerFrom(({ parties: { names } }) => {
  const find = phraseFinder([["party", Object.values(names).join("\n")]]);
  const patterns = Object.entries(names).map(([id, phrases]) => {
    // Sticky, so that a phrase can look at the words before it.
    return [id as Party, new RegExp(anyOf(phrases), "y")] as const;
  });
  return ({ translated }): Mention[] =>
    find(translated).map(({ start, end }) => {
      const ids = patterns.filter(([, pattern]) => {
        pattern.lastIndex = start;
        return pattern.test(translated);
      });
      return { start, end, ids: ids.map(([id]) => id), isName: false };
    });
});

const areSame = (a: Mention, b: Mention): boolean => a.ids.some((id) => b.ids.includes(id));

const faceEachOther = (a: Mention, b: Mention): boolean =>
  COUNTERPARTS.some(
    ([one, other]) => (a.ids.includes(one) && b.ids.includes(other)) || (a.ids.includes(other) && b.ids.includes(one)),
  );

/** A capital in mid-sentence marks a defined term, which has one translation only. */
const isDefined = ({ text }: CheckedSide, span: Span): boolean => /^\p{Lu}\p{Ll}/u.test(textAt(text, span));

function acts({ folded, language }: CheckedSide, mention: Mention): boolean {
  const { start, end, isName } = mention;
  const [before, after] = [folded.slice(Math.max(0, start - CONTEXT), start), folded.slice(end, end + CONTEXT)];
  const marked = `${before}‹${isName ? "" : textAt(folded, mention)}›${after}`;
  return language.meaning?.parties.actor.test(marked) ?? false;
}

function replaced([source, target]: Sides, [...ours]: Mention[], [...theirs]: Mention[]): Warning[] {
  const isAbsent = (one: Mention, all: Mention[]): boolean => !all.some((other) => areSame(one, other));
  const absent = new Set([
    ...ours.filter((one) => isAbsent(one, theirs)),
    ...theirs.filter((one) => isAbsent(one, ours)),
  ]);
  const areOtherTerms = (a: Mention, b: Mention): boolean =>
    absent.has(a) && absent.has(b) && isDefined(source, a) && isDefined(target, b);
  pairOff(ours, theirs, areSame);
  return pairOff(ours, theirs, (a, b) => faceEachOther(a, b) || areOtherTerms(a, b)).map(([a, b]) =>
    changeWarning([source, target], "party", "fault.other-party", a, b),
  );
}

/** Only where both sides name both parties, and each shows plainly that a different one acts. */
function swapped([source, target]: Sides, ours: Mention[], theirs: Mention[]): Warning[] {
  const shared = (mentions: Mention[], others: Mention[]): Mention[] =>
    mentions.filter((one) => others.some((other) => areSame(one, other)));
  if (ours.length < 2 || theirs.length < 2) return [];
  const ourActors = shared(ours, theirs).filter((one) => acts(source, one));
  const theirActors = shared(theirs, ours).filter((one) => acts(target, one));
  const [[a], [b]] = [ourActors, theirActors];
  if (!a || !b || shared(ourActors, theirActors).length > 0) return [];
  return [changeWarning([source, target], "party", "fault.parties-swapped", a, b)];
}

export function checkParties(sides: Sides): Warning[] {
  const [ours, theirs] = sides.map((side) => partiesIn(side));
  if (!ours || !theirs) return [];
  const changes = replaced(sides, ours, theirs);
  if (changes.length > 0) return changes;
  return swapped(sides, [...ours, ...namesIn(sides[0])], [...theirs, ...namesIn(sides[1])]);
}
