import type { ClientScope } from "../../model/client.ts";
import type { Context, NeighbourKeys } from "../../model/context.ts";
import type { NewUnit, Side, Unit } from "../../model/unit.ts";
import { first, type Sql, type Value } from "../database.ts";
import {
  clientKeyColumn,
  READ_COLUMNS,
  type ReadRow,
  rowToUnit,
  rowValues,
  UNIT_COLUMNS,
  type UnitRow,
} from "../unit-row.ts";
import { hiddenRowsCondition } from "./clients.ts";
import type { Write } from "./write.ts";

/** A unit with the number of the write that last touched it. Those numbers only grow. */
export interface UnitRevision {
  readonly revision: number;
  readonly unit: Unit;
}

/** A unit that is about to be stored. */
export interface IncomingUnit extends NewUnit {
  readonly context?: Context;
  /**
   * Set for a translation from a filled worklist. It replaces a stored unit of the same source that is under review.
   */
  readonly fromWorklist?: boolean;
}

/** What ranks a unit among equally close ones. */
export interface TieBreakers extends Pick<Unit, "id" | "status" | "changedAt" | "client"> {
  /** The neighbours that one side of the unit had, in each place where it stood. */
  readonly contexts: NeighbourKeys[];
}

/** Rows for each query: few enough that a page of the longest units is still small. */
const PAGE = 500;

const toUnitRevision = (row: ReadRow): UnitRevision => ({ revision: row.revision, unit: rowToUnit(row) });

/** Reads units of any client, in the order of the ids. Missing ids are skipped. */
export async function readUnits(sql: Sql, ids: readonly number[]): Promise<UnitRevision[]> {
  const wanted = ids.filter(Number.isSafeInteger);
  const rows = await (wanted.length === 1
    ? sql.all<ReadRow>(`SELECT ${READ_COLUMNS} FROM units WHERE id = $1`, wanted[0]!)
    : sql.all<ReadRow>(
        `SELECT ${READ_COLUMNS} FROM units WHERE id IN (${sql.dialect.numbersIn("$1")})`,
        JSON.stringify(wanted),
      ));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return wanted.filter((id) => byId.has(id)).map((id) => toUnitRevision(byId.get(id)!));
}

export async function* unitsSince(sql: Sql, revision: number, property?: string): AsyncGenerator<UnitRevision> {
  const patterns = property === undefined ? [] : [`%"name":"${property}%`];
  const page = `SELECT ${READ_COLUMNS} FROM units WHERE revision > $1 ${patterns[0] ? "AND details LIKE $2" : ""}
    ORDER BY revision LIMIT ${PAGE}`;
  for (let after = revision; ; ) {
    const rows = await sql.all<ReadRow>(page, after, ...patterns);
    for (const row of rows) yield toUnitRevision(row);
    if (rows.length < PAGE) return;
    after = rows.at(-1)!.revision;
  }
}

export async function editedSince(sql: Sql, revision: number, limit: number): Promise<UnitRevision[]> {
  const latest = await sql.all<{ unit: number }>("SELECT unit FROM history ORDER BY id DESC LIMIT $1", limit);
  const units = await readUnits(sql, [...new Set(latest.map(({ unit }) => unit))]);
  return units.filter((one) => one.revision > revision).sort((a, b) => a.revision - b.revision);
}

export async function countUnits(sql: Sql, scope: ClientScope): Promise<number> {
  const visible = `SELECT units - (SELECT count(*) FROM units WHERE ${hiddenRowsCondition(scope, "$1")}) AS visible FROM memory`;
  return (await first<{ visible: number }>(sql, visible, clientKeyColumn(scope.client)))!.visible;
}

export async function retiredOrHiddenRevisions(sql: Sql, after: number, scope: ClientScope): Promise<number[]> {
  const rows = await sql.all<{ revision: number }>(
    `SELECT revision FROM retired WHERE write > $2
    UNION ALL SELECT revision FROM units WHERE ${hiddenRowsCondition(scope, "$1")} AND revision > $2`,
    clientKeyColumn(scope.client),
    after,
  );
  return rows.map(({ revision }) => revision).sort((a, b) => a - b);
}

export async function readTieBreakers(sql: Sql, ids: readonly number[], side: Side): Promise<TieBreakers[]> {
  const rows = await sql.all<Omit<TieBreakers, "contexts"> & { before: number | null; after: number }>(
    `SELECT id, status, changed_at AS "changedAt", client, ${side}_before AS before, ${side}_after AS after
    FROM units LEFT JOIN arrivals ON unit = id WHERE id IN (${sql.dialect.numbersIn("$1")})`,
    JSON.stringify(ids),
  );
  const byId = new Map<number, TieBreakers>();
  for (const { id, status, changedAt, client, before, after } of rows) {
    if (!byId.has(id)) byId.set(id, { id, status, changedAt, client: client ?? undefined, contexts: [] });
    if (before !== null) byId.get(id)!.contexts.push([before, after]);
  }
  return [...byId.values()];
}

/** An import of duplicates, and its undoing, change the units' contexts and not their revisions. */
export async function readTieBreakersVersion(sql: Sql): Promise<string> {
  const counters = "SELECT revision, last_import, (SELECT count(*) FROM imports) AS imports FROM memory";
  return JSON.stringify(await first(sql, counters));
}

export async function unitIdByFingerprint(sql: Sql, fingerprint: string): Promise<number | undefined> {
  return (await first<{ id: number }>(sql, "SELECT id FROM units WHERE fingerprint = $1", fingerprint))?.id;
}

/** Lists the units' current revisions in `retired`. Caches still hold those revisions, and skip the listed ones. */
async function retire({ sql, counters }: Write, condition: string, value: Value): Promise<void> {
  const revisions = `INSERT INTO retired SELECT CAST($2 AS BIGINT), revision FROM units WHERE ${condition}`;
  await sql.run(revisions, value, ++counters.revision);
}

/** Deletes the units that meet a condition on `$1`, and gives their number. */
export async function deleteUnits(write: Write, condition: string, value: Value): Promise<number> {
  const { sql, counters } = write;
  await retire(write, condition, value);
  for (const table of ["earlier_units", "arrivals"]) {
    await sql.run(`DELETE FROM ${table} WHERE unit IN (SELECT id FROM units WHERE ${condition})`, value);
  }
  const deleted = await sql.run(`DELETE FROM units WHERE ${condition}`, value);
  counters.units -= deleted;
  return deleted;
}

export async function rewriteUnit(write: Write, id: number, row: UnitRow): Promise<void> {
  await retire(write, "id = $1", id);
  const assignments = UNIT_COLUMNS.map((column, at) => `${column} = $${at + 3}`);
  const rewrite = `UPDATE units SET revision = $2, ${assignments} WHERE id = $1`;
  await write.sql.run(rewrite, id, write.counters.revision, ...rowValues(row));
}
