import { crc32 } from "node:zlib";
import { message } from "../messages/index.ts";
import { type ClientScope, isVisible } from "../model/client.ts";
import { ConflictError } from "../model/problem.ts";
import { first, type Sql, type Statement } from "./database.ts";
import { registerClients } from "./sql/clients.ts";
import type { Write } from "./sql/write.ts";
import { clientKeyColumn } from "./unit-row.ts";
import { fromJson } from "./values.ts";

/** Something that a memory keeps beside its units, such as a document in work or learned penalties. */
export interface StoredRecord<T = unknown> {
  readonly key: string;
  /** Erasing this client deletes the record. */
  readonly client?: string;
  /** The number of the write that last touched it. Those numbers only grow. */
  readonly revision: number;
  readonly value: T;
}

export interface RecordChange {
  readonly collection: string;
  readonly key: string;
  /**
   * The owner. Through a `Memory`, it defaults to the scope's client. Null marks a record that holds no client's text.
   */
  readonly client?: string | null;
  /** Any JSON value. Without one, the record is deleted. */
  readonly value?: unknown;
  /** A file that belongs to the record. Without one, the stored file stays. */
  readonly file?: Uint8Array;
  /** The revision that the writer last saw, or 0 for "no such record yet". */
  readonly expected?: number;
}

export interface Records {
  get<T>(collection: string, key: string): Promise<StoredRecord<T> | undefined>;
  /** In the order of their keys' code points. With `after`, only those written since that revision. */
  list<T>(collection: string, after?: number): Promise<StoredRecord<T>[]>;
  file(collection: string, key: string): Promise<Uint8Array | undefined>;
  /**
   * Writes all or nothing, and returns the new revision. Throws a `ConflictError` if a record is not at its `expected`
   * one.
   */
  write(changes: readonly RecordChange[]): Promise<number>;
}

interface RecordRow {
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

function recordOf<T>({ key, client, revision, value }: RecordRow): StoredRecord<T> {
  return { key, ...(client !== null && { client }), revision, value: fromJson(value) };
}

async function requireExpected(sql: Sql, { collection, key, expected }: RecordChange): Promise<void> {
  if (expected === undefined) return;
  const stored = await first<RecordRow>(sql, `SELECT revision ${THE_RECORD}`, collection, key);
  if (expected !== (stored?.revision ?? 0)) throw new ConflictError(message("store.record-changed"));
}

function statementOf(change: RecordChange, revision: number): Statement {
  const { collection, key, client, value, file = null } = change;
  if (value === undefined) return [`DELETE ${THE_RECORD}`, collection, key];
  const content = [JSON.stringify(value), file, file && crc32(file)];
  return [PUT, collection, key, client ?? null, clientKeyColumn(client ?? undefined), revision, ...content];
}

async function writeRecords({ sql, counters }: Write, changes: readonly RecordChange[]): Promise<number> {
  const revision = ++counters.records_revision;
  await Promise.all(changes.map((change) => requireExpected(sql, change)));
  await sql.runAll(changes.map((change) => statementOf(change, revision)));
  const kept = changes.filter(({ value }) => value !== undefined);
  await registerClients(sql, kept);
  return revision;
}

export function recordsIn(sql: Sql, writing: <T>(work: (write: Write) => Promise<T>) => Promise<T>): Records {
  return {
    async get<T>(collection: string, key: string) {
      const row = await first<RecordRow>(sql, `SELECT ${COLUMNS} ${THE_RECORD}`, collection, key);
      return row && recordOf<T>(row);
    },
    async list<T>(collection: string, after = 0) {
      const later = `SELECT ${COLUMNS} FROM records WHERE collection = $1 AND revision > $2 ORDER BY key`;
      return (await sql.all<RecordRow>(later, collection, after)).map(recordOf<T>);
    },
    async file(collection, key) {
      const row = await first<{ file: Uint8Array | null }>(sql, `SELECT file ${THE_RECORD}`, collection, key);
      return row?.file ?? undefined;
    },
    write: (changes) => writing((write) => writeRecords(write, changes)),
  };
}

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
