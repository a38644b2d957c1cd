import rateLimit from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { message } from "../messages/index.ts";
import { refuseForbiddenScope } from "./access.ts";
import type { App, Context } from "./context.ts";
import { HttpError } from "./errors.ts";
import type { Hosts } from "./hosts.ts";
import { LOCAL_PERSON, may, type Person } from "./people.ts";
import { toolAddressOf } from "./protocols/address.ts";
import { Tokens } from "./tokens.ts";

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
