// A model in this program as a `Translator`. By itself it meets the terms and reads no examples. memory/steering/
// gives it examples, through the methods that follow the interface's.
import type { LanguagePair } from "../model/language-tag.ts";
import { groupBy, longestFirst, sum } from "../util/lists.ts";
import type { UnitToRead } from "./datastore.ts";
import type { TextPair } from "./decode.ts";
import { Engine, type EngineOptions, engineThreads } from "./engine.ts";
import { ModelProcesses } from "./processes.ts";
import type { SteeredRequests } from "./sentences.ts";
import type { Trust } from "./steering.ts";
import { batchSize, type Hypothesis, Priority, type Translator, type TranslatorRequest } from "./translator.ts";
import type { HeldOut } from "./trust.ts";

/** A process takes about four times its model's size, so a larger model has only one. */
const MAX_BYTES_TWICE = 200e6;
/** A second process is started for so many characters of work. It takes as long to start as they do. */
const CHARACTERS_FOR_TWO = 2000;
/** So many characters fill one batch of the decoder. Larger calls would share the work worse between two processes. */
const BATCH_CHARACTERS = 3600;
/** A batch may run over by a sentence, and is not cut again for that. */
const MOST_CHARACTERS_PER_CALL = 4600;

export class ModelTranslator implements Translator {
  readonly maxExamples = 0;
  readonly batchCharacters = BATCH_CHARACTERS;
  /** Stamps what is learned with the model. */
  readonly id: string;
  readonly processes: ModelProcesses;
  readonly #isUnknown = new Map<string, Promise<boolean>>();

  /**
   * The steps of decoding are too small for the runtime's threads to share well, so two processes with half the threads
   * each are much faster than one.
   */
  static of(id: string, folder: string, pair: LanguagePair, bytes = 0): ModelTranslator {
    const processes = engineThreads() > 1 && bytes <= MAX_BYTES_TWICE ? 2 : 1;
    const threads = Math.floor(engineThreads() / processes);
    return new ModelTranslator(id, () => Engine.start(folder, pair, { threads }), processes);
  }

  constructor(id: string, start: () => Promise<Engine>, processes: 1 | 2 = 1) {
    this.id = id;
    this.processes = new ModelProcesses(start, processes);
  }

  translate(requests: readonly TranslatorRequest[], options?: EngineOptions): Promise<Hypothesis[][]> {
    return this.translateSteered({ requests }, options);
  }

  expect(characters: number): void {
    if (characters >= CHARACTERS_FOR_TWO) this.processes.startAll();
  }

  async unknownCharacters(text: string): Promise<string[]> {
    const characters = [...new Set(text.normalize())];
    const unasked = characters.filter((character) => !this.#isUnknown.has(character));
    if (unasked.length > 0) {
      const unknown = this.processes.run<string[]>("unknownCharacters", unasked.join(" "), { priority: Priority.key });
      for (const character of unasked)
        this.#isUnknown.set(
          character,
          unknown.then((all) => all.includes(character)),
        );
    }
    const answers = await Promise.all(characters.map((character) => this.#isUnknown.get(character)));
    return characters.filter((_, at) => answers[at]);
  }

  likelihoods(pairs: readonly TextPair[], options?: EngineOptions): Promise<(number | null)[]> {
    return this.processes.run("likelihoods", pairs, { priority: Priority.check, ...options });
  }

  close(): Promise<void> {
    return this.processes.close();
  }

  translateSteered({ requests, ...rest }: SteeredRequests, options?: EngineOptions): Promise<Hypothesis[][]> {
    return this.#inCalls(requests, (some) =>
      this.processes.run("translateSentences", { ...rest, requests: some }, options),
    );
  }

  encodeUnits(units: readonly UnitToRead[], options?: EngineOptions): Promise<Uint8Array[]> {
    return this.#inCalls(units, (some) => this.processes.run("encodeUnits", some, options));
  }

  fitTrust(heldOut: HeldOut, options?: EngineOptions): Promise<Trust> {
    return this.processes.run("fitTrust", heldOut, options);
  }

  async #inCalls<Item extends { readonly source: string }, Output>(
    items: readonly Item[],
    work: (some: readonly Item[]) => Promise<Output[]>,
  ): Promise<Output[]> {
    const lengths = items.map(({ source }) => source.length);
    this.expect(sum(lengths));
    const size = batchSize(sum(lengths), MOST_CHARACTERS_PER_CALL);
    let before = 0;
    const calls = groupBy(longestFirst(lengths), (place) => {
      before += lengths[place]!;
      return Math.floor((before - lengths[place]! / 2) / size);
    });
    const outputs = new Array<Output>(items.length);
    await Promise.all(
      [...calls.values()].map(async (places) => {
        for (const [at, output] of (await work(places.map((place) => items[place]!))).entries())
          outputs[places[at]!] = output;
      }),
    );
    return outputs;
  }
}
