import type { ClientScope } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { FileError, UsageError } from "../model/problem.ts";
import type { Unit } from "../model/unit.ts";
import type { Match, Search } from "../search/closest.ts";
import type { Hit, Reach } from "../search/concordance.ts";
import { isSameStore, openStore, storeExists } from "../store/open.ts";
import { isAgainst } from "./languages.ts";
import type { MeasureName } from "./shelf.ts";
import { Volume, type VolumeOptions } from "./volume.ts";

/** Taken off every score. */
const PENALTY = 0.05;

/** Somebody else's memory, which is only ever read. */
export class Reference {
  readonly path: string;
  readonly #volume: Volume;

  private constructor(path: string, volume: Volume) {
    this.path = path;
    this.#volume = volume;
  }

  static async open(
    location: string,
    own: { path: string } & LanguagePair,
    options: VolumeOptions,
  ): Promise<Reference> {
    const path = locationName(location);
    if (!(await storeExists(location)))
      throw new FileError({ file: path, message: "there is no reference memory here" });
    if (await isSameStore(location, own.path)) {
      throw new UsageError(`${path} is the memory itself, and cannot be a reference too`);
    }
    const store = await openStore(location, { readOnly: true });
    try {
      return new Reference(path, new Volume(store, isAgainst(store.languages, own, path), options));
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** The same store, indexed by other rules. It is closed when this one is. */
  with(options: VolumeOptions): Reference {
    return new Reference(this.path, new Volume(this.#volume.store, this.#volume.isAgainst, options));
  }

  async closest(text: string, measure: MeasureName, search: Search): Promise<Match[]> {
    const matches = await this.#volume.closest(text, measure, { ...search, min: search.min + PENALTY });
    return matches
      .map((match) => ({ ...this.#labelled(match), score: Math.max(search.min, match.score - PENALTY) }))
      .filter(({ score }) => score > 0);
  }

  async concordance(phrase: string, reach: Reach): Promise<Hit[]> {
    return (await this.#volume.concordance(phrase, reach)).map((hit) => this.#labelled(hit));
  }

  units(scope: ClientScope): AsyncGenerator<Unit> {
    return this.#volume.units(scope);
  }

  close(): Promise<void> {
    return this.#volume.store.close();
  }

  #labelled<T extends Match | Hit>(found: T): T {
    return { ...found, unit: { ...found.unit, reference: this.path } };
  }
}
