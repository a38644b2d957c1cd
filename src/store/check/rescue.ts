import { setImmediate } from "node:timers/promises";
import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { isUrl } from "../../model/location.ts";
import { fileError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import { type CopyCounts, readCopyCounts } from "../copy.ts";
import { closing, type Sql, type SqlAction } from "../database.ts";
import { migrate } from "../migrations/index.ts";
import { openDatabase } from "../open.ts";
import { COUNTERS, TABLE_KEYS, TABLES, type TableName } from "../schema.ts";
import { isAfter, isSound, pageSizeOf, readPages, type TableRow } from "../sql/rows.ts";
import { type Counters, storeCounters } from "../sql/write.ts";
import { CONSTRAINT, MISMATCH, resultCode } from "../sqlite/connection.ts";
import { readDamagedFile } from "../sqlite/open.ts";
import { mendInvariants } from "./invariants.ts";

export interface Rescued extends CopyCounts {
  /** Absent where the memory's own count of its units is lost too. */
  readonly lostUnits?: number;
}

type MemoryRow = Counters & Record<"source_language" | "target_language", string> & { readonly format: number };

/** Tables that are not rescued, since only caches need them. */
const LEFT_BEHIND: readonly TableName[] = ["caches", "retired"];
const HIGHEST_KEY = 2 ** 40;
/** Across a damaged stretch the steps grow so slowly that they overshoot it by this share at most. */
const OVERSHOOT = 1 / 100;

/** The sound rows of a file's table that can still be reached. It follows the table itself, and trusts no index. */
async function* readablePages(sql: Sql, table: TableName): AsyncGenerator<TableRow[]> {
  const keys = table === "arrivals" ? TABLE_KEYS.arrivals : ["rowid"];
  const later = `SELECT ${keys[0]} AS lead, * FROM ${table} WHERE ${isAfter(keys)} ORDER BY ${keys}`;
  const beyond = (lead: number): number[] => [lead, ...keys.slice(1).map(() => HIGHEST_KEY)];
  let [last, size, skipped] = [beyond(0), pageSizeOf(table), 0];
  while (last[0]! < HIGHEST_KEY) {
    const rows = await sql.all<TableRow & { lead: number }>(`${later} LIMIT ${size}`, ...last).catch(() => undefined);
    if (rows?.length === 0) return;
    const sound: TableRow[] = [];
    for (const { lead, ...row } of rows ?? []) {
      const place = [lead, ...keys.slice(1).map((key) => row[key] as number)];
      const firstChange = place.findIndex((key, at) => key !== last[at]);
      if (!(place[firstChange]! > last[firstChange]! && lead < HIGHEST_KEY && isSound(table, row))) break;
      sound.push(row);
      last = place;
    }
    if (sound.length > 0) {
      yield sound;
      [size, skipped] = [Math.min(2 * size, pageSizeOf(table)), 0];
    } else if (size > 1) size = 1;
    else {
      const step = 1 + Math.floor(skipped * OVERSHOOT);
      [last, skipped] = [beyond(last[0]! + step), skipped + step];
    }
  }
}

async function readDamaged<T>(location: string, work: SqlAction<T>): Promise<T> {
  if (!isUrl(location)) return readDamagedFile(location, work);
  const [database] = await openDatabase(location, { readOnly: true });
  return closing(database, () => database.snapshot(work));
}

/** A damaged row may hold a value of the wrong type, or another row's key. */
async function insertThoseThatFit(sql: Sql, table: TableName, rows: readonly TableRow[]): Promise<void> {
  for (const row of rows) {
    await sql.insert(table, Object.keys(row), [Object.values(row)]).catch((error: Error) => {
      if (![CONSTRAINT, MISMATCH].includes(resultCode(error) ?? 0)) throw error;
    });
  }
}

/** Copies the undamaged rows of a memory into a new file. `known` gives the languages if the memory's own are lost. */
export function rescueStore(
  from: string,
  to: string,
  known: Partial<LanguagePair>,
  progress?: Progress,
): Promise<Rescued> {
  return readDamaged(from, async (source) => {
    const [read] = await source.all<MemoryRow>("SELECT * FROM memory").catch(() => []);
    // A row of zeros reads as the columns' defaults, which the languages do not have.
    const isWhole = read?.target_language && COUNTERS.every((name) => Number.isSafeInteger(read[name]));
    const memory = isWhole ? read : undefined;
    const languages = { from: memory?.source_language ?? known.from, to: memory?.target_language ?? known.to };
    if (!languages.from || !languages.to) throw fileError(from, message("store.languages-lost"));
    const [target] = await openDatabase(to, { create: { from: languages.from, to: languages.to } });
    const save = async (sql: Sql): Promise<Rescued> => {
      for (const table of TABLES.filter((one) => !LEFT_BEHIND.includes(one))) {
        let saved = 0;
        for await (const rows of (isUrl(from) ? readPages : readablePages)(source, table)) {
          await insertThoseThatFit(sql, table, isUrl(from) ? rows.filter((row) => isSound(table, row)) : rows);
          saved += rows.length;
          progress?.(`Saving ${table.replace("_", " ")}`, saved);
          await setImmediate();
        }
      }
      if (memory) await storeCounters(sql, memory);
      await mendInvariants(sql);
      // A damaged memory was never migrated. Where its format is lost, the oldest is the safe guess.
      await migrate(sql, Math.max(memory?.format ?? 1, 1));
      const counts = await readCopyCounts(sql);
      return { ...counts, ...(memory && memory.units >= counts.units && { lostUnits: memory.units - counts.units }) };
    };
    return closing(target, () => target.writeAlone(save));
  });
}
