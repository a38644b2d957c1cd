import { NO_NEIGHBOUR } from "../../model/context.ts";
import { exists } from "../database.ts";
import { BY_HAND } from "../schema.ts";
import { CONTEXT_COLUMNS } from "../unit-row.ts";
import { keepForUndo, type Publishing, revise } from "./revise.ts";

const STAGED_UNITS = "staged CROSS JOIN units WHERE units.fingerprint = staged.fingerprint";
const BY_A_PERSON = `units AS theirs WHERE (theirs.returned_as IS NOT NULL
  OR theirs.id IN (SELECT unit FROM arrivals WHERE import = ${BY_HAND}))
  AND theirs.fingerprint NOT IN (SELECT fingerprint FROM firsts)`;

/** A duplicate that bears the stored unit's own date is that unit coming back from an export, in no new context. */
export async function noteArrivals({ sql, id }: Publishing): Promise<void> {
  const isPlaced = "added_by = $1 OR is_dated = 0 OR staged.changed_at <> units.changed_at";
  const context = CONTEXT_COLUMNS.map((column) => `CASE WHEN ${isPlaced} THEN ${column} ELSE ${NO_NEIGHBOUR} END`);
  await sql.run(
    `INSERT INTO arrivals SELECT units.id, CAST($1 AS BIGINT), ${context} FROM ${STAGED_UNITS}
    AND NOT EXISTS (SELECT 1 FROM fresh WHERE fresh.place = staged.place) ON CONFLICT DO NOTHING`,
    id,
  );
}

/** Gives the number of older units that it settled. */
export async function confirmDoubted(write: Publishing): Promise<number> {
  if (!(await exists(write.sql, "SELECT 1 FROM units WHERE status = 'review'"))) return 0;
  const doubted = await write.sql.all<{ id: number; added_by: number | null; at: string }>(
    `SELECT units.id, added_by, max(staged.changed_at) AS at FROM ${STAGED_UNITS}
    AND units.status = 'review' AND staged.status = 'confirmed' GROUP BY units.id ORDER BY units.id`,
  );
  for (const { id, at } of doubted) {
    await revise(write, id, (unit) => {
      return { ...unit, status: "confirmed", doubts: [], changedAt: [at, unit.changedAt].sort()[1]! };
    });
  }
  return doubted.filter((unit) => unit.added_by !== write.id).length;
}

export function hasNewNeighbours({ sql, id }: Publishing): Promise<boolean> {
  const isKnown = CONTEXT_COLUMNS.map((column) => `brought.${column} IN (${NO_NEIGHBOUR}, known.${column})`);
  return exists(
    sql,
    `SELECT 1 FROM arrivals AS brought WHERE import = $1 AND NOT EXISTS (SELECT 1 FROM arrivals AS known
      WHERE known.unit = brought.unit AND known.import <> $1 AND ${isKnown.join(" AND ")})`,
    id,
  );
}

/**
 * Makes an undated duplicate the newest, and says whether any had been overtaken. Only a rival that the import lacks
 * counts, so a file that has both changes no order. The file that first brought a pair never renews it, and a rival
 * that a person has confirmed yields only to another person's return.
 */
export async function renewOvertaken(write: Publishing): Promise<boolean> {
  const { sql, id, now } = write;
  await sql.run("CREATE TEMP TABLE again AS SELECT id, source, target, changed_at FROM units LIMIT 0");
  const repeated = await sql.run(
    `INSERT INTO again SELECT DISTINCT id, units.source, units.target, units.changed_at FROM ${STAGED_UNITS}
    AND is_dated = 0 AND NOT EXISTS (SELECT 1 FROM fresh WHERE fresh.place = staged.place)
    AND added_by IS DISTINCT FROM $1 AND units.changed_at < $2 AND (staged.origin = units.origin) IS NOT TRUE
    AND (from_worklist = 1 OR units.source NOT IN (SELECT source FROM ${BY_A_PERSON})
      AND units.target NOT IN (SELECT target FROM ${BY_A_PERSON}))`,
    id,
    now,
  );
  if (repeated === 0) return false;
  await sql.dialect.measure(sql, "again");
  const against = (side: string): string => `SELECT id, CASE WHEN latest >= changed_at THEN 1 ELSE 0 END AS is_overtaken
    FROM again JOIN (SELECT ${side}, max(changed_at) AS latest FROM units WHERE ${side} IN (SELECT ${side} FROM again)
      AND NOT EXISTS (SELECT 1 FROM arrivals WHERE unit = units.id AND import = $1) GROUP BY ${side}) AS rivals
    USING (${side})`;
  const renewed = await sql.all<{ id: number; is_overtaken: number }>(
    `SELECT id, max(is_overtaken) AS is_overtaken FROM (${against("source")} UNION ALL ${against("target")}) AS sides
    GROUP BY id`,
    id,
  );
  for (const unit of renewed) {
    await keepForUndo(write, unit.id);
    await sql.run("UPDATE units SET changed_at = $2 WHERE id = $1", unit.id, now);
  }
  return renewed.some((unit) => unit.is_overtaken);
}
