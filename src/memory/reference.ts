import { message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { fileError, UsageError } from "../model/problem.ts";
import type { Match, Query, Search } from "../search/closest.ts";
import type { Hit, Reach } from "../search/concordance.ts";
import { isSameStore, openStore, storeExists } from "../store/open.ts";
import type { Store } from "../store/store.ts";
import { IndexedStore, type IndexOptions, type MeasureName } from "./indexes.ts";
import { runsInReverse } from "./languages.ts";

/** Taken off every score, as CAT tools do for another's memory. The size is a convention. */
const PENALTY = 0.05;

export interface ReferenceStore {
  readonly path: string;
  readonly store: Store;
}

export async function openReference(location: string, ownLocation: string): Promise<ReferenceStore> {
  const path = locationName(location);
  if (!(await storeExists(location))) throw fileError(path, message("memory.no-reference"));
  if (await isSameStore(location, ownLocation)) throw new UsageError(message("memory.own-reference", { memory: path }));
  return { path, store: await openStore(location, { readOnly: true }) };
}

/** Somebody else's memory, which is only ever read. What it finds is labelled with its path. */
export class Reference extends IndexedStore {
  readonly path: string;

  constructor({ path, store }: ReferenceStore, languages: LanguagePair, options: IndexOptions) {
    super(store, runsInReverse(store.languages, languages, path), options);
    this.path = path;
  }

  override async closestEach(queries: readonly Query[], measure: MeasureName, search: Search): Promise<Match[][]> {
    const found = await super.closestEach(queries, measure, { ...search, min: search.min + PENALTY });
    return found.map((matches) =>
      matches
        .map((match) => ({ ...this.#labelled(match), score: Math.max(search.min, match.score - PENALTY) }))
        .filter(({ score }) => score > 0),
    );
  }

  override async concordance(phrase: string, reach: Reach): Promise<Hit[]> {
    return (await super.concordance(phrase, reach)).map((hit) => this.#labelled(hit));
  }

  #labelled<T extends Match | Hit>(found: T): T {
    return { ...found, unit: { ...found.unit, reference: this.path } };
  }
}
