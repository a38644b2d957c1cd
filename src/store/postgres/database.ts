import { FileError } from "../../model/problem.ts";
import { type Connection, type Database, inTurn, type Sql, type Work } from "../database.ts";
import { TABLES } from "../schema.ts";
import type { Address } from "./address.ts";
import { checkIndexes } from "./amcheck.ts";
import { isConnectionLost, Pool, sqlState } from "./pool.ts";
import { rewrite, scrubQueue } from "./scrub.ts";

const ALL_TABLES = ["memory", ...TABLES];
/** SQLSTATEs: no right to write, a read-only server, a full disk. */
const CANNOT_WRITE: unknown[] = ["42501", "25006", "53100"];

/** A server that is set not to wait for its disk would acknowledge writes that a crash takes back. */
const TAKE_LOCK = `SELECT pg_advisory_xact_lock(hashtextextended($1, 0)),
  CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`;

/** Writers of units take turns, and writers of caches do so apart from them. */
type Lock = "units" | "caches";

/** A memory in one schema of a PostgreSQL database. */
export class PostgresDatabase implements Database {
  readonly name: string;
  readonly sql: Sql;
  readonly #schema: string;
  readonly #pool: Pool;
  readonly #isReadOnly: boolean;
  /** Writers that wait here hold no connection, so readers always find one. */
  readonly #turns = { units: inTurn(), caches: inTurn() };

  constructor(address: Address, isReadOnly: boolean) {
    this.name = address.name;
    this.#schema = address.schema;
    this.#pool = new Pool(address);
    this.sql = this.#pool.sql;
    this.#isReadOnly = isReadOnly;
  }

  write<T>(work: Work<T>): Promise<T> {
    return this.#inTurn(["units"], work);
  }

  writeAlone<T>(work: Work<T>): Promise<T> {
    return this.#inTurn(["units", "caches"], work);
  }

  async writeCache(work: Work<void>): Promise<void> {
    if (this.#isReadOnly) return;
    await this.#inTurn(["caches"], work).catch((error) => {
      if (!CANNOT_WRITE.includes(sqlState(error))) throw error;
    });
  }

  session<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connectionOn = (sql: Sql): Connection => ({ sql, write: (step) => this.#locked(sql, ["units"], step) });
    return this.#pool.borrow((sql) => work(connectionOn(sql)), { isKept: false });
  }

  snapshot<T>(work: Work<T>): Promise<T> {
    const read: Work<T> = async (sql) => {
      // A table that is scrubbed after the snapshot was taken would look empty.
      await sql.run(`LOCK TABLE ${ALL_TABLES} IN ACCESS SHARE MODE`);
      return work(sql);
    };
    return this.#pool.borrow((sql) => this.#transaction(sql, "REPEATABLE READ READ ONLY", read));
  }

  integrity(): Promise<string[]> {
    return checkIndexes(this.sql, this.#schema);
  }

  async scrub(table?: string): Promise<void> {
    for (const name of table ? [table] : TABLES)
      await this.writeAlone((sql) => rewrite(sql, [[name]]).then(() => sql.dialect.measure(sql, name)));
    if (!table) await scrubQueue(this.#schema, (work) => this.writeAlone(work));
  }

  async destroyIf(isUnwanted: Work<boolean>): Promise<boolean> {
    try {
      return await this.writeAlone(async (sql) => {
        if (!(await isUnwanted(sql))) return false;
        await sql.run(`DROP TABLE ${ALL_TABLES}`);
        return true;
      });
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    for (const turn of Object.values(this.#turns)) await turn(async () => {});
    await this.#pool.end();
  }

  #inTurn<T>(locks: readonly [Lock, ...Lock[]], work: Work<T>): Promise<T> {
    return this.#turns[locks[0]](() => this.#pool.borrow((sql) => this.#locked(sql, locks, work)));
  }

  /** The locks are held until the commit is visible, and each statement after them sees all earlier writes. */
  #locked<T>(sql: Sql, locks: readonly Lock[], work: Work<T>): Promise<T> {
    return this.#transaction(sql, `READ COMMITTED ${this.#isReadOnly ? "READ ONLY" : ""}`, async () => {
      for (const lock of locks) await sql.run(TAKE_LOCK, `precedent ${this.#schema} ${lock}`);
      return work(sql);
    });
  }

  async #transaction<T>(sql: Sql, mode: string, work: Work<T>): Promise<T> {
    await sql.run(`BEGIN ISOLATION LEVEL ${mode}`);
    const result = await work(sql).catch(async (error) => {
      if (!isConnectionLost(error)) await sql.run("ROLLBACK");
      throw error;
    });
    await sql.run("COMMIT").catch((error: FileError) => {
      if (!isConnectionLost(error)) throw error;
      const message = `${error.problem.message}; look whether the last change was saved`;
      throw new FileError({ file: this.name, message }, { cause: error.cause });
    });
    return result;
  }
}
