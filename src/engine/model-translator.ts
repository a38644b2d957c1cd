// A model in this program as a `Translator`. It meets the terms, and reads no examples.
import type { MachineWord } from "../model/suggestion.ts";
import type { CallOptions } from "./decode.ts";
import type { Engine } from "./engine.ts";
import type { Model } from "./model.ts";
import { type Translation, translate } from "./translate.ts";
import { type Hypothesis, type Translator, type TranslatorRequest, wordSpans } from "./translator.ts";

/** A word is as likely as its least likely token. A prefix's spaces may differ from its tokens', so they are not counted. */
function wordsOf({ text, pieces, logProbs }: Translation): MachineWord[] {
  const ofCharacters = pieces.flatMap((piece, at) => new Array<number>(piece.replace(/\s/g, "").length).fill(at));
  let read = 0;
  return wordSpans(text).map((span) => {
    const tokens = ofCharacters.slice(read, read + span.end - span.start);
    read += span.end - span.start;
    return { ...span, confidence: Math.exp(Math.min(0, ...tokens.map((token) => logProbs[token]!))) };
  });
}

export const hypothesisOf = (translation: Translation): Hypothesis => ({
  text: translation.text,
  isCutOff: !translation.ended,
  words: wordsOf(translation),
});

/** An `EngineTask`. A sentence that is too long for the model gets no hypothesis. */
export async function translateSentences(
  model: Model,
  requests: readonly TranslatorRequest[],
  options: CallOptions,
): Promise<Hypothesis[][]> {
  const fitting = requests.filter(({ source }) => model.tokenizer.encodeSource(source).length <= model.maxTokens);
  const plain = fitting.map((request) => ({ ...request, required: request.required?.map(({ target }) => target) }));
  const translations = await translate(model, plain, options);
  const answers = new Map(fitting.map((request, at) => [request, [hypothesisOf(translations[at]!)]]));
  return requests.map((request) => answers.get(request) ?? []);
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
  readonly #start: () => Promise<Engine>;
  #engine: Promise<Engine> | undefined;

  constructor(start: () => Promise<Engine>) {
    this.#start = start;
  }

  /** Starts the engine when it is first needed. */
  engine(): Promise<Engine> {
    this.#engine ??= this.#start();
    return this.#engine;
  }

  async translate(requests: readonly TranslatorRequest[], { signal }: CallOptions = {}): Promise<Hypothesis[][]> {
    return (await this.engine()).run(import.meta.url, "translateSentences", requests, { signal });
  }

  async unknownCharacters(text: string): Promise<string[]> {
    return (await this.engine()).run(import.meta.url, "unknownCharacters", text);
  }

  async close(): Promise<void> {
    await (await this.#engine?.catch(() => undefined))?.close();
  }
}
