import { withoutPasswords } from "./location.ts";

/** Something in the input that was passed over while the rest of the job went on. */
export interface Problem {
  readonly file: string;
  /** Such as `line 12`, `row 3` or `unit 500`. */
  readonly place?: string;
  readonly message: string;
}

export function describeProblem({ file, place, message }: Problem): string {
  return `${withoutPasswords(file)}${place ? `, ${place}` : ""}: ${message}`;
}

/** A job failed for a reason that its user can mend. The message is written for that user. */
export class PrecedentError extends Error {
  override name = "PrecedentError";

  constructor(message: string, options?: ErrorOptions) {
    super(withoutPasswords(message), options);
  }
}

/** A file cannot be used at all. */
export class FileError extends PrecedentError {
  override name = "FileError";
  readonly problem: Problem;

  constructor(problem: Problem, options?: ErrorOptions) {
    super(describeProblem(problem), options);
    this.problem = { ...problem, file: withoutPasswords(problem.file) };
  }
}

/** A memory no longer holds what was stored in it. */
export class DamageError extends FileError {
  override name = "DamageError";
  readonly finding: string;

  constructor(memory: string, finding: string, options?: ErrorOptions) {
    super({ file: memory, message: `it is damaged (${finding}); \`precedent check\` says what to do` }, options);
    this.finding = finding;
  }
}

/** The call itself is wrong, whatever the files hold. */
export class UsageError extends PrecedentError {
  override name = "UsageError";
}

/** Someone else changed the thing first. Nothing was written. */
export class ConflictError extends PrecedentError {
  override name = "ConflictError";
}
