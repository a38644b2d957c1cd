// Who is calling, by token or cookie, and whose text they may reach. The memory keeps clients apart within a scope; this
// decides which scopes a person may ask for.
import rateLimit from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { message } from "../messages/index.ts";
import { type ClientScope, requireClientOrCommon } from "../model/client.ts";
import { HttpError } from "./errors.ts";
import type { Hosts } from "./hosts.ts";
import type { Memories } from "./memories.ts";
import { LOCAL_PERSON, may, mayWorkFor, type Person } from "./people.ts";
import { decoded, toolAddressOf } from "./protocols/address.ts";
import type { App, Context } from "./route.ts";
import { Tokens } from "./tokens.ts";

/** These serve documents and lists, and what was measured in them. Those of no client may be anyone's. */
const WORK_ROUTES = /^\/api\/(?:documents|lists|savings)/;

/** The answer is the same whether or not the memory has that client. */
export function refuseOtherClient(person: Person, client: string): void {
  if (!mayWorkFor(person, client)) throw new HttpError("forbidden", message("server.not-your-client"));
}

export function refuseLimited({ clients }: Person): void {
  if (clients) throw new HttpError("forbidden", message("server.limited-token"));
}

/** Call it before a route stores, for no client, what every client's work will see. */
export async function refuseUnmeantWrite(memories: Memories, scope: ClientScope): Promise<void> {
  if (scope.client || scope.common) return;
  const clients = await (await memories.get()).clients();
  requireClientOrCommon(
    scope,
    clients.map(({ name }) => name),
  );
}

/** Undefined for a route that takes no scope. */
function scopeIn({ originalUrl, routeOptions, query }: FastifyRequest): ClientScope | undefined {
  const tool = toolAddressOf(originalUrl);
  if (tool) return { client: tool.client && decoded(tool.client), allClients: tool.allClients };
  const schema = routeOptions.schema?.querystring as z.ZodObject | undefined;
  return schema && "allClients" in schema.shape ? (query as ClientScope) : undefined;
}

/** Runs before every handler, once the query has been validated. */
async function refuseForbiddenScope(request: FastifyRequest): Promise<void> {
  const scope = scopeIn(request);
  const { person, routeOptions } = request;
  if (!scope || routeOptions.config.right === "anyone") return;
  const writes = routeOptions.config.right !== "read" && !routeOptions.config.onlyReads;
  if (scope.common || scope.allClients) refuseLimited(person);
  if (scope.client !== undefined) refuseOtherClient(person, scope.client);
  else if (person.clients && (writes || WORK_ROUTES.test(routeOptions.url ?? "")))
    throw new HttpError("forbidden", message("server.name-your-client"));
  if (scope.allClients && writes) throw new HttpError("invalid", message("server.all-clients-only-read"));
}

const COOKIE_DAYS = 30;

/** Browsers share cookies among the ports of one host. */
const cookieName = ({ socket }: FastifyRequest): string => `precedent-${socket.localPort ?? 0}`;

/** Without a token, signs out. */
export function setCookie(request: FastifyRequest, reply: FastifyReply, token = ""): void {
  const secure = request.headers.origin?.startsWith("https:") ? "; Secure" : "";
  const age = token ? COOKIE_DAYS * 86_400 : 0;
  reply.header(
    "set-cookie",
    `${cookieName(request)}=${token}; Path=/; Max-Age=${age}; HttpOnly; SameSite=Strict${secure}`,
  );
}

export async function personWith(token: string | undefined, { memories }: Context): Promise<Person | undefined> {
  return token ? new Tokens((await memories.get({ allClients: true })).records).personWith(token) : undefined;
}

async function identify(request: FastifyRequest, context: Context): Promise<Person | undefined> {
  if (!context.needsToken) return LOCAL_PERSON;
  const inAddress = toolAddressOf(request.originalUrl)?.token;
  if (inAddress) {
    const person = await personWith(inAddress, context);
    if (!person || person.right === "read") return person;
    throw new HttpError("forbidden", message("server.token-in-address"));
  }
  const { authorization = "", cookie = "" } = request.headers;
  const inCookie = new RegExp(`(?:^|; *)${cookieName(request)}=(\\w+)`).exec(cookie)?.[1];
  return personWith(/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? inCookie, context);
}

/** Decides, before a body is read, whether a request is answered at all. */
export async function addGuard(app: App, context: Context, hosts: Hosts): Promise<void> {
  const { requestsPerMinute, refusalsPerMinute } = context.limits;
  await app.register(rateLimit, { global: false });
  const timeWindow = 60_000;
  const ofPeople = app.createRateLimit({
    timeWindow,
    max: requestsPerMinute,
    keyGenerator: ({ person }) => `${person.name}`,
  });
  const ofStrangers = app.createRateLimit({ timeWindow, max: refusalsPerMinute });

  app.addHook("onRequest", async (request, reply) => {
    const { right = "read" } = request.routeOptions.config;
    const isPage = right === "anyone" && request.method !== "POST" && !request.routeOptions.url?.startsWith("/api/");
    hosts.refuseForeignHost(request.headers);
    hosts.refuseOtherSites(request.headers, isPage);
    if (isPage) return;
    const person = await identify(request, context);
    if (person) request.person = person;
    const rate = await (person ? ofPeople : ofStrangers)(request);
    if (!rate.isAllowed && rate.isExceeded) {
      reply.header("retry-after", rate.ttlInSeconds);
      throw new HttpError("rate-limit", message("server.rate-limit", { limit: rate.max, seconds: rate.ttlInSeconds }));
    }
    if (right === "anyone") return;
    if (!person) {
      reply.header("www-authenticate", "Bearer");
      throw new HttpError("sign-in", message("server.needs-token"));
    }
    if (!may(person, right)) throw new HttpError("forbidden", message(`server.needs-right.${right}`));
  });
  app.addHook("preHandler", refuseForbiddenScope);
}
