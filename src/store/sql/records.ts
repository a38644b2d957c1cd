import { crc32 } from "node:zlib";
import { ConflictError } from "../../model/problem.ts";
import { first, type Sql } from "../database.ts";
import type { RecordChange, Records, StoredRecord } from "../records.ts";
import { fromJson } from "../stored-text.ts";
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
const PUT = `INSERT INTO records (collection, key, client, client_key, revision, value, file, file_checksum)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (collection, key) DO UPDATE SET
  (client, client_key, revision, value) = (excluded.client, excluded.client_key, excluded.revision, excluded.value),
  file = coalesce(excluded.file, records.file), file_checksum = coalesce(excluded.file_checksum, records.file_checksum)`;

function recordOf<T>({ key, client, revision, value }: Row): StoredRecord<T> {
  return { key, ...(client !== null && { client }), revision, value: fromJson(value) };
}

async function apply(sql: Sql, change: RecordChange, revision: number): Promise<void> {
  const { collection, key, client, value, file = null, expected } = change;
  if (expected !== undefined) {
    const stored = await first<Row>(sql, `SELECT revision ${THE_RECORD}`, collection, key);
    if (expected !== (stored?.revision ?? 0))
      throw new ConflictError("someone else has changed this since it was read");
  }
  if (value === undefined) return void (await sql.run(`DELETE ${THE_RECORD}`, collection, key));
  const content = [JSON.stringify(value), file, file && crc32(file)];
  await sql.run(PUT, collection, key, client ?? null, ownerKey(client ?? undefined), revision, ...content);
}

export async function writeRecords({ sql, counters }: Write, changes: readonly RecordChange[]): Promise<number> {
  const revision = ++counters.records_revision;
  for (const change of changes) await apply(sql, change, revision);
  const clients = changes.filter(({ value }) => value !== undefined).map(({ client }) => client ?? undefined);
  await noteClients(sql, clients);
  return revision;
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
    write: (changes) => writing((write) => writeRecords(write, changes)),
  };
}
