import { Analyzer } from "../entities/analyzer.ts";
import type { RuleFile } from "../entities/rule-file.ts";
import type { Style } from "../entities/style.ts";
import { lazy } from "../language/cache.ts";
import { type LanguageOptions, loadLanguage } from "../language/index.ts";
import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import { closest, type Match, type Search } from "../search/closest.ts";
import { concordance, type Hit, lemmaKeyer } from "../search/concordance.ts";
import { linguisticMeasure, type Measure, wordsMeasure } from "../search/measures.ts";
import { UnitIndex } from "../search/unit-index.ts";
import type { Store } from "../store/store.ts";
import { type Tongue, tongueOf } from "../translate/direction.ts";

export interface ShelfOptions extends LanguageOptions {
  readonly rules: readonly RuleFile[];
  readonly style?: Style;
}

interface Searchable {
  readonly index: UnitIndex;
  readonly measure: Measure;
}

/** One language of a memory: its analyser and its indexes, each loaded when it is first needed. */
export class Shelf {
  readonly tongue: () => Promise<Tongue>;
  readonly #searchables: Record<"linguistic" | "words", () => Promise<Searchable>>;
  readonly #lemmas: () => Promise<UnitIndex>;

  constructor(store: Store, side: Side, { rules, style, ...options }: ShelfOptions) {
    const { from, to } = store.languages;
    const [own, other] = side === "source" ? [from, to] : [to, from];
    const searchable = (measure: Measure): Searchable => ({ index: new UnitIndex(store, side, measure), measure });
    this.tongue = lazy(async () =>
      tongueOf(await Analyzer.load(await loadLanguage(own, options), other, rules, { style })),
    );
    this.#lemmas = lazy(async () => new UnitIndex(store, side, lemmaKeyer((await this.tongue()).analyzer)));
    this.#searchables = {
      words: lazy(async () => searchable(wordsMeasure)),
      linguistic: lazy(async () => {
        const { analyzer, analyze } = await this.tongue();
        // Under a name of its own, so that leaving out --rules once does not throw this index away.
        const name = analyzer.hasUserRules ? "items by own rules" : "items";
        return searchable(linguisticMeasure(name, analyzer.stamp, analyze));
      }),
    };
  }

  async closest(
    text: string,
    measureName: "linguistic" | "words",
    search: Search,
    progress?: Progress,
  ): Promise<Match[]> {
    const { index, measure } = await this.#searchables[measureName]();
    if (progress) await index.shards(progress);
    return closest(index, measure, text, search);
  }

  async concordance(phrase: string): Promise<Hit[]> {
    return concordance(await this.#lemmas(), (await this.tongue()).analyzer, phrase);
  }

  async updateIndexes(progress?: Progress): Promise<void> {
    for (const searchable of Object.values(this.#searchables)) await (await searchable()).index.shards(progress);
    await (await this.#lemmas()).shards(progress);
  }
}
