// Translates sentences that come with their examples, in the model's process, and says what each word rests on.
import type { MachineWord } from "../model/suggestion.ts";
import { sum } from "../util/lists.ts";
import { keyEncoder } from "./datastore.ts";
import { type Beam, prefixHashes, type Steer } from "./decode.ts";
import { withEndings } from "./endings.ts";
import type { CallOptions, Model } from "./model.ts";
import { indexByToken, Residuals } from "./residuals.ts";
import { applyChoices, type Choice, logProbsOf, Steering, type SteeringUnit, type Trust } from "./steering.ts";
import { type Translation, type TranslationRequest, translate } from "./translate.ts";
import { type Hypothesis, wordSpans } from "./translator.ts";
import { DEFAULT_TRUST } from "./trust.ts";

/**
 * On held-out sentences a threshold of 1.1 saved 2 more words in a hundred than greedy search, for half as much work
 * again. This one gives up 0.1 of them for a ninth of the work.
 */
const BEAM: Beam = { width: 3, threshold: 0.8 };
/** A word rests on the examples where they gave it this share of its probability. */
const LEAST_SUPPORT = 0.3;
const UNITS_NAMED = 3;

export interface SteeredRequests {
  readonly requests: readonly (TranslationRequest & { readonly units?: readonly SteeringUnit[] })[];
  /** Units of the memory at large, from `indexByToken`. */
  readonly sample?: Uint8Array;
  readonly trust?: Trust;
}

/** What steering made of each step of a sentence, by the step's hash. */
type SteeredSteps = Map<number, { readonly choices: readonly Choice[]; readonly logProbs: readonly number[] }>;

/**
 * A word is as likely as its least likely token, and rests on the units that voted for its tokens. A prefix's spaces
 * may differ from its tokens', so they are not counted.
 */
function wordsOf({ text, tokens, pieces, logProbs }: Translation, steps?: SteeredSteps): MachineWord[] {
  const hashes = prefixHashes(tokens);
  const explained = tokens.map((token, at) => {
    const step = steps?.get(hashes[at]!);
    const place = step?.choices.findIndex((choice) => choice.token === token) ?? -1;
    return { probability: Math.exp(step?.logProbs[place] ?? logProbs[at]!), votes: step?.choices[place]?.votes ?? [] };
  });
  const ofCharacters = pieces.flatMap((piece, at) =>
    piece
      .replace(/\s/g, "")
      .split("")
      .map(() => explained[at]!),
  );
  let read = 0;
  return wordSpans(text).map((span) => {
    const characters = ofCharacters.slice(read, read + span.end - span.start);
    read += span.end - span.start;
    const support = new Map<number, number>();
    for (const { unit, share } of characters.flatMap(({ votes }) => votes))
      if (unit.id !== undefined) support.set(unit.id, (support.get(unit.id) ?? 0) + share / characters.length);
    const units = [...support].sort((a, b) => b[1] - a[1]).map(([id]) => id);
    return {
      ...span,
      confidence: Math.round(100 * Math.min(1, ...characters.map(({ probability }) => probability))) / 100,
      ...(sum([...support.values()]) >= LEAST_SUPPORT && { units: units.slice(0, UNITS_NAMED) }),
    };
  });
}

/** An `EngineTask`. A sentence that is too long for the model gets no hypothesis. */
export async function translateSentences(
  model: Model,
  { requests, sample = indexByToken([]), trust = DEFAULT_TRUST }: SteeredRequests,
  options: CallOptions,
): Promise<Hypothesis[][]> {
  const fitting = requests.filter(({ source }) => model.tokenizer.encodeSource(source).length <= model.maxTokens);
  const residuals = new Residuals(sample, model.stateSize);
  const steered = fitting.map(({ source, units }) =>
    units?.length
      ? { steering: new Steering(model, source, units, residuals), steps: new Map() as SteeredSteps }
      : undefined,
  );
  const hasUnknown = fitting.map(
    ({ source }, at) => unknownCharacters(model, source).length > 0 || steered[at]?.steering.hasUnknownLetter,
  );
  const keysOf = steered.some(Boolean) ? await keyEncoder(model) : undefined;
  const steer: Steer = (steps) => {
    for (const { request, tokens, hash, state, scores } of steps) {
      // The unknown token is of use only for copying one, from the source or from an example.
      if (!hasUnknown[request]) scores.own[model.tokenizer.unknown] = Number.NEGATIVE_INFINITY;
      if (!steered[request]) continue;
      const choices = steered[request].steering.choices(keysOf!([state]), { tokens, scores });
      const logProbs = logProbsOf(choices, trust);
      steered[request].steps.set(hash, { choices, logProbs });
      applyChoices(choices, logProbs, scores);
    }
  };
  const translations = await translate(model, fitting, { ...options, steer, beam: BEAM });
  const hypotheses: Hypothesis[][] = [];
  for (const [at, best] of translations.entries()) {
    // Endings cost too much to be found for more than the best.
    const all =
      best.copied.length > 0 ? [await withEndings(model, fitting[at]!, best, options)] : [best, ...best.alternatives!];
    hypotheses.push(
      all.map((one) => ({ text: one.text, isCutOff: !one.ended, words: wordsOf(one, steered[at]?.steps) })),
    );
  }
  return requests.map((request) => hypotheses[fitting.indexOf(request)] ?? []);
}

/** An `EngineTask`. */
export const unknownCharacters = ({ tokenizer }: Model, text: string): string[] => [
  ...new Set([
    ...tokenizer.unknownCharacters(text, "source"),
    ...tokenizer.unknownCharacters(text.replace(/\p{L}/gu, ""), "target"),
  ]),
];
