import type { Write } from "../sql/write.ts";
import { NOBODY, type UnitRow } from "../unit-row.ts";

const PAGE = 500;

const asCell = (text: string): string => text.replace(/[ \t\n\v\f\r\u0085\u2028\u2029]+/g, " ").trim();

/** A TSV export has no clients, codes, statuses or line breaks. */
function isExportOf(row: UnitRow, unit: UnitRow): boolean {
  if (row.status !== unit.status) return false;
  if (row.fingerprint === unit.fingerprint) return true;
  const isBare = row.client_key === NOBODY && row.details === "{}";
  return isBare && asCell(row.source) === asCell(unit.source) && asCell(row.target) === asCell(unit.target);
}

/**
 * Whether the staged rows are all the memory's units, or all its confirmed ones, in the memory's order. Such rows were
 * never neighbours in a document, and must not come back as copies that every client sees.
 */
export async function isOwnExport({ sql, counters }: Write, rows: number): Promise<boolean> {
  if (rows > counters.units) return false;
  const held = `SELECT * FROM units WHERE revision > $1 ${rows < counters.units ? "AND status = 'confirmed'" : ""}
    ORDER BY revision LIMIT ${PAGE}`;
  const staged = `SELECT * FROM staged WHERE place > $1 ORDER BY place LIMIT ${PAGE}`;
  for (let [place, revision] = [0, 0]; ; place += PAGE) {
    const units = await sql.all<UnitRow & { revision: number }>(held, revision);
    const page = await sql.all<UnitRow>(staged, place);
    if (units.length !== page.length || !page.every((row, at) => isExportOf(row, units[at]!))) return false;
    if (page.length < PAGE) return true;
    revision = units.at(-1)!.revision;
  }
}
