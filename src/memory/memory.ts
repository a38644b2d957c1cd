// A translation memory: units, terms and clients in a store, with the caches that make them searchable.
//
// `Memory` is what programs use. It drafts through draft/, and measures and prices nothing. Beside it:
// - connection.ts: what all scopes of an open memory share; indexes.ts and reference.ts: search, in a direction
// - cache-update.ts and index-task.ts: indexing and aligning after a write
// - catalogue.ts: browsing, editing and undo; glossary.ts: terms; languages.ts: the direction of the work
// - imports.ts: what a scope may add and take back; erasure.ts: erasing a client, or the history
// - rules.ts: entity rules and house style; contexts.ts: the neighbours of a unit
// - drafting.ts: drafts for lines and documents; draft-lines.ts: the same on all cores
// - engine.ts: the neural engine, and work without it when it fails; steering/: its examples, and their cache
// - reviewer.ts: the checks by rule and by engine together
// - backup.ts, kept-backups.ts and check.ts: copies and verification; upkeep/: finding faulty units

import type { Glossary } from "../align/terms/glossary.ts";
import type { Direction } from "../checks/direction.ts";
import { checkSegments } from "../checks/index.ts";
import { Completer } from "../draft/completion/index.ts";
import type { DefinedTerms } from "../draft/defined-terms.ts";
import type { Examples, SuggestOptions } from "../draft/index.ts";
import type { LookUpSource } from "../draft/look-up.ts";
import type { DraftContext } from "../draft/phrases/lattice.ts";
import { storedRanking } from "../draft/ranking/index.ts";
import type { Translator } from "../engine/translator.ts";
import { writeUnitFile } from "../formats/units.ts";
import { requireOutputNotInput } from "../io/output.ts";
import { type Message, message, verbatim } from "../messages/index.ts";
import type { VersionedUnit } from "../model/catalogue.ts";
import {
  type Client,
  type ClientScope,
  isVisible,
  mayChange,
  requireDraftingScope,
  validatedScope,
} from "../model/client.ts";
import type { Neighbours } from "../model/context.ts";
import type { AddCounts, Erasable, ImportRecord, UndoCounts } from "../model/import.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { PrecedentError, type Problem, UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion, Warning } from "../model/suggestion.ts";
import type { Term, TermCounts } from "../model/term.ts";
import type { Unit } from "../model/unit.ts";
import type { Hit } from "../search/concordance.ts";
import { openStore } from "../store/open.ts";
import { type Records, scopedRecords } from "../store/records.ts";
import type { IncomingUnit, Store } from "../store/store.ts";
import { CacheUpdate } from "./cache-update.ts";
import { Catalogue, type ConfirmOptions, segmentOf } from "./catalogue.ts";
import { type Caches, type ConnectionOptions, MemoryConnection, type MemorySource } from "./connection.ts";
import { withContexts } from "./contexts.ts";
import { closestIn, draftAll, draftEach, type Line } from "./drafting.ts";
import { type ErasedCounts, erasableOf, eraseClient, eraseHistory } from "./erasure.ts";
import { MemoryGlossary } from "./glossary.ts";
import { admitted, importsOf, undoImport } from "./imports.ts";
import { checkedPair } from "./languages.ts";
import { Reviewer } from "./reviewer.ts";
import type { PairRules } from "./rules.ts";

export interface OpenOptions extends ConnectionOptions, ClientScope {
  /** Makes the memory where there is none, which needs `from` and `to`. */
  readonly create?: boolean;
}

export interface Indexed {
  /** Why the indexes are not ready, though the write succeeded. The next look-up makes them. */
  readonly indexingFailure?: string;
  /** The same, as a message. */
  readonly indexingReason?: Message;
}

export interface Erased extends ErasedCounts, Indexed {}

/** The write before this has succeeded, and must not be reported as failed for a cache's sake. */
async function indexed(update: () => Promise<void>): Promise<Indexed> {
  try {
    await update();
    return {};
  } catch (error) {
    const reason = error instanceof PrecedentError ? error.reason : verbatim((error as Error).message);
    return { indexingFailure: reason.message, indexingReason: reason };
  }
}

/** A translation memory, read in one of its two directions, as one client or none sees it. */
export class Memory {
  /** Its file, or its address without the password. */
  readonly path: string;
  readonly languages: LanguagePair;
  readonly scope: ClientScope;
  readonly client: string | undefined;
  /** What is kept beside the units, such as documents in work. */
  readonly records: Records;
  /** Browsing and editing, with history and undo. */
  readonly catalogue: Catalogue;
  readonly #connection: MemoryConnection;
  readonly #caches: Caches;
  readonly #store: Store;
  readonly #glossary: MemoryGlossary;

