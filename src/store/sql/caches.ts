import { crc32 } from "node:zlib";
import { first, type Sql } from "../database.ts";
import { readCounters, type Write } from "./write.ts";

/** Something computed from the units whose revisions are above `after`, up to `through`. */
export interface CachePart {
  readonly after: number;
  readonly through: number;
  readonly bytes: Uint8Array;
}

/** Reads one part for each query, to keep the results small. It stops at a part whose checksum is wrong. */
export async function readCache(sql: Sql, name: string, stamp: string, after = -1): Promise<CachePart[]> {
  const next = `SELECT after_revision AS after, through_revision AS through, checksum, bytes FROM caches
    WHERE name = $1 AND stamp = $2 AND after_revision > $3 AND through_revision > $4 ORDER BY after_revision LIMIT 1`;
  const parts: CachePart[] = [];
  for (;;) {
    const row = await first<CachePart & { checksum: number }>(sql, next, name, stamp, parts.at(-1)?.after ?? -1, after);
    if (!row?.bytes || crc32(row.bytes) !== row.checksum) return parts;
    parts.push({ after: row.after, through: row.through, bytes: row.bytes });
  }
}

export async function cacheEnd(sql: Sql, name: string, stamp: string): Promise<number> {
  const ranges = `SELECT after_revision AS after, through_revision AS through FROM caches
    WHERE name = $1 AND stamp = $2 ORDER BY after_revision`;
  const parts = await sql.all<Omit<CachePart, "bytes">>(ranges, name, stamp);
  return parts.reduce((end, { after, through }) => (after === end ? through : end), 0);
}

export async function writeCache(sql: Sql, name: string, stamp: string, part: CachePart, epoch: number): Promise<void> {
  if ((await readCounters(sql)).epoch !== epoch) return;
  const isDropped = "stamp <> $2 OR through_revision > $3 OR after_revision = $3";
  await sql.run(`DELETE FROM caches WHERE name = $1 AND (${isDropped})`, name, stamp, part.after);
  const values = [name, stamp, part.after, part.through, crc32(part.bytes), part.bytes];
  await sql.run("INSERT INTO caches VALUES ($1, $2, $3, $4, $5, $6)", ...values);
}

/** In the new epoch, open processes drop their own copies too, and cannot write them back. */
export async function dropCaches({ sql, counters }: Write): Promise<void> {
  await sql.run("DELETE FROM caches");
  counters.revision++;
  counters.epoch++;
}
