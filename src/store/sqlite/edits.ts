import type { Context } from "../../model/context.ts";
import { merged, type Unit } from "../../model/unit.ts";
import type { Arrival } from "../store.ts";
import { contextValues, rowOf, rowValues, unitOf } from "../unit-row.ts";
import { noteClient } from "./clients.ts";
import { BY_HAND, COLUMNS, CONTEXT_COLUMNS, PLACEHOLDERS } from "./schema.ts";
import { advance, changed, type Sql } from "./sql.ts";

/** From now on, undoing an import neither removes this unit nor changes it. */
function markAsEdited(sql: Sql, id: number, context?: Context): void {
  sql(`INSERT OR IGNORE INTO arrivals VALUES (?, ${BY_HAND}, ?, ?, ?, ?)`).run(id, ...contextValues(context));
  sql("DELETE FROM earlier_units WHERE unit = ?").run(id);
}

export function putUnit(sql: Sql, given: Arrival, replacing: number | undefined, now: string): Unit {
  const twin = sql("SELECT * FROM units WHERE fingerprint = ?").get(rowOf(given, now).fingerprint);
  const unit = twin && twin.id !== replacing ? merged(unitOf(twin), given) : given;
  const row = rowOf({ ...unit, createdAt: unit.createdAt ?? now, changedAt: now }, now);
  if (twin && replacing !== undefined && twin.id !== replacing) {
    sql(`INSERT OR IGNORE INTO arrivals SELECT ?, ${BY_HAND}, ${CONTEXT_COLUMNS} FROM arrivals WHERE unit = ?`).run(
      twin.id,
      replacing,
    );
    sql("DELETE FROM units WHERE id = ?").run(replacing);
  }
  const put = sql(`INSERT INTO units (id, revision, ${COLUMNS}) VALUES (?, ?, ${PLACEHOLDERS})
    ON CONFLICT (id) DO UPDATE SET (revision, ${COLUMNS}) = (excluded.revision, ${COLUMNS.replace(/\w+/g, "excluded.$&")})
    RETURNING id`);
  const [{ id }] = put.all(twin?.id ?? replacing ?? null, advance(sql), ...rowValues(row));
  markAsEdited(sql, id, given.context);
  noteClient(sql, unit.client);
  return unitOf({ ...row, id });
}

export function approveUnits(sql: Sql, ids: readonly number[], now: string): number {
  const approve = sql(`UPDATE units SET revision = ?, changed_at = ?, status = 'confirmed',
    details = json_remove(details, '$.doubts') WHERE id = ? AND status = 'review'`);
  const approved = ids.filter((id) => changed(approve, advance(sql), now, id) > 0);
  for (const id of approved) markAsEdited(sql, id);
  return approved.length;
}

export function removeUnits(sql: Sql, ids: readonly number[]): number {
  advance(sql);
  return ids.filter((id) => changed(sql("DELETE FROM units WHERE id = ?"), id) > 0).length;
}
