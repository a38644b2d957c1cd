// What all the scopes of an open memory share: its stores, its direction, and the caches for each set of rules.
import { MemoryAlignment } from "../align/memory-alignment.ts";
import type { Hint } from "../align/words/index.ts";
import type { Translator } from "../engine/translator.ts";
import { type ClientScope, clientKey } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import type { Progress } from "../model/progress.ts";
import type { CacheStore, Store } from "../store/store.ts";
import { lazy } from "../util/cache.ts";
import { type EngineOptions, MemoryEngine } from "./engine.ts";
import { MemoryGlossary } from "./glossary.ts";
import { IndexedStore, type IndexOptions, ownRulesSuffix } from "./indexes.ts";
import { runsInReverse } from "./languages.ts";
import { openReference, Reference, type ReferenceStore } from "./reference.ts";
import { analyzersOf, loadPairRules, type PairRules, type RuleOptions, ruleOwner, rulesOf } from "./rules.ts";
import type { SteeredTranslator } from "./steering/index.ts";

export interface ConnectionOptions extends Partial<LanguagePair>, RuleOptions, EngineOptions {
  /** Paths of read-only memories, whose matches are offered at a penalty. */
  readonly reference?: readonly string[];
  /** Told of long work, such as an index being rebuilt. */
  readonly progress?: Progress;
  /**
   * For a program that keeps running: an engine learns from the units between its drafts, and no draft waits for that.
   * Early drafts may then differ from later ones.
   */
  readonly learnsInBackground?: boolean;
}

/** An open store, which its connection closes. */
export interface MemorySource {
  /** A file's path or a `postgres://` address, which may hold a password. */
  readonly location: string;
  readonly store: Store;
  /** By default they are loaded from the options and the store. */
  readonly rules?: PairRules;
  /** By default the store itself. */
  readonly caches?: CacheStore;
}

/** All that is computed from the units under one set of rules. */
export interface Caches extends IndexOptions {
  readonly own: IndexedStore;
  readonly references: readonly Reference[];
  readonly alignment: () => Promise<MemoryAlignment>;
}

export class MemoryConnection {
  readonly source: Required<MemorySource>;
  readonly languages: LanguagePair;
  readonly isReversed: boolean;
  readonly engine: MemoryEngine;
  readonly #progress: Progress | undefined;
  readonly #references: ReferenceStore[] = [];
  readonly #byRuleOwner = new Map<string | undefined, Caches>();
  readonly #steeredByClient = new Map<string | null, SteeredTranslator>();
  readonly #background: AbortController | undefined;

  private constructor(source: Required<MemorySource>, reverse: boolean, options: ConnectionOptions) {
    const held = source.store.languages;
    this.source = source;
    this.languages = reverse ? { from: held.to, to: held.from } : held;
    this.isReversed = reverse;
    this.engine = new MemoryEngine(this.languages, options);
    this.#progress = options.progress;
    this.#background = options.learnsInBackground ? new AbortController() : undefined;
  }

  /** A failure closes the store. */
  static async open(source: MemorySource, options: ConnectionOptions): Promise<MemoryConnection> {
    const { location, store, caches = store } = source;
    let connection: MemoryConnection | undefined;
    try {
      const reverse = runsInReverse(store.languages, options, locationName(location));
      const rules = source.rules ?? (await loadPairRules(store.languages, options, store.records));
      connection = new MemoryConnection({ location, store, rules, caches }, reverse, options);
      for (const path of new Set(options.reference)) connection.#references.push(await openReference(path, location));
      // This refuses a reference of other languages.
      connection.cachesFor({});
      return connection;
    } catch (error) {
      await (connection ?? store).close();
      throw error;
    }
  }

  /** Scopes that see the same rules share their caches. Hidden units are passed over when the caches are read. */
  cachesFor(scope: ClientScope): Caches {
    const owner = ruleOwner(this.source.rules, scope);
    if (!this.#byRuleOwner.has(owner)) this.#byRuleOwner.set(owner, this.#newCaches(rulesOf(this.source.rules, owner)));
    return this.#byRuleOwner.get(owner)!;
  }

  /** A model is steered by the units that the scope may see. Any other engine reads the examples that it is given. */
  async steered(engine: Translator, scope: ClientScope): Promise<Translator> {
    const { ModelTranslator } = await import("../engine/model-translator.ts");
    const { SteeredTranslator } = await import("./steering/index.ts");
    if (!(engine instanceof ModelTranslator)) return engine;
    const key = clientKey(scope.client);
    if (this.#steeredByClient.get(key)?.model !== engine) {
      const sources = { ...this.cachesFor(scope), caches: this.source.caches, background: this.#background?.signal };
      this.#steeredByClient.set(key, new SteeredTranslator(engine, sources, { client: scope.client }));
    }
    return this.#steeredByClient.get(key)!;
  }

  async close(): Promise<void> {
    this.#background?.abort();
    await Promise.all([this.source, ...this.#references].map(({ store }) => store.close()));
  }

  #newCaches(rules: PairRules): Caches {
    const { store, caches } = this.source;
    const options = { rules, analyzers: analyzersOf(this.languages, rules), progress: this.#progress };
    return {
      ...options,
      own: new IndexedStore(store, this.isReversed, options, caches),
      references: this.#references.map((reference) => new Reference(reference, this.languages, options)),
      alignment: lazy(() => this.#newAlignment(options)),
    };
  }

  /** It runs in the store's own direction, and takes only common terms as hints, since all clients share it. */
  async #newAlignment({ rules, analyzers, progress }: IndexOptions): Promise<MemoryAlignment> {
    const { store, caches } = this.source;
    const [ours, theirs] = await Promise.all([analyzers.source(), analyzers.target()]);
    const hints = async (): Promise<Hint[]> => {
      const glossary = await new MemoryGlossary(store, this.isReversed, {}).load(ours, theirs);
      return glossary.hints().map(([a, b]) => (this.isReversed ? [b, a] : [a, b]));
    };
    const sides = this.isReversed ? { source: theirs, target: ours } : { source: ours, target: theirs };
    return new MemoryAlignment(caches, { ...sides, hints, ownRulesSuffix: ownRulesSuffix(rules), progress });
  }
}
