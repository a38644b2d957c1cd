import type { ImportRecord, UndoCounts } from "../../model/import.ts";
import { countRows, first, type Sql } from "../database.ts";
import { BY_HAND } from "../schema.ts";
import type { UnitRow } from "../unit-row.ts";
import { fromJson } from "../values.ts";
import { clientNames } from "./clients.ts";
import { addHistoryEntry } from "./history.ts";
import { undoTerms } from "./terms.ts";
import { deleteUnits, readUnits, rewriteUnit, unitIdByFingerprint } from "./units.ts";
import type { Write } from "./write.ts";

export interface ImportRow extends Omit<ImportRecord, "files" | "clients" | "isGlossary"> {
  readonly files: string;
  readonly client_keys: string;
  readonly is_glossary: number;
}

export async function readImports(sql: Sql): Promise<ImportRecord[]> {
  const names = await clientNames(sql);
  const rows = await sql.all<ImportRow>("SELECT * FROM imports ORDER BY id");
  return rows.map(({ id, at, files, client_keys, added, duplicates, is_glossary }) => {
    const clients = fromJson<string[]>(client_keys).flatMap((key) => names.get(key) ?? []);
    const record = { id, at, files: fromJson<string[]>(files), clients, added, duplicates };
    return is_glossary ? { ...record, isGlossary: true } : record;
  });
}

/** Puts back what an import changed in older units. Where a later import agrees with it, that one takes the change over. */
async function restoreEarlier(write: Write, id: number): Promise<{ restored: number; handedOn: number }> {
  const { sql } = write;
  const counts = { restored: 0, handedOn: 0 };
  const next = "SELECT min(import) FROM arrivals WHERE unit = earlier_units.unit AND import > $1";
  const changed = `SELECT *, (${next}) AS successor FROM earlier_units WHERE import = $1 ORDER BY unit`;
  for (const earlier of await sql.all<UnitRow & { unit: number; successor: number | null }>(changed, id)) {
    const { unit, successor } = earlier;
    if (successor !== null) {
      await sql.run("DELETE FROM earlier_units WHERE unit = $1 AND import = $2", unit, successor);
      await sql.run("UPDATE earlier_units SET import = $2 WHERE unit = $1 AND import = $3", unit, successor, id);
      counts.handedOn++;
      continue;
    }
    await addHistoryEntry(write, (await readUnits(sql, [unit]))[0]!.unit, "undo");
    // The earlier pair may have come in again since, as a unit of its own.
    const holder = (await unitIdByFingerprint(sql, earlier.fingerprint)) ?? unit;
    if (holder === unit) await rewriteUnit(write, unit, earlier);
    else await deleteUnits(write, "id = $1", unit);
    counts.restored++;
  }
  await sql.run("DELETE FROM earlier_units WHERE import = $1", id);
  return counts;
}

export async function undoImport(write: Write, id: number): Promise<UndoCounts | undefined> {
  const { sql } = write;
  const record = await first<ImportRow>(sql, "DELETE FROM imports WHERE id = $1 RETURNING is_glossary", id);
  if (!record) return undefined;
  // A filled worklist brings terms with its units.
  const terms = await undoTerms(write, id);
  if (record.is_glossary) return terms;
  await sql.run("DELETE FROM arrivals WHERE import = $1", id);
  const { restored, handedOn } = await restoreEarlier(write, id);
  const arrivals = "FROM arrivals WHERE unit = units.id";
  const removed = await deleteUnits(write, `added_by = $1 AND NOT EXISTS (SELECT 1 ${arrivals})`, id);
  const isEdited = `added_by = $1 AND EXISTS (SELECT 1 ${arrivals} AND import = ${BY_HAND})`;
  const edited = await countRows(sql, `units WHERE ${isEdited}`, id);
  const successor = `nullif((SELECT min(import) ${arrivals}), ${BY_HAND})`;
  const kept = await sql.run(`UPDATE units SET added_by = ${successor} WHERE added_by = $1`, id);
  // An import that now counts as having added a unit has no earlier state of it to put back.
  await sql.run("DELETE FROM earlier_units WHERE import = (SELECT added_by FROM units WHERE id = unit)");
  return {
    removed: removed + terms.removed,
    restored: restored + terms.restored,
    keptForLaterImport: kept - edited + handedOn + terms.keptForLaterImport,
    keptAsEdited: edited + terms.keptAsEdited,
  };
}
