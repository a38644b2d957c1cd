import { message } from "../../messages/index.ts";
import type { Change, ChangeKind, HistoryEntry, ListedChange, Undone } from "../../model/catalogue.ts";
import { type ClientScope, mayChange } from "../../model/client.ts";
import type { Context } from "../../model/context.ts";
import { ConflictError } from "../../model/problem.ts";
import type { Unit } from "../../model/unit.ts";
import { first, type Sql, type Value } from "../database.ts";
import { BY_HAND } from "../schema.ts";
import {
  CONTEXT_COLUMNS,
  clientKeyColumn,
  contextValues,
  fingerprintOf,
  type ReadRow,
  rowToUnit,
  rowValues,
  toUnitRow,
  UNIT_COLUMNS,
} from "../unit-row.ts";
import { fromJson } from "../values.ts";
import { hiddenRowsCondition, registerClients } from "./clients.ts";
import { deleteUnits, type UnitRevision, unitIdByFingerprint } from "./units.ts";
import type { Write } from "./write.ts";

/** The import that brought a unit, then its neighbours there. */
export type ArrivalRow = readonly [byImport: number, ...neighbours: number[]];

/** A unit with all that ties it to imports, which is what an undo has to put back. */
export interface UnitSnapshot {
  readonly unit: Unit;
  readonly addedBy: number | null;
  readonly arrivals: readonly ArrivalRow[];
}

/** What a change does to one unit. `before` is absent for an added unit, and `after` for a removed one. */
export interface UnitChange {
  readonly before?: UnitSnapshot;
  readonly after?: UnitSnapshot;
}

export interface Committed {
  readonly change: Change;
  readonly units: UnitRevision[];
}

const HISTORY_COLUMNS = ["id", "unit", "change", "at", "author", "kind", "client_key", "was", "became"];

export const byHand = (context?: Context): ArrivalRow => [BY_HAND, ...contextValues(context)];

/**
 * A key that shows whether a unit has been modified since a change. Unlike the revision, it returns to its old value
 * when a later change is undone.
 */
export const unitStateKey = (unit: Unit | undefined): string | null =>
  unit ? `${fingerprintOf(unit)} ${unit.status} ${unit.changedAt}` : null;

export async function readSnapshots(
  sql: Sql,
  ids: readonly number[],
): Promise<Map<number, UnitSnapshot & UnitRevision>> {
  const [listed, list] = [sql.dialect.numbersIn("$1"), JSON.stringify(ids.filter(Number.isSafeInteger))];
  const rows = await sql.all<ReadRow & { added_by: number | null }>(
    `SELECT * FROM units WHERE id IN (${listed})`,
    list,
  );
  const snapshots = new Map(
    rows.map((row) => [
      row.id,
      { unit: rowToUnit(row), revision: row.revision, addedBy: row.added_by, arrivals: [] as ArrivalRow[] },
    ]),
  );
  type ArrivalColumns = Record<"unit" | "import" | (typeof CONTEXT_COLUMNS)[number], number>;
  for (const row of await sql.all<ArrivalColumns>(`SELECT * FROM arrivals WHERE unit IN (${listed})`, list)) {
    snapshots.get(row.unit)?.arrivals.push([row.import, ...CONTEXT_COLUMNS.map((column) => row[column])]);
  }
  // An edit forgets what imports had changed in a unit, so from then on undoing them must leave it alone.
  for (const { unit } of await sql.all<ArrivalColumns>(
    `SELECT unit FROM earlier_units WHERE unit IN (${listed})`,
    list,
  )) {
    snapshots.get(unit)?.arrivals.push(byHand());
  }
  return snapshots;
}

