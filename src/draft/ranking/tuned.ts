import { sameText } from "../../compare/match-score.ts";
import type { Match } from "../../search/closest.ts";
import { type Attempt, isSure, repaired, type Weighed } from "../choose.ts";
import type { Lattice } from "../tile/lattice.ts";
import { draftFacts, exampleFacts } from "./features.ts";
import { bestDraft, costsOf, EXAMPLES_TRIED, orderOf, promotedIn, type Ranking } from "./order.ts";

/** A ranking has no say over a sure draft or an identical source, and knows nothing of segments with no match. */
export function isOpen({ input }: Lattice, matches: readonly Match[], [usual]: readonly Weighed[]): boolean {
  const hasIdentical = matches.some(({ unit }) => sameText(unit.source.text, input.text));
  return matches.length > 0 && !hasIdentical && usual !== undefined && !isSure(usual.attempt);
}

/** The ranking's choice of a draft, and the examples to show with it, most useful first. */
export function tunedChoice(
  lattice: Lattice,
  matches: readonly Match[],
  attempts: readonly Weighed[],
  ranking: Ranking,
): { attempt: Attempt; ranked: Match[] } {
  const examples = exampleFacts(lattice, matches);
  const order = orderOf(costsOf(examples, ranking));
  const all = [...attempts, ...promotedIn(examples, order).map((at) => repaired(lattice, matches[at]!))];
  const drafts = all.map((one) => ({ ...draftFacts(lattice, matches, one), attempt: one.attempt }));
  // The closest example always shows, since the segment's score is its own.
  const shown = order.filter((at, rank) => rank < EXAMPLES_TRIED || at === 0);
  return { attempt: bestDraft(drafts, ranking.drafts).attempt, ranked: shown.map((at) => matches[at]!) };
}
