// Jobs: work that is too long for a request. This file defines a kind of job and runs one. queue.ts decides when, and
// process.ts runs it in a process of its own, which starts at child.ts. The other files hold the kinds.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Memory, OpenOptions } from "../../memory/memory.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { type Message, type MessageCode, withArguments } from "../../messages/index.ts";
import type { Progress } from "../../model/progress.ts";
import { type Failure, failureOf, traceOf } from "../errors.ts";
import { safeName } from "../files.ts";
import type { Person } from "../people.ts";

export interface JobContext {
  readonly memoryPath: string;
  /** The request's direction and client, the server's rules, style and references, and `progress`. */
  readonly options: OpenOptions;
  /** Throws once, where the job has been cancelled. */
  readonly progress: Progress;
  /** The person who started it may learn nothing of other clients, not even a count. */
  readonly isLimited: boolean;
  isCancelled(): boolean;
  withMemory<T>(work: (memory: Memory) => Promise<T>): Promise<T>;
  /** Where to write the file that is offered for download under this name. */
  output(name: string): string;
}

export interface JobKind<Input, Result> {
  readonly kind: string;
  /** `import.meta.url` of the module that exports it, which the job's own process loads. */
  readonly module: string;
  /**
   * Whether it adds or changes units. Such jobs run one at a time and stop at their next report of progress; one that
   * returns all the same counts as done. Any other job is simply killed.
   */
  readonly writes?: boolean;
  /** It runs alone and drops all earlier jobs' results, so that none keeps or writes back the text that it erases. */
  readonly erases?: boolean;
  /** It takes seconds and writes no unit, and so never waits behind long jobs. */
  readonly isBrief?: boolean;
  /** A second one is refused while one is unfinished, since both would write the same files. */
  readonly isSingle?: boolean;
  /** The input and the result travel as JSON. */
  run(input: Input, job: JobContext): Promise<Result>;
}

export const defineJob = <Input, Result>(kind: JobKind<Input, Result>): JobKind<Input, Result> => kind;

/** What a job's process is sent. */
export interface JobSpec {
  readonly kind: string;
  readonly module: string;
  readonly input: unknown;
  readonly memoryPath: string;
  readonly options: OpenOptions;
  readonly person?: Person;
  readonly outputFolder: string;
  /** A file that appears when the job is cancelled. A busy process can see that, but reads no message. */
  readonly cancelFlag: string;
}

export type Outcome =
  | { readonly state: "done"; readonly result: unknown; readonly file?: string }
  | { readonly state: "failed"; readonly error: Failure; readonly trace?: string }
  | { readonly state: "cancelled" };

export interface JobProgress {
  readonly stage: string;
  readonly doing: Message;
  readonly done: number;
  readonly total?: number;
}

/** The shortest time between two reports of one stage. */
const REPORT_MS = 100;

/** The library names a stage by a few fixed words, which are its key in the catalogues too. */
function stageMessage(stage: string): Message {
  const code = `stage.${stage.replace(/ \(.*/, "").toLowerCase().replaceAll(" ", "-")}`;
  return withArguments(code in ENGLISH ? (code as MessageCode) : "stage.other", {});
}

/** Loads the job's module and runs the job. */
export async function runJob(spec: JobSpec, report: (progress: JobProgress) => void): Promise<Outcome> {
  const { memoryPath, person } = spec;
  const isCancelled = (): boolean => existsSync(spec.cancelFlag);
  let reported = { stage: "", at: 0 };
  let hasThrown = false;
  let file: string | undefined;
  const progress: Progress = (stage, done, total) => {
    if (stage === reported.stage && Date.now() - reported.at < REPORT_MS) return;
    reported = { stage, at: Date.now() };
    report({ stage, doing: stageMessage(stage), done, total });
    if (hasThrown || !isCancelled()) return;
    hasThrown = true;
    throw new Error("cancelled");
  };
  const options = { ...spec.options, progress };
  try {
    const exported: Partial<JobKind<unknown, unknown>>[] = Object.values(await import(spec.module));
    const result = await exported.find((one) => one?.kind === spec.kind)!.run!(spec.input, {
      memoryPath,
      options,
      progress,
      isLimited: person?.clients !== undefined,
      isCancelled,
      withMemory: async (work) => (await import("../../memory/memory.ts")).withMemory(memoryPath, options, work),
      output: (name) => {
        file = safeName(name);
        return join(spec.outputFolder, file);
      },
    });
    return { state: "done", result, file };
  } catch (error) {
    if (isCancelled()) return { state: "cancelled" };
    const failure = failureOf(error, person);
    return { state: "failed", error: failure, ...(failure.code === "internal" && { trace: traceOf(error) }) };
  }
}
