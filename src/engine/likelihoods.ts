import { sum } from "../util/lists.ts";
import { score, type TextPair } from "./decode.ts";
import type { CallOptions, Model } from "./model.ts";

/** An `EngineTask`: the log probability of each whole target, or null where a text is too long for the model. */
export async function likelihoods(
  model: Model,
  pairs: readonly TextPair[],
  options: CallOptions,
): Promise<(number | null)[]> {
  const { tokenizer, maxTokens } = model;
  const fitting = pairs.filter(
    ({ source, target }) =>
      Math.max(tokenizer.encodeSource(source).length, tokenizer.encodeTarget(target).length + 2) <= maxTokens,
  );
  const scored = await score(model, fitting, options);
  const totals = new Map(fitting.map((pair, at) => [pair, sum(scored[at]!.logProbs)]));
  return pairs.map((pair) => totals.get(pair) ?? null);
}
