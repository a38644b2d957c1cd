import type { Message } from "../../../src/messages/index.ts";
import { observable } from "../state/observable.ts";
import { type Query, withQuery } from "../state/route.ts";

export class ApiError extends Error {
  /** 0 where the server did not answer. */
  readonly status: number;
  readonly code: string;
  readonly details: unknown;
  /** The message as a code, for wording it in the page's language. */
  readonly reason: Message | undefined;

  constructor(status: number, error: { code: string; message: string; details?: unknown; reason?: Message }) {
    super(error.message);
    this.status = status;
    this.code = error.code;
    this.details = error.details;
    this.reason = error.reason;
  }
}

export const reachable = observable(true);
export const mustSignIn = observable(false);

/** The current direction and client. Every request carries them, unless its own query has those names. */
export const scope: { current: Query } = { current: {} };

/** The query for a document's or a list's own requests, which may be sent after the person has turned to another client. */
export function scopeOf({ from, to, client }: { from: string; to: string; client?: string }): Query {
  return { from, to, client, allClients: undefined, ...(client && { common: undefined }) };
}

export function urlOf(path: string, query?: Query): string {
  return withQuery(path, { ...scope.current, ...query });
}

async function send(
  method: string,
  path: string,
  body: unknown,
  query?: Query,
  signal?: AbortSignal,
): Promise<Response> {
  const content =
    body === undefined || body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(urlOf(path, query), { method, signal, ...content }).catch((error: Error) => {
    if (signal?.aborted) throw error;
    reachable.set(false);
    throw new ApiError(0, { code: "unreachable", message: error.message });
  });
  reachable.set(true);
  if (response.ok) return response;
  if (response.status === 401) mustSignIn.set(true);
  // A proxy in between answers in its own way.
  const { error } = await response.json().catch(() => ({}));
  throw new ApiError(response.status, error ?? { code: "internal", message: `HTTP ${response.status}` });
}

async function json<T>(...request: Parameters<typeof send>): Promise<T> {
  const text = await (await send(...request)).text();
  return text ? JSON.parse(text) : (undefined as T);
}

/** Each call gives the answer's JSON, or throws an `ApiError`. */
export const api = {
  get: <T>(path: string, query?: Query, signal?: AbortSignal) => json<T>("GET", path, undefined, query, signal),
  post: <T>(path: string, body?: unknown, query?: Query) => json<T>("POST", path, body, query),
  put: <T>(path: string, body?: unknown, query?: Query) => json<T>("PUT", path, body, query),
  patch: <T>(path: string, body?: unknown, query?: Query) => json<T>("PATCH", path, body, query),
  delete: <T>(path: string, query?: Query) => json<T>("DELETE", path, undefined, query),
  upload<T>(path: string, fields: Readonly<Record<string, readonly File[]>>, query?: Query, signal?: AbortSignal) {
    const form = new FormData();
    for (const [field, files] of Object.entries(fields)) for (const file of files) form.append(field, file, file.name);
    return json<T>("POST", path, form, query, signal);
  },
};

/** Saves the answer under the name that the server gives it. Unlike a link, it can fail with a message. */
export async function download(path: string, query?: Query): Promise<void> {
  const response = await send("GET", path, undefined, query);
  const disposition = response.headers.get("content-disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const link = document.createElement("a");
  link.download = encoded ? decodeURIComponent(encoded) : (/filename="([^"]+)"/.exec(disposition)?.[1] ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
