import { type Message, message } from "../messages/index.ts";
import { ClientRequiredError, quotedNames } from "../model/client.ts";
import { ConflictError, FileError, PrecedentError, problemIn, problemMessage, UsageError } from "../model/problem.ts";
import { NotFoundError, TooLargeError } from "../workbench/problems.ts";
import { mayWorkFor, type Person } from "./people.ts";

export const STATUSES = {
  invalid: 400,
  "client-required": 400,
  "sign-in": 401,
  forbidden: 403,
  foreign: 403,
  "not-found": 404,
  "no-memory": 404,
  conflict: 409,
  "too-large": 413,
  failed: 422,
  "rate-limit": 429,
  busy: 429,
  internal: 500,
  indexing: 503,
} as const;

export type ErrorCode = keyof typeof STATUSES;

export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly details?: unknown;
  /** The message as a code with its arguments. */
  readonly reason: Message;
}

export class HttpError extends PrecedentError {
  override name = "HttpError";
  readonly code: ErrorCode;
  readonly details: unknown;

  constructor(code: ErrorCode, reason: Message, details?: unknown) {
    super(reason);
    this.code = code;
    this.details = details;
  }
}

export const failure = (code: ErrorCode, reason: Message, details?: unknown): Failure => ({
  code,
  message: reason.message,
  reason,
  details,
});

/** The arguments in which the catalogues name a memory's clients. `clients` lists them all. */
export const CLIENT_ARGUMENTS = ["client", "clients", "known"];

function namesOtherClient({ args }: Message, person: Person): boolean {
  return Object.entries(args).some(([name, value]) =>
    typeof value === "object"
      ? [value].flat().some((inner) => namesOtherClient(inner, person))
      : CLIENT_ARGUMENTS.includes(name) && !mayWorkFor(person, String(value)),
  );
}

function fullFailureOf(error: unknown): Failure {
  if (error instanceof HttpError) return failure(error.code, error.reason, error.details);
  if (error instanceof ClientRequiredError) {
    const { clients } = error;
    return failure("client-required", message("server.client-required", { clients: quotedNames(clients) }), {
      clients,
    });
  }
  if (error instanceof NotFoundError) return failure("not-found", error.reason);
  if (error instanceof TooLargeError) return failure("too-large", error.reason);
  if (error instanceof UsageError) return failure("invalid", error.reason);
  if (error instanceof ConflictError) return failure("conflict", error.reason);
  if (error instanceof PrecedentError) return failure("failed", error.reason);
  const { message: detail, statusCode = 500 } = error as Error & { statusCode?: number };
  // The message of an unforeseen error may quote anything, so it is left out.
  if (statusCode < 400 || statusCode >= 500) return failure("internal", message("server.internal"));
  const code = statusCode === 413 ? "too-large" : statusCode === 404 ? "not-found" : "invalid";
  return failure(code, message("server.bad-request", { detail }));
}

/** What a person is told of an error. One whose token is limited to some clients never learns another's name. */
export function failureOf(error: unknown, person?: Person): Failure {
  const full = fullFailureOf(error);
  if (!person || !namesOtherClient(full.reason, person)) return full;
  const hidden = message("server.other-client");
  return failure(
    full.code,
    error instanceof FileError ? problemMessage(problemIn(error.problem.file, hidden)) : hidden,
  );
}

/** Where an error arose, without its message, which may quote a user's text. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return "an error of no known kind";
  const stack = error.stack ?? "";
  const frames = stack.slice(stack.indexOf(error.message) + error.message.length).split("\n");
  return [error.name, ...frames.filter((line) => line.startsWith("    at "))].join("\n");
}
