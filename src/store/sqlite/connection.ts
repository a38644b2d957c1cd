import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { type Message, message, verbatim } from "../../messages/index.ts";
import { DamageError, type FileError, fileError } from "../../model/problem.ts";
import type { Connection, Dialect, Sql, SqlAction, Statement, Value } from "../database.ts";
import { insertions, restoredRows, stored } from "../values.ts";

/** Longer than it takes to publish the largest import. */
const LOCK_TIMEOUT_MS = 600_000;
const LONGEST_PAUSE_MS = 20;
const ROWS_AT_ONCE = 50;
const STATEMENTS_KEPT = 500;
/**
 * Less would let a power cut take back an acknowledged write: the driver syncs no commit to a log, FULL does not sync
 * the deletion of a journal, and macOS's plain fsync leaves the data in the drive's cache.
 */
const SETTINGS = `PRAGMA file.synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA file.secure_delete = ON;
  PRAGMA file.journal_size_limit = 64000000`;

interface Prepared {
  readonly statement: StatementSyncInstance;
  readonly columns: readonly string[];
}

/** SQLite's primary result codes. */
export const [BUSY, READ_ONLY, IO_ERROR, CORRUPT, FULL, CANNOT_OPEN, NO_DATABASE] = [5, 8, 10, 11, 13, 14, 26];
export const [CONSTRAINT, MISMATCH] = [19, 20];

const REASONS: Readonly<Record<number, Message>> = {
  [BUSY]: message("store.locked"),
  [READ_ONLY]: message("store.read-only"),
  [IO_ERROR]: message("store.disk-error"),
  [FULL]: message("store.disk-full"),
};

export interface ConnectionSettings {
  /** Whether writing starts a write-ahead log. */
  readonly mayLog?: boolean;
  /** Whether to go on where the file is cut short, or its list of tables is damaged. */
  readonly toleratesDamage?: boolean;
}

/** The driver gives no code where reading rows fails, only SQLite's text for it. */
const CODES_BY_TEXT: Readonly<Record<string, number>> = {
  "database is locked": BUSY,
  "attempt to write a readonly database": READ_ONLY,
  "disk I/O error": IO_ERROR,
  "database disk image is malformed": CORRUPT,
  "database or disk is full": FULL,
  "unable to open database file": CANNOT_OPEN,
};

export function resultCode(error: unknown): number | undefined {
  const { errcode, message } = ((error as Error).cause ?? error) as Error & { errcode?: number };
  return errcode ? errcode & 0xff : CODES_BY_TEXT[message];
}

const SQLITE: Dialect = {
  types: { integer: "INTEGER", text: "TEXT", bytes: "BLOB" },
  prefix: "file.",
  tableOptions: "STRICT",
  keyOnlyOptions: ", WITHOUT ROWID",
  longTextIndex: "",
  numbersIn: (value) => `SELECT value FROM json_each(${value})`,
  matches: "GLOB",
  pattern: (choices) => `*${choices.map((forms) => (/^[^*?[]$/u.test(forms) ? forms : `[${forms}]`)).join("")}*`,
  updateStatistics: async () => {},
};

export type Mode = "mode=rw" | "mode=ro" | "immutable=1";

/** No mode makes a file. A server's name goes into the path, since SQLite takes no host. */
export function fileUri(path: string, mode: Mode): string {
  const { host, pathname } = pathToFileURL(path);
  return `file://${host && `//${host}`}${pathname}?${mode}`;
}

/**
 * One handle on a memory file. Where SQLite would block the thread until a lock is free, this waits on a timer.
 *
 * The file is attached to an empty database as `file`. The driver cannot finalize statements, so closing a handle frees
 * its file only at some later garbage collection; detaching does so at once.
 */
export class SqliteConnection implements Sql, Connection {
  readonly dialect = SQLITE;
  readonly sql: Sql = this;
  readonly #name: string;
  readonly #uri: string;
  readonly #handle: DatabaseSyncInstance;
  readonly #statements = new Map<string, Prepared>();
  readonly #mayLog: boolean;
  #isAttached = false;
  #isSet = false;

  constructor(name: string, uri: string, { mayLog = false, toleratesDamage = false }: ConnectionSettings = {}) {
    this.#handle = new DatabaseSync(":memory:", { timeout: 0, defensive: !toleratesDamage });
    if (toleratesDamage) this.#handle.exec("PRAGMA writable_schema = ON");
    this.#mayLog = mayLog;
    this.#name = name;
    this.#uri = uri;
  }

