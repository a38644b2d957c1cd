// A chat server as a `Translator`. client.ts makes one call, and prompt.ts words it and reads the answer.
import { setTimeout as sleep } from "node:timers/promises";
import { type Message, message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { PrecedentError } from "../../model/problem.ts";
import { knownSentences } from "../known-sentences.ts";
import {
  type Hypothesis,
  InterruptedError,
  type Translator,
  type TranslatorOptions,
  type TranslatorRequest,
} from "../translator.ts";
import { type ChatAnswer, complete, endpointOf, type ServerAddress, StatusError } from "./client.ts";
import { isRefusal, promptFor, translationIn } from "./prompt.ts";

export interface ServerSettings extends ServerAddress, LanguagePair {
  /** The model's name on the server. */
  readonly model: string;
  /** How many seconds an answer may take. */
  readonly timeout?: number;
}

/** Enough for a server to load its model, and for a processor to write a long sentence. */
const DEFAULT_TIMEOUT_SECONDS = 120;
/** A local server queues what it cannot do at once, and the wait would count against the timeout. */
const CALLS_AT_ONCE = 2;
/** The waits after a server has said that it is busy or still loading. */
const BUSY_WAITS_MS = [1000, 4000];
/** A model that reasons before it answers gets this many tokens more, once it has run out. */
const THINKING_TOKENS = 4096;

const refused = (refusal: Message): Hypothesis[] => [{ text: "", refusal }];

export class ServerTranslator implements Translator {
  readonly maxExamples = 4;
  readonly readsAnyText = true;
  readonly #settings: ServerSettings;
  readonly #endpoint: URL;

  /** Throws for an address that text may not go to. */
  constructor(settings: ServerSettings) {
    this.#settings = settings;
    this.#endpoint = endpointOf(settings);
  }

  async translate(requests: readonly TranslatorRequest[], options: TranslatorOptions = {}): Promise<Hypothesis[][]> {
    const answers: Hypothesis[][] = requests.map(() => []);
    const waiting = [...requests.entries()];
    const stop = new AbortController();
    const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
    let trial: Promise<unknown> | undefined;
    const work = async (): Promise<void> => {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        answers[next[0]] = await this.#hypotheses(next[1], { ...options, signal }).catch(async (error) => {
          if (!(error instanceof StatusError)) throw error;
          // The error is about this sentence if the server still takes a simple one.
          trial ??= this.#ask({ source: knownSentences()[this.#settings.from]?.[0] ?? "1" }, { signal });
          await trial;
          return refused(error.reason);
        });
      }
    };
    try {
      await Promise.all(Array.from({ length: CALLS_AT_ONCE }, work));
      return answers;
    } catch (error) {
      stop.abort();
      throw error instanceof PrecedentError ? new InterruptedError(error.reason, answers) : error;
    }
  }

  async #hypotheses(request: TranslatorRequest, options: TranslatorOptions): Promise<Hypothesis[]> {
    const read = ({ content }: ChatAnswer): string => translationIn(content, request.source, this.#settings);
    let answer = await this.#ask(request, options);
    if (answer.isCutOff && !read(answer)) answer = await this.#ask(request, options, THINKING_TOKENS);
    const text = read(answer);
    if (answer.isRefusal || isRefusal(answer.content) || isRefusal(text))
      return refused(message("engine.model-refused"));
    if (!text) return refused(message("engine.empty-answer"));
    return text.startsWith(request.prefix ?? "") ? [{ text, isCutOff: answer.isCutOff }] : [];
  }

  async #ask(request: TranslatorRequest, { confirmed, signal }: TranslatorOptions, more = 0): Promise<ChatAnswer> {
    const { model, timeout = DEFAULT_TIMEOUT_SECONDS } = this.#settings;
    const messages = promptFor(request, this.#settings, request.examples && confirmed);
    // A token for each character is far more than any translation takes, and still ends a loop.
    const chat = { model, messages, max_tokens: request.source.length + 64 + more };
    for (let tries = 0; ; tries++) {
      try {
        return await complete(this.#endpoint, chat, timeout, signal);
      } catch (error) {
        const isBusy = error instanceof StatusError && [429, 503].includes(error.status);
        if (!isBusy || tries === BUSY_WAITS_MS.length) throw error;
        await sleep(BUSY_WAITS_MS[tries], undefined, { signal });
      }
    }
  }
}
