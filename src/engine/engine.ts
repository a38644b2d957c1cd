// A running engine. Its model lives in a process of its own, not a thread: the runtime is native code, and its crash
// or its lack of memory must not end the program that holds a translator's work.

import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { message, verbatim } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { PrecedentError } from "../model/problem.ts";
import { threadCount } from "../parallel/pool.ts";
import { lowerPriority, NO_WINDOW } from "../util/processes.ts";
import type { ScoredTokens, TextPair } from "./decode.ts";
import type { CallOptions, Model } from "./model.ts";
import type { Call, Reply, Request } from "./process.ts";
import type { Translation, TranslationRequest } from "./translate.ts";
import type { Priority } from "./translator.ts";

/** Leaves a large machine's other cores to the rest of the work. */
const MAX_THREADS = 6;

/** Each step of decoding makes megabytes that live for that step. glibc would map them afresh each time. */
const KEEPS_FREED_MEMORY = { MALLOC_MMAP_THRESHOLD_: `${2 ** 24}`, MALLOC_TRIM_THRESHOLD_: `${2 ** 26}` };
/**
 * With V8's defaults, a fifth of a document's time went to collections that the batches' buffers set off, and to
 * compiling large functions with all that they call.
 */
const V8_FLAGS = [
  "--min-semi-space-size=16",
  "--initial-old-space-size=128",
  "--max-inlined-bytecode-size-cumulative=150",
];

/** How many threads an engine's processes have in all. */
export const engineThreads = (): number => threadCount(MAX_THREADS);

/** A module of this folder, in the source as in the build. */
export const moduleUrl = (name: string): string => new URL(name + extname(import.meta.url), import.meta.url).href;

/**
 * A function that runs beside the model, where it can steer every token at no cost of messages. Its input and output
 * must be cloneable. What its module keeps between calls, such as a datastore, lasts as long as the engine.
 */
export type EngineTask<Input, Output> = (model: Model, input: Input, options: CallOptions) => Output | Promise<Output>;

/** A call with no priority takes turns with all others. */
export interface EngineOptions {
  readonly signal?: AbortSignal;
  readonly priority?: Priority;
}

export class Engine {
  readonly #process: ChildProcess;
  readonly #exit: Promise<void>;
  readonly #waiting = new Map<number, { resolve(output: unknown): void; reject(error: unknown): void }>();
  #calls = 0;
  #failure: PrecedentError | undefined;

  /** Resolves once the model is loaded. The languages are primary subtags. */
  static async start(
    folder: string,
    { from, to }: LanguagePair,
    { threads = engineThreads(), signal }: EngineOptions & { readonly threads?: number } = {},
  ): Promise<Engine> {
    const engine = new Engine();
    try {
      await engine.#call({ kind: "load", folder, pair: { from, to }, threads }, { signal });
      return engine;
    } catch (error) {
      await engine.close();
      throw error;
    }
  }

  /** Throws where this computer cannot run models. */
  static async checkRuntime(): Promise<void> {
    const engine = new Engine();
    await engine.#call({ kind: "check-runtime" }, {}).finally(() => engine.close());
  }

  private constructor() {
    const program = fileURLToPath(moduleUrl("process"));
    const execArgv = program.endsWith(".ts") ? ["--import", import.meta.resolve("tsx")] : [];
    this.#process = fork(program, {
      ...NO_WINDOW,
      execArgv: [...execArgv, ...V8_FLAGS],
      env: { ...process.env, ...KEEPS_FREED_MEMORY },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    lowerPriority(this.#process);
    this.#process.on("message", ({ id, output, failure }: Reply) => {
      if (failure) this.#waiting.get(id)?.reject(new PrecedentError(failure));
      else this.#waiting.get(id)?.resolve(output);
    });
    this.#exit = new Promise((resolve) => {
      const onEnd = (cause: string): void => {
        this.#fail(new PrecedentError(message("engine.died", { cause: verbatim(cause) })));
        resolve();
      };
      this.#process.on("exit", (code, signal) => onEnd(signal ?? `exit ${code}`));
      this.#process.on("error", (error) => onEnd(error.message));
    });
  }

  /** Why the engine answers no more, once it has died or been closed. Every call then throws this. */
  get failure(): PrecedentError | undefined {
    return this.#failure;
  }

  translate(requests: readonly TranslationRequest[], options?: EngineOptions): Promise<Translation[]> {
    return this.run(moduleUrl("translate"), "translate", requests, options);
  }

  /** How likely the model finds each token of the given targets. */
  score(pairs: readonly TextPair[], options?: EngineOptions): Promise<ScoredTokens[]> {
    return this.run(moduleUrl("decode"), "score", pairs, options);
  }

  /** Runs the `EngineTask` that a module exports by this name. */
  run<Output>(module: string, name: string, input: unknown, options: EngineOptions = {}): Promise<Output> {
    return this.#call({ kind: "task", module, name, input }, options) as Promise<Output>;
  }

  async close(): Promise<void> {
    this.#fail(new PrecedentError(message("engine.closed")));
    this.#process.ref();
    this.#process.kill("SIGKILL");
    await this.#exit;
  }

  async #call(call: Call, { signal, priority }: EngineOptions): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.#failure) throw this.#failure;
    const id = this.#calls++;
    const cancel = (): void => {
      this.#send({ id });
      this.#waiting.get(id)?.reject(signal!.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.#holdProgram("ref");
        this.#send({ id, call, priority });
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#waiting.delete(id);
      if (this.#waiting.size === 0 && !this.#failure) this.#holdProgram("unref");
    }
  }

  /** An idle engine does not keep the program from ending. */
  #holdProgram(method: "ref" | "unref"): void {
    this.#process[method]();
    this.#process.channel?.[method]();
  }

  /** A process that cannot be reached is ended, and its exit fails the calls. */
  #send(request: Request): void {
    this.#process.send(request, (error) => error && this.#process.kill("SIGKILL"));
  }

  #fail(failure: PrecedentError): void {
    this.#failure ??= failure;
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
  }
}
