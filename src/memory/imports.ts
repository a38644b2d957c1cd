// A scope's imports: the units that it may add, and the imports that it may take back.
import { type Message, message } from "../messages/index.ts";
import {
  type ClientScope,
  clientKey,
  quotedNames,
  requireClientOrCommon,
  requireNoOtherClient,
} from "../model/client.ts";
import type { ImportRecord, UndoCounts } from "../model/import.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import type { IncomingUnit, Store } from "../store/store.ts";
import { reversedContext } from "./contexts.ts";
import type { IndexedStore } from "./indexes.ts";

/** The units in the store's own direction, and under the scope's client. `clients` are those that the memory has. */
export async function* admitted(
  units: Iterable<IncomingUnit> | AsyncIterable<IncomingUnit>,
  own: IndexedStore,
  scope: ClientScope,
  clients: readonly string[],
): AsyncGenerator<IncomingUnit> {
  const { client } = scope;
  for await (const unit of units) {
    if (!client && !unit.client?.trim()) requireClientOrCommon(scope, clients);
    requireNoOtherClient(scope, unit, clients);
    const context = unit.context && own.isReversed ? reversedContext(unit.context) : unit.context;
    yield own.oriented({ ...unit, context, ...(client && { client }) });
  }
}

export async function importsOf(store: Store, { client, allClients }: ClientScope): Promise<ImportRecord[]> {
  const isOwn = ({ clients }: ImportRecord): boolean => clients.map(clientKey).join("\n") === (clientKey(client) ?? "");
  return (await store.imports()).filter((record) => allClients || isOwn(record));
}

/** `memory` names the memory in an error. */
export async function undoImport(
  store: Store,
  scope: ClientScope,
  memory: Message | string,
  id?: number,
): Promise<UndoCounts & { import: ImportRecord }> {
  const isMeant = (one: ImportRecord): boolean => id === undefined || one.id === id;
  const record = (await importsOf(store, scope)).findLast(isMeant);
  // Whoever forgets the client means that client's import, and must not lose an older, common one for it.
  const meant = scope.client ? record : (await store.imports()).findLast(isMeant);
  if (meant && meant.id !== record?.id)
    throw new UsageError(message("client.import-is-theirs", { id: meant.id, clients: quotedNames(meant.clients) }));
  const counts = record && (await store.undo(record.id));
  if (counts) return { import: record, ...counts };
  throw new PrecedentError(
    id === undefined ? message("memory.nothing-to-undo", { memory }) : message("memory.no-import", { memory, id }),
  );
}
