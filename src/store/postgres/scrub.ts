import { setTimeout as sleep } from "node:timers/promises";
import { exists, type Sql, type Work } from "../database.ts";
import { QUEUE_SUFFIX } from "./address.ts";
import { sqlState } from "./pool.ts";

const LOCK_NOT_AVAILABLE = "55P03";
const MOST_TRIES = 500;

/**
 * Writes tables into new files, with only the rows that meet their conditions. VACUUM FULL would keep deleted rows for
 * as long as any older transaction in the database is open; emptying a table does not.
 */
export async function rewrite(sql: Sql, tables: readonly [name: string, condition?: string][]): Promise<void> {
  for (const [at, [name, condition = "TRUE"]] of tables.entries())
    await sql.run(`CREATE TEMP TABLE remaining_${at} ON COMMIT DROP AS SELECT * FROM ${name} WHERE ${condition}`);
  await sql.run(`TRUNCATE ${tables.map(([name]) => name)}`);
  for (const [at, [name]] of tables.entries()) await sql.run(`INSERT INTO ${name} SELECT * FROM remaining_${at}`);
}

/** Leaves in the workers' queue only the documents of commands that are still running. */
export async function scrubQueue(memorySchema: string, write: (work: Work<void>) => Promise<void>): Promise<void> {
  const [steps, parcels, job] = ["steps", "parcels", "job"].map((name) => `"${memorySchema}${QUEUE_SUFFIX}".${name}`);
  const scrub: Work<void> = async (sql) => {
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
      if (sqlState(error) !== LOCK_NOT_AVAILABLE || tries === MOST_TRIES) throw error;
      await sleep(100);
    }
  }
}
