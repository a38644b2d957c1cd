// Whose text a request may reach. The memory keeps clients apart within a scope; this decides which scopes a person
// may ask for.
import type { FastifyRequest } from "fastify";
import type { z } from "zod";
import { message } from "../messages/index.ts";
import { type ClientScope, refuseUnmeantCommon } from "../model/client.ts";
import { HttpError } from "./errors.ts";
import type { Memories } from "./memories.ts";
import { mayWorkFor, type Person } from "./people.ts";
import { decoded, toolAddressOf } from "./protocols/address.ts";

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
  refuseUnmeantCommon(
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
export async function refuseForbiddenScope(request: FastifyRequest): Promise<void> {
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
