// The SQL behind `Store`, with one file for each subject: units, browse, edits, history (with undo), imports, terms,
// clients, erase, caches, and rows (whole tables). A function that reads takes a `Sql`; one that writes takes a
// `Write`.

import type { Sql } from "../database.ts";
import { requireKnownFormat } from "../migrations/index.ts";
import { COUNTERS } from "../schema.ts";

type Counter = (typeof COUNTERS)[number];
export type Counters = Record<Counter, number>;

/** One transaction. It has the write lock, so it counts in memory and stores the counters once, at its end. */
export interface Write {
  readonly sql: Sql;
  /** ISO 8601, in UTC. */
  readonly now: string;
  readonly counters: Counters;
}

export async function readCounters(sql: Sql): Promise<Counters> {
  const { format, ...counters } = (
    await sql.all<Counters & { format: number }>(`SELECT format, ${COUNTERS} FROM memory`)
  )[0]!;
  // A newer release may have migrated it since it was opened.
  requireKnownFormat("the memory", format);
  return counters;
}

export async function storeCounters(sql: Sql, counters: Counters, names: readonly Counter[] = COUNTERS): Promise<void> {
  const assignments = names.map((name, at) => `${name} = $${at + 1}`);
  await sql.run(`UPDATE memory SET ${assignments}`, ...names.map((name) => counters[name]));
}

/** Runs work with the counters, and stores those that it changed. A write of records may change its own meanwhile. */
export async function counting<T>(sql: Sql, now: string, work: (write: Write) => Promise<T>): Promise<T> {
  const before = await readCounters(sql);
  const counters = { ...before };
  const result = await work({ sql, now, counters });
  const changed = COUNTERS.filter((name) => counters[name] !== before[name]);
  if (changed.length > 0) await storeCounters(sql, counters, changed);
  return result;
}

export async function isUnused(sql: Sql): Promise<boolean> {
  const { revision, terms_revision, records_revision } = await readCounters(sql);
  return revision + terms_revision + records_revision === 0;
}
