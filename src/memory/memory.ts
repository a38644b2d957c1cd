import { MemoryAlignment } from "../align/memory-alignment.ts";
import type { Glossary } from "../align/terms/glossary.ts";
import type { Hint } from "../align/words/index.ts";
import type { Direction } from "../checks/direction.ts";
import { checkSegments } from "../checks/index.ts";
import type { DefinedTerms } from "../draft/defined-terms.ts";
import { type Examples, type SuggestOptions, suggest } from "../draft/index.ts";
import type { DraftContext } from "../draft/phrases/lattice.ts";
import { storedRanking } from "../draft/ranking/index.ts";
import { writeUnitFile } from "../formats/units.ts";
import { refuseToReplace } from "../io/output.ts";
import { message } from "../messages/index.ts";
import type { VersionedUnit } from "../model/catalogue.ts";
import {
  type Client,
  type ClientScope,
  clientKey,
  isVisible,
  mayChange,
  quotedNames,
  refuseDraftingForAll,
  refuseUnmeantCommon,
  scopeOf,
} from "../model/client.ts";
import type { Neighbours } from "../model/context.ts";
import type { AddCounts, Erasable, EraseCounts, ImportRecord, UndoCounts } from "../model/import.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { PrecedentError, type Problem, UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion, Warning } from "../model/suggestion.ts";
import type { Term, TermCounts } from "../model/term.ts";
import type { Unit } from "../model/unit.ts";
import type { Hit } from "../search/concordance.ts";
import type { Records } from "../store/records.ts";
import type { Arrival, Store } from "../store/store.ts";
import { lazy } from "../util/cache.ts";
import { Catalogue, type ConfirmOptions, segmentOf } from "./catalogue.ts";
import { reversedContext, withContexts } from "./contexts.ts";
import { closestIn, draftAll } from "./drafts.ts";
import { MemoryGlossary } from "./glossary.ts";
import { type Indexed, indexed } from "./indexed.ts";
import { type Opened, type OpenOptions, openParts } from "./open.ts";
import { scopedRecords } from "./records.ts";
import { STORED_RULES } from "./stored-rules.ts";
import type { Volume } from "./volume.ts";

export type { ConfirmOptions, Indexed, OpenOptions };

export interface Erased extends EraseCounts, Indexed {
  /** The files of rules that were learned for the client. */
  readonly ruleFiles: number;
}

/** Scopes that share their indexes share their word alignment too. */
const alignments = new WeakMap<Volume, () => Promise<MemoryAlignment>>();

/** A confirmation waits for the aligner to be trained again only while the memory is this small. */
const QUICK_TRAINING_UNITS = 500;

/** A translation memory, read in one of its two directions, as one client or none sees it. */
export class Memory {
  /** Its file, or its address without the password. */
  readonly path: string;
  readonly languages: LanguagePair;
  readonly scope: ClientScope;
  readonly client: string | undefined;
  /** @internal What is kept beside the units, such as documents in work. */
  readonly records: Records;
  /** Browsing and editing, with history and undo. */
  readonly catalogue: Catalogue;
  readonly #location: string;
  readonly #parts: Opened;
  readonly #own: Volume;
  readonly #store: Store;
  readonly #glossary: MemoryGlossary;
  readonly #alignment: () => Promise<MemoryAlignment>;

