// Drafting by a neural engine (engine/translator.ts). batches.ts gathers the calls of many segments.

import type { Translator } from "../../engine/translator.ts";
import { message } from "../../messages/index.ts";
import { isSure, warning } from "../../model/suggestion.ts";
import { checkCandidate } from "../method/certainty.ts";
import { type CheckedCandidate, type DraftRequest, exampleOf } from "../method/method.ts";
import { wordsOf } from "../phrases/assemble.ts";
import type { Translate } from "./batches.ts";

const NEURAL = { kind: "machine", caveat: warning("machine", message("draft.machine")) } as const;

/** The engine, as one segment's drafting has it. */
export interface SegmentEngine extends Pick<Translator, "maxExamples"> {
  readonly translate: Translate;
  /** The source of the sentence before. */
  readonly before?: string;
}

/** The better of the engine's draft and the memory's own. */
export async function withEngine(
  request: DraftRequest,
  fromMemory: CheckedCandidate | undefined,
  { translate, maxExamples, before }: SegmentEngine,
): Promise<CheckedCandidate | undefined> {
  const { lattice, min, examples } = request;
  const { input, context } = lattice;
  if (min === 1 || wordsOf(lattice) === 0) return fromMemory;
  if (fromMemory && (fromMemory.isFinal || isSure(fromMemory))) return fromMemory;
  if ((fromMemory?.match?.score ?? 0) >= 0.7 && !fromMemory!.text.includes("⟦")) return fromMemory;
  const closest = maxExamples ? await examples.closest(input.text, "linguistic", { min: 0.2, limit: maxExamples }) : [];
  const [[best] = []] = await translate([{ source: input.text, examples: closest.map(exampleOf), before }]);
  if (!best) return fromMemory;
  const draft = { text: best.text, words: best.words, repairs: [], warnings: [], effort: 0 };
  return checkCandidate(draft, NEURAL, input, context);
}
