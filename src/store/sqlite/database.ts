import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { isInSyncedFolder, isOnNetworkDrive } from "../../io/places.ts";
import { type Message, message, verbatim } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import { serialQueue } from "../../util/queue.ts";
import type { Connection, Database, Sql, SqlAction } from "../database.ts";
import {
  BUSY,
  CANNOT_OPEN,
  type ConnectionSettings,
  FULL,
  fileUri,
  IO_ERROR,
  type Mode,
  READ_ONLY,
  resultCode,
  SqliteConnection,
  withConnection,
} from "./connection.ts";

const CANNOT_WRITE: unknown[] = [BUSY, READ_ONLY, IO_ERROR, FULL, CANNOT_OPEN];
const CACHE_TIMEOUT_AT_CLOSE_MS = 2000;
const QUIET_MS = 1000;
const MAX_FINDINGS = 5;
/** An import needs room for the index of fingerprints, which is written in no order, and is a small part of its rows. */
const IMPORT_CACHE = { shareOfRows: 1 / 4, leastKib: 8000, mostKib: 256_000 };

const never = (): boolean => false;

function passOverIfUnwritable(error: unknown): void {
  if (!CANNOT_WRITE.includes(resultCode(error))) throw error;
}

async function sizeInKib(sql: Sql, schema: "file" | "temp"): Promise<number> {
  const size = "SELECT page_count * page_size / 1024 AS kib FROM pragma_page_count($1), pragma_page_size($1)";
  return (await sql.all<{ kib: number }>(size, schema))[0]!.kib;
}

/** A memory file. It has a write-ahead log from its first write until its last user closes it, and is one file at rest. */
export class SqliteDatabase implements Database {
  readonly name: string;
  readonly sql: Sql;
  readonly #path: string;
  readonly #uri: string;
  readonly #settings: ConnectionSettings;
  readonly #reader: SqliteConnection;
  readonly #isReadOnly: boolean;
  readonly #inTurn = serialQueue();
  #writer: SqliteConnection | undefined;
  #checkpoint: NodeJS.Timeout | undefined;
  #closedAt: number | undefined;

  constructor(name: string, path: string, mode: Mode) {
    this.name = name;
    this.#path = path;
    this.#uri = fileUri(path, mode);
    this.#settings = { mayLog: mayHaveLog(path) };
    this.#reader = new SqliteConnection(name, this.#uri, this.#settings);
    this.sql = this.#reader;
    this.#isReadOnly = mode !== "mode=rw";
  }

  write<T>(work: SqlAction<T>): Promise<T> {
    return this.#withWriter((writer) => writer.write(work));
  }

  writeRecords<T>(work: SqlAction<T>): Promise<T> {
    return this.write(work);
  }

  writeAlone<T>(work: SqlAction<T>): Promise<T> {
    return this.write(work);
  }

