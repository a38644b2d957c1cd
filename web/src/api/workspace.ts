import { createContext, use } from "react";
import { clientKey } from "../../../src/model/client.ts";
import type { LanguagePair } from "../../../src/model/language-tag.ts";
import { may, type Right } from "../../../src/server/people.ts";
import type { Session } from "../../../src/server/routes/session.ts";
import { observable, stored } from "../state/observable.ts";

/** The languages are empty until there is a memory, and only the Start screen is shown until then. */
export interface Workspace extends LanguagePair {
  readonly client?: string;
  /** With no client: the person has said that what they write is meant for all clients. */
  readonly common?: true;
  /** Every client's text is shown, and nothing is drafted or changed. */
  readonly allClients?: true;
  /** The names of the clients that the person may work for. */
  readonly clients: readonly string[];
  /** The person's token is limited to those clients, and so writes no common text. */
  readonly isLimited: boolean;
  /** Nothing can be put in the memory until the person says whose it is. */
  readonly needsClient: boolean;
  readonly session: Session;
  can(right: Right): boolean;
}

interface Choice {
  /** Another memory may be served at the same address tomorrow. */
  readonly memory?: string;
  readonly reversed?: boolean;
  readonly client?: string;
  readonly allClients?: boolean;
}

export const choice = stored<Choice>("workspace", {});

/**
 * True for all work, or the id of the one document or list that is common text. It ends with the page, so that
 * tomorrow's contract does not become common text by today's choice.
 */
export const writesCommon = observable<boolean | string>(false);

export function workspaceOf(session: Session, chosen: Choice, isCommon: boolean): Workspace {
  const { from, to } = session.memory?.languages ?? { from: "", to: "" };
  const own = session.memory && chosen.memory === session.memory.name ? chosen : {};
  const clients = session.memory?.clients.map(({ name }) => name) ?? [];
  const isLimited = session.person.clients !== undefined;
  // Only a client that the memory has is ever sent, so that a remembered name cannot make an erased one again.
  const client =
    clients.find((name) => clientKey(name) === clientKey(own.client)) ?? (isLimited ? clients[0] : undefined);
  const isOpen = !client && !isLimited && clients.length > 0;
  const allClients = (isOpen && own.allClients) || undefined;
  const common = (isOpen && !allClients && isCommon) || undefined;
  return {
    ...(own.reversed ? { from: to, to: from } : { from, to }),
    client,
    common,
    allClients,
    clients,
    isLimited,
    needsClient: isOpen && !allClients && !common,
    session,
    can: (right) => may(session.person, right) && (right === "read" || !allClients),
  };
}

/** Differs between any two workspaces that see different text. */
export const viewKey = ({ client, allClients }: Workspace): string =>
  allClients ? "*" : client ? `@${clientKey(client)}` : "";

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  return use(WorkspaceContext)!;
}
