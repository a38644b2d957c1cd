// The stored formats, and the steps between them. clients.ts and messages.ts are the two halves of the step to format 2.

import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { fileError } from "../../model/problem.ts";
import type { Sql, SqlAction } from "../database.ts";
import { createTables } from "../schema.ts";
import { separateClients } from "./clients.ts";
import { addMessageCodes } from "./messages.ts";

/**
 * Each step leads from the format of its index to the next. No memory at all is format 0, so a new memory takes the
 * same way as an old one. A step that has been released never changes.
 */
export const MIGRATIONS: SqlAction<void>[] = [createTables, toFormat2];

/** Format 2 has the tables of format 1, and other rules for what their records hold. */
async function toFormat2(sql: Sql): Promise<void> {
  await separateClients(sql);
  await addMessageCodes(sql);
}

/** These formats have the same tables, so a memory that cannot be written can still be read. */
const SAME_TABLES = [1, 2];

export async function readFormat(sql: Sql): Promise<number | undefined> {
  return (await sql.all<{ format: number }>("SELECT format FROM memory"))[0]?.format;
}

export function requireKnownFormat(name: string, format: number): void {
  if (format > MIGRATIONS.length) throw fileError(name, message("store.newer-format", { format }));
}

/** Whether a memory of this format must be migrated first. One that cannot be used at all is refused. */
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
 * For a SQLite memory that cannot be written. Read as they are, its records would show one client's rules and drafts to
 * all, so this connection gets a temporary copy of them that hides the stored table, and has the latest format.
 */
export async function migrateRecordsInTempTable(sql: Sql): Promise<void> {
  if ((await readFormat(sql)) !== 1) return;
  await sql.run("CREATE TEMP TABLE records AS SELECT * FROM records");
  await sql.run("CREATE INDEX temp.records_by_key ON records (collection, key)");
  await toFormat2(sql);
}
