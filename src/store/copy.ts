import { setImmediate } from "node:timers/promises";
import { message } from "../messages/index.ts";
import { locationName } from "../model/location.ts";
import { DamageError, type FileError, fileError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import { closing, type Database, first, type Sql } from "./database.ts";
import { migrate, readFormat } from "./migrations/index.ts";
import { openDatabase, storeExists } from "./open.ts";
import { TABLES, type TableName } from "./schema.ts";
import { isSound, readPages } from "./sql/rows.ts";
import { isUnused, readCounters, storeCounters } from "./sql/write.ts";

const COUNTED = ["units", "terms", "imports", "clients", "records"] as const satisfies TableName[];

export type CopyCounts = Readonly<Record<(typeof COUNTED)[number], number>>;

export async function readCopyCounts(sql: Sql): Promise<CopyCounts> {
  const counts = COUNTED.map((name) => `(SELECT count(*) FROM ${name}) AS ${name}`);
  return (await first<CopyCounts>(sql, `SELECT ${counts}`))!;
}

export const memoryIsThere = (name: string): FileError => fileError(locationName(name), message("store.place-taken"));

async function copyAll(source: Database, to: Sql, progress?: Progress): Promise<CopyCounts> {
  await to.run("DELETE FROM caches");
  return source.snapshot(async (from) => {
    for (const table of TABLES) {
      const name = table.replace("_", " ");
      let copied = 0;
      for await (const rows of readPages(from, table)) {
        if (table !== "caches" && !rows.every((row) => isSound(table, row)))
          throw new DamageError(source.name, message("damage.some-rows", { table: name }));
        await to.insert(table, Object.keys(rows[0]!), rows.map(Object.values));
        copied += rows.length;
        progress?.(`Copying ${name}`, copied);
        // Yields to the event loop, so that Ctrl+C is handled.
        await setImmediate();
      }
      await to.dialect.updateStatistics(to, table);
    }
    await storeCounters(to, await readCounters(from));
    // A source that cannot be written still has its old format.
    await migrate(to, (await readFormat(from))!);
    return readCopyCounts(to);
  });
}

/** Copies a sound store as it is at one moment, in one transaction, to a place that holds nothing. */
export async function copyStore(from: string, to: string, progress?: Progress): Promise<CopyCounts> {
  const [source, languages] = await openDatabase(from);
  return closing(source, async () => {
    const [damage] = await source.integrity();
    if (damage) throw new DamageError(source.name, damage);
    const isNew = !(await storeExists(to));
    const [target, held] = await openDatabase(to, { create: languages });
    try {
      return await target.writeAlone(async (sql) => {
        if (held.from !== languages.from || held.to !== languages.to || !(await isUnused(sql))) throw memoryIsThere(to);
        return copyAll(source, sql, progress);
      });
    } catch (error) {
      // The clean-up may fail for the same reason as the copy. That is harmless: the next attempt accepts an empty
      // memory.
      if (isNew) await target.destroyIf(isUnused).catch(() => false);
      throw error;
    } finally {
      await target.close();
    }
  });
}
