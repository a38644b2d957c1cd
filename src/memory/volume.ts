import { isOfferedTo } from "../model/client.ts";
import type { Progress } from "../model/progress.ts";
import { type NewUnit, reversed, type Side } from "../model/unit.ts";
import type { Match, Search } from "../search/closest.ts";
import { byRelevance, type Hit } from "../search/concordance.ts";
import type { Store } from "../store/store.ts";
import type { Tongue } from "../translate/direction.ts";
import { type MeasureName, Shelf } from "./shelf.ts";

export interface VolumeOptions {
  /** The two languages, in the direction of the work. */
  readonly tongues: Record<Side, () => Promise<Tongue>>;
  readonly client?: string;
  readonly progress?: Progress;
}

/** A store with its indexes, searched in the direction of the work and for its client. */
export class Volume {
  readonly store: Store;
  readonly isAgainst: boolean;
  readonly #shelves: Record<Side, Shelf>;
  readonly #client: string | undefined;

  constructor(store: Store, isAgainst: boolean, { tongues, client, progress }: VolumeOptions) {
    this.store = store;
    this.isAgainst = isAgainst;
    this.#shelves = {
      source: new Shelf(store, isAgainst ? "target" : "source", tongues.source, progress),
      target: new Shelf(store, isAgainst ? "source" : "target", tongues.target, progress),
    };
    this.#client = client;
  }

  /** From the store's direction to that of the work, or back. */
  turned<T extends NewUnit>(unit: T): T {
    return this.isAgainst ? reversed(unit) : unit;
  }

  async closest(text: string, measure: MeasureName, search: Search): Promise<Match[]> {
    const matches = await this.#shelves.source.closest(text, measure, { ...search, client: this.#client });
    return matches.map(({ unit, score, outranks }) => ({
      unit: this.turned(unit),
      score,
      ...(outranks && { outranks: { ...outranks, unit: this.turned(outranks.unit) } }),
    }));
  }

  async concordance(phrase: string): Promise<Hit[]> {
    const hits = new Map<number, Hit>();
    for (const side of ["target", "source"] as const) {
      for (const hit of await this.#shelves[side].concordance(phrase)) {
        if (isOfferedTo(this.#client, hit.unit)) hits.set(hit.unit.id, { ...hit, unit: this.turned(hit.unit), side });
      }
    }
    return [...hits.values()].sort(byRelevance);
  }

  async updateIndexes(): Promise<void> {
    for (const shelf of Object.values(this.#shelves)) await shelf.updateIndexes();
  }
}
