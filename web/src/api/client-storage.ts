// What the browser keeps for a client: unsent text, jobs that it follows, and the names of files. Each entry is noted
// with its client, so that it is deleted once the memory no longer has that client, whoever erased it.

import { useEffect } from "react";
import { clientKey } from "../../../src/model/client.ts";
import type { Session } from "../../../src/server/routes/session.ts";
import { type Observable, stored } from "../state/observable.ts";
import { choice, useWorkspace, viewKey } from "./workspace.ts";

/** A client's key, by an id that stands in the names of its entries. */
type Owners = Record<string, string | undefined>;

/** Another memory, or another person's token, has other clients, and says nothing about these. */
const ownersIn = ({ memory, person }: Session): Observable<Owners> =>
  stored<Owners>(`owners.${JSON.stringify([memory?.name, person.name])}`, {});

/** Notes that the entries with this id in their names are the chosen client's. */
export function useClientStorage(id: string): void {
  const { session, client } = useWorkspace();
  useEffect(() => {
    const [owners, owner] = [ownersIn(session), clientKey(client) ?? undefined];
    try {
      if (owners.get()[id] !== owner) owners.set({ ...owners.get(), [id]: owner });
    } catch {
      // A full storage takes none of those entries either.
    }
  }, [session, client, id]);
}

const values = new Map<string, Observable<unknown>>();

/** A value that this browser keeps for each client apart. */
export function useStoredForClient<T>(name: string): Observable<T | undefined> {
  const view = viewKey(useWorkspace());
  const id = view && `[${view}]`;
  useClientStorage(id);
  if (!values.has(name + id)) values.set(name + id, stored<unknown>(name + id, undefined));
  return values.get(name + id) as Observable<T | undefined>;
}

export function forgetErasedClients(session: Session): void {
  if (!session.memory) return;
  const present = new Set(session.memory.clients.map(({ name }) => clientKey(name)));
  const owners = ownersIn(session);
  const erased = Object.entries(owners.get()).flatMap(([id, owner]) => (present.has(owner ?? null) ? [] : id));
  const isErased = (name: string): boolean => erased.some((id) => name.includes(id));
  for (const name of Object.keys(localStorage).filter(isErased)) localStorage.removeItem(name);
  for (const name of [...values.keys()].filter(isErased)) values.delete(name);
  if (erased.length > 0) owners.set(Object.fromEntries(Object.entries(owners.get()).filter(([id]) => !isErased(id))));
  const chosen = choice.get();
  if (chosen.memory === session.memory.name && chosen.client && !present.has(clientKey(chosen.client)))
    choice.set({ ...chosen, client: undefined });
}
