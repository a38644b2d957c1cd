// The rule that keeps clients apart. Whatever reads or changes stored text asks these functions, or their SQL twin in
// store/sql/clients.ts.
import { message } from "../messages/index.ts";
import { fileError, PrecedentError, UsageError } from "./problem.ts";

/** Whom a memory holds text for. */
export interface Client {
  /** As it was first written. */
  readonly name: string;
  readonly units: number;
  readonly terms: number;
}

/** Whose work it is. With nothing given, it is no client's, and sees the common text alone. */
export interface ClientScope {
  /** The work sees this client's text and the common text, and what it stores is this client's. */
  readonly client?: string;
  /** What is stored without a client is meant for all. With `client`, that client's work may change common units. */
  readonly common?: boolean;
  /** Sees every client's text, and therefore drafts nothing. */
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

/** The scope among other options. A blank name, such as an unset variable gives, must not pass for no client. */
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

/** Work for a client reads the common text, but changes it only where it says so. */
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

/** Call it before text is stored that every client will see. `clients` are all that the memory has. */
export function requireClientOrCommon(scope: ClientScope, clients: readonly string[]): void {
  if (clients.length > 0 && !scope.common) throw new ClientRequiredError(clients);
}

/**
 * Call it before a unit or term is stored for the scope's client. One that is marked for another of the memory's
 * `clients` is refused. A name that the memory lacks may be another tool's spelling of this client's.
 */
export function requireNoOtherClient(
  { client }: ClientScope,
  { client: other, origin }: Owned & { readonly origin?: string },
  clients: readonly string[],
): void {
  if (!client || !other || clientKey(other) === clientKey(client)) return;
  if (!clients.some((name) => clientKey(name) === clientKey(other))) return;
  const reason = message("client.text-is-theirs", { other, client });
  throw origin ? fileError(origin, reason) : new PrecedentError(reason);
}

export function requireDraftingScope(scope: ClientScope): void {
  if (scope.allClients) throw new UsageError(message("client.all-draft-nothing"));
}
