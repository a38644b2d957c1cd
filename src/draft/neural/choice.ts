// Chooses among the memory's draft, the engine's, and a match whose gaps the engine filled: the one that is expected to
// leave the fewest word edits wins.

import type { Message } from "../../messages/index.ts";
import type { CheckedCandidate } from "../method/method.ts";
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

export const needsNoEngine = (lattice: Lattice, draft: CheckedCandidate): boolean =>
  gapsIn(draft.text).length === 0 &&
  draft.match !== undefined &&
  draft.effort + (draft.penalty ?? 0) < 0.1 * wordsOf(lattice);

export function chosenOf(lattice: Lattice, { fromMemory, machine }: Rivals): CheckedCandidate | undefined {
  if (!fromMemory || !machine) return fromMemory ?? machine;
  const words = wordsOf(lattice);
  return fromMemory.effort + (fromMemory.penalty ?? 0) < 0.35 * words + machine.effort ? fromMemory : machine;
}
