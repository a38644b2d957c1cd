import PgBoss from "pg-boss";
import { message } from "../messages/index.ts";
import { isUrl, locationName } from "../model/location.ts";
import { UsageError } from "../model/problem.ts";
import { exists, type Sql, type Value } from "../store/database.ts";
import { parseAddress, QUEUE_SUFFIX } from "../store/postgres/address.ts";
import { Pool } from "../store/postgres/pool.ts";

export const TASKS = "tasks";
export const ATTEMPTS = 3;

// A step is a task with its shared value, and a parcel is a batch of its inputs.
// pg-boss holds only the order and the attempts. The documents lie in unlogged tables, so they reach no log or replica.
// A process is known by its connection, which ends when it does: nobody needs a heartbeat to be seen alive.
const TABLES = `
  CREATE UNLOGGED TABLE steps (id uuid PRIMARY KEY, owner int NOT NULL, task text NOT NULL, release text NOT NULL,
    shared bytea NOT NULL);
  CREATE UNLOGGED TABLE parcels (id uuid PRIMARY KEY, step uuid NOT NULL REFERENCES steps ON DELETE CASCADE,
    place int NOT NULL, worker int, input bytea, output bytea)`;

/** The server then notices within half a minute that a machine has vanished. What a crash loses is done again. */
const SETTINGS = `SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4;
  SET tcp_user_timeout = 30000; SET synchronous_commit = off`;

export const isGone = (pid: string): string => `${pid} NOT IN (SELECT pid FROM pg_stat_activity)`;

/** The queue that lies beside a memory, through one connection. */
export class Queue {
  readonly sql: Sql;
  readonly boss: PgBoss;
  /** The name under which its workers are connected. */
  readonly workerName: string;

  constructor(sql: Sql, schema: string) {
    const executeSql = async (text: string, values: Value[] = []): Promise<{ rows: unknown[] }> => ({
      rows: await sql.all(text, ...values),
    });
    this.sql = sql;
    this.boss = new PgBoss({ db: { executeSql }, schema, supervise: false, schedule: false });
    this.workerName = `precedent worker ${schema}`;
  }

  /** Makes the queue where there is none. */
  async start(): Promise<void> {
    const { sql, boss } = this;
    await sql.run(SETTINGS);
    await sql.run("SELECT pg_advisory_lock(hashtextextended($1, 0))", this.workerName);
    await boss.start();
    await boss.createQueue(TASKS, { name: TASKS, retryLimit: ATTEMPTS - 1 });
    if (!(await exists(sql, "SELECT 1 WHERE to_regclass('parcels') IS NOT NULL"))) await sql.run(TABLES);
    await sql.run("SELECT pg_advisory_unlock_all()");
    await this.sweep();
  }

  async transaction<T>(work: () => Promise<T>): Promise<T> {
    await this.sql.run("BEGIN");
    const result = await work().catch(async (error) => {
      await this.sql.run("ROLLBACK");
      throw error;
    });
    await this.sql.run("COMMIT");
    return result;
  }

  hasWorkers(): Promise<boolean> {
    const connected = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1";
    return exists(this.sql, connected, this.workerName);
  }

  /** Removes the steps of commands that have ended, and this one, with their documents and tasks. */
  async sweep(step?: string): Promise<void> {
    await this.sql.run(`DELETE FROM steps WHERE id = $1 OR ${isGone("owner")}`, step ?? null);
    await this.sql.run("DELETE FROM job WHERE data->>'step' NOT IN (SELECT id::text FROM steps)");
  }
}

export async function withQueue<T>(location: string, work: (queue: Queue) => Promise<T>): Promise<T> {
  if (!isUrl(location)) throw new UsageError(message("workers.address-is-file", { location: locationName(location) }));
  const address = parseAddress(location, QUEUE_SUFFIX);
  const pool = new Pool(address);
  const use = async (sql: Sql): Promise<T> => {
    const queue = new Queue(sql, address.schema);
    try {
      await queue.start();
      return await work(queue);
    } finally {
      await queue.boss.stop({ graceful: false });
    }
  };
  try {
    return await pool.borrow(use, { isKept: false });
  } finally {
    await pool.end();
  }
}
