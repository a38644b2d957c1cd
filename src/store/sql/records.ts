import { ConflictError } from "../../model/problem.ts";
import { first, type Sql } from "../database.ts";
import type { RecordChange, Records, StoredRecord } from "../records.ts";
import { ownerKey } from "../unit-row.ts";
import { noteClients } from "./clients.ts";
import type { Write } from "./write.ts";

interface Row {
  readonly key: string;
  readonly client: string | null;
  readonly revision: number;
  readonly value: string;
}

const COLUMNS = "key, client, revision, value";
const THE_RECORD = "FROM records WHERE collection = $1 AND key = $2";
const PUT = `INSERT INTO records VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (collection, key) DO UPDATE SET
  (client, client_key, revision, value, file) =
  (excluded.client, excluded.client_key, excluded.revision, excluded.value, coalesce(excluded.file, records.file))`;

function recordOf<T>({ key, client, revision, value }: Row): StoredRecord<T> {
  return { key, ...(client !== null && { client }), revision, value: JSON.parse(value) };
}

async function apply(sql: Sql, change: RecordChange, revision: number): Promise<void> {
  const { collection, key, client, value, file = null, expected } = change;
  if (expected !== undefined) {
    const stored = await first<Row>(sql, `SELECT revision ${THE_RECORD}`, collection, key);
    if (expected !== (stored?.revision ?? 0))
      throw new ConflictError("someone else has changed this since it was read");
  }
  if (value === undefined) await sql.run(`DELETE ${THE_RECORD}`, collection, key);
  else await sql.run(PUT, collection, key, client ?? null, ownerKey(client), revision, JSON.stringify(value), file);
}

export function recordsIn(sql: Sql, writing: <T>(work: (write: Write) => Promise<T>) => Promise<T>): Records {
  return {
    async get<T>(collection: string, key: string) {
      const row = await first<Row>(sql, `SELECT ${COLUMNS} ${THE_RECORD}`, collection, key);
      return row && recordOf<T>(row);
    },
    async list<T>(collection: string, after = 0) {
      const later = `SELECT ${COLUMNS} FROM records WHERE collection = $1 AND revision > $2 ORDER BY key`;
      return (await sql.all<Row>(later, collection, after)).map(recordOf<T>);
    },
    async file(collection, key) {
      const row = await first<{ file: Uint8Array | null }>(sql, `SELECT file ${THE_RECORD}`, collection, key);
      return row?.file ?? undefined;
    },
    write(changes) {
      return writing(async (write) => {
        const revision = ++write.counters.records_revision;
        for (const change of changes) await apply(write.sql, change, revision);
        const clients = changes.filter(({ value }) => value !== undefined).map(({ client }) => client);
        await noteClients(write.sql, clients);
        return revision;
      });
    },
  };
}
