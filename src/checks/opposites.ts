import { OPPOSITES, type PhraseMatch, type Pole, phraseFinder } from "../language/meaning-rules.ts";
import type { Warning } from "../model/suggestion.ts";
import { type CheckedSide, changeWarning, distance, pairCheapest, readerFrom, type Sides } from "./side.ts";

/** In shares of a sentence. In a short one, two opposites are about one thing wherever they stand. */
const NEAR = 0.3;
const SHORT_SENTENCE = 120;

const antonymsOf = readerFrom(({ opposites: { sure, idle } }) => {
  const find = phraseFinder<Pole | "idle">([["idle", idle], ...(Object.entries(sure) as [Pole, string][])]);
  return ({ translated }) => find(translated);
});

/** The words that could stand for a pole. */
const hintsOf = readerFrom(({ opposites: { loose } }) => {
  const finders = new Map(Object.entries(loose).map(([pole, phrases]) => [pole, phraseFinder([[pole, phrases]])]));
  return ({ translated }, pole: Pole) => finders.get(pole)!(translated);
});

/** A word that has become its opposite, where nothing else on the other side could translate either of the two. */
export function checkOpposites(sides: Sides): Warning[] {
  const [source, target] = sides;
  const ours = antonymsOf(source);
  const theirs = ours?.length ? antonymsOf(target) : undefined;
  if (!ours || !theirs) return [];
  pairCheapest(ours, theirs, (a, b) => (a.label === b.label && a.label !== "idle" ? distance(sides, a, b) : undefined));
  const isNear = (a: PhraseMatch<unknown>, b: PhraseMatch<unknown>): boolean =>
    source.text.length <= SHORT_SENTENCE || distance(sides, a, b) < NEAR;
  // A hint inside the opposite phrase itself, as `less` is in `not less than`, is none.
  const hintsBeside = (side: CheckedSide, pole: Pole, { start, end }: PhraseMatch<unknown>): PhraseMatch<unknown>[] =>
    hintsOf(side, pole)!.filter((hint) => hint.end <= start || hint.start >= end);
  return OPPOSITES.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]).flatMap(([was, is]) =>
    ours
      .filter(({ label }) => label === was)
      .flatMap((a) => {
        const b = theirs.find((found) => found.label === is && isNear(a, found));
        if (!b || hintsBeside(target, was, b).some((hint) => isNear(a, hint))) return [];
        if (hintsBeside(source, is, a).some((hint) => isNear(hint, b))) return [];
        return [changeWarning(sides, "opposite", "fault.opposite", a, b)];
      }),
  );
}
