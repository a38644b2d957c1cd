import type { ChangeKind } from "../../model/catalogue.ts";
import { ConflictError } from "../../model/problem.ts";
import { merged, type Unit } from "../../model/unit.ts";
import { BY_HAND } from "../schema.ts";
import type { Arrival, Edit, Revised } from "../store.ts";
import { fingerprintOf } from "../unit-row.ts";
import {
  type ArrivalRow,
  byHand,
  type Committed,
  commit,
  dropEmptyChanges,
  type Held,
  readHeld,
  type Step,
} from "./history.ts";
import { holderOf } from "./units.ts";
import type { Write } from "./write.ts";

/** A person's change while it is worked out. Nothing is written until it is whole. */
class Plan {
  readonly steps = new Map<number, Step>();
  readonly #write: Write;
  readonly #author: string | undefined;
  /** The units that the change has given a text, by their fingerprints. */
  readonly #placed = new Map<string, Held>();

  constructor(write: Write, author: string | undefined) {
    this.#write = write;
    this.#author = author;
  }

  /** Takes units out of the memory, to be placed again or to stay out. One that is to be copied is only read. */
  async lift(edits: readonly Edit[]): Promise<Held[]> {
    const ids = edits.map(({ id }) => id);
    const held = await readHeld(this.#write.sql, ids);
    return edits.map(({ id, version, copyFor }) => {
      const before = held.get(id);
      if (!before) throw new ConflictError(`someone else has removed unit ${id} since it was read`);
      if (version !== undefined && version !== before.revision)
        throw new ConflictError(`someone else has changed unit ${id} since it was read`);
      if (copyFor === undefined) this.steps.set(id, { before });
      return before;
    });
  }

  /** Confirms a pair as the newest, in the place of a lifted unit or as a new one. A unit of the same pair takes it in. */
  async place({ context, fromWorklist: _, ...given }: Arrival, lifted?: Held): Promise<void> {
    const { now, counters } = this.#write;
    const twin = await this.#twinOf(given);
    const home = twin ?? lifted;
    const taken = twin ? merged(twin.unit, given) : given;
    const unit: Unit = {
      ...taken,
      id: home?.unit.id ?? ++counters.last_unit,
      status: taken.status ?? "confirmed",
      author: this.#author ?? taken.author,
      createdAt: taken.createdAt ?? now,
      changedAt: now,
    };
    const inherited = twin && lifted ? lifted.arrivals.map(([, ...place]): ArrivalRow => [BY_HAND, ...place]) : [];
    // An arrival by hand is what keeps the undoing of an import from removing this unit.
    const arrivals = [...(home?.arrivals ?? []), ...inherited, byHand(context)];
    const after = { unit, addedBy: home?.addedBy ?? null, arrivals };
    this.steps.set(unit.id, { ...(this.steps.get(unit.id) ?? { before: twin }), after });
    this.#placed.set(fingerprintOf(unit), after);
  }

  /** The unit keeps its client. A copy for a client is a new unit, with no tie to the original's imports. */
  reword(lifted: Held, wording: Arrival, { copyFor }: Edit): Promise<void> {
    if (copyFor === undefined) return this.place({ ...lifted.unit, ...wording, client: lifted.unit.client }, lifted);
    return this.place({ ...lifted.unit, createdAt: undefined, returnedAs: undefined, ...wording, client: copyFor });
  }

  commit(kind: ChangeKind): Promise<Committed> {
    return commit(this.#write, this.steps, { kind, author: this.#author });
  }

  async #twinOf(unit: Arrival): Promise<Held | undefined> {
    const fingerprint = fingerprintOf(unit);
    const placed = this.#placed.get(fingerprint);
    if (placed) return placed;
    const id = await holderOf(this.#write.sql, fingerprint);
    return id === undefined || this.steps.has(id) ? undefined : (await readHeld(this.#write.sql, [id])).get(id);
  }
}

export async function putUnit(write: Write, unit: Arrival, replacing?: Edit, author?: string): Promise<Revised> {
  const plan = new Plan(write, author);
  const [lifted] = replacing ? await plan.lift([replacing]) : [];
  await (lifted ? plan.reword(lifted, unit, replacing!) : plan.place(unit));
  return (await plan.commit(lifted ? "edit" : "confirm")).units[0]!;
}

function kindOf(edits: readonly Edit[]): ChangeKind {
  if (edits.every(({ remove }) => remove)) return "remove";
  return edits.some(({ remove, source, target }) => remove || source || target) ? "edit" : "approve";
}

/** No unit may be named twice. */
export async function editUnits(write: Write, edits: readonly Edit[], author?: string): Promise<Committed> {
  const plan = new Plan(write, author);
  for (const [at, lifted] of (await plan.lift(edits)).entries()) {
    const { source = lifted.unit.source, target = lifted.unit.target, remove } = edits[at]!;
    if (!remove) await plan.reword(lifted, { source, target, status: "confirmed", doubts: [] }, edits[at]!);
  }
  return plan.commit(kindOf(edits));
}

/** Makes common units a client's own. Their history would keep a common copy of the text, so it goes. */
export async function giveUnits(write: Write, ids: readonly number[], client: string): Promise<void> {
  const { sql } = write;
  const plan = new Plan(write, undefined);
  for (const lifted of await plan.lift(ids.map((id) => ({ id })))) await plan.place({ ...lifted.unit, client }, lifted);
  const { change } = await plan.commit("edit");
  const forget = `DELETE FROM history WHERE change = $2 OR unit IN (${sql.dialect.numbersIn("$1")})`;
  await sql.run(forget, JSON.stringify(ids), change.id);
  await dropEmptyChanges(sql);
}
