// The engine that a memory drafts with. Work never fails for an engine's sake: it goes on without one, and says so once.
import type { Scorer } from "../checks/engine/index.ts";
import { discardTranslator, sharedTranslator } from "../engine/shared.ts";
import { type Hypothesis, InterruptedError, type Translator } from "../engine/translator.ts";
import { type Message, message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { PrecedentError } from "../model/problem.ts";

export interface EngineOptions {
  /** With `false`, no engine drafts or checks. By default the user's engine for the direction does, if there is one. */
  readonly engine?: boolean;
  /** An engine of the program's own, in the place of the user's. */
  readonly translator?: Translator;
  /** Told when the engine stops working. By default that is a warning of the process. */
  readonly onEngineFailure?: (failure: Message) => void;
}

/** So many segments go to an engine together. It sorts them by length, and so wastes little on padding. */
export const ENGINE_BATCH = 256;

/** A program that runs for days tries a failed engine again after this long. */
const RETRY_AFTER_MS = 5 * 60 * 1000;

export class MemoryEngine {
  readonly #languages: LanguagePair;
  readonly #options: EngineOptions;
  #failure: { readonly reason: Message; readonly at: number } | undefined;

  constructor(languages: LanguagePair, options: EngineOptions) {
    this.#languages = languages;
    this.#options = options;
  }

  /** Why drafts are made without the engine, until it answers again. */
  get failure(): Message | undefined {
    return this.#failure?.reason;
  }

  retry(): void {
    this.#failure = undefined;
  }

  /** `adapted` makes the translator of one scope from the engine. The result gives no hypotheses once it has failed. */
  async translator(adapted = async (engine: Translator) => engine): Promise<Translator | undefined> {
    if (this.#options.engine === false) return undefined;
    const found = this.#options.translator ?? (await this.#unlessFailing(() => sharedTranslator(this.#languages)));
    if (!found || this.#isResting()) return undefined;
    const translator = await adapted(found);
    return {
      maxExamples: translator.maxExamples,
      readsAnyText: translator.readsAnyText,
      batchCharacters: translator.batchCharacters,
      expect: (characters) => translator.expect?.(characters),
      translate: async (requests, options) => {
        let answers: Hypothesis[][] = requests.map(() => []);
        await this.#unlessFailing(async () => {
          answers = await translator.translate(requests, options).catch((error) => {
            if (error instanceof InterruptedError) answers = error.answers;
            throw error;
          });
          // Another batch may have failed meanwhile.
          if (!this.#isResting()) this.#failure = undefined;
        }, found);
        return answers;
      },
      continuing: async (request) => {
        const next = await this.#unlessFailing(async () => translator.continuing?.(request), found);
        return next && ((...call) => this.#unlessFailing(() => next(...call), found));
      },
      unknownCharacters: async (text) =>
        (await this.#unlessFailing(async () => translator.unknownCharacters?.(text), found)) ?? [],
    };
  }

  /** The engine as the checks use it, or why it cannot be used. It scores nothing once it has failed. */
  async scorer(): Promise<Scorer | "off" | "absent" | "failed" | "server"> {
    if (this.#options.engine === false) return "off";
    const found = this.#options.translator ?? (await this.#unlessFailing(() => sharedTranslator(this.#languages)));
    if (this.#isResting()) return "failed";
    if (!found) return "absent";
    if (!found.likelihoods) return "server";
    return async (pairs, options) =>
      (await this.#unlessFailing(() => found.likelihoods!(pairs, options), found)) ?? pairs.map(() => null);
  }

  #isResting(): boolean {
    return this.#failure !== undefined && Date.now() - this.#failure.at < RETRY_AFTER_MS;
  }

  async #unlessFailing<T>(call: () => Promise<T>, engine?: Translator): Promise<T | undefined> {
    if (this.#isResting()) return undefined;
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof PrecedentError)) throw error;
      const { onEngineFailure = (failure) => process.emitWarning(failure.message) } = this.#options;
      const reason = message("draft.without-engine", { cause: error.reason });
      if (!this.#failure) onEngineFailure(reason);
      // The other batches of a failed engine fail only because it has been stopped.
      if (!this.#isResting()) this.#failure = { reason, at: Date.now() };
      if (engine) await discardTranslator(engine);
      return undefined;
    }
  }
}
