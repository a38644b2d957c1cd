import multipart from "@fastify/multipart";
import files from "@fastify/static";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyReply } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { z } from "zod";
import { message } from "../messages/index.ts";
import { version } from "../util/version.ts";
import { addGuard } from "./access.ts";
import { failureOf, HttpError, STATUSES, traceOf } from "./errors.ts";
import type { Hosts } from "./hosts.ts";
import { toolAddressOf } from "./protocols/address.ts";
import { type App, type Context, routerOf } from "./route.ts";
import { ROUTES } from "./routes/index.ts";
import { Failure } from "./schemas.ts";

interface AppOptions {
  /** The folder of the built web app. */
  readonly web: string;
  readonly hosts: Hosts;
}

const HEADERS = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "cache-control": "no-store",
};

const RETRY_SECONDS = 10;

/** An upload is streamed, so its route has no schema of its own for the body. */
const FILES = {
  type: "object",
  additionalProperties: { type: "string", contentMediaType: "application/octet-stream" },
};

export async function buildApp(context: Context, { web, hosts }: AppOptions): Promise<App> {
  const { limits, temporary, log } = context;
  const fail = (error: unknown, reply: FastifyReply): FastifyReply => {
    const failure = failureOf(error, reply.request.person);
    // The route's pattern is logged, never its address, which may hold text or a token.
    if (failure.code === "internal")
      log(`${reply.request.method} ${reply.request.routeOptions.url}: ${traceOf(error)}`);
    if (failure.code === "indexing") reply.header("retry-after", RETRY_SECONDS);
    return reply.code(STATUSES[failure.code]).headers(HEADERS).type("application/json").send({ error: failure });
  };
  const app = Fastify({
    bodyLimit: limits.bodyBytes,
    http: { maxHeaderSize: limits.headerBytes },
    forceCloseConnections: true,
    rewriteUrl: ({ url = "/" }) => toolAddressOf(url)?.url ?? url,
    frameworkErrors: (_, __, reply) => fail(new HttpError("invalid", message("server.bad-address")), reply),
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  app.decorateRequest("person");
  app.setErrorHandler((error, _, reply) => fail(error, reply));
  app.setNotFoundHandler((_, reply) => fail(new HttpError("not-found", message("server.no-such-address")), reply));
  app.addHook("onRequest", async (_, reply) => void reply.headers(HEADERS));
  await addGuard(app, context, hosts);
  app.addHook("onSend", async (_, __, payload) =>
    typeof payload === "string" ? temporary.withUsersNames(payload) : payload,
  );

  await app.register(multipart);
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Precedent", version: version() },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{}, { token: [] }],
    },
    transform(route) {
      const { schema, url } = jsonSchemaTransform(route);
      const isUpload = route.schema?.consumes?.includes("multipart/form-data");
      return { url, schema: isUpload ? { body: FILES, ...schema } : schema };
    },
  });
  await app.register(async (pages) => {
    pages.addHook("onRoute", (route) => {
      route.config = { ...route.config, right: "anyone" };
    });
    await pages.register(files, { root: web, cacheControl: false });
  });
  app.addHook("onRoute", (route) => {
    const right = route.config?.right;
    if (!right) throw new Error(`${route.method} ${route.url} does not state the right that it needs`);
    const response = { ...(route.schema?.response as object), "4xx": z.object({ error: Failure }) };
    const description = `Right: ${right}. ${route.schema?.description ?? ""}`.trim();
    route.schema = { ...route.schema, description, response };
  });
  app.get("/api/openapi.json", { config: { right: "read" }, schema: { summary: "This document" } }, () =>
    app.swagger(),
  );
  for (const routes of ROUTES) routes(routerOf(app, context), context, app);
  return app;
}
