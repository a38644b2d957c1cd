import { lazy } from "../language/cache.ts";
import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import { closest, type Match, type Search } from "../search/closest.ts";
import { concordance, type Hit, lemmaKeyer } from "../search/concordance.ts";
import { linguisticMeasure, type Measure, wordsMeasure } from "../search/measures.ts";
import { UnitIndex } from "../search/unit-index.ts";
import type { Store } from "../store/store.ts";
import type { Tongue } from "../translate/direction.ts";

export type MeasureName = "linguistic" | "words";

interface Searchable {
  readonly index: UnitIndex;
  readonly measure: Measure;
}

/** The indexes of one language of a store, each loaded when it is first needed. */
export class Shelf {
  readonly #tongue: () => Promise<Tongue>;
  readonly #searchables: Record<MeasureName, () => Promise<Searchable>>;
  readonly #lemmas: () => Promise<UnitIndex>;
  readonly #progress: Progress | undefined;

  constructor(store: Store, side: Side, tongue: () => Promise<Tongue>, progress?: Progress) {
    const searchable = (measure: Measure): Searchable => ({ index: new UnitIndex(store, side, measure), measure });
    this.#tongue = tongue;
    this.#progress = progress;
    this.#lemmas = lazy(async () => new UnitIndex(store, side, lemmaKeyer((await tongue()).analyzer)));
    this.#searchables = {
      words: lazy(async () => searchable(wordsMeasure)),
      linguistic: lazy(async () => {
        const { analyzer, analyze } = await tongue();
        // Under a name of its own, so that leaving out --rules once does not throw this index away.
        const name = analyzer.hasUserRules ? "items by own rules" : "items";
        return searchable(linguisticMeasure(name, analyzer.stamp, analyze));
      }),
    };
  }

  async closest(text: string, measureName: MeasureName, search: Search): Promise<Match[]> {
    const { index, measure } = await this.#searchables[measureName]();
    if (this.#progress) await index.shards(this.#progress);
    return closest(index, measure, text, search);
  }

  async concordance(phrase: string): Promise<Hit[]> {
    return concordance(await this.#lemmas(), (await this.#tongue()).analyzer, phrase);
  }

  async updateIndexes(): Promise<void> {
    for (const searchable of Object.values(this.#searchables)) await (await searchable()).index.catchUp(this.#progress);
    await (await this.#lemmas()).catchUp(this.#progress);
  }
}
