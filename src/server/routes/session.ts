import { z } from "zod";
import { message } from "../../messages/index.ts";
import { shortName } from "../../model/location.ts";
import { version } from "../../util/version.ts";
import type { Routes } from "../context.ts";
import { HttpError } from "../errors.ts";
import { personWith, setCookie } from "../guard.ts";
import { mayWorkFor, type Person, RIGHTS } from "../people.ts";
import { Language, list } from "../schemas.ts";

const Languages = z.object({ from: Language, to: Language });

const Session = z.object({
  person: z.object({
    name: z.string().nullable(),
    right: z.enum(RIGHTS),
    clients: list(z.string()).optional().describe("The only ones that a limited token may work for"),
  }),
  needsToken: z.boolean(),
  version: z.string(),
  limits: z.object({ uploadBytes: z.int(), uploadFiles: z.int() }),
  memory: z
    .object({
      name: z.string(),
      languages: Languages,
      units: z.int().describe("The common ones, and those of the clients below"),
      clients: z.array(z.object({ name: z.string(), units: z.int(), terms: z.int() })),
    })
    .nullable(),
});
export type Session = z.infer<typeof Session>;

export const sessionRoutes: Routes = (app, context) => {
  const { memories, limits, needsToken } = context;

  async function session(person: Person): Promise<Session> {
    const memory = (await memories.exists()) ? await memories.get() : null;
    const clients = (await memory?.clients())?.filter(({ name }) => mayWorkFor(person, name)) ?? [];
    return {
      person,
      needsToken,
      version: version(),
      limits,
      memory: memory && {
        name: shortName(memory.path),
        languages: memory.languages,
        units: clients.reduce((sum, { units }) => sum + units, await memory.count()),
        clients,
      },
    };
  }

  app.get(
    "/api/session",
    {
      config: { right: "read" },
      schema: { summary: "Who you are, and what the memory holds", response: { 200: Session } },
    },
    ({ person }) => session(person),
  );
  app.post(
    "/api/session",
    {
      config: { right: "anyone" },
      bodyLimit: 1024,
      schema: {
        summary: "Sign a browser in, by a cookie",
        body: z.object({ token: z.string().trim() }),
        response: { 200: Session },
      },
    },
    async (request, reply) => {
      const person = needsToken ? await personWith(request.body.token, context) : request.person;
      if (!person) throw new HttpError("sign-in", message("server.unknown-token"));
      if (needsToken) setCookie(request, reply, request.body.token);
      return session(person);
    },
  );
  app.delete(
    "/api/session",
    { config: { right: "anyone" }, bodyLimit: 1024, schema: { summary: "Sign a browser out" } },
    (request, reply) => {
      setCookie(request, reply);
      return reply.code(204).send();
    },
  );
  app.post(
    "/api/memory",
    {
      config: { right: "manage" },
      schema: { summary: "Make the memory", body: Languages, response: { 201: Session } },
    },
    async ({ body, person }, reply) => {
      await memories.create(body);
      return reply.code(201).send(await session(person));
    },
  );
};
