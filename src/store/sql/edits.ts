import { message } from "../../messages/index.ts";
import type { ChangeKind, UnitEdit } from "../../model/catalogue.ts";
import { ConflictError } from "../../model/problem.ts";
import type { Segment } from "../../model/segment.ts";
import { merged, type Unit } from "../../model/unit.ts";
import { BY_HAND } from "../schema.ts";
import { fingerprintOf } from "../unit-row.ts";
import {
  type ArrivalRow,
  byHand,
  type Committed,
  commit,
  dropEmptyChanges,
  readSnapshots,
  type UnitChange,
  type UnitSnapshot,
} from "./history.ts";
import { type IncomingUnit, type UnitRevision, unitIdByFingerprint } from "./units.ts";
import type { Write } from "./write.ts";

export interface StoreEdit extends UnitEdit {
  readonly source?: Segment;
  readonly target?: Segment;
  /** The unit stays as it is, and the edit is made in a copy that belongs to this client. */
  readonly copyFor?: string;
}

/** Collects a person's edits in memory. Nothing is written until all of them are known. */
class PendingChange {
  readonly steps = new Map<number, UnitChange>();
  readonly #write: Write;
  readonly #author: string | undefined;
  /** The units that the change has given a text, by their fingerprints. */
  readonly #placed = new Map<string, UnitSnapshot>();

  constructor(write: Write, author: string | undefined) {
    this.#write = write;
    this.#author = author;
  }

  /** Takes units out of the memory, to be placed again or to stay out. One that is to be copied is only read. */
  async takeOut(edits: readonly StoreEdit[]): Promise<UnitSnapshot[]> {
    const ids = edits.map(({ id }) => id);
    const snapshots = await readSnapshots(this.#write.sql, ids);
    return edits.map(({ id, version, copyFor }) => {
      const before = snapshots.get(id);
      if (!before) throw new ConflictError(message("store.unit-removed", { id }));
      if (version !== undefined && version !== before.revision)
        throw new ConflictError(message("store.unit-changed", { id }));
      if (copyFor === undefined) this.steps.set(id, { before });
      return before;
    });
  }

  /** Confirms a pair as the newest, in the place of a unit that was taken out or as a new one. Duplicates are merged. */
  async place({ context, fromWorklist: _, ...given }: IncomingUnit, original?: UnitSnapshot): Promise<void> {
    const { now, counters } = this.#write;
    const duplicate = await this.#duplicateOf(given);
    const existing = duplicate ?? original;
    const taken = duplicate ? merged(duplicate.unit, given) : given;
    const unit: Unit = {
      ...taken,
      id: existing?.unit.id ?? ++counters.last_unit,
      status: taken.status ?? "confirmed",
      author: this.#author ?? taken.author,
      createdAt: taken.createdAt ?? now,
      changedAt: now,
    };
    const inherited =
      duplicate && original ? original.arrivals.map(([, ...place]): ArrivalRow => [BY_HAND, ...place]) : [];
    // A `BY_HAND` row in `arrivals` keeps this unit when the import that brought it is undone.
    const arrivals = [...(existing?.arrivals ?? []), ...inherited, byHand(context)];
    const after = { unit, addedBy: existing?.addedBy ?? null, arrivals };
    this.steps.set(unit.id, { ...(this.steps.get(unit.id) ?? { before: duplicate }), after });
    this.#placed.set(fingerprintOf(unit), after);
  }

  /** The unit keeps its client. A copy for a client is a new unit, with no tie to the original's imports. */
  reword(original: UnitSnapshot, wording: IncomingUnit, { copyFor }: StoreEdit): Promise<void> {
    if (copyFor === undefined)
      return this.place({ ...original.unit, ...wording, client: original.unit.client }, original);
    return this.place({ ...original.unit, createdAt: undefined, returnedAs: undefined, ...wording, client: copyFor });
  }

  commit(kind: ChangeKind): Promise<Committed> {
    return commit(this.#write, this.steps, { kind, author: this.#author });
  }

  async #duplicateOf(unit: IncomingUnit): Promise<UnitSnapshot | undefined> {
    const fingerprint = fingerprintOf(unit);
    const placed = this.#placed.get(fingerprint);
    if (placed) return placed;
    const id = await unitIdByFingerprint(this.#write.sql, fingerprint);
    return id === undefined || this.steps.has(id) ? undefined : (await readSnapshots(this.#write.sql, [id])).get(id);
  }
}

export async function putUnit(
  write: Write,
  unit: IncomingUnit,
  replacing?: StoreEdit,
  author?: string,
): Promise<UnitRevision> {
  const pending = new PendingChange(write, author);
  const [original] = replacing ? await pending.takeOut([replacing]) : [];
  await (original ? pending.reword(original, unit, replacing!) : pending.place(unit));
  return (await pending.commit(original ? "edit" : "confirm")).units[0]!;
}

function kindOf(edits: readonly StoreEdit[]): ChangeKind {
  if (edits.every(({ remove }) => remove)) return "remove";
  return edits.some(({ remove, source, target }) => remove || source || target) ? "edit" : "approve";
}

/** No unit may be named twice. */
export async function editUnits(write: Write, edits: readonly StoreEdit[], author?: string): Promise<Committed> {
  const pending = new PendingChange(write, author);
  for (const [at, original] of (await pending.takeOut(edits)).entries()) {
    const { source = original.unit.source, target = original.unit.target, remove } = edits[at]!;
    if (!remove) await pending.reword(original, { source, target, status: "confirmed", doubts: [] }, edits[at]!);
  }
  return pending.commit(kindOf(edits));
}

/** Makes common units a client's own. Their history would keep a common copy of the text, so it goes. */
export async function giveUnits(write: Write, ids: readonly number[], client: string): Promise<void> {
  const { sql } = write;
  const pending = new PendingChange(write, undefined);
  for (const original of await pending.takeOut(ids.map((id) => ({ id }))))
    await pending.place({ ...original.unit, client }, original);
  const { change } = await pending.commit("edit");
  const forget = `DELETE FROM history WHERE change = $2 OR unit IN (${sql.dialect.numbersIn("$1")})`;
  await sql.run(forget, JSON.stringify(ids), change.id);
  await dropEmptyChanges(sql);
}