/** Writes a change. All its units are deleted before any is inserted again, so two of them may swap their texts. */
export async function commit(
  write: Write,
  steps: ReadonlyMap<number, UnitChange>,
  { kind, author, undoes }: { kind: ChangeKind; author?: string; undoes?: number },
): Promise<Committed> {
  const { sql, now, counters } = write;
  const id = ++counters.last_change;
  await deleteUnits(write, `id IN (${sql.dialect.numbersIn("$1")})`, JSON.stringify([...steps.keys()]));
  const written = [...steps.values()].flatMap(({ after }) =>
    after ? { ...after, revision: ++counters.revision } : [],
  );
  const rows = written.map(({ unit, revision, addedBy }) => ({
    id: unit.id,
    revision,
    addedBy,
    ...toUnitRow(unit, now),
  }));
  const values = rows.map((row) => [row.id, row.revision, row.addedBy, ...rowValues(row)]);
  await sql.insert("units", ["id", "revision", "added_by", ...UNIT_COLUMNS], values);
  counters.units += rows.length;
  const arrivals = written.flatMap(({ unit, arrivals }) => arrivals.map((arrival) => [unit.id, ...arrival]));
  const distinct = new Map(arrivals.map((arrival) => [String(arrival), arrival]));
  await sql.insert("arrivals", ["unit", "import", ...CONTEXT_COLUMNS], [...distinct.values()]);
  await registerClients(sql, rows);
  await sql.run("INSERT INTO changes VALUES ($1, $2, $3, 0)", id, counters.last_import, undoes ?? null);
  const entries = [...steps.values()].map((step) => entryOf(write, step, kind, id, author));
  await sql.insert("history", HISTORY_COLUMNS, entries);
  return {
    change: { id, at: now, ...(author !== undefined && { author }), kind, units: steps.size, isUndone: false },
    units: rows.map((row) => ({ revision: row.revision, unit: rowToUnit(row) })),
  };
}

function entryOf(write: Write, { before, after }: UnitChange, kind: string, change?: number, author?: string): Value[] {
  const { id, client } = (before ?? after)!.unit;
  const was = before ? JSON.stringify(before, (field, value) => (field === "revision" ? undefined : value)) : null;
  const place = [++write.counters.last_entry, id, change ?? null];
  return [...place, write.now, author ?? null, kind, clientKeyColumn(client), was, unitStateKey(after?.unit)];
}

export async function dropEmptyChanges(sql: Sql): Promise<void> {
  await sql.run("DELETE FROM changes WHERE NOT EXISTS (SELECT 1 FROM history WHERE change = changes.id)");
}

/** Records in the history what a unit was before an import, or its undoing, changed it. */
export function addHistoryEntry(write: Write, unit: Unit, kind: "import" | "undo"): Promise<void> {
  const entry = entryOf(write, { before: { unit, addedBy: null, arrivals: [] } }, kind);
  return write.sql.insert("history", HISTORY_COLUMNS, [entry]);
}

interface EntryRow extends Pick<HistoryEntry, "at" | "kind">, Record<"author" | "was" | "became", string | null> {
  readonly unit: number;
  readonly change: number | null;
  readonly client_key: string;
}

export async function readHistory(sql: Sql, id: number, scope: ClientScope): Promise<HistoryEntry[]> {
  if (!Number.isSafeInteger(id)) return [];
  const rows = await sql.all<EntryRow>(
    `SELECT * FROM history WHERE unit = $1 AND NOT ${hiddenRowsCondition(scope, "$2")} ORDER BY id DESC`,
    id,
    clientKeyColumn(scope.client),
  );
  return rows.map(({ change, at, author, kind, was }) => ({
    ...(change !== null && { change }),
    at,
    ...(author !== null && { author }),
    kind,
    ...(was !== null && { before: fromJson<UnitSnapshot>(was).unit }),
  }));
}

/** A change that touched a hidden unit is left out. */
export async function readChanges(sql: Sql, limit: number, scope: ClientScope): Promise<ListedChange[]> {
  const isVisible = `NOT EXISTS (SELECT 1 FROM history WHERE change = changes.id AND ${hiddenRowsCondition(scope, "$2")})`;
  const rows = await sql.all<Omit<ListedChange, "author" | "isUndone"> & { author: string | null; is_undone: number }>(
    `SELECT latest.id, at, author, kind, count(*) AS units, min(unit) AS "firstUnit", is_undone
    FROM (SELECT * FROM changes WHERE ${isVisible} ORDER BY id DESC LIMIT $1) AS latest
    JOIN history ON change = latest.id GROUP BY latest.id, at, author, kind, is_undone ORDER BY latest.id DESC`,
    limit,
    clientKeyColumn(scope.client),
  );
  return rows.map(({ author, is_undone, ...rest }) => ({
    ...rest,
    ...(author !== null && { author }),
    isUndone: is_undone === 1,
  }));
}

