import { sameText } from "../../compare/match-score.ts";
import { isSure } from "../../model/suggestion.ts";
import type { Match } from "../../search/closest.ts";
import { checkCandidate } from "../method/certainty.ts";
import type { CheckedCandidate } from "../method/method.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { repair, repairMatch } from "../repair/index.ts";
import { draftFacts, exampleFacts } from "./features.ts";
import { bestDraft, costsOf, EXAMPLES_TRIED, orderOf, promotedIn, type Ranking } from "./order.ts";

/** A ranking has no say over a sure draft or an identical source, and knows nothing of segments with no match. */
export function mayRerank(
  { input }: Lattice,
  matches: readonly Match[],
  [usual]: readonly CheckedCandidate[],
): boolean {
  const hasIdentical = matches.some(({ unit }) => sameText(unit.source.text, input.text));
  return matches.length > 0 && !hasIdentical && usual !== undefined && !isSure(usual);
}

/** The draft of an example that is past the closest ones. */
export const promotedCandidate = (lattice: Lattice, match: Match): CheckedCandidate =>
  checkCandidate(repairMatch(lattice, match), repair, lattice.input, lattice.context);

/** The ranking's choice of a draft, and the examples to show with it, most useful first. */
export function rerank(
  lattice: Lattice,
  matches: readonly Match[],
  candidates: readonly CheckedCandidate[],
  ranking: Ranking,
): { best: CheckedCandidate; ranked: Match[] } {
  const examples = exampleFacts(lattice, matches);
  const order = orderOf(costsOf(examples, ranking));
  const all = [...candidates, ...promotedIn(examples, order).map((at) => promotedCandidate(lattice, matches[at]!))];
  const drafts = all.map((one) => ({ ...draftFacts(lattice, matches, one), candidate: one }));
  // The closest example always shows, since the segment's score is its own.
  const shown = order.filter((at, rank) => rank < EXAMPLES_TRIED || at === 0);
  return { best: bestDraft(drafts, ranking.drafts).candidate, ranked: shown.map((at) => matches[at]!) };
}
