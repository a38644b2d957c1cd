import { locationName } from "../model/location.ts";
import { FileError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import type { Database, Sql, Value } from "./database.ts";
import { openDatabase, storeExists } from "./open.ts";
import { TABLE_KEYS } from "./schema.ts";
import { isUnused, readCounters, storeCounters } from "./sql/write.ts";

type Table = keyof typeof TABLE_KEYS;

export type CopyCounts = Readonly<Record<"units" | "terms" | "imports" | "clients" | "records", number>>;

/** A row of these may hold a whole file. */
const ROWS_AT_ONCE: Partial<Record<Table, number>> = { caches: 1, records: 20 };
const PAGE = 1000;

async function copyTable(from: Sql, to: Sql, table: Table, progress?: Progress): Promise<number> {
  const keys: readonly string[] = TABLE_KEYS[table];
  const isLater = `WHERE (${keys}) > (${keys.map((_, at) => `$${at + 1}`)})`;
  let copied = 0;
  for (let last: Value[] = []; ; ) {
    const page = `SELECT * FROM ${table} ${copied > 0 ? isLater : ""} ORDER BY ${keys} LIMIT ${ROWS_AT_ONCE[table] ?? PAGE}`;
    const rows = await from.all<Record<string, Value>>(page, ...last);
    if (rows.length === 0) break;
    await to.insert(table, Object.keys(rows[0]!), rows.map(Object.values));
    last = keys.map((key) => rows.at(-1)![key]!);
    copied += rows.length;
    progress?.(`Copying ${table.replace("_", " ")}`, copied);
  }
  await to.dialect.measure(to, table);
  return copied;
}

function copyAll(source: Database, target: Database, progress?: Progress): Promise<CopyCounts> {
  return target.writeAlone(async (to) => {
    if (!(await isUnused(to)))
      throw new FileError({ file: target.name, message: "there is a memory here already; copy to a new place" });
    await to.run("DELETE FROM caches");
    return source.snapshot(async (from) => {
      const copied = {} as Record<Table, number>;
      for (const table of Object.keys(TABLE_KEYS) as Table[])
        copied[table] = await copyTable(from, to, table, progress);
      await storeCounters(to, await readCounters(from));
      const { units, terms, imports, clients, records } = copied;
      return { units, terms, imports, clients, records };
    });
  });
}

/** Copies a memory as it is at one moment, with its history and caches, to a place that holds nothing. All or nothing. */
export async function copyMemory(from: string, to: string, progress?: Progress): Promise<CopyCounts> {
  const [source, languages] = await openDatabase(from);
  try {
    const isNew = !(await storeExists(to));
    const [target, held] = await openDatabase(to, { create: languages });
    try {
      if (held.from !== languages.from || held.to !== languages.to) {
        const message = `there is a memory of ${held.from} to ${held.to} here already; copy to a new place`;
        throw new FileError({ file: locationName(to), message });
      }
      return await copyAll(source, target, progress);
    } catch (error) {
      // What stopped the copy may stop this too. An empty memory is no obstacle to the next attempt.
      if (isNew) await target.destroyIf(isUnused).catch(() => false);
      throw error;
    } finally {
      await target.close();
    }
  } finally {
    await source.close();
  }
}
