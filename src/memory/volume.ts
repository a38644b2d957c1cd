import type { Analyzer, AnalyzerRecipe } from "../entities/analyzer.ts";
import { type ClientScope, isVisible } from "../model/client.ts";
import type { Progress } from "../model/progress.ts";
import { type NewUnit, reversed, type Side, type Unit } from "../model/unit.ts";
import type { Match, Search } from "../search/closest.ts";
import { byRelevance, type Hit, type Reach } from "../search/concordance.ts";
import { INDEX_SIDE, type SideTexts } from "../search/index-task.ts";
import type { UnitIndex } from "../search/unit-index.ts";
import { type Bulk, buildInBulk } from "../store/bulk-shards.ts";
import type { Store } from "../store/store.ts";
import { type MeasureName, Shelf } from "./shelf.ts";

export interface VolumeOptions {
  /** The two languages, in the direction of the work. */
  readonly analyzers: Record<Side, () => Promise<Analyzer>>;
  /** Tells apart the caches of a client that has rules of its own. */
  readonly ownRulesSuffix: string;
  readonly progress?: Progress;
}

/** A store with its indexes, searched in the direction of the work. */
export class Volume {
  readonly store: Store;
  readonly isAgainst: boolean;
  readonly #shelves: Record<Side, Shelf>;
  readonly #options: VolumeOptions;

  constructor(store: Store, isAgainst: boolean, options: VolumeOptions) {
    const { analyzers, ownRulesSuffix, progress } = options;
    this.store = store;
    this.isAgainst = isAgainst;
    this.#shelves = {
      source: new Shelf(store, isAgainst ? "target" : "source", analyzers.source, ownRulesSuffix, progress),
      target: new Shelf(store, isAgainst ? "source" : "target", analyzers.target, ownRulesSuffix, progress),
    };
    this.#options = options;
  }

  /** From the store's direction to that of the work, or back. */
  turned<T extends NewUnit>(unit: T): T {
    return this.isAgainst ? reversed(unit) : unit;
  }

  async *units(scope: ClientScope): AsyncGenerator<Unit> {
    for await (const { unit } of this.store.since(0)) if (isVisible(scope, unit)) yield this.turned(unit);
  }

  async closest(text: string, measure: MeasureName, search: Search): Promise<Match[]> {
    const matches = await this.#shelves.source.closest(text, measure, search);
    if (!this.isAgainst) return matches;
    return matches.map(({ unit, score, outranks }) => ({
      unit: this.turned(unit),
      score,
      ...(outranks && { outranks: { ...outranks, unit: this.turned(outranks.unit) } }),
    }));
  }

  async concordance(phrase: string, reach: Reach): Promise<Hit[]> {
    const hits = new Map<number, Hit>();
    for (const side of ["target", "source"] as const) {
      for (const hit of await this.#shelves[side].concordance(phrase, reach)) {
        hits.set(hit.unit.id, { ...hit, unit: this.turned(hit.unit), side });
      }
    }
    return [...hits.values()].sort(byRelevance);
  }

  async indexes(): Promise<UnitIndex[]> {
    return [...(await this.#shelves.source.indexes()), ...(await this.#shelves.target.indexes())];
  }

  async updateIndexes(): Promise<void> {
    const { source, target } = this.#shelves;
    const indexes = await this.indexes();
    const recipeOf = async (shelf: Shelf): Promise<AnalyzerRecipe> => (await shelf.analyzer()).recipe;
    const bulk: Bulk<Record<Side, AnalyzerRecipe>, Record<Side, string> & { id: number }, SideTexts> = {
      stage: "Indexing",
      caches: indexes.map(({ cache }) => cache),
      task: INDEX_SIDE,
      shared: { source: await recipeOf(source), target: await recipeOf(target) },
      itemOf: ({ unit }) => ({ id: unit.id, source: unit[source.side].text, target: unit[target.side].text }),
      inputsOf: (units) =>
        (["source", "target"] as const).map((side) => ({
          side,
          ids: units.map(({ id }) => id),
          texts: units.map((unit) => unit[side]),
        })),
    };
    await buildInBulk(this.store, bulk, this.#options.progress);
    for (const index of indexes) await index.catchUp();
  }
}
