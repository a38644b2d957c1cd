import { closeSync, existsSync, mkdirSync, openSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { LanguagePair } from "../../model/language-tag.ts";
import { FileError } from "../../model/problem.ts";
import { type Access, type Database, NO_MEMORY, type Sql } from "../database.ts";
import { createTables, FORMAT_VERSION, newerFormat } from "../schema.ts";
import { CANNOT_OPEN, fileUri, type Mode, READ_ONLY, resultCode, SqliteConnection } from "./connection.ts";
import { SqliteDatabase } from "./database.ts";

/** "Prec", in the header of every memory file. */
const APPLICATION_ID = 0x50726563;

const READER_CACHE_KIB = 32_000;

export function isFileAbsent(path: string): boolean {
  return !existsSync(path) || (statSync(path).isFile() && statSync(path).size === 0);
}

async function header(sql: Sql, field: "application_id" | "user_version"): Promise<number> {
  return (await sql.all<Record<string, number>>(`PRAGMA file.${field}`))[0]![field]!;
}

/** Without a log, so that a file is either empty or a whole memory. */
async function create(path: string, languages: LanguagePair): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, "a", 0o600));
  const connection = new SqliteConnection(path, fileUri(realpathSync(path), "mode=rw"));
  try {
    await connection.execute("PRAGMA file.page_size = 8192");
    await connection.transaction("BEGIN IMMEDIATE", async (sql) => {
      // Another process may have got there first.
      if ((await header(sql, "application_id")) === APPLICATION_ID) return;
      await connection.execute(
        `PRAGMA file.application_id = ${APPLICATION_ID}; PRAGMA file.user_version = ${FORMAT_VERSION}`,
      );
      await createTables(sql, languages, "file.");
    });
  } finally {
    connection.close();
  }
}

async function checked(name: string, path: string, mode: Mode): Promise<Database> {
  const database = new SqliteDatabase(name, path, mode);
  try {
    if ((await header(database.sql, "application_id")) !== APPLICATION_ID)
      throw new FileError({ file: name, message: "this is not a Precedent memory" });
    const format = await header(database.sql, "user_version");
    if (format > FORMAT_VERSION) throw newerFormat(name, format);
    await database.sql.run(`PRAGMA file.cache_size = -${READER_CACHE_KIB}`);
    return database;
  } catch (error) {
    database.release();
    throw error;
  }
}

/** Opens a memory file. Any other file is refused untouched. */
export async function openSqlite(name: string, { create: languages, readOnly = false }: Access): Promise<Database> {
  const isNew = isFileAbsent(name);
  if (isNew && !languages) throw new FileError({ file: name, message: NO_MEMORY });
  try {
    if (isNew && languages) await create(name, languages);
    const path = realpathSync(name);
    return await checked(name, path, readOnly ? "mode=ro" : "mode=rw").catch((error) => {
      // A file that was copied while in use asks for a log, which a read-only folder has no room for.
      const code = resultCode(error);
      if ((code !== READ_ONLY && code !== CANNOT_OPEN) || existsSync(`${path}-wal`) || existsSync(`${path}-journal`))
        throw error;
      return checked(name, path, "immutable=1");
    });
  } catch (error) {
    if (error instanceof FileError && !error.cause) throw error;
    const cause = ((error as Error).cause ?? error) as Error;
    throw new FileError(
      { file: name, message: `cannot be opened as a Precedent memory (${cause.message})` },
      { cause },
    );
  }
}
