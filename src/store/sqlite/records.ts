import { clientKey } from "../../model/client.ts";
import { ConflictError } from "../../model/problem.ts";
import type { RecordChange, Records, StoredRecord } from "../records.ts";
import { noteClient } from "./clients.ts";
import type { Sql } from "./sql.ts";

export const RECORDS_SCHEMA = `
  CREATE TABLE records (
    collection TEXT NOT NULL,
    key TEXT NOT NULL,
    client TEXT,
    client_key TEXT,
    revision INTEGER NOT NULL,
    value TEXT NOT NULL,
    file BLOB,
    PRIMARY KEY (collection, key)
  ) STRICT;`;

type Run = <T>(work: (sql: Sql) => T) => T;

interface Row {
  readonly key: string;
  readonly client: string | null;
  readonly revision: number;
  readonly value: string;
}

const SELECT = "SELECT key, client, revision, value FROM records WHERE collection = ?";

function recordOf<T>({ key, client, revision, value }: Row): StoredRecord<T> {
  return { key, ...(client !== null && { client }), revision, value: JSON.parse(value) };
}

function apply(sql: Sql, { collection, key, client, value, file, expected }: RecordChange, revision: number): void {
  const stored = sql("SELECT revision FROM records WHERE collection = ? AND key = ?").get(collection, key);
  if (expected !== undefined && expected !== (stored?.revision ?? 0))
    throw new ConflictError("someone else has changed this since it was read");
  if (value === undefined) {
    sql("DELETE FROM records WHERE collection = ? AND key = ?").run(collection, key);
    return;
  }
  sql(`INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    (client, client_key, revision, value, file) =
    (excluded.client, excluded.client_key, excluded.revision, excluded.value, coalesce(excluded.file, file))`).run(
    ...[collection, key, client ?? null, clientKey(client), revision, JSON.stringify(value), file ?? null],
  );
  noteClient(sql, client);
}

export function sqliteRecords(read: Run, write: Run): Records {
  return {
    async get(collection, key) {
      const row = read((sql) => sql(`${SELECT} AND key = ?`).get(collection, key));
      return row && recordOf(row);
    },
    async list<T>(collection: string, after = 0) {
      return read((sql) => sql(`${SELECT} AND revision > ? ORDER BY key`).all(collection, after)).map(recordOf<T>);
    },
    async file(collection, key) {
      const text = "SELECT file FROM records WHERE collection = ? AND key = ?";
      return read((sql) => sql(text).get(collection, key))?.file ?? undefined;
    },
    async write(changes) {
      return write((sql) => {
        const advance = "UPDATE memory SET records_revision = records_revision + 1 RETURNING records_revision";
        const [{ records_revision: revision }] = sql(advance).all();
        for (const change of changes) apply(sql, change, revision);
        return revision;
      });
    },
  };
}
