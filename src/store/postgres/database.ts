import { setTimeout as sleep } from "node:timers/promises";
import { bareMessage, type Message, message } from "../../messages/index.ts";
import { DamageError, type FileError, fileError } from "../../model/problem.ts";
import { serialQueue } from "../../util/queue.ts";
import { type Connection, type Database, exists, first, type Sql, type SqlAction } from "../database.ts";
import { TABLES } from "../schema.ts";
import { type Address, QUEUE_SUFFIX } from "./address.ts";
import { isConnectionLost, Pool, sqlState } from "./pool.ts";

const ALL_TABLES = ["memory", ...TABLES];
/** SQLSTATEs: no right to write, a read-only server, a full disk. */
const CANNOT_WRITE: unknown[] = ["42501", "25006", "53100"];

/** A server that is set not to wait for its disk would acknowledge writes that a crash takes back. */
const TAKE_LOCK = `SELECT pg_advisory_xact_lock(hashtextextended($1, 0)),
  CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`;

/** Each has its own lock, so that their writers do not wait for each other. */
type Lock = "units" | "records" | "caches";

/** A memory in one schema of a PostgreSQL database. */
export class PostgresDatabase implements Database {
  readonly name: string;
  readonly sql: Sql;
  readonly #schema: string;
  readonly #pool: Pool;
  readonly #isReadOnly: boolean;
  /** Writers that wait here hold no connection, so readers always find one. */
  readonly #turns = { units: serialQueue(), records: serialQueue(), caches: serialQueue() };

  constructor(address: Address, isReadOnly: boolean) {
    this.name = address.name;
    this.#schema = address.schema;
    this.#pool = new Pool(address);
    this.sql = this.#pool.sql;
    this.#isReadOnly = isReadOnly;
  }

  write<T>(work: SqlAction<T>): Promise<T> {
    return this.#inTurn(["units"], work);
  }

  writeRecords<T>(work: SqlAction<T>): Promise<T> {
    return this.#inTurn(["records"], work);
  }

  writeAlone<T>(work: SqlAction<T>): Promise<T> {
    return this.#inTurn(["units", "caches", "records"], work);
  }

  async writeCache(work: SqlAction<void>): Promise<void> {
    if (this.#isReadOnly) return;
    await this.#inTurn(["caches"], work).catch((error) => {
      if (!CANNOT_WRITE.includes(sqlState(error))) throw error;
    });
  }

  session<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connectionOn = (sql: Sql): Connection => ({ sql, write: (step) => this.#locked(sql, ["units"], step) });
    return this.#pool.borrow((sql) => work(connectionOn(sql)), { isKept: false });
  }

  snapshot<T>(work: SqlAction<T>): Promise<T> {
    const read: SqlAction<T> = async (sql) => {
      // A table that is scrubbed after the snapshot was taken would look empty.
      await sql.run(`LOCK TABLE ${ALL_TABLES} IN ACCESS SHARE MODE`);
      return work(sql);
    };
    return this.#pool.borrow((sql) => this.#transaction(sql, "REPEATABLE READ READ ONLY", read));
  }

  integrity(): Promise<Message[]> {
    return checkIndexes(this.sql, this.#schema);
  }

  async scrub(table?: string): Promise<void> {
    for (const name of table ? [table] : TABLES)
      await this.writeAlone((sql) => rewrite(sql, [[name]]).then(() => sql.dialect.updateStatistics(sql, name)));
    if (!table) await scrubQueue(this.#schema, (work) => this.writeAlone(work));
  }

  async destroyIf(isUnwanted: SqlAction<boolean>): Promise<boolean> {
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

  #inTurn<T>(locks: readonly [Lock, ...Lock[]], work: SqlAction<T>): Promise<T> {
    return this.#turns[locks[0]](() => this.#pool.borrow((sql) => this.#locked(sql, locks, work)));
  }

  /** The locks are held until the commit is visible, and each statement after them sees all earlier writes. */
  #locked<T>(sql: Sql, locks: readonly Lock[], work: SqlAction<T>): Promise<T> {
    const names = locks.map((lock) => `precedent ${this.#schema} ${lock}`);
    return this.#transaction(sql, `READ COMMITTED ${this.#isReadOnly ? "READ ONLY" : ""}`, work, names);
  }

  async #transaction<T>(sql: Sql, mode: string, work: SqlAction<T>, locks: readonly string[] = []): Promise<T> {
    const begun = Promise.all([
      sql.run(`BEGIN ISOLATION LEVEL ${mode}`),
      ...locks.map((lock) => sql.run(TAKE_LOCK, lock)),
    ]);
    const result = await begun
      .then(() => work(sql))
      .catch(async (error) => {
        if (!isConnectionLost(error)) await sql.run("ROLLBACK");
        throw error;
      });
    await sql.run("COMMIT").catch((error: FileError) => {
      if (!isConnectionLost(error)) throw error;
      const reason = bareMessage(error.problem as Message);
      throw fileError(this.name, message("postgres.commit-unknown", { reason }), undefined, error.cause);
    });
    return result;
  }
}

