import { type Message, mapTexts, message } from "../messages/index.ts";
import { withoutPasswords } from "./location.ts";

/** A part of the input that was skipped, while the rest of the job went on. */
export interface Problem extends Message {
  readonly file: string;
  /** Such as `line 12`, `row 3` or `unit 500`. */
  readonly place?: string;
  /** The same place, for wording it in another language. */
  readonly at?: Message;
}

export function problemIn(file: string, what: Message, at?: Message): Problem {
  return { file: withoutPasswords(file), ...(at && { place: at.message, at }), ...mapTexts(what, withoutPasswords) };
}

/** A problem with its file and place, as one message. */
export function problemMessage({ file, place: _, at: place, ...problem }: Problem): Message {
  return place ? message("problem.at-place", { file, place, problem }) : message("problem.in-file", { file, problem });
}

export const describeProblem = (problem: Problem): string => withoutPasswords(problemMessage(problem).message);

/** A job failed for a reason that its user can mend. The message is written for that user. */
export class PrecedentError extends Error {
  override name = "PrecedentError";
  /** The message as a code with its arguments. */
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    const safe = mapTexts(reason, withoutPasswords);
    super(safe.message, options);
    this.reason = safe;
  }
}

/** A file cannot be used at all. */
export class FileError extends PrecedentError {
  override name = "FileError";
  readonly problem: Problem;

  constructor(problem: Problem, options?: ErrorOptions) {
    super(problemMessage(problem), options);
    this.problem = { ...problem, file: withoutPasswords(problem.file) };
  }
}

/** The error for a file, and for a place in it where one is known. */
export function fileError(file: string, what: Message, at?: Message, cause?: unknown): FileError {
  return new FileError(problemIn(file, what, at), cause === undefined ? undefined : { cause });
}

/** A memory no longer holds what was stored in it. */
export class DamageError extends FileError {
  override name = "DamageError";
  /** What was found wrong, in English and as a message. */
  readonly finding: string;
  readonly fault: Message;

  constructor(memory: string, fault: Message, options?: ErrorOptions) {
    super(problemIn(memory, message("damage.found", { fault })), options);
    this.finding = fault.message;
    this.fault = fault;
  }
}

/** The arguments or options are wrong, whatever the files contain. */
export class UsageError extends PrecedentError {
  override name = "UsageError";
}

/** Another writer changed the same unit or record first. Nothing was written. */
export class ConflictError extends PrecedentError {
  override name = "ConflictError";
}
