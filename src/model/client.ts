// The rule that keeps clients apart: work for a client sees that client's text and the common text, and nothing else.
//
// The store does not apply the rule to every read. Those of its methods that take a `ClientScope` filter in SQL, with
// store/sql/clients.ts. The others return every client's rows, and their callers (`Memory` and the searches) filter
// them with `isVisible`. docs/architecture.md lists both kinds.
import { message } from "../messages/index.ts";
import { fileError, PrecedentError, UsageError } from "./problem.ts";

/** A client of a memory, with the number of units and terms that it owns. */
export interface Client {
  /** In the spelling that was first stored. */
  readonly name: string;
  readonly units: number;
  readonly terms: number;
}

/** The client that an operation works for. An empty scope has no client, and sees only the common text. */
export interface ClientScope {
  /** The work sees this client's text and the common text, and what it stores is this client's. */
  readonly client?: string;
  /** Confirms that text stored without a client is meant for all. With `client`, it allows changes to common units. */
  readonly common?: boolean;
  /** The work sees every client's text. Drafting is then forbidden, since it would mix their texts. */
  readonly allClients?: boolean;
}

/** A unit, term or record. One without a client is common to all. */
export interface Owned {
  readonly client?: string;
}

/** Names that differ only in letter case or in spaces are one client's. No name gives null. */
export function clientKey(name: string | undefined): string | null {
  return name?.normalize("NFKC").toLowerCase().replace(/\s+/g, "") || null;
}

/**
 * Picks the scope's fields out of a larger options object, and validates them. A blank name is an error: an unset shell
 * variable must not silently mean "no client".
 */
export function validatedScope({ client, common, allClients }: ClientScope): ClientScope {
  if (client !== undefined && clientKey(client) === null) throw new UsageError(message("client.empty-name"));
  if (client !== undefined && allClients) throw new UsageError(message("client.one-or-all"));
  return { ...(client && { client: client.trim() }), ...(common && { common }), ...(allClients && { allClients }) };
}

export function isVisible(scope: ClientScope, { client }: Owned): boolean {
  return (
    client === undefined || scope.allClients === true || [null, clientKey(scope.client)].includes(clientKey(client))
  );
}

/** Work for a client may read common text, but may change it only if its scope has `common`. */
export function mayChange(scope: ClientScope, owned: Owned): boolean {
  return isVisible(scope, owned) && (clientKey(owned.client) !== null || !scope.client || scope.common === true);
}

/** A write named no client, in a memory that has some, and did not say that it is meant for all. */
export class ClientRequiredError extends UsageError {
  override name = "ClientRequiredError";
  readonly clients: readonly string[];

  constructor(clients: readonly string[]) {
    super(message("client.required", { clients: quotedNames(clients) }));
    this.clients = clients;
  }
}

export const quotedNames = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(", ");

/**
 * Throws if text is about to be stored without a client, in a memory that has `clients`, and the scope lacks `common`.
 * A forgotten client would otherwise show private text to all.
 */
export function requireClientOrCommon(scope: ClientScope, clients: readonly string[]): void {
  if (clients.length > 0 && !scope.common) throw new ClientRequiredError(clients);
}

/**
 * Throws if a unit or term that is about to be stored for the scope's client is marked for another of the memory's
 * `clients`. An unknown name is allowed, since it may be another tool's spelling of this client's name.
 */
export function requireNoOtherClient(
  { client }: ClientScope,
  { client: other, origin }: Owned & { readonly origin?: string },
  clients: readonly string[],
): void {
  if (!client || !other || clientKey(other) === clientKey(client)) return;
  if (!clients.some((name) => clientKey(name) === clientKey(other))) return;
  const reason = message("client.text-is-theirs", { known: other, client });
  throw origin ? fileError(origin, reason) : new PrecedentError(reason);
}

/** Throws for a scope of all clients, whose drafts could show one client's text to another. */
export function requireDraftingScope(scope: ClientScope): void {
  if (scope.allClients) throw new UsageError(message("client.all-draft-nothing"));
}
