// One call of the OpenAI chat protocol, as Ollama, LM Studio and llama.cpp speak it. A client's text must not leave the
// computer unasked, so this uses node:http: it follows no redirect and, with an agent of its own, no proxy.
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { z } from "zod";
import { message, verbatim } from "../../messages/index.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";

/** A server that sends more than this for one sentence is no chat server. */
const MAX_ANSWER_BYTES = 1 << 20;
const QUOTED_LENGTH = 200;

export interface ServerAddress {
  /** Such as `http://localhost:11434`, with or without `/v1`. */
  readonly url: string;
  /** The one host besides this computer that the user lets text go to. */
  readonly allowedHost?: string;
}

export interface ChatMessage {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

export interface ChatRequest {
  readonly model: string;
  readonly messages: readonly ChatMessage[];
  readonly max_tokens: number;
}

export interface ChatAnswer {
  readonly content: string;
  readonly isCutOff: boolean;
  /** The server itself says that the model would not answer. */
  readonly isRefusal: boolean;
}

/** The server answered, but with an error. That may be about this request alone. */
export class StatusError extends PrecedentError {
  readonly status: number;

  constructor(host: string, status: number, said: string) {
    super(message("engine.server-error", { host, status, cause: verbatim(said.slice(0, QUOTED_LENGTH)) }));
    this.status = status;
  }
}

/** `URL` has by now rewritten every spelling of an address, such as `0x7f.1`, in its one usual form. */
const isLoopback = ({ hostname }: URL): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

/** Where the calls go. It refuses an address before anything is looked up or sent. */
export function endpointOf({ url, allowedHost }: ServerAddress): URL {
  const endpoint = URL.canParse(url) ? new URL(url) : undefined;
  const isPlain = endpoint && !endpoint.username && !endpoint.password && !endpoint.search && !endpoint.hash;
  if (!endpoint || !isPlain || !/^https?:$/.test(endpoint.protocol)) throw new UsageError(message("engine.server-url"));
  const host = endpoint.hostname;
  if (!isLoopback(endpoint) && host !== allowedHost?.toLowerCase())
    throw new UsageError(message("engine.server-not-local", { host }));
  const base = endpoint.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  endpoint.pathname = `${base || "/v1"}/chat/completions`;
  return endpoint;
}

/** `localhost` is this computer, whatever a resolver says. */
const lookUpLocalhost: LookupFunction = (_name, _options, answer) =>
  answer(null, [
    { address: "127.0.0.1", family: 4 },
    { address: "::1", family: 6 },
  ]);

const Completion = z.object({
  choices: z
    .object({
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
      finish_reason: z.string().nullish(),
    })
    .array()
    .min(1),
});
const Failure = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform((one) => one.message)]),
});

function parsed<T>(schema: z.ZodType<T>, body: string): T | undefined {
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

async function post(endpoint: URL, body: string, signal: AbortSignal): Promise<{ status: number; body: string }> {
  const key = process.env.PRECEDENT_ENGINE_KEY;
  const protocol = endpoint.protocol === "https:" ? https : http;
  const local = endpoint.hostname === "localhost" && { lookup: lookUpLocalhost, autoSelectFamily: true };
  const request = protocol.request(endpoint, {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
    agent: new protocol.Agent({ ...local }),
    signal,
  });
  const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
  // A failure from here on reaches the loop below.
  request.on("error", () => {});
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) break;
    chunks.push(chunk);
  }
  return { status: response.statusCode!, body: Buffer.concat(chunks).toString() };
}

export async function complete(
  endpoint: URL,
  request: ChatRequest,
  seconds: number,
  signal?: AbortSignal,
): Promise<ChatAnswer> {
  const { host } = endpoint;
  const timeout = AbortSignal.timeout(seconds * 1000);
  const sent = JSON.stringify({ ...request, temperature: 0, stream: false });
  const { status, body } = await post(endpoint, sent, signal ? AbortSignal.any([signal, timeout]) : timeout).catch(
    (error) => {
      signal?.throwIfAborted();
      if (timeout.aborted) throw new PrecedentError(message("engine.server-timeout", { host, seconds }));
      const cause = verbatim(error.code ?? error.message);
      throw new PrecedentError(message("engine.server-unreachable", { host, cause }));
    },
  );
  if (status >= 300 && status < 400) throw new PrecedentError(message("engine.server-redirect", { host }));
  if (status >= 400) throw new StatusError(host, status, parsed(Failure, body)?.error ?? body.trim());
  const [choice] = parsed(Completion, body)?.choices ?? [];
  if (!choice) throw new PrecedentError(message("engine.server-answer", { host }));
  return {
    content: choice.message.content ?? "",
    isCutOff: choice.finish_reason === "length",
    isRefusal: Boolean(choice.message.refusal) || choice.finish_reason === "content_filter",
  };
}
