import { type ClientScope, isVisible } from "../model/client.ts";
import type { Progress } from "../model/progress.ts";
import { type NewUnit, reversed, type Side, type Unit } from "../model/unit.ts";
import { closestEach, type Match, type Query, type Search } from "../search/closest.ts";
import { byRelevance, concordance, type Hit, lemmaEncoder, type Reach } from "../search/concordance.ts";
import type { Encoder } from "../search/encoding.ts";
import { linguisticMeasure, type Measure, wordsMeasure } from "../search/measures.ts";
import { UnitIndex } from "../search/unit-index.ts";
import type { CacheStore, Store } from "../store/store.ts";
import { lazy } from "../util/cache.ts";
import type { Analyzers, PairRules } from "./rules.ts";

export type MeasureName = "linguistic" | "words";

export interface IndexOptions {
  /** In the direction of the work. */
  readonly analyzers: Analyzers;
  readonly rules: PairRules;
  readonly progress?: Progress;
}

/** Caches that the user's rules change have names of their own, so that work by other rules does not throw them away. */
export const ownRulesSuffix = ({ owner }: PairRules): string => ` by own rules${owner ? ` of ${owner}` : ""}`;

/** The three indexes of one language, each loaded when it is first needed. */
interface SideIndexes extends Record<MeasureName, () => Promise<{ index: UnitIndex; measure: Measure }>> {
  readonly lemmas: () => Promise<UnitIndex>;
}

/** A store with its fuzzy and concordance indexes, searched in the direction of the work. */
export class IndexedStore {
  readonly store: Store;
  /** Whether the work runs from the store's target language to its source language. */
  readonly isReversed: boolean;
  readonly #options: IndexOptions;
  readonly #caches: CacheStore;
  readonly #sides: Record<Side, SideIndexes>;

  constructor(store: Store, isReversed: boolean, options: IndexOptions, caches: CacheStore = store) {
    this.store = store;
    this.isReversed = isReversed;
    this.#options = options;
    this.#caches = caches;
    this.#sides = { source: this.#indexesOf("source"), target: this.#indexesOf("target") };
  }

  /** From the store's direction to that of the work, or back. */
  oriented<T extends NewUnit>(unit: T): T {
    return this.isReversed ? reversed(unit) : unit;
  }

  async *units(scope: ClientScope, property?: string): AsyncGenerator<Unit> {
    for await (const { unit } of this.store.since(0, property)) if (isVisible(scope, unit)) yield this.oriented(unit);
  }

  async closestEach(queries: readonly Query[], name: MeasureName, search: Search): Promise<Match[][]> {
    const { index, measure } = await this.#sides.source[name]();
    const found = await closestEach(index, measure, queries, search);
    if (!this.isReversed) return found;
    return found.map((matches) =>
      matches.map(({ unit, score, outranks }) => ({
        unit: this.oriented(unit),
        score,
        ...(outranks && { outranks: { ...outranks, unit: this.oriented(outranks.unit) } }),
      })),
    );
  }

  async concordance(phrase: string, reach: Reach): Promise<Hit[]> {
    const hits = new Map<number, Hit>();
    for (const side of ["target", "source"] as const) {
      const [index, analyzer] = [await this.#sides[side].lemmas(), await this.#options.analyzers[side]()];
      for (const hit of await concordance(index, analyzer, phrase, reach)) {
        hits.set(hit.unit.id, { ...hit, unit: this.oriented(hit.unit), side });
      }
    }
    return [...hits.values()].sort(byRelevance);
  }

  /** The sources' lemmas. */
  lemmaIndex(): Promise<UnitIndex> {
    return this.#sides.source.lemmas();
  }

  /** In the order in which index-task.ts makes their shards. */
  async indexes(): Promise<UnitIndex[]> {
    const all: UnitIndex[] = [];
    for (const { words, linguistic, lemmas } of Object.values(this.#sides))
      all.push((await words()).index, (await linguistic()).index, await lemmas());
    return all;
  }

  #stored(side: Side): Side {
    return (side === "source") === this.isReversed ? "target" : "source";
  }

  #indexesOf(side: Side): SideIndexes {
    const { analyzers, rules, progress } = this.#options;
    const indexBy = (encoder: Encoder): UnitIndex =>
      new UnitIndex(this.store, this.#stored(side), encoder, progress, this.#caches);
    return {
      words: lazy(async () => ({ index: indexBy(wordsMeasure), measure: wordsMeasure })),
      linguistic: lazy(async () => {
        const analyzer = await analyzers[side]();
        const name = `items${analyzer.hasUserRules ? ownRulesSuffix(rules) : ""}`;
        const measure = linguisticMeasure(name, analyzer.stamp, (text) => analyzer.analyze(text));
        return { index: indexBy(measure), measure };
      }),
      lemmas: lazy(async () => indexBy(lemmaEncoder(await analyzers[side]()))),
    };
  }
}
