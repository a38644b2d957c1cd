import { message } from "../../messages/index.ts";
import type { Unit } from "../../model/unit.ts";
import { first } from "../database.ts";
import { BY_HAND } from "../schema.ts";
import { holderOf } from "../sql/units.ts";
import { type UnitRow, unitOf } from "../unit-row.ts";
import { type Publishing, revise } from "./revise.ts";

const CORRECTED = message("doubt.corrected");
const IS_NOT_STAGED = "NOT EXISTS (SELECT 1 FROM firsts WHERE firsts.fingerprint = units.fingerprint)";

interface Stale extends Pick<UnitRow, "status" | "fingerprint"> {
  readonly id: number;
  readonly place: number;
}

async function replace(write: Publishing, id: number, place: number): Promise<void> {
  const row = await first<UnitRow>(write.sql, "SELECT * FROM staged WHERE place = $1", place);
  await revise(write, id, () => unitOf({ ...row!, id }));
}

/** What an earlier return of a segment stored gives way, unless a person or a later import has vouched for it in another place. */
async function supersede(write: Publishing): Promise<Record<Unit["status"], number>> {
  const standsHereToo = (
    side: string,
  ): string => `EXISTS (SELECT 1 FROM staged AS here WHERE here.${side} = units.${side}
    AND here.${side}_before = arrivals.${side}_before AND here.${side}_after = arrivals.${side}_after)`;
  const stale = await write.sql.all<Stale>(`SELECT units.id, units.status, staged.place, staged.fingerprint
    FROM staged CROSS JOIN units
    WHERE from_worklist = 1 AND units.returned_as = staged.returned_as AND units.client_key = staged.client_key
      AND ${IS_NOT_STAGED} AND NOT EXISTS (SELECT 1 FROM arrivals WHERE unit = units.id AND (import = ${BY_HAND}
        OR import > added_by AND NOT ${standsHereToo("source")} AND NOT ${standsHereToo("target")}))
    ORDER BY units.id DESC, staged.place`);
  const replaced = { confirmed: 0, review: 0 };
  const done = new Set<number>();
  for (const { id, status, place, fingerprint } of stale) {
    if (done.has(id)) continue;
    done.add(id);
    if ((await holderOf(write.sql, fingerprint)) === undefined) {
      await replace(write, id, place);
      replaced[status]++;
    } else if (status === "confirmed") {
      // The correction is a unit already. Deleting this one could not be undone.
      await revise(write, id, (unit) => ({ ...unit, status: "review", doubts: [CORRECTED] }));
    }
  }
  return replaced;
}

async function correctDoubted(write: Publishing): Promise<number> {
  const pairs =
    await write.sql.all<Stale>(`SELECT units.id, staged.place, staged.fingerprint FROM staged CROSS JOIN units
    WHERE from_worklist = 1 AND units.status = 'review' AND units.source = staged.source
      AND units.client_key = staged.client_key AND ${IS_NOT_STAGED}
    ORDER BY staged.place, units.id DESC`);
  const corrected = new Set<number>();
  for (const { id, place, fingerprint } of pairs) {
    if (corrected.has(id) || (await holderOf(write.sql, fingerprint)) !== undefined) continue;
    await replace(write, id, place);
    corrected.add(id);
  }
  return corrected.size;
}

/** Puts returned translations in the place of the units that they correct, and counts those by the status that they had. */
export async function takeInReturns(write: Publishing): Promise<Record<Unit["status"], number>> {
  const { confirmed, review } = await supersede(write);
  return { confirmed, review: review + (await correctDoubted(write)) };
}
