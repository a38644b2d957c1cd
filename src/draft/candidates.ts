// Runs the drafting methods, and chooses among their candidates by branch and bound. A candidate's cost only grows as
// it is made and checked, so one that has fallen behind is neither finished nor checked.

import { isSure } from "../model/suggestion.ts";
import { lazy } from "../util/cache.ts";
import { checkCandidate } from "./method/certainty.ts";
import {
  type Candidate,
  type CheckedCandidate,
  type DraftingMethod,
  type DraftRequest,
  keepsFigures,
} from "./method/method.ts";
import { repair } from "./repair/index.ts";
import { entityRules } from "./rules/index.ts";
import { skeleton } from "./skeleton/index.ts";
import { tiling } from "./tile/index.ts";

/** In the order in which they are tried. */
const METHODS: readonly DraftingMethod[] = [repair, entityRules, skeleton, tiling];

/** A candidate that is checked only once it is needed. */
interface Proposal {
  readonly draft: Candidate & Pick<CheckedCandidate, "method">;
  readonly checked: () => CheckedCandidate;
}

/** Whether a draft may be the target. It must refuse a checked draft that it refuses unchecked. */
export type Offering = (draft: Proposal["draft"]) => boolean;

export interface Choice {
  /** The cheapest of the drafts that may be the target. */
  readonly offered?: CheckedCandidate;
  /** Where there is none, the cheapest of the others. */
  readonly refused?: Candidate;
}

const costOf = ({ effort, penalty = 0 }: Candidate): number => effort + penalty;

/** A final or a sure candidate comes alone. */
async function proposalsFor(
  request: DraftRequest,
  costToBeat: (earlier: readonly Proposal[]) => number,
): Promise<Proposal[]> {
  const { lattice, examples } = request;
  const proposals: Proposal[] = [];
  for (const method of [...METHODS, ...(examples.methods ?? [])]) {
    let sure: Proposal | undefined;
    for await (const proposed of method.propose(request, () => costToBeat(proposals))) {
      const checked = lazy(() => checkCandidate(proposed, method, lattice.input, lattice.context));
      const proposal = { draft: { ...proposed, method }, checked };
      if (proposed.isFinal) return [proposal];
      proposals.push(proposal);
      if (method.caveat || !isSure(proposed) || !isSure(checked())) continue;
      if (keepsFigures(lattice, checked())) return [proposal];
      sure ??= proposal;
    }
    if (sure) return [sure];
  }
  return proposals;
}

/** Of equals, the first. */
function cheapest(proposals: readonly Proposal[], isOffered: Offering): CheckedCandidate | undefined {
  const contenders = new Set<Proposal>();
  let least = Number.POSITIVE_INFINITY;
  for (const one of proposals.toSorted((a, b) => costOf(a.draft) - costOf(b.draft))) {
    if (costOf(one.draft) > least || !isOffered(one.draft) || !isOffered(one.checked())) continue;
    contenders.add(one);
    least = Math.min(least, costOf(one.checked()));
  }
  return proposals.find((one) => contenders.has(one) && costOf(one.checked()) === least)?.checked();
}

/** The drafts worth choosing among. The first leaves least to do, and is not always the closest example's. */
export async function candidatesFor(request: DraftRequest): Promise<CheckedCandidate[]> {
  const proposals = await proposalsFor(request, () => Number.POSITIVE_INFINITY);
  return proposals.map(({ checked }) => checked()).sort((a, b) => costOf(a) - costOf(b));
}

/** The choice that `candidatesFor` would lead to, without the work on the drafts that lose. */
export async function choiceFor(request: DraftRequest, isOffered: Offering): Promise<Choice> {
  const proposals = await proposalsFor(request, (earlier) => {
    const best = cheapest(earlier, isOffered);
    return best ? costOf(best) : Number.POSITIVE_INFINITY;
  });
  const offered = cheapest(proposals, isOffered);
  if (offered) return { offered };
  // The checks change only the text of a draft that has an example, and nobody sees a refused draft's warnings.
  const [first, second] = proposals;
  return { refused: second || first?.draft.match ? cheapest(proposals, () => true) : first?.draft };
}
