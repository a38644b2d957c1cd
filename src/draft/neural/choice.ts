// Chooses between the engine's draft and the memory's own, by a logistic model of which will need fewer word edits.

import type { Message } from "../../messages/index.ts";
import { isGrave } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import { mean } from "../../util/lists.ts";
import { weightedSum } from "../../util/weighted-sum.ts";
import { type CheckedCandidate, keepsFigures } from "../method/method.ts";
import { wordsOf } from "../phrases/assemble.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { gapsIn } from "./gaps.ts";

export interface Rivals {
  /** The memory's own draft, with any gaps filled. */
  readonly fromMemory?: CheckedCandidate;
  readonly machine?: CheckedCandidate;
  /** Why the engine has no draft, where it said so. */
  readonly refusal?: Message;
}

/**
 * The log odds that the memory's draft is the better. Fitted on some 500 sentences that had both, mostly of fold 1 of
 * `acquis` and `terms`, with t5-small steered and with OPUS-MT's recorded output. bench/fit-weights.ts fits them afresh.
 */
export const CHOICE_WEIGHTS = { bias: -0.31, effort: -2.3, doubt: 2.5, faults: 1.5 };
/** For an engine that tells nothing of its words. Chosen: a repair then stands up to an effort of 0.3 for each word. */
const UNKNOWN_DOUBT = 0.4;
/** Chosen, since a count of edits does not see that a wrong figure or a lost negation is worse than a wrong word. */
const ODDS_PER_GRAVE_FAULT = 1;
/** On those sentences, a repair with less effort than this for each word was on the whole as good as the engine's draft. */
const SMALL_EFFORT = 0.06;

const graveFaults = (lattice: Lattice, draft: CheckedCandidate): number =>
  draft.warnings.filter(isGrave).length + Number(!keepsFigures(lattice, draft));

export const needsNoEngine = (lattice: Lattice, draft: CheckedCandidate): boolean =>
  draft.match !== undefined &&
  draft.effort < SMALL_EFFORT * wordsOf(lattice) &&
  gapsIn(draft.text).length + graveFaults(lattice, draft) === 0;

/** An identical unit stands, unless its target has run on into other text, with figures of its own. */
export const isMisaligned = (lattice: Lattice, draft: CheckedCandidate): boolean =>
  draft.warnings.some(({ kind }) => kind === "figure") &&
  !keepsFigures(lattice, draft) &&
  plainWords(draft.text).length > 1.5 * plainWords(lattice.input.text).length + 2;

export function choiceFeatures(
  lattice: Lattice,
  fromMemory: CheckedCandidate,
  machine: CheckedCandidate,
): typeof CHOICE_WEIGHTS {
  const confidences = (machine.words ?? []).flatMap(({ confidence }) => confidence ?? []);
  return {
    bias: 1,
    effort: fromMemory.effort / wordsOf(lattice),
    doubt: confidences.length > 0 ? 1 - mean(confidences) : UNKNOWN_DOUBT,
    faults: Math.min(1, machine.effort / wordsOf(lattice)),
  };
}

export function chosenOf(lattice: Lattice, { fromMemory, machine }: Rivals): CheckedCandidate | undefined {
  if (!fromMemory || !machine) return fromMemory ?? machine;
  const odds =
    weightedSum(choiceFeatures(lattice, fromMemory, machine), CHOICE_WEIGHTS) +
    ODDS_PER_GRAVE_FAULT * (graveFaults(lattice, machine) - graveFaults(lattice, fromMemory));
  return odds > 0 ? fromMemory : machine;
}
