import { first, type Sql } from "../database.ts";
import type { CachePart } from "../store.ts";
import { readCounters } from "./write.ts";

/** A part at a time, so that no answer of the database is larger than one. */
export async function readCache(sql: Sql, name: string, stamp: string, after = -1): Promise<CachePart[]> {
  const next = `SELECT after_revision AS after, through_revision AS through, bytes FROM caches
    WHERE name = $1 AND stamp = $2 AND after_revision > $3 AND through_revision > $4 ORDER BY after_revision LIMIT 1`;
  const parts: CachePart[] = [];
  for (;;) {
    const part = await first<CachePart>(sql, next, name, stamp, parts.at(-1)?.after ?? -1, after);
    if (!part) return parts;
    parts.push(part);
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
  await sql.run("INSERT INTO caches VALUES ($1, $2, $3, $4, $5)", name, stamp, part.after, part.through, part.bytes);
}