  private constructor(connection: MemoryConnection, scope: ClientScope) {
    const { source, languages, isReversed } = connection;
    this.path = locationName(source.location);
    this.languages = languages;
    this.scope = scope;
    this.client = scope.client;
    this.records = scopedRecords(source.store.records, scope);
    this.catalogue = new Catalogue(source.store, isReversed, scope, this.#described());
    this.#connection = connection;
    this.#caches = connection.cachesFor(scope);
    this.#store = source.store;
    this.#glossary = new MemoryGlossary(source.store, isReversed, scope);
  }

  /** A location is a file's path or a `postgres://` address. */
  static async open(location: string, options: OpenOptions = {}): Promise<Memory> {
    const { from, to, create } = options;
    // A wrong call must not leave a new memory behind.
    validatedScope(options);
    const store = await openStore(location, { create: create && from && to ? checkedPair({ from, to }) : undefined });
    return Memory.over({ location, store }, options);
  }

  /** A memory over a store that is open already, such as a scratch store. Closing the memory closes the store. */
  static async over(source: MemorySource, options: OpenOptions = {}): Promise<Memory> {
    return new Memory(await MemoryConnection.open(source, options), {}).scoped(options);
  }

  /** As another scope sees it, through the same connection. It is closed when this one is. */
  scoped(scope: ClientScope): Memory {
    return new Memory(this.#connection, validatedScope(scope));
  }

  /** For opening it again. It may hold a password, so show `path` instead. */
  get location(): string {
    return this.#connection.source.location;
  }

  /** The entity rules and the house style that this scope sees. */
  get rules(): PairRules {
    return this.#caches.rules;
  }

  /** A draft for one segment, with what is unsure in it. Its neighbours choose among several translations. */
  async suggest(
    source: string | Segment,
    options?: SuggestOptions,
    neighbours?: Neighbours,
    terms?: DefinedTerms,
  ): Promise<Suggestion> {
    return (await this.suggestEach([{ source, ...neighbours }], options, terms))[0]!;
  }

  /** As `suggest` for each line, and much faster where there is an engine. */
  async suggestEach(lines: readonly Line[], options: SuggestOptions = {}, terms?: DefinedTerms): Promise<Suggestion[]> {
    return draftEach(this, lines, options, terms);
  }

  /** Drafts for the segments of one document, in which each defined term has one translation throughout. */
  async suggestAll(sources: readonly (string | Segment)[], options: SuggestOptions = {}): Promise<Suggestion[]> {
    return draftAll(this, sources, options, this.#caches.progress);
  }

  /** Offers the next words while one person types. Keep it for as long as they work on one document. */
  completer(): Completer {
    requireDraftingScope(this.scope);
    return new Completer({
      examples: () => this.examples(),
      translator: () => this.translator(),
      epoch: async () => (await this.#store.state()).epoch,
    });
  }

  /** The engine that drafts under these options, if any does. */
  async translator({ engine, repair }: SuggestOptions = {}): Promise<Translator | undefined> {
    if (engine === false || repair === false) return undefined;
    return this.#connection.engine.translator((found) => this.#connection.steered(found, this.scope));
  }

  /** Why drafts are made without the engine, until it answers again. */
  get engineFailure(): Message | undefined {
    return this.#connection.engine.failure;
  }

  /** Forgets the engine's failure, so that the next draft tries it again. */
  retryEngine(): void {
    this.#connection.engine.retry();
  }

  /**
   * The units that have a phrase on either side, in any inflection: the very form first, and references last. With
   * `most`, a side of a memory is read only until it has given so many, the newest first.
   */
  async search(phrase: string, most?: number): Promise<Hit[]> {
    const stores = [this.#caches.own, ...this.#caches.references];
    return (
      await Promise.all(stores.map((store) => store.concordance(phrase, { scope: this.scope, limit: most })))
    ).flat();
  }

  /** What the rules find wrong with a translation of a segment. It is fast enough to follow typing. */
  async check(source: string | Segment, target: string | Segment): Promise<Warning[]> {
    return checkSegments(segmentOf(source), segmentOf(target), await this.direction());
  }

  /** For the slower checks too: those of the engine, and unless it is turned off the memory's word alignment. */
  async reviewer({ alignment = true } = {}): Promise<Reviewer> {
    return new Reviewer(await (alignment ? this.draftContext() : this.direction()), this.#connection.engine);
  }

  /** Whether an engine is at hand that can check translations. */
  async canScore(): Promise<boolean> {
    return typeof (await this.#connection.engine.scorer()) === "function";
  }

  /** Adds units, in the order of their documents, as one import: all or none. Leaves the indexes ready. */
  async add(
    units: Iterable<IncomingUnit> | AsyncIterable<IncomingUnit>,
    files?: readonly string[],
  ): Promise<AddCounts & Indexed> {
    const update = this.#cacheUpdate();
    // In a function of its own, so that what the units were read from is let go before they are indexed.
    const store = async (): Promise<AddCounts> => {
      const incoming = admitted(units, this.#caches.own, this.scope, await this.#store.clientNames());
      return this.#store.add(update.expecting(withContexts(incoming)), files);
    };
    try {
      const counts = await store();
      return { ...counts, ...(counts.import !== undefined && (await indexed(() => update.run()))) };
    } finally {
      await update.stop();
    }
  }

  /**
   * Records a person's translation, which then comes before older ones. With `replacing`, corrects that unit, which
   * keeps its client. Where the memory has the pair already, the two become one, and that one is returned.
   */
  async confirm(
    source: string | Segment,
    target: string | Segment,
    replacing?: number | ConfirmOptions,
    neighbours?: Neighbours,
  ): Promise<VersionedUnit> {
    const options = typeof replacing === "object" ? replacing : { replacing, neighbours };
    const unit = await this.catalogue.put(source, target, options);
    await indexed(async () => (await this.#caches.alignment()).updateQuickly());
    return unit;
  }

  /** Confirms units as they are, all or none, and gives the number of them that were waiting for review. */
  async approve(ids: readonly number[]): Promise<number> {
    return this.#store.approve(this.#changeable(await this.unitsById(ids)));
  }

  async unit(id: number): Promise<Unit | undefined> {
    return (await this.findUnits([id]))[0];
  }

  /** Fails where one of them is missing. */
  async unitsById(ids: readonly number[]): Promise<Unit[]> {
    const units = await this.findUnits(ids);
    const found = new Set(units.map(({ id }) => id));
    const missing = ids.filter((id) => !found.has(id));
    if (missing.length > 0)
      throw new PrecedentError(message("memory.no-unit", { memory: this.#described(), ids: missing.join(", ") }));
    return units;
  }

  /** Whether there was such a unit. */
  async remove(id: number): Promise<boolean> {
    return (await this.removeAll([id])) > 0;
  }

  /** Removes units in one step, and gives the number of them that there were. */
  async removeAll(ids: Iterable<number>): Promise<number> {
    return this.#store.remove(this.#changeable(await this.findUnits([...ids])));
  }

  /** Grows with every change to the units. */
  async revision(): Promise<number> {
    return (await this.#store.state()).revision;
  }

  count(): Promise<number> {
    return this.#store.count(this.scope);
  }

  units(): AsyncGenerator<Unit> {
    return this.#caches.own.units(this.scope);
  }

  /** The units of its reference memories. */
  async *referenceUnits(): AsyncGenerator<Unit> {
    for (const reference of this.#caches.references) yield* reference.units(this.scope);
  }

  /** Writes every unit as `.tmx`, `.xlf`, `.xlsx` or `.tsv`, and gives their number. */
  async export(
    path: string,
    onLeftOut?: (unit: Unit) => void,
    onProblem?: (problem: Problem) => void,
  ): Promise<number> {
    await requireOutputNotInput(path, [this.path, ...this.#caches.references.map((reference) => reference.path)]);
    const { mayHoldTranslations: mayHoldWork } = await import("../formats/overwrite-guard.ts");
    const withProperty = (name: string): AsyncIterable<Unit> => this.#caches.own.units(this.scope, name);
    return writeUnitFile(path, this.languages, this.units(), onLeftOut, { onProblem, mayHoldWork }, withProperty);
  }

  /** The imports that can be undone, oldest first. They are those of this client alone, or of none. */
  imports(): Promise<ImportRecord[]> {
    return importsOf(this.#store, this.scope);
  }

  /** Takes back an import, by default the latest. What a later import or a person has vouched for stays. */
  undo(id?: number): Promise<UndoCounts & { import: ImportRecord }> {
    return undoImport(this.#store, this.scope, this.#described(), id);
  }

  clients(): Promise<Client[]> {
    return this.#store.clients();
  }

  /** Makes a client that has no text yet. */
  addClient(name: string): Promise<void> {
    return this.#store.addClient(validatedScope({ client: name }).client!);
  }

  /** What erasing a client would remove. */
  erasable(client: string): Promise<Erasable> {
    return erasableOf(this.#connection.source, client);
  }

  /** Removes all of a client for good, from the kept backups too, and makes every cache again without it. */
  async erase(client: string): Promise<Erased> {
    const counts = await eraseClient(this.#connection.source, client);
    // The client's own rules and their caches must not come back through this scope.
    return { ...counts, ...(await this.scoped({}).updateCaches()) };
  }

  /** Removes for good what was deleted or reworded, for all clients. No earlier edit can be undone afterwards. */
  async eraseHistory(): Promise<{ entries: number } & Indexed> {
    return { entries: await eraseHistory(this.#connection.source), ...(await this.updateCaches()) };
  }

  /** The analyzers and the glossary, which is what checks need. */
  async direction(): Promise<Direction> {
    const { analyzers } = this.#caches;
    const [source, target] = await Promise.all([analyzers.source(), analyzers.target()]);
    const { termsRevision } = await this.#connection.source.caches.state();
    return { source, target, glossary: await this.#glossary.at(termsRevision, source, target) };
  }

  /** The direction, with the phrases and word links of the units. */
  async draftContext(): Promise<DraftContext> {
    const lexicon = await (await this.#caches.alignment()).lexicon(
      this.#caches.own.isReversed ? "target" : "source",
      this,
    );
    return { ...(await this.direction()), lexicon };
  }

  /** The stored terms over the starter glossary. */
  async glossary(): Promise<Glossary> {
    return (await this.direction()).glossary;
  }

  /**
   * Adds terms, all or none. A pair that is stored already takes the new decision. With files, it is an import to undo:
   * a new one, or part of the import `withUnits`.
   */
  addTerms(terms: readonly Term[], files?: readonly string[], withUnits?: number): Promise<TermCounts> {
    return this.#glossary.put(terms, files, withUnits);
  }

  /** The terms that people have added or decided on, without the starter glossary. */
  storedTerms(): Promise<Term[]> {
    return this.#glossary.stored();
  }

  /** Deletes the stored term that has these two sides and this client. Says whether there was one. */
  removeTerm(term: Term): Promise<boolean> {
    return this.#glossary.remove(term);
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  /** What drafting needs of this memory. */
  examples(neighbours?: Neighbours): Examples & LookUpSource {
    requireDraftingScope(this.scope);
    const closestEach: LookUpSource["closestEach"] = (queries, measure, { min, limit }) =>
      closestIn(this.#caches, queries, measure, { min, limit, scope: this.scope });
    return {
      ranking: () => storedRanking(this.records, this.languages),
      direction: () => this.direction(),
      draftContext: () => this.draftContext(),
      unit: (id) => this.unit(id),
      closest: async (text, ...rest) => (await closestEach([{ ...neighbours, text }], ...rest))[0]!,
      closestEach,
    };
  }

  updateCaches(): Promise<Indexed> {
    const update = this.#cacheUpdate();
    return indexed(() => update.run().finally(() => update.stop()));
  }

  /** Those of them that are there. */
  async findUnits(ids: readonly number[]): Promise<Unit[]> {
    const units = await this.#store.getMany(ids);
    return units.filter((unit) => isVisible(this.scope, unit)).map((unit) => this.#caches.own.oriented(unit));
  }

  #cacheUpdate(): CacheUpdate {
    return new CacheUpdate(this.#caches, this.#connection.source.caches);
  }

  #changeable(units: readonly Unit[]): number[] {
    const common = units.find((unit) => !mayChange(this.scope, unit));
    if (common) throw new UsageError(message("client.unit-is-common", { id: common.id }));
    return units.map(({ id }) => id);
  }

  #described(): Message | string {
    return this.client ? message("memory.of-client", { memory: this.path, client: this.client }) : this.path;
  }
}

/** Has a memory for the length of one job, and then closes it. */
export async function using<T>(opening: Promise<Memory>, job: (memory: Memory) => Promise<T>): Promise<T> {
  const memory = await opening;
  try {
    return await job(memory);
  } finally {
    await memory.close();
  }
}

export function withMemory<T>(path: string, options: OpenOptions, job: (memory: Memory) => Promise<T>): Promise<T> {
  return using(Memory.open(path, options), job);
}

/** An empty store that lives in RAM until it is closed. The name stands for it in messages. */
export async function scratchSource(name: string, languages: LanguagePair): Promise<MemorySource> {
  return { location: name, store: await openStore(name, { create: checkedPair(languages), scratch: true }) };
}
