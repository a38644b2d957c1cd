import { type ClientScope, isVisible } from "../model/client.ts";
import type { Records, StoredRecord } from "../store/records.ts";

/** A store's records as a scope sees them. What is written belongs to the scope's client, unless it names its owner. */
export function scopedRecords(records: Records, scope: ClientScope): Records {
  async function get<T>(collection: string, key: string): Promise<StoredRecord<T> | undefined> {
    const record = await records.get<T>(collection, key);
    return record && isVisible(scope, record) ? record : undefined;
  }
  return {
    get,
    list: async <T>(collection: string, after?: number) =>
      (await records.list<T>(collection, after)).filter((record) => isVisible(scope, record)),
    file: async (collection, key) => (await get(collection, key)) && records.file(collection, key),
    write: (changes) => records.write(changes.map(({ client = scope.client, ...change }) => ({ ...change, client }))),
  };
}
