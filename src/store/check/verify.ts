// Finds damage: by the database's own check, each row's hash, and the rules between tables in invariants.ts.
// rescue.ts copies what is still sound into a new memory.

import { type Message, message } from "../../messages/index.ts";
import { DamageError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import { digest } from "../../util/digest.ts";
import { closing, type Sql } from "../database.ts";
import { openDatabase } from "../open.ts";
import { TABLE_KEYS, TABLES, type TableName } from "../schema.ts";
import { isSound, readPages, type TableRow } from "../sql/rows.ts";
import { readCounters } from "../sql/write.ts";
import { IO_ERROR, NO_DATABASE, resultCode } from "../sqlite/connection.ts";
import type { Store } from "../store.ts";
import { type Shard, type ShardKind, storedStamp } from "../stored-shards.ts";
import { brokenInvariants } from "./invariants.ts";

export interface Findings {
  /** Damage to data that, unlike the caches, cannot be rebuilt. */
  readonly damage: readonly Message[];
  readonly cacheFaults: readonly Message[];
}

const ROWS_NAMED = 10;

async function unsoundRows(sql: Sql, table: TableName, progress?: Progress): Promise<Message[]> {
  const { revision } = await readCounters(sql);
  const isAhead = (row: TableRow): boolean => table === "caches" && Number(row.through_revision) > revision;
  const names: string[] = [];
  let [read, unsound] = [0, 0];
  for await (const rows of readPages(sql, table)) {
    for (const row of rows.filter((one) => !isSound(table, one) || isAhead(one))) {
      if (++unsound <= ROWS_NAMED) names.push(TABLE_KEYS[table].map((key) => row[key]).join(" "));
    }
    read += rows.length;
    progress?.(`Checking ${table.replace("_", " ")}`, read);
  }
  if (unsound === 0) return [];
  const [named, more] = [names.join(", "), unsound - names.length];
  const rows = more > 0 ? message("damage.and-more", { named, more }) : named;
  return [message("damage.rows", { table: table.replace("_", " "), rows })];
}

async function examine(sql: Sql, progress?: Progress): Promise<Findings> {
  const damage: Message[] = [];
  const cacheFaults: Message[] = [];
  for (const table of TABLES)
    (table === "caches" ? cacheFaults : damage).push(...(await unsoundRows(sql, table, progress)));
  return { damage: [...damage, ...(await brokenInvariants(sql))], cacheFaults };
}

/** SQLite's own check takes a last page that is cut short for one that ends in zeros; reading a long row there fails. */
function unreadable(error: unknown): Findings {
  if (resultCode(error) !== IO_ERROR) throw error;
  return { damage: [message("damage.cut-short")], cacheFaults: [] };
}

/** Reads a whole store as it is at one moment. Nothing is written to one whose structure is damaged. */
export async function verifyStore(location: string, progress?: Progress): Promise<Findings> {
  try {
    const [database] = await openDatabase(location);
    return await closing(database, async () => {
      progress?.("Checking the database", 0);
      const damage = await database.integrity();
      if (damage.length > 0) return { damage, cacheFaults: [] };
      return database.snapshot((sql) => examine(sql, progress)).catch(unreadable);
    });
  } catch (error) {
    if (error instanceof DamageError) return { damage: [error.fault], cacheFaults: [] };
    if (resultCode(error) !== NO_DATABASE) throw error;
    return { damage: [message("damage.header")], cacheFaults: [] };
  }
}

function digestsOf(shard: Shard<unknown>): string[] {
  const listed = (_: string, value: unknown): unknown => (ArrayBuffer.isView(value) ? `${value}` : value);
  return Array.from({ length: shard.size }, (_, place) => digest(JSON.stringify(shard.entry(place), listed)));
}

/** How many units a stored cache claims to cover, but has no entry for, or another entry than they would get now. */
export async function countMisindexed<Entry>(
  store: Store,
  kind: ShardKind<Entry, Shard<Entry>>,
  progress?: Progress,
): Promise<number> {
  const parts = await store.loadCache(kind.name, storedStamp(kind));
  let misindexed = 0;
  for (const { after, through, bytes } of parts) {
    const entries: Entry[] = [];
    for await (const revised of store.since(after)) {
      if (revised.revision > through) break;
      progress?.(`Checking the index (${kind.name})`, revised.revision, parts.at(-1)!.through);
      entries.push(kind.entryOf(revised));
    }
    const built = kind.build(entries);
    // They differ too where a unit has since been changed or deleted.
    if (Buffer.compare(built.bytes, bytes) === 0) continue;
    const stored = new Set(digestsOf(kind.open(bytes)));
    misindexed += digestsOf(built).filter((digest) => !stored.has(digest)).length;
  }
  return misindexed;
}
