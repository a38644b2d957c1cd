import type { Unit } from "../../model/unit.ts";
import { noteInHistory } from "../sql/history.ts";
import { readUnits, rewriteUnit } from "../sql/units.ts";
import type { Write } from "../sql/write.ts";
import { COLUMNS, rowOf } from "../unit-row.ts";

/** The write that publishes an import. */
export interface Publishing extends Write {
  readonly id: number;
}

/** Says whether the unit is older than this import, and had not been kept yet. */
export async function keepForUndo({ sql, id }: Publishing, unit: number): Promise<boolean> {
  const keep = `INSERT INTO earlier_units (unit, import, ${COLUMNS}) SELECT id, CAST($1 AS BIGINT), ${COLUMNS} FROM units
    WHERE id = $2 AND added_by IS DISTINCT FROM $1 ON CONFLICT DO NOTHING`;
  return (await sql.run(keep, id, unit)) > 0;
}

/** Changes a unit so that undoing the import changes it back. */
export async function revise(write: Publishing, id: number, change: (unit: Unit) => Unit): Promise<void> {
  const { unit } = (await readUnits(write.sql, [id]))[0]!;
  if (await keepForUndo(write, id)) await noteInHistory(write, unit, "import");
  await rewriteUnit(write, id, rowOf(change(unit), write.now));
}