  private constructor(location: string, parts: Opened) {
    this.#alignment = alignments.get(parts.own) ?? lazy(() => this.#newAlignment());
    alignments.set(parts.own, this.#alignment);
    this.path = locationName(location);
    this.languages = parts.languages;
    this.scope = parts.scope;
    this.client = parts.scope.client;
    this.records = scopedRecords(parts.store.records, parts.scope);
    this.catalogue = new Catalogue(parts.store, parts.own.isAgainst, parts.scope, this.#described());
    this.#location = location;
    this.#parts = parts;
    this.#own = parts.own;
    this.#store = parts.store;
    this.#glossary = new MemoryGlossary(this.#store, parts.own.isAgainst, parts.scope);
  }

  /** A location is a file's path or a `postgres://` address. */
  static async open(location: string, options: OpenOptions = {}): Promise<Memory> {
    return new Memory(location, await openParts(location, options));
  }

  /** As another scope sees it, through the same connection. It is closed when this one is. */
  scoped(scope: ClientScope): Memory {
    return new Memory(this.#location, this.#parts.scoped(scopeOf(scope)));
  }

  /** For opening it again. It may hold a password, so show `path` instead. */
  get location(): string {
    return this.#location;
  }

  /** @internal */
  get analyzers(): Opened["analyzers"] {
    return this.#parts.analyzers;
  }

  /** A draft for one segment, with what is unsure in it. Its neighbours choose among several translations. */
  async suggest(
    source: string | Segment,
    options?: SuggestOptions,
    neighbours?: Neighbours,
    terms?: DefinedTerms,
  ): Promise<Suggestion> {
    refuseDraftingForAll(this.scope);
    return suggest(segmentOf(source), this.examples(neighbours), options, terms);
  }

  /** Drafts for the segments of one document, in which each defined term has one translation throughout. */
  suggestAll(sources: readonly (string | Segment)[], options?: SuggestOptions): Promise<Suggestion[]> {
    return draftAll(this.#parts, (neighbours) => this.examples(neighbours), sources.map(segmentOf), options);
  }

  /**
   * The units that have a phrase on either side, in any inflection: the very form first, and references last. With
   * `most`, a side of a memory is read only until it has given so many, the newest first.
   */
  async search(phrase: string, most?: number): Promise<Hit[]> {
    const volumes = [this.#own, ...this.#parts.references];
    return (await Promise.all(volumes.map((volume) => volume.concordance(phrase, { scope: this.scope, most })))).flat();
  }

  /** What is wrong with a translation of a segment. */
  async check(source: string | Segment, target: string | Segment): Promise<Warning[]> {
    return checkSegments(segmentOf(source), segmentOf(target), await this.direction());
  }

  /** Adds units, in the order of their documents, as one import: all or none. Leaves the indexes ready. */
  async add(
    units: Iterable<Arrival> | AsyncIterable<Arrival>,
    files?: readonly string[],
  ): Promise<AddCounts & Indexed> {
    const [own, { scope, client }, clients] = [this.#own, this, await this.#store.clientNames()];
    async function* arriving(): AsyncGenerator<Arrival> {
      for await (const unit of units) {
        if (!client && !unit.client?.trim()) refuseUnmeantCommon(scope, clients);
        const context = unit.context && own.isAgainst ? reversedContext(unit.context) : unit.context;
        yield own.turned({ ...unit, context, ...(client && { client }) });
      }
    }
    const counts = await this.#store.add(withContexts(arriving()), files);
    return { ...counts, ...(counts.import !== undefined && !this.#parts.isScratch && (await this.updateCaches())) };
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
    await indexed(async () => (await this.#alignment()).update(QUICK_TRAINING_UNITS));
    return unit;
  }

  /** Confirms units as they are, all or none, and gives the number of them that were waiting for review. */
  async approve(ids: readonly number[]): Promise<number> {
    return this.#store.approve(this.#changeable(await this.unitsById(ids)));
  }

  async unit(id: number): Promise<Unit | undefined> {
    return (await this.#visible([id]))[0];
  }

  /** Fails where one of them is missing. */
  async unitsById(ids: readonly number[]): Promise<Unit[]> {
    const units = await this.#visible(ids);
    const found = new Set(units.map(({ id }) => id));
    const missing = ids.filter((id) => !found.has(id));
    if (missing.length > 0) throw new PrecedentError(`${this.#described()} has no unit ${missing.join(", ")}`);
    return units;
  }

  /** Whether there was such a unit. */
  async remove(id: number): Promise<boolean> {
    return (await this.removeAll([id])) > 0;
  }

  /** Removes units in one step, and gives the number of them that there were. */
  async removeAll(ids: Iterable<number>): Promise<number> {
    return this.#store.remove(this.#changeable(await this.#visible([...ids])));
  }

  /** Grows with every change to the units. */
  revision(): Promise<number> {
    return this.#store.revision();
  }

  count(): Promise<number> {
    return this.#store.count(this.scope);
  }

  units(): AsyncGenerator<Unit> {
    return this.#own.units(this.scope);
  }

  /** The units of its reference memories. */
  async *referenceUnits(): AsyncGenerator<Unit> {
    for (const reference of this.#parts.references) yield* reference.units(this.scope);
  }

  /** Writes every unit as `.tmx`, `.xlf`, `.xlsx` or `.tsv`, and gives their number. */
  async export(
    path: string,
    onLeftOut?: (unit: Unit) => void,
    onProblem?: (problem: Problem) => void,
  ): Promise<number> {
    await refuseToReplace(path, [this.path, ...this.#parts.references.map((reference) => reference.path)]);
    const { mayHoldTranslations: mayHoldWork } = await import("../formats/typed-work.ts");
    return writeUnitFile(path, this.languages, this.units(), onLeftOut, { onProblem, mayHoldWork });
  }

  /** The imports that can be undone, oldest first. They are those of this client alone, or of none. */
  async imports(): Promise<ImportRecord[]> {
    const isOwn = ({ clients }: ImportRecord): boolean =>
      clients.map(clientKey).join("\n") === (clientKey(this.client) ?? "");
    return (await this.#store.imports()).filter((record) => this.scope.allClients || isOwn(record));
  }

  /** Takes back an import, by default the latest. What a later import or a person has vouched for stays. */
  async undo(id?: number): Promise<UndoCounts & { import: ImportRecord }> {
    const record = (await this.imports()).findLast((one) => id === undefined || one.id === id);
    const counts = record && (await this.#store.undo(record.id));
    if (!counts) throw new PrecedentError(`${this.#described()} has no import ${id ?? "to undo"}`);
    return { import: record, ...counts };
  }

  clients(): Promise<Client[]> {
    return this.#store.clients();
  }

  /** Makes a client that has no text yet. */
  addClient(name: string): Promise<void> {
    return this.#store.addClient(scopeOf({ client: name }).client!);
  }

  /** What erasing a client would remove. */
  async erasable(client: string): Promise<Erasable> {
    return (await this.#store.erasable(client)) ?? this.#refuseUnknown(client);
  }

  /** Removes all of a client for good, and makes every cache again without it. */
  async erase(client: string): Promise<Erased> {
    const { history: _, records, ...counts } = (await this.#store.erase(client)) ?? (await this.#refuseUnknown(client));
    // The client's own rules and their caches must not come back through this scope.
    return { ...counts, ruleFiles: records[STORED_RULES] ?? 0, ...(await this.scoped({}).updateCaches()) };
  }

  /** Removes for good what was deleted or reworded, for all clients. No earlier edit can be undone afterwards. */
  async eraseHistory(): Promise<{ entries: number } & Indexed> {
    return { entries: await this.#store.eraseHistory(), ...(await this.updateCaches()) };
  }

  /** @internal */
  async direction(): Promise<Direction> {
    const { analyzers } = this.#parts;
    const [source, target] = await Promise.all([analyzers.source(), analyzers.target()]);
    return { source, target, glossary: await this.#glossary.current(source, target) };
  }

  /** @internal The direction, with the phrases and word links of the units. */
  async draftContext(): Promise<DraftContext> {
    const lexicon = await (await this.#alignment()).lexicon(this.#own.isAgainst ? "target" : "source", this);
    return { ...(await this.direction()), lexicon };
  }

  /** The stored terms over the starter glossary. */
  async glossary(): Promise<Glossary> {
    return (await this.direction()).glossary;
  }

  /** Adds terms, all or none. A pair that is stored already takes the new decision. With files, an import to undo. */
  addTerms(terms: readonly Term[], files?: readonly string[]): Promise<TermCounts> {
    return this.#glossary.put(terms, files);
  }

  async close(): Promise<void> {
    await Promise.all([this.#store, ...this.#parts.references].map((opened) => opened.close()));
  }

  /** @internal What a suggester needs of this memory. */
  examples(neighbours?: Neighbours): Examples {
    return {
      ranking: () => storedRanking(this.records, this.languages),
      direction: () => this.direction(),
      draftContext: () => this.draftContext(),
      unit: (id) => this.unit(id),
      closest: closestIn(this.#parts, neighbours),
    };
  }

  updateCaches(): Promise<Indexed> {
    return indexed(async () => {
      await this.#own.updateIndexes();
      await (await this.#alignment()).update();
    });
  }

  async #newAlignment(): Promise<MemoryAlignment> {
    const { isAgainst } = this.#own;
    const { ownRulesSuffix, progress } = this.#parts;
    const { source, target } = await this.direction();
    const hints = async (): Promise<Hint[]> =>
      (await this.scoped({}).glossary()).hints().map(([ours, theirs]) => (isAgainst ? [theirs, ours] : [ours, theirs]));
    const sides = isAgainst ? { source: target, target: source } : { source, target };
    return new MemoryAlignment(this.#own.store, { ...sides, hints, ownRulesSuffix, progress });
  }

  async #visible(ids: readonly number[]): Promise<Unit[]> {
    const units = await this.#store.getMany(ids);
    return units.filter((unit) => isVisible(this.scope, unit)).map((unit) => this.#own.turned(unit));
  }

  #changeable(units: readonly Unit[]): number[] {
    const common = units.find((unit) => !mayChange(this.scope, unit));
    if (common) throw new UsageError(message("client.unit-is-common", { id: common.id }));
    return units.map(({ id }) => id);
  }

  async #refuseUnknown(client: string): Promise<never> {
    const [memory, clients] = [this.path, quotedNames(await this.#store.clientNames())];
    throw new PrecedentError(
      clients ? message("client.unknown", { memory, client, clients }) : message("client.none", { memory, client }),
    );
  }

  #described(): string {
    return this.client ? `${this.path}, for the client "${this.client}",` : this.path;
  }
}

/** Opens a memory for the length of one job. */
export async function withMemory<T>(
  path: string,
  options: OpenOptions,
  job: (memory: Memory) => Promise<T>,
): Promise<T> {
  const memory = await Memory.open(path, options);
  try {
    return await job(memory);
  } finally {
    await memory.close();
  }
}
