import { UsageError } from "./problem.ts";

/** Whom a memory holds text for. */
export interface Client {
  /** As it was first written. */
  readonly name: string;
  readonly units: number;
  readonly terms: number;
}

/** Names that differ only in letter case or in spaces are one client's. No name gives null. */
export function clientKey(name: string | undefined): string | null {
  return name?.normalize("NFKC").toLowerCase().replace(/\s+/g, "") || null;
}

/** A blank name, such as an unset variable gives, must not pass for "every client". */
export function checkedClient(name: string | undefined): string | undefined {
  if (name !== undefined && clientKey(name) === null) throw new UsageError("the client's name is empty");
  return name?.trim();
}

/** Work for a client draws on that client's text and on nobody's; work for no client draws on all. */
export function isOfferedTo(client: string | undefined, owned: { readonly client?: string }): boolean {
  return client === undefined || [null, clientKey(client)].includes(clientKey(owned.client));
}