interface ChangeRow {
  readonly last_import: number;
  readonly undoes: number | null;
  readonly is_undone: number;
}

/** Drops a snapshot's links to imports that have been undone since it was taken. */
function withLiveImports(snapshots: UnitSnapshot, live: ReadonlySet<number>): UnitSnapshot {
  const arrivals = snapshots.arrivals.filter(([by]) => by === BY_HAND || live.has(by));
  if (arrivals.length === 0) arrivals.push(byHand());
  if (snapshots.addedBy === null || live.has(snapshots.addedBy)) return { ...snapshots, arrivals };
  const successor = arrivals.reduce((least, [by]) => Math.min(least, by), Number.POSITIVE_INFINITY);
  return { ...snapshots, arrivals, addedBy: successor === BY_HAND ? null : successor };
}

/** Leaves out each unit whose earlier pair now belongs to a unit that stays. One left out may block another in turn. */
async function dropBlocked(sql: Sql, steps: Map<number, UnitChange>): Promise<void> {
  const waitingFor = new Map<number, number>();
  for (const [id, { after }] of steps) {
    const holder = after && (await unitIdByFingerprint(sql, fingerprintOf(after.unit)));
    if (holder !== undefined && holder !== id) waitingFor.set(holder, id);
  }
  for (const holder of waitingFor.keys()) {
    if (steps.has(holder)) continue;
    let blocked = waitingFor.get(holder);
    while (blocked !== undefined && steps.delete(blocked)) blocked = waitingFor.get(blocked);
  }
}

/** An undone undo brings its change back into force, and so on down the chain. */
async function markAsUndone(sql: Sql, id: number): Promise<void> {
  const mark = "UPDATE changes SET is_undone = $2 WHERE id = $1 RETURNING undoes";
  for (let [next, isUndone]: [number | null, number] = [id, 1]; next !== null; isUndone = 1 - isUndone) {
    const marked: ChangeRow | undefined = await first(sql, mark, next, isUndone);
    next = marked?.undoes ?? null;
  }
}

/** Undefined where there is no such change, or where it touched a unit that the scope may not change. */
export async function undoChange(
  write: Write,
  id: number,
  scope: ClientScope,
  author?: string,
): Promise<Undone | undefined> {
  const { sql } = write;
  const change = Number.isSafeInteger(id) && (await first<ChangeRow>(sql, "SELECT * FROM changes WHERE id = $1", id));
  if (!change) return undefined;
  const entries = await sql.all<EntryRow>("SELECT * FROM history WHERE change = $1 ORDER BY id", id);
  if (!entries.every((entry) => mayChange(scope, { client: entry.client_key }))) return undefined;
  if (change.is_undone) throw new ConflictError(message("store.undone-already"));
  const ids = entries.map(({ unit }) => unit);
  const snapshots = await readSnapshots(sql, ids);
  const live = new Set((await sql.all<{ id: number }>("SELECT id FROM imports")).map((record) => record.id));
  const steps = new Map<number, UnitChange>();
  for (const { unit, was, became } of entries) {
    const before = snapshots.get(unit);
    if (unitStateKey(before?.unit) !== became || before?.arrivals.some(([by]) => by > change.last_import)) continue;
    steps.set(unit, { before, after: was === null ? undefined : withLiveImports(fromJson(was), live) });
  }
  await dropBlocked(sql, steps);
  if (steps.size === 0) throw new ConflictError(message("store.undo-blocked"));
  await markAsUndone(sql, id);
  const undoing = await commit(write, steps, { kind: "undo", author, undoes: id });
  return { change: undoing.change, kept: ids.filter((unit) => !steps.has(unit)) };
}
