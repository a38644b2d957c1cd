import type { Analyzer } from "../entities/analyzer.ts";
import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import { closest, type Match, type Search } from "../search/closest.ts";
import { concordance, type Hit, lemmaEncoder, type Reach } from "../search/concordance.ts";
import type { Encoder } from "../search/encoding.ts";
import { linguisticMeasure, type Measure, wordsMeasure } from "../search/measures.ts";
import { UnitIndex } from "../search/unit-index.ts";
import type { Store } from "../store/store.ts";
import { lazy } from "../util/cache.ts";

export type MeasureName = "linguistic" | "words";

interface Searchable {
  readonly index: UnitIndex;
  readonly measure: Measure;
}

/** The indexes of one language of a store, each loaded when it is first needed. */
export class Shelf {
  readonly side: Side;
  readonly analyzer: () => Promise<Analyzer>;
  readonly #searchables: Record<MeasureName, () => Promise<Searchable>>;
  readonly #lemmas: () => Promise<UnitIndex>;

  constructor(
    store: Store,
    side: Side,
    analyzer: () => Promise<Analyzer>,
    ownRulesSuffix: string,
    progress?: Progress,
  ) {
    const indexBy = (keyer: Encoder): UnitIndex => new UnitIndex(store, side, keyer, progress);
    const searchable = (measure: Measure): Searchable => ({ index: indexBy(measure), measure });
    this.side = side;
    this.analyzer = analyzer;
    this.#lemmas = lazy(async () => indexBy(lemmaEncoder(await analyzer())));
    this.#searchables = {
      words: lazy(async () => searchable(wordsMeasure)),
      linguistic: lazy(async () => {
        const analyzer = await this.analyzer();
        // Under a name of its own, so that leaving out --rules once does not throw this index away.
        const name = analyzer.hasUserRules ? `items${ownRulesSuffix}` : "items";
        return searchable(linguisticMeasure(name, analyzer.stamp, (text) => analyzer.analyze(text)));
      }),
    };
  }

  async closest(text: string, measureName: MeasureName, search: Search): Promise<Match[]> {
    const { index, measure } = await this.#searchables[measureName]();
    return await closest(index, measure, text, search);
  }

  async concordance(phrase: string, reach: Reach): Promise<Hit[]> {
    return concordance(await this.#lemmas(), await this.analyzer(), phrase, reach);
  }

  /** In the order in which search/index-task.ts makes their shards. */
  async indexes(): Promise<UnitIndex[]> {
    const { words, linguistic } = this.#searchables;
    return [(await words()).index, (await linguistic()).index, await this.#lemmas()];
  }
}
