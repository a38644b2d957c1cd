import type { Undone } from "../../model/catalogue.ts";
import { type ClientScope, mayChange } from "../../model/client.ts";
import { ConflictError } from "../../model/problem.ts";
import { first, type Sql } from "../database.ts";
import { BY_HAND } from "../schema.ts";
import { fromJson } from "../stored-text.ts";
import { fingerprintOf } from "../unit-row.ts";
import { byHand, commit, type Held, readHeld, type Step, stateOf } from "./history.ts";
import { holderOf } from "./units.ts";
import type { Write } from "./write.ts";

interface ChangeRow {
  readonly last_import: number;
  readonly undoes: number | null;
  readonly is_undone: number;
}

interface EntryRow {
  readonly unit: number;
  readonly client_key: string;
  readonly was: string | null;
  readonly became: string | null;
}

/** Some of a unit's imports may have been undone while it was away. */
function withLiveImports(held: Held, live: ReadonlySet<number>): Held {
  const arrivals = held.arrivals.filter(([by]) => by === BY_HAND || live.has(by));
  if (arrivals.length === 0) arrivals.push(byHand());
  if (held.addedBy === null || live.has(held.addedBy)) return { ...held, arrivals };
  const heir = arrivals.reduce((least, [by]) => Math.min(least, by), Number.POSITIVE_INFINITY);
  return { ...held, arrivals, addedBy: heir === BY_HAND ? null : heir };
}

/** A unit cannot get back a pair that another has now and keeps. One that so stays may be in the way of the next. */
async function dropBlocked(sql: Sql, steps: Map<number, Step>): Promise<void> {
  const waitingFor = new Map<number, number>();
  for (const [id, { after }] of steps) {
    const holder = after && (await holderOf(sql, fingerprintOf(after.unit)));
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
  if (change.is_undone) throw new ConflictError("this change has been undone already");
  const ids = entries.map(({ unit }) => unit);
  const held = await readHeld(sql, ids);
  const live = new Set((await sql.all<{ id: number }>("SELECT id FROM imports")).map((record) => record.id));
  const steps = new Map<number, Step>();
  for (const { unit, was, became } of entries) {
    const before = held.get(unit);
    if (stateOf(before?.unit) !== became || before?.arrivals.some(([by]) => by > change.last_import)) continue;
    steps.set(unit, { before, after: was === null ? undefined : withLiveImports(fromJson(was), live) });
  }
  await dropBlocked(sql, steps);
  if (steps.size === 0) throw new ConflictError("this cannot be undone, since a later edit or import would be lost");
  await markAsUndone(sql, id);
  const undoing = await commit(write, steps, { kind: "undo", author, undoes: id });
  return { change: undoing.change, kept: ids.filter((unit) => !steps.has(unit)) };
}
