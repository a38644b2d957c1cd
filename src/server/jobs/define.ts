import type { Memory, OpenOptions } from "../../memory/memory.ts";
import type { Message } from "../../messages/index.ts";
import type { Progress } from "../../model/progress.ts";
import type { Failure } from "../errors.ts";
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
  readonly writes: boolean;
  /** It runs alone and drops all earlier jobs' results, so that none keeps or writes back the text that it erases. */
  readonly erases?: boolean;
  /** It takes seconds and writes no unit, and so never waits behind long jobs. */
  readonly isBrief?: boolean;
  /** The input and the result travel as JSON. */
  run(input: Input, job: JobContext): Promise<Result>;
}

export const defineJob = <Input, Result>(kind: JobKind<Input, Result>): JobKind<Input, Result> => kind;

/** What a job's process is sent. */
export interface JobMessage {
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

export type Report = Outcome | { readonly progress: { stage: string; doing: Message; done: number; total?: number } };
