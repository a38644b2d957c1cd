// A memory in a PostgreSQL schema. This file opens, makes and migrates one; database.ts has its locks and erasure,
// pool.ts the driver, and address.ts the reading of an address with its TLS settings.

import { message } from "../../messages/index.ts";
import { DamageError, fileError } from "../../model/problem.ts";
import { type Access, closing, type Database, exists, first, type Sql } from "../database.ts";
import { checkMigrationNeeded, migrate, readFormat } from "../migrations/index.ts";
import { type Address, parseAddress } from "./address.ts";
import { PostgresDatabase } from "./database.ts";

const IN_SCHEMA = "JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE nspname = $1";

const hasTables = (sql: Sql, { schema }: Address): Promise<boolean> =>
  exists(sql, `SELECT 1 FROM pg_class ${IN_SCHEMA}`, schema);

/** The planner's statistics keep samples of a column's values, which `erase` could not reach. */
async function keepTextOutOfStatistics(sql: Sql, { schema }: Address): Promise<void> {
  const columns = await sql.all<{ relname: string; attname: string }>(
    `SELECT relname, attname FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid ${IN_SCHEMA}
    AND relkind = 'r' AND atttypid IN ('text'::regtype, 'bytea'::regtype) AND attname NOT IN ('status', 'fingerprint')`,
    schema,
  );
  const changes = columns.map(({ relname, attname }) => `ALTER TABLE ${relname} ALTER ${attname} SET STATISTICS 0`);
  await sql.run(changes.join(";"));
}

async function prepareSchema(sql: Sql, address: Address): Promise<void> {
  const { server_encoding } = (await first<{ server_encoding: string }>(sql, "SHOW server_encoding"))!;
  if (server_encoding !== "UTF8")
    throw fileError(address.name, message("postgres.encoding", { encoding: server_encoding }));
  // A schema that an administrator has made needs no right to make one.
  if (!(await exists(sql, "SELECT 1 FROM pg_namespace WHERE nspname = $1", address.schema)))
    await sql.run(`CREATE SCHEMA "${address.schema}"`);
}

/** 0 where there is no memory yet. */
async function readSchemaFormat(sql: Sql, address: Address): Promise<number> {
  const { name, schema } = address;
  if (!(await hasTables(sql, address))) return 0;
  const isMemory = `SELECT 1 FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid ${IN_SCHEMA}
    AND relname = 'memory' AND attname = 'format'`;
  if (!(await exists(sql, isMemory, schema))) throw fileError(name, message("postgres.not-a-memory", { schema }));
  const format = await readFormat(sql);
  if (!format) throw new DamageError(name, message("damage.format"));
  return format;
}

async function bringUpToDate(sql: Sql, address: Address, { create: languages }: Access): Promise<void> {
  const format = await readSchemaFormat(sql, address);
  // Another process may have got there first.
  if (!checkMigrationNeeded(address.name, format, false)) return;
  if (format === 0) await prepareSchema(sql, address);
  await migrate(sql, format, languages);
  await keepTextOutOfStatistics(sql, address);
  // PostgreSQL would take a second to compress a large cache, and as long again for each server that loads it.
  await sql.run("ALTER TABLE caches ALTER bytes SET STORAGE EXTERNAL");
}

export async function isSchemaEmpty(url: string): Promise<boolean> {
  const address = parseAddress(url);
  const database = new PostgresDatabase(address, true);
  return !(await closing(database, () => hasTables(database.sql, address)));
}

/** Opens a memory in PostgreSQL. A schema that holds anything else is refused untouched. */
export async function openPostgres(url: string, access: Access): Promise<Database> {
  const address = parseAddress(url);
  const database = new PostgresDatabase(address, access.readOnly === true);
  try {
    const format = await readSchemaFormat(database.sql, address);
    if (format === 0 && !access.create) throw fileError(address.name, message("store.none"));
    if (checkMigrationNeeded(address.name, format, access.readOnly === true))
      await database.writeAlone((sql) => bringUpToDate(sql, address, access));
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