const CHECKER = `SELECT pronamespace::regnamespace::text AS schema FROM pg_proc
  WHERE proname = 'bt_index_check' AND pronargs = 2 AND has_function_privilege(pg_proc.oid, 'EXECUTE')`;
const INDEXES = `SELECT pg_class.oid::int8 AS id FROM pg_class JOIN pg_am ON pg_am.oid = relam
  WHERE amname = 'btree' AND relkind = 'i' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = $1)`;

/** Checks each index against its table, where an administrator has installed PostgreSQL's `amcheck` for this role. */
async function checkIndexes(sql: Sql, schema: string): Promise<Message[]> {
  const checker = await first<{ schema: string }>(sql, CHECKER);
  if (!checker) return [];
  const findings: Message[] = [];
  for (const { id } of await sql.all<{ id: number }>(INDEXES, schema)) {
    await sql.run(`SELECT ${checker.schema}.bt_index_check($1::oid, true)`, id).catch((error) => {
      if (!(error instanceof DamageError)) throw error;
      findings.push(error.fault);
    });
  }
  return findings;
}

const LOCK_NOT_AVAILABLE = "55P03";
const MAX_TRIES = 500;

/**
 * Writes tables into new files, with only the rows that meet their conditions. VACUUM FULL would keep deleted rows for
 * as long as any older transaction in the database is open; emptying a table does not.
 */
async function rewrite(sql: Sql, tables: readonly [name: string, condition?: string][]): Promise<void> {
  for (const [at, [name, condition = "TRUE"]] of tables.entries())
    await sql.run(`CREATE TEMP TABLE remaining_${at} ON COMMIT DROP AS SELECT * FROM ${name} WHERE ${condition}`);
  await sql.run(`TRUNCATE ${tables.map(([name]) => name)}`);
  for (const [at, [name]] of tables.entries()) await sql.run(`INSERT INTO ${name} SELECT * FROM remaining_${at}`);
}

/** Leaves in the workers' queue only the documents of commands that are still running. */
async function scrubQueue(memorySchema: string, write: (work: SqlAction<void>) => Promise<void>): Promise<void> {
  const [steps, parcels, job] = ["steps", "parcels", "job"].map((name) => `"${memorySchema}${QUEUE_SUFFIX}".${name}`);
  const scrub: SqlAction<void> = async (sql) => {
    if (!(await exists(sql, "SELECT 1 WHERE to_regclass($1) IS NOT NULL", parcels!))) return;
    // Workers lock these in any order. Giving way before PostgreSQL looks for a deadlock spares their tasks.
    await sql.run(`SET LOCAL lock_timeout = 200; LOCK TABLE ${[steps, parcels, job]}`);
    await rewrite(sql, [
      [steps!, "owner IN (SELECT pid FROM pg_stat_activity)"],
      [parcels!, "step IN (SELECT id FROM remaining_0)"],
      [job!, "data->>'step' IN (SELECT id::text FROM remaining_0)"],
    ]);
  };
  for (let tries = 1; ; tries++) {
    try {
      return await write(scrub);
    } catch (error) {
      if (sqlState(error) !== LOCK_NOT_AVAILABLE || tries === MAX_TRIES) throw error;
      await sleep(100);
    }
  }
}
