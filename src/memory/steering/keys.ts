// The keys of the units that a model has read (engine/datastore.ts). They are a cache in the store, which an erasure
// drops with all the others.
import { KEYS_VERSION, serves } from "../../engine/datastore.ts";
import type { ModelTranslator } from "../../engine/model-translator.ts";
import { Priority, type TranslatorOptions } from "../../engine/translator.ts";
import type { Progress } from "../../model/progress.ts";
import type { CacheStore } from "../../store/store.ts";
import { digest } from "../../util/digest.ts";
import { type Example, type Examples, textsOf } from "./examples.ts";

/** The cache is direct-mapped by the unit's id. At some 3 kB a unit, it stays near 80 MB at the most. */
export const SLOTS = 0x6000;
/** So many are stored at a time in the background, between which a server answers its requests. */
export const UNITS_IN_BACKGROUND = 8;
/** Otherwise so many are read between two reports of progress. */
const UNITS_AT_ONCE = 256;

interface Setting {
  readonly caches: CacheStore;
  readonly isReversed: boolean;
  readonly progress?: Progress;
}

export class UnitKeyCache {
  readonly #model: ModelTranslator;
  readonly #examples: Examples;
  readonly #setting: Setting;

  constructor(model: ModelTranslator, examples: Examples, setting: Setting) {
    this.#model = model;
    this.#examples = examples;
    this.#setting = setting;
  }

  /** The name of a cache, and the stamp that it has when this model has made it from these texts. */
  cacheName(kind: string, texts: string): [name: string, stamp: string] {
    const direction = this.#setting.isReversed ? "reversed " : "";
    return [`steering ${direction}${kind}`, digest(`${KEYS_VERSION} ${this.#model.id} ${texts}`, "base64")];
  }

  /** The keys that are stored of some of the memory's own units, by their texts. */
  async stored(units: readonly Example[]): Promise<Map<string, Uint8Array>> {
    const keys = new Map<string, Uint8Array>();
    for (const unit of units) {
      const [part] = await this.#setting.caches.loadCache(...this.#slotOf(unit));
      if (part && serves(part.bytes, unit)) keys.set(textsOf(unit), part.bytes);
    }
    return keys;
  }

  /** By their texts. Only the keys of the store's own units are kept in it. Any other text would escape its owner's erasure. */
  async read(examples: readonly Example[], { signal, priority }: TranslatorOptions): Promise<Map<string, Uint8Array>> {
    const { caches, progress } = this.#setting;
    const { epoch } = await caches.state();
    const ids = new Set(examples.flatMap(({ id, reference }) => (reference ? [] : id)));
    const own = new Map((await this.#examples.byId([...ids])).map((unit) => [textsOf(unit), unit]));
    const wanted = new Map(examples.map((example) => [textsOf(example), example]));
    const keys = await this.stored(
      [...wanted].flatMap(([texts, { isOfSample }]) => (own.has(texts) ? { ...own.get(texts)!, isOfSample } : [])),
    );
    const missing = [...wanted.values()]
      .filter((example) => !keys.has(textsOf(example)))
      .sort((a, b) => a.target.length - b.target.length);
    const size = priority === Priority.idle ? UNITS_IN_BACKGROUND : UNITS_AT_ONCE;
    for (let from = 0; from < missing.length; from += size) {
      if (priority !== Priority.idle && missing.length > size) progress?.("Reading examples", from, missing.length);
      const some = missing.slice(from, from + size);
      const read = await this.#model.encodeUnits(some, { signal, priority });
      for (const [at, bytes] of read.entries()) keys.set(textsOf(some[at]!), bytes);
      const parts = some
        .flatMap((example) => own.get(textsOf(example)) ?? [])
        .map((unit) => [...this.#slotOf(unit), { after: 0, through: 1, bytes: keys.get(textsOf(unit))! }] as const);
      if (parts.length > 0) await caches.saveCaches(parts, epoch);
    }
    return keys;
  }

  #slotOf(unit: Example): [name: string, stamp: string] {
    return this.cacheName(`keys ${unit.id % SLOTS}`, textsOf(unit));
  }
}
