import { type Message, message as worded } from "../messages/index.ts";
import { ClientRequiredError, quotedNames } from "../model/client.ts";
import { ConflictError, PrecedentError, UsageError } from "../model/problem.ts";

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
  /** The message as a code with its arguments, where a catalogue has it. */
  readonly reason?: Message;
}

export class HttpError extends PrecedentError {
  override name = "HttpError";
  readonly code: ErrorCode;
  readonly details: unknown;

  constructor(code: ErrorCode, reason: Message | string, details?: unknown) {
    super(reason);
    this.code = code;
    this.details = details;
  }
}

/** Whether the catalogues have all of it, down to the messages among its arguments. */
const isCoded = ({ code, args }: Message): boolean =>
  code !== "text.as-given" &&
  Object.values(args)
    .flat()
    .every((one) => typeof one !== "object" || isCoded(one));

/** What the caller is told. The message of an unforeseen error may quote anything, so it is left out. */
export function failureOf(error: unknown): Failure {
  const { message, statusCode = 500 } = error as Error & { statusCode?: number };
  if (error instanceof PrecedentError) {
    const said = { message, ...(isCoded(error.reason) && { reason: error.reason }) };
    if (error instanceof HttpError) return { code: error.code, ...said, details: error.details };
    if (error instanceof ClientRequiredError) {
      const { clients } = error;
      const inQuery = worded("server.client-required", { clients: quotedNames(clients) });
      return { code: "client-required", message: inQuery.message, reason: inQuery, details: { clients } };
    }
    return {
      code: error instanceof UsageError ? "invalid" : error instanceof ConflictError ? "conflict" : "failed",
      ...said,
    };
  }
  if (statusCode === 413) return { code: "too-large", message };
  if (statusCode === 404) return { code: "not-found", message };
  if (statusCode >= 400 && statusCode < 500) return { code: "invalid", message };
  return { code: "internal", message: "Precedent failed unexpectedly; the server's log says where" };
}

/** Where an error arose, without its message, which may quote a user's text. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return "an error of no known kind";
  const stack = error.stack ?? "";
  const frames = stack.slice(stack.indexOf(error.message) + error.message.length).split("\n");
  return [error.name, ...frames.filter((line) => line.startsWith("    at "))].join("\n");
}
