// A model in this program as a `Translator`. By itself it meets the terms and reads no examples. memory/steering.ts
// gives it examples, through the methods that follow the interface's.
import type { MachineWord } from "../model/suggestion.ts";
import { sum } from "../util/lists.ts";
import { keyEncoder } from "./datastore.ts";
import type { Beam, CallOptions, Steer, TextPair } from "./decode.ts";
import { withEndings } from "./endings.ts";
import type { Engine } from "./engine.ts";
import type { Model } from "./model.ts";
import { applyMixture, Examples, explain, type Mixture, mixtureOf, type SteeringUnit, type Trust } from "./steering.ts";
import { type Translation, type TranslationRequest, translate } from "./translate.ts";
import { type Hypothesis, type Translator, type TranslatorRequest, wordSpans } from "./translator.ts";
import { DEFAULT_TRUST, type HeldOutUnit } from "./trust.ts";

export { encodeUnits } from "./datastore.ts";
export { fitTrust } from "./trust.ts";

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
  readonly trust?: Trust;
}

/**
 * A word is as likely as its least likely token, and rests on the units that voted for its tokens. A prefix's spaces
 * may differ from its tokens', so they are not counted.
 */
function wordsOf(translation: Translation, mixtures?: ReadonlyMap<string, Mixture>): MachineWord[] {
  const { text, tokens, pieces, logProbs } = translation;
  const explained = tokens.map((token, at) => explain(mixtures?.get(tokens.slice(0, at).join()), token, logProbs[at]!));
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
    for (const [{ id }, share] of characters.flatMap(({ byUnit }) => [...byUnit]))
      if (id !== undefined) support.set(id, (support.get(id) ?? 0) + share / characters.length);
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
  { requests, trust = DEFAULT_TRUST }: SteeredRequests,
  { signal }: CallOptions,
): Promise<Hypothesis[][]> {
  const fitting = requests.filter(({ source }) => model.tokenizer.encodeSource(source).length <= model.maxTokens);
  const steered = fitting.map(({ source, units }) =>
    units?.length ? { examples: new Examples(model, source, units), mixtures: new Map<string, Mixture>() } : undefined,
  );
  const hasUnknown = fitting.map(({ source }) => unknownCharacters(model, source).length > 0);
  const keysOf = steered.some(Boolean) ? await keyEncoder(model) : undefined;
  const steer: Steer = (steps) => {
    for (const step of steps) {
      const { request, tokens, state, scores } = step;
      // The unknown token is of use only for copying one.
      if (!hasUnknown[request]) scores[model.tokenizer.unknown] = Number.NEGATIVE_INFINITY;
      if (!steered[request]) continue;
      const mixture = mixtureOf(steered[request].examples.votes(keysOf!([state]), scores), trust);
      steered[request].mixtures.set(tokens.join(), mixture);
      applyMixture(mixture, step);
    }
  };
  const translations = await translate(model, fitting, { steer, signal, beam: BEAM });
  const hypotheses: Hypothesis[][] = [];
  for (const [at, best] of translations.entries()) {
    // Endings cost too much to be found for more than the best.
    const all =
      best.copied.length > 0
        ? [await withEndings(model, fitting[at]!, best, { signal })]
        : [best, ...best.alternatives!];
    hypotheses.push(
      all.map((one) => ({ text: one.text, isCutOff: !one.ended, words: wordsOf(one, steered[at]?.mixtures) })),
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

export class ModelTranslator implements Translator {
  readonly maxExamples = 0;
  /** Stamps what is learned with the model. */
  readonly id: string;
  readonly #start: () => Promise<Engine>;
  readonly #running = new Set<Promise<unknown>>();
  #engine: Promise<Engine> | undefined;

  constructor(id: string, start: () => Promise<Engine>) {
    this.id = id;
    this.#start = start;
  }

  /** Starts the engine when it is first needed. */
  engine(): Promise<Engine> {
    this.#engine ??= this.#start();
    return this.#engine;
  }

  translate(requests: readonly TranslatorRequest[], options?: CallOptions): Promise<Hypothesis[][]> {
    return this.translateSteered({ requests }, options);
  }

  unknownCharacters(text: string): Promise<string[]> {
    return this.#run("unknownCharacters", text);
  }

  async close(): Promise<void> {
    await (await this.#engine?.catch(() => undefined))?.close();
  }

  translateSteered(requests: SteeredRequests, options?: CallOptions): Promise<Hypothesis[][]> {
    return this.#run("translateSentences", requests, options);
  }

  encodeUnits(units: readonly TextPair[], options?: CallOptions): Promise<Uint8Array[]> {
    return this.#run("encodeUnits", units, options);
  }

  fitTrust(heldOut: readonly HeldOutUnit[], options?: CallOptions): Promise<Trust> {
    return this.#run("fitTrust", heldOut, options);
  }

  /** Resolves when no call is running. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.allSettled(this.#running);
  }

  #run<Output>(name: string, input: unknown, { signal }: CallOptions = {}): Promise<Output> {
    const call = this.engine()
      .then((engine) => engine.run<Output>(import.meta.url, name, input, { signal }))
      .finally(() => this.#running.delete(call));
    this.#running.add(call);
    return call;
  }
}
