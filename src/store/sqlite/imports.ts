import type { ImportRecord, UndoCounts } from "../../model/import.ts";
import { BY_HAND, COLUMNS } from "./schema.ts";
import { advance, changed, type Sql } from "./sql.ts";

export function readImports(sql: Sql): ImportRecord[] {
  const names = "SELECT json_group_array(name) FROM clients WHERE key IN (SELECT value FROM json_each(client_keys))";
  return sql(`SELECT id, at, files, (${names}) AS clients, added, duplicates FROM imports ORDER BY id`)
    .all()
    .map((row) => ({ ...row, files: JSON.parse(row.files), clients: JSON.parse(row.clients) }));
}

/** Puts back what an import changed in older units. Where a later import agrees with it, that one takes the change over. */
function restoreEarlier(sql: Sql, id: number): { restored: number; handedOn: number } {
  const counts = { restored: 0, handedOn: 0 };
  const next = "SELECT min(import) FROM arrivals WHERE unit = earlier_units.unit AND import > ?1";
  for (const { unit, heir } of sql(`SELECT unit, (${next}) AS heir FROM earlier_units WHERE import = ?1`).all(id)) {
    if (heir !== null) {
      sql("UPDATE OR REPLACE earlier_units SET import = ? WHERE unit = ? AND import = ?").run(heir, unit, id);
      counts.handedOn++;
      continue;
    }
    const restore = sql(`UPDATE OR IGNORE units SET revision = ?1,
      (${COLUMNS}) = (SELECT ${COLUMNS} FROM earlier_units WHERE unit = ?2 AND import = ?3) WHERE id = ?2`);
    // The earlier pair may have come in again since, as a unit of its own.
    if (changed(restore, advance(sql), unit, id) === 0) sql("DELETE FROM units WHERE id = ?").run(unit);
    counts.restored++;
  }
  sql("DELETE FROM earlier_units WHERE import = ?").run(id);
  return counts;
}

export function undoImport(sql: Sql, id: number): UndoCounts | undefined {
  if (changed(sql("DELETE FROM imports WHERE id = ?"), id) === 0) return undefined;
  advance(sql);
  sql("DELETE FROM arrivals WHERE import = ?").run(id);
  const { restored, handedOn } = restoreEarlier(sql, id);
  const arrivals = "FROM arrivals WHERE unit = units.id";
  const removed = changed(sql(`DELETE FROM units WHERE added_by = ? AND NOT EXISTS (SELECT 1 ${arrivals})`), id);
  const heirs = sql(`UPDATE units SET added_by = nullif((SELECT min(import) ${arrivals}), ${BY_HAND})
    WHERE added_by = ? RETURNING added_by`).all(id);
  // An import that now counts as having added a unit has no earlier state of it to put back.
  sql("DELETE FROM earlier_units WHERE import = (SELECT added_by FROM units WHERE id = unit)").run();
  const keptAsEdited = heirs.filter((heir) => heir.added_by === null).length;
  return { removed, restored, keptForLaterImport: heirs.length - keptAsEdited + handedOn, keptAsEdited };
}
