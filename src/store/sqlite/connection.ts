import { closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import type { LanguagePair } from "../../model/language-tag.ts";
import { FileError } from "../../model/problem.ts";
import { APPLICATION_ID, FORMAT_VERSION, SCHEMA } from "./schema.ts";

export type Database = DatabaseSyncInstance;

export interface Access {
  /** Makes a memory of these languages where there is none. */
  readonly create?: LanguagePair;
  readonly readOnly?: boolean;
}

const WAIT_FOR_OTHER_WRITER_MS = 60_000;

export function transaction<T>(database: Database, work: () => T): T {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

function pragma(database: Database, name: string): number {
  return Number(database.prepare(`PRAGMA ${name}`).get()[name]);
}

function createSchema(database: Database, { from, to }: LanguagePair): void {
  transaction(database, () => {
    // Another process may have got there first.
    if (pragma(database, "application_id") === APPLICATION_ID) return;
    database.exec(SCHEMA);
    database.prepare("INSERT INTO memory (source_language, target_language) VALUES (?, ?)").run(from, to);
  });
}

export function isFileAbsent(path: string): boolean {
  return !existsSync(path) || (statSync(path).isFile() && statSync(path).size === 0);
}

/** Opens a memory file. Any other file is refused untouched. */
export function connect(path: string, { create: languages, readOnly = false }: Access): Database {
  const refuse = (message: string, cause?: unknown): never => {
    throw new FileError({ file: path, message }, { cause });
  };
  const isNew = isFileAbsent(path);
  if (isNew && !languages)
    refuse("there is no memory here; make one with `precedent import`, or name yours with --memory");
  let database: Database | undefined;
  try {
    if (isNew) {
      mkdirSync(dirname(path), { recursive: true });
      closeSync(openSync(path, "a", 0o600));
    }
    // The default rollback journal keeps a memory one file, which opens from a read-only folder too.
    database = new DatabaseSync(resolve(path), { readOnly, timeout: WAIT_FOR_OTHER_WRITER_MS });
    database.exec("PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON");
    // Each staged unit is a transaction of its own in the temporary database.
    database.exec("PRAGMA temp.journal_mode = MEMORY");
    if (isNew && languages) createSchema(database, languages);
    if (pragma(database, "application_id") !== APPLICATION_ID) refuse("this is not a Precedent memory");
    const version = pragma(database, "user_version");
    if (version > FORMAT_VERSION) refuse(`this memory has format ${version}, which needs a newer Precedent`);
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof FileError) throw error;
    return refuse(`cannot be opened as a Precedent memory (${(error as Error).message})`, error);
  }
}