  async writeCache(work: SqlAction<void>): Promise<void> {
    if (this.#isReadOnly) return;
    const isWanted = (): boolean => Date.now() - (this.#closedAt ?? Date.now()) < CACHE_TIMEOUT_AT_CLOSE_MS;
    // A cache can be made again, so a memory on a read-only disk still serves.
    const written = this.#withWriter((writer) => writer.write(work, isWanted)).catch(passOverIfUnwritable);
    // A write that finds the lock free ends before the event loop turns.
    await Promise.race([written, setImmediate()]);
  }

  session<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.#withOwnConnection(async (connection) => {
      await connection.execute(`PRAGMA temp.cache_size = -16000; PRAGMA temp.journal_mode = MEMORY;
        PRAGMA temp.secure_delete = OFF`);
      const write: Connection["write"] = async (action) => {
        const { shareOfRows, leastKib, mostKib } = IMPORT_CACHE;
        const wanted = shareOfRows * ((await sizeInKib(connection, "file")) + (await sizeInKib(connection, "temp")));
        await connection.execute(`PRAGMA file.cache_size = -${Math.round(Math.min(mostKib, leastKib + wanted))}`);
        return connection.write(action);
      };
      return work({ sql: connection, write });
    });
  }

  snapshot<T>(work: SqlAction<T>): Promise<T> {
    return this.#withOwnConnection(async (connection) => {
      // Without a log, writers would wait until the reading is over.
      await connection.startLog().catch(passOverIfUnwritable);
      return connection.transaction("BEGIN", work);
    });
  }

  async integrity(): Promise<Message[]> {
    const rows = await this.sql.all<{ integrity_check: string }>(`PRAGMA file.integrity_check(${MAX_FINDINGS})`);
    return rows
      .flatMap((row) => row.integrity_check.split("\n"))
      .filter((line) => !/^ok$|^\*\*\*/.test(line))
      .map(verbatim);
  }

  /** Deleting zeroes a row, but not the copies that splitting pages left behind, nor those in the log. */
  scrub(table?: string): Promise<void> {
    return this.#withWriter(async (writer) => {
      if (table === undefined) await writer.execute("VACUUM file");
      await writer.emptyLog();
    });
  }

  async destroyIf(isUnwanted: SqlAction<boolean>): Promise<boolean> {
    await this.close();
    const remove = (): Promise<boolean> => rm(this.#path).then(() => true, never);
    // A log that is still there is somebody else's. Whoever writes after the lock is told that the file has gone.
    const removeUnderLock: SqlAction<boolean | "in use"> = async (sql) =>
      !existsSync(`${this.#path}-wal`) && (await isUnwanted(sql)) && ((await remove()) || "in use");
    const outcome = await withConnection(this.name, fileUri(this.#path, "mode=rw"), (last) =>
      last.transaction("BEGIN EXCLUSIVE", removeUnderLock),
    );
    // Windows deletes a file only once nobody has it open.
    return outcome === "in use" ? remove() : outcome;
  }

  async close(): Promise<void> {
    this.#closedAt ??= Date.now();
    await this.#inTurn(async () => {
      clearTimeout(this.#checkpoint);
      this.release();
      await this.#endLog();
    });
  }

  /** Closes the file without changing it. */
  release(): void {
    this.#reader.close();
    this.#writer?.close();
  }

  /**
   * Turns the write-ahead log off. That fails if the file is read-only, or if another process has it open; the last one
   * to close it then does this.
   */
  async #endLog(): Promise<void> {
    await withConnection(this.name, fileUri(this.#path, "mode=rw"), (last) =>
      last.execute("PRAGMA file.journal_mode = DELETE", never).catch(never),
    );
  }

  async #withWriter<T>(work: (writer: SqliteConnection) => Promise<T>): Promise<T> {
    this.#requireOpen();
    return this.#inTurn(async () => {
      this.#writer ??= new SqliteConnection(this.name, this.#uri, this.#settings);
      const writer = this.#writer;
      const result = await work(writer);
      // Once it is quiet, the file alone holds everything, for whoever copies it after a crash without its log.
      const checkpoint = (): Promise<void> => writer.execute("PRAGMA file.wal_checkpoint(PASSIVE)", never);
      clearTimeout(this.#checkpoint);
      this.#checkpoint = setTimeout(() => this.#inTurn(checkpoint).catch(never), QUIET_MS).unref();
      return result;
    });
  }

  async #withOwnConnection<T>(work: (connection: SqliteConnection) => Promise<T>): Promise<T> {
    this.#requireOpen();
    return withConnection(this.name, this.#uri, work, this.#settings);
  }

  #requireOpen(): void {
    if (this.#closedAt !== undefined) throw fileError(this.name, message("store.closed"));
  }
}

/**
 * A write-ahead log is kept in order through shared RAM, so two machines that used one would damage the file. A sync
 * program would carry the file and its log away at different moments. Without a log, a journal lasts only for a write.
 */
const mayHaveLog = (path: string): boolean => !isOnNetworkDrive(path) && !isInSyncedFolder(path);
