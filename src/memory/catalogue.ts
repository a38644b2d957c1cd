import type {
  Edited,
  HistoryEntry,
  ListedChange,
  Origin,
  Undone,
  UnitEdit,
  UnitPage,
  UnitQuery,
  VersionedUnit,
} from "../model/catalogue.ts";
import { isOfferedTo } from "../model/client.ts";
import { type Neighbours, neighbourKeys } from "../model/context.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import { plainSegment, type Segment } from "../model/segment.ts";
import { type NewUnit, reversed } from "../model/unit.ts";
import type { Arrival, Edit, Revised, Store } from "../store/store.ts";

export interface ConfirmOptions {
  /** The id of a unit that this corrects, and that keeps its client. */
  readonly replacing?: number;
  /** The version of that unit that the person saw. Where it has another by now, nothing is written. */
  readonly version?: number;
  readonly neighbours?: Neighbours;
  readonly author?: string;
  readonly document?: string;
  /** What stands in the source for something private. */
  readonly standIns?: readonly string[];
}

export const segmentOf = (text: string | Segment): Segment => (typeof text === "string" ? plainSegment(text) : text);

function sideOf(text: string | Segment): Segment {
  const segment = segmentOf(text);
  if (!segment.text.trim()) throw new UsageError("a unit needs a source and a target");
  return segment;
}

/** A memory's units as a person browses and edits them, in the direction of the work and for its client. */
export class Catalogue {
  readonly #store: Store;
  readonly #isAgainst: boolean;
  readonly #client: string | undefined;
  readonly #described: string;

  constructor(store: Store, isAgainst: boolean, client: string | undefined, described: string) {
    this.#store = store;
    this.#isAgainst = isAgainst;
    this.#client = client;
    this.#described = described;
  }

  async browse(query: UnitQuery = {}): Promise<UnitPage> {
    const { total, units } = await this.#store.browse(query, this.#client);
    return { total, units: units.map((unit) => this.#versioned(unit)) };
  }

  /** The files that units came from. */
  origins(): Promise<Origin[]> {
    return this.#store.origins(this.#client);
  }

  async unit(id: number): Promise<VersionedUnit | undefined> {
    const [found] = await this.#store.getRevised([id]);
    return found && isOfferedTo(this.#client, found.unit) ? this.#versioned(found) : undefined;
  }

  /** Newest first. It outlasts the unit, until its client is erased. */
  async history(id: number): Promise<HistoryEntry[]> {
    const entries = await this.#store.history(id, this.#client);
    return entries.map((entry) => (entry.before ? { ...entry, before: this.#turned(entry.before) } : entry));
  }

  /** Newest first. */
  async changes(limit = 50): Promise<ListedChange[]> {
    const changes = await this.#store.changes(limit, this.#client);
    const units = await this.#store.getMany(changes.map(({ firstUnit }) => firstUnit));
    const sampled = async (change: ListedChange): Promise<ListedChange> => {
      const stored = units.find((unit) => unit.id === change.firstUnit && isOfferedTo(this.#client, unit));
      const unit = stored ? this.#turned(stored) : (await this.history(change.firstUnit))[0]?.before;
      return unit ? { ...change, sample: { source: unit.source.text, target: unit.target.text } } : change;
    };
    return Promise.all(changes.map(sampled));
  }

  /** Stores a person's translation as the newest. Where the memory has the pair already, the two become one. */
  async put(source: string | Segment, target: string | Segment, options: ConfirmOptions): Promise<VersionedUnit> {
    const { replacing, version, neighbours, author, document, standIns } = options;
    if (replacing !== undefined) await this.#refuseUnknown([{ id: replacing, version }]);
    const [known, unknown] = [neighbourKeys(neighbours), neighbourKeys()];
    const unit: Arrival = {
      ...this.#turned({ source: sideOf(source), target: sideOf(target) }),
      ...(document !== undefined && { document }),
      ...(standIns && { standIns }),
      client: this.#client,
      status: "confirmed",
      doubts: [],
      context: this.#isAgainst ? { source: unknown, target: known } : { source: known, target: unknown },
    };
    return this.#versioned(await this.#store.put(unit, replacing, { version, author }));
  }

  /** One change, all or nothing, that can be undone. A `ConflictError` where a unit is no longer as it was seen. */
  async edit(edits: readonly UnitEdit[], { author }: { author?: string } = {}): Promise<Edited> {
    if (edits.length === 0) throw new UsageError("there is nothing to change");
    if (new Set(edits.map(({ id }) => id)).size < edits.length) throw new UsageError("a change names each unit once");
    await this.#refuseUnknown(edits);
    const stored = edits.map(({ source, target, ...rest }): Edit => {
      const [ours, theirs] = [source, target].map((side) => (side === undefined ? side : sideOf(side)));
      return { ...rest, ...(this.#isAgainst ? { source: theirs, target: ours } : { source: ours, target: theirs }) };
    });
    const { change, units } = await this.#store.edit(stored, author);
    return { change, units: units.map((unit) => this.#versioned(unit)) };
  }

  /** Puts back the units of a change that nobody has touched since. A `ConflictError` where that is none of them. */
  async undo(change: number, { author }: { author?: string } = {}): Promise<Undone> {
    const undone = await this.#store.undoChange(change, { author, client: this.#client });
    if (!undone) throw new PrecedentError(`${this.#described} has no change ${change}`);
    return undone;
  }

  /** A unit that was seen in some version and is gone now is a conflict, which the store reports. */
  async #refuseUnknown(edits: readonly UnitEdit[]): Promise<void> {
    const units = await this.#store.getMany(edits.map(({ id }) => id));
    const isOffered = new Map(units.map((unit) => [unit.id, isOfferedTo(this.#client, unit)]));
    const unknown = edits.filter(({ id, version }) => !(isOffered.get(id) ?? version !== undefined));
    if (unknown.length > 0)
      throw new PrecedentError(`${this.#described} has no unit ${unknown.map(({ id }) => id).join(", ")}`);
  }

  #versioned({ unit, revision }: Revised): VersionedUnit {
    return { ...this.#turned(unit), version: revision };
  }

  #turned<T extends NewUnit>(unit: T): T {
    return this.#isAgainst ? reversed(unit) : unit;
  }
}