  all<Row>(text: string, ...values: Value[]): Promise<Row[]> {
    return this.#whenFree(() => {
      const { statement, columns } = this.#prepared(text);
      return restoredRows<Row>(columns, statement.all(...values.map(stored)));
    });
  }

  run(text: string, ...values: Value[]): Promise<number> {
    return this.#whenFree(() => Number(this.#prepared(text).statement.run(...values.map(stored)).changes));
  }

  async runAll(statements: readonly Statement[]): Promise<void> {
    for (const statement of statements) await this.run(...statement);
  }

  async insert(table: string, columns: readonly string[], rows: readonly (readonly Value[])[]): Promise<void> {
    const insertAll = async (): Promise<void> => {
      // The driver looks for each numbered placeholder in a list of them all.
      for (const [text, values] of insertions(table, columns, rows, ROWS_AT_ONCE, () => "?"))
        await this.run(text, ...values);
    };
    await (this.#handle.isTransaction ? insertAll() : this.transaction("BEGIN", insertAll));
  }

  /** Pragmas act when they are prepared, so they are never kept as statements. */
  execute(text: string, isWanted?: () => boolean): Promise<void> {
    return this.#whenFree(() => this.#handle.exec(text), isWanted);
  }

  /** With a write-ahead log, readers and a writer never wait for each other. */
  async startLog(isWanted?: () => boolean): Promise<void> {
    if (this.#mayLog) await this.execute("PRAGMA file.journal_mode = WAL", isWanted);
  }

  /** `isWanted` can end the wait for the lock early. */
  async write<T>(work: SqlAction<T>, isWanted?: () => boolean): Promise<T> {
    await this.startLog(isWanted);
    return this.transaction("BEGIN IMMEDIATE", work, isWanted);
  }

  async transaction<T>(begin: string, work: SqlAction<T>, isWanted?: () => boolean): Promise<T> {
    await this.execute(begin, isWanted);
    try {
      const result = await work(this);
      await this.execute("COMMIT");
      return result;
    } catch (error) {
      if (this.#handle.isOpen && this.#handle.isTransaction) this.#handle.exec("ROLLBACK");
      throw error;
    }
  }

  /** Moves the log into the file and empties it, as soon as no reader needs it. */
  emptyLog(): Promise<void> {
    return this.#whenFree(() => {
      const [{ busy }] = this.#handle.prepare("PRAGMA file.wal_checkpoint(TRUNCATE)").all();
      if (busy) throw new Error("database is locked");
    });
  }

  close(): void {
    if (!this.#handle.isOpen) return;
    if (this.#handle.isTransaction) this.#handle.exec("ROLLBACK");
    // Changing where temporary tables are kept deletes them, and their file.
    this.#handle.exec(`PRAGMA temp_store = MEMORY; ${this.#isAttached ? "DETACH file" : ""}`);
    this.#handle.close();
  }

  #prepared(text: string): Prepared {
    const known = this.#statements.get(text);
    if (known) return known;
    const statement = this.#handle.prepare(text.replace(/\$(?=\d)/g, "?"));
    statement.setReturnArrays(true);
    const prepared = { statement, columns: statement.columns().map(({ name }) => name) };
    if (this.#statements.size === STATEMENTS_KEPT) this.#statements.clear();
    this.#statements.set(text, prepared);
    return prepared;
  }

  async #whenFree<T>(attempt: () => T, isWanted = (): boolean => true): Promise<T> {
    for (let [pause, waited] = [1, 0]; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        if (!this.#isAttached) this.#handle.exec(`ATTACH '${this.#uri.replaceAll("'", "''")}' AS file`);
        this.#isAttached = true;
        if (!this.#isSet) this.#handle.exec(SETTINGS);
        this.#isSet = true;
        return attempt();
      } catch (error) {
        if (resultCode(error) !== BUSY || waited >= LOCK_TIMEOUT_MS || !isWanted()) throw this.#failure(error);
      }
      await sleep(pause);
      waited += pause;
    }
  }

  #failure(error: unknown): FileError {
    const [code = 0, given] = [resultCode(error), verbatim((error as Error).message)];
    if (code === CORRUPT) return new DamageError(this.#name, given, { cause: error });
    return fileError(this.#name, REASONS[code] ?? given, undefined, error);
  }
}

export async function withConnection<T>(
  name: string,
  uri: string,
  work: (connection: SqliteConnection) => Promise<T>,
  settings?: ConnectionSettings,
): Promise<T> {
  const connection = new SqliteConnection(name, uri, settings);
  try {
    return await work(connection);
  } finally {
    connection.close();
  }
}
