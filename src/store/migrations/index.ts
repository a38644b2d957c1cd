// The stored formats, and the steps between them. clients.ts and messages.ts are the two halves of the step to format 2.

import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { fileError } from "../../model/problem.ts";
import type { Sql, SqlAction } from "../database.ts";
import { createTables } from "../schema.ts";
import { separateClients } from "./clients.ts";
import { addMessageCodes } from "./messages.ts";

/**
 * Step `n` migrates format `n` to format `n + 1`. An empty database is format 0, so a new memory is made by running all
 * the steps. A released step never changes, and that includes the tables in schema.ts.
 */
export const MIGRATIONS: SqlAction<void>[] = [createTables, toFormat2];

/** Format 2 has the tables of format 1, and other rules for what their records hold. */
async function toFormat2(sql: Sql): Promise<void> {
  await separateClients(sql);
  await addMessageCodes(sql);
}

/**
 * The formats that have the same tables as each other. A read-only memory cannot be migrated, but can still be read if
 * its format and the latest are both listed. Add a new format here only if its step changes no table.
 */
const SAME_TABLES = [1, 2];

export async function readFormat(sql: Sql): Promise<number | undefined> {
  return (await sql.all<{ format: number }>("SELECT format FROM memory"))[0]?.format;
}

export function requireKnownFormat(name: string, format: number): void {
  if (format > MIGRATIONS.length) throw fileError(name, message("store.newer-format", { format }));
}

/** Returns whether a memory must be migrated before use. Throws if it is too new, or is too old and read-only. */
export function checkMigrationNeeded(name: string, format: number, isReadOnly: boolean): boolean {
  requireKnownFormat(name, format);
  if (format === MIGRATIONS.length) return false;
  if (!isReadOnly) return true;
  if (SAME_TABLES.includes(format) && SAME_TABLES.includes(MIGRATIONS.length)) return false;
  throw fileError(name, message("store.older-format", { format }));
}

/** Runs inside the caller's transaction, so that a memory has either its old format or the latest. */
export async function migrate(sql: Sql, format: number, languages?: LanguagePair): Promise<void> {
  for (const step of MIGRATIONS.slice(format)) await step(sql);
  await sql.run("UPDATE memory SET format = $1", MIGRATIONS.length);
  if (format === 0)
    await sql.run("UPDATE memory SET source_language = $1, target_language = $2", languages!.from, languages!.to);
}

/**
 * Migrates the records of a read-only SQLite memory, for this connection only. Format 1's records would show one
 * client's rules and drafts to all. So they are copied to a temporary table of the same name, which hides the stored
 * one, and the copy is migrated.
 */
export async function migrateRecordsInTempTable(sql: Sql): Promise<void> {
  if ((await readFormat(sql)) !== 1) return;
  await sql.run("CREATE TEMP TABLE records AS SELECT * FROM records");
  await sql.run("CREATE INDEX temp.records_by_key ON records (collection, key)");
  await toFormat2(sql);
}
