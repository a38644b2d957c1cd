// Erasing for good, from a memory's store and from its kept backups. The caller then makes the caches again.
import { message } from "../messages/index.ts";
import { quotedNames } from "../model/client.ts";
import type { Erasable, EraseCounts } from "../model/import.ts";
import { locationName } from "../model/location.ts";
import { PrecedentError } from "../model/problem.ts";
import type { MemorySource } from "./connection.ts";
import { eraseInBackups } from "./kept-backups.ts";
import { STORED_RULES } from "./rules.ts";

export interface ErasedCounts extends EraseCounts {
  /** The files of rules that were learned for the client. */
  readonly ruleFiles: number;
}

async function refuseUnknown({ location, store }: MemorySource, client: string): Promise<never> {
  const [memory, clients] = [locationName(location), quotedNames(await store.clientNames())];
  throw new PrecedentError(
    clients ? message("client.unknown", { memory, client, clients }) : message("client.none", { memory, client }),
  );
}

export async function erasableOf(source: MemorySource, client: string): Promise<Erasable> {
  return (await source.store.erasable(client)) ?? refuseUnknown(source, client);
}

export async function eraseClient(source: MemorySource, client: string): Promise<ErasedCounts> {
  const { location, store } = source;
  await erasableOf(source, client);
  await eraseInBackups(location, store.records, (backup) => backup.erase(client));
  const { history: _, records, ...counts } = (await store.erase(client)) ?? (await refuseUnknown(source, client));
  return { ...counts, ruleFiles: records[STORED_RULES] ?? 0 };
}

/** Gives the number of entries that the history had. */
export async function eraseHistory({ location, store }: MemorySource): Promise<number> {
  await eraseInBackups(location, store.records, (backup) => backup.eraseHistory());
  return store.eraseHistory();
}
