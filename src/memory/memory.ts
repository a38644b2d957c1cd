import { MemoryAlignment } from "../align/memory-alignment.ts";
import type { Glossary } from "../align/terms/glossary.ts";
import type { Hint } from "../align/words/index.ts";
import type { Direction } from "../checks/direction.ts";
import { checkSegments } from "../checks/index.ts";
import type { DefinedTerms } from "../draft/defined-terms.ts";
import { type Examples, type SuggestOptions, suggest } from "../draft/index.ts";
import type { DraftContext } from "../draft/phrases/lattice.ts";
import { storedRanking } from "../draft/ranking/stored.ts";
import { refuseToReplace } from "../formats/io/output.ts";
import { writeUnitFile } from "../formats/units/index.ts";
import type { VersionedUnit } from "../model/catalogue.ts";
import { type Client, clientKey, isOfferedTo } from "../model/client.ts";
import type { Neighbours } from "../model/context.ts";
import type { AddCounts, EraseCounts, ImportRecord, UndoCounts } from "../model/import.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { PrecedentError, type Problem } from "../model/problem.ts";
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
import { rulesLeftWithoutUnits } from "./stored-rules.ts";
import type { Volume } from "./volume.ts";

export type { ConfirmOptions, Indexed, OpenOptions };

export interface Erased extends Indexed {
  /** Learned rule files that went too, since they had words that only the erased text had. */
  readonly ruleFiles: number;
}

/** A confirmation waits for the aligner to be trained again only while the memory is this small. */
const QUICK_TRAINING_UNITS = 500;

/** A translation memory, read in one of its two directions, for one client or for all. */
export class Memory {
  /** Its file, or its address without the password. */
  readonly path: string;
  readonly languages: LanguagePair;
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

  private constructor(location: string, parts: Opened, alignment?: () => Promise<MemoryAlignment>) {
    this.#alignment = alignment ?? lazy(() => this.#newAlignment());
    this.path = locationName(location);
    this.languages = parts.languages;
    this.client = parts.client;
    this.records = parts.store.records;
    this.catalogue = new Catalogue(parts.store, parts.own.isAgainst, parts.client, this.#described());
    this.#location = location;
    this.#parts = parts;
    this.#own = parts.own;
    this.#store = parts.store;
    this.#glossary = new MemoryGlossary(this.#store, parts.own.isAgainst, parts.client);
  }

  /** A location is a file's path or a `postgres://` address. */
  static async open(location: string, options: OpenOptions = {}): Promise<Memory> {
    return new Memory(location, await openParts(location, options));
  }

  /** @internal As a client sees it, with the same connection and indexes. It is closed when this one is. */
  forClient(client: string): Memory {
    const { own, references } = this.#parts;
    const volumes = { own: own.forClient(client), references: references.map((one) => one.forClient(client)) };
    return new Memory(this.#location, { ...this.#parts, ...volumes, client }, this.#alignment);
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
  suggest(
    source: string | Segment,
    options?: SuggestOptions,
    neighbours?: Neighbours,
    terms?: DefinedTerms,
  ): Promise<Suggestion> {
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
    return (await Promise.all(volumes.map((volume) => volume.concordance(phrase, most)))).flat();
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
    const [own, client] = [this.#own, this.client];
    async function* arriving(): AsyncGenerator<Arrival> {
      for await (const unit of units) {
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
    await this.unitsById(ids);
    return this.#store.approve(ids);
  }

  async unit(id: number): Promise<Unit | undefined> {
    return (await this.#offered([id]))[0];
  }

  /** Fails where one of them is missing. */
  async unitsById(ids: readonly number[]): Promise<Unit[]> {
    const units = await this.#offered(ids);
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
    return this.#store.remove((await this.#offered([...ids])).map(({ id }) => id));
  }

  /** Grows with every change to the units. */
  revision(): Promise<number> {
    return this.#store.revision();
  }

  count(): Promise<number> {
    return this.#store.count(this.client);
  }

  units(): AsyncGenerator<Unit> {
    return this.#own.units();
  }

  /** The units of its reference memories. */
  async *referenceUnits(): AsyncGenerator<Unit> {
    for (const reference of this.#parts.references) yield* reference.units();
  }

  /** Writes every unit as `.tmx`, `.xlf`, `.xlsx` or `.tsv`, and gives their number. */
  async export(
    path: string,
    onLeftOut?: (unit: Unit) => void,
    onProblem?: (problem: Problem) => void,
  ): Promise<number> {
    await refuseToReplace(path, [this.path, ...this.#parts.references.map((reference) => reference.path)]);
    const { mayHoldTranslations: mayHoldWork } = await import("../formats/bilingual/typed-work.ts");
    return writeUnitFile(path, this.languages, this.units(), onLeftOut, { onProblem, mayHoldWork });
  }

  /** The imports that can be undone, oldest first. With a client, those that brought only that client's units. */
  async imports(): Promise<ImportRecord[]> {
    const isClients = ({ clients }: ImportRecord): boolean =>
      clients.length === 1 && clientKey(clients[0]) === clientKey(this.client);
    return (await this.#store.imports()).filter((record) => !this.client || isClients(record));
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

  /** Removes a client's units, terms and imports for good, and makes every cache again without them. */
  async erase(client: string): Promise<EraseCounts & Erased> {
    const rules = await rulesLeftWithoutUnits(this.#store, client);
    const counts = await this.#store.erase(client, rules);
    if (counts) return { ...counts, ruleFiles: rules.length, ...(await this.updateCaches()) };
    const names = (await this.clients()).map(({ name }) => `"${name}"`).join(", ");
    throw new PrecedentError(`${this.path} has no client "${client}"; ${names ? `it has ${names}` : "it has none"}`);
  }

  /** Removes for good what was deleted or reworded, for all clients. No earlier edit can be undone afterwards. */
  async eraseHistory(): Promise<{ entries: number } & Erased> {
    const rules = await rulesLeftWithoutUnits(this.#store);
    const entries = await this.#store.eraseHistory(rules);
    return { entries, ruleFiles: rules.length, ...(await this.updateCaches()) };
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
    const { source, target } = await this.direction();
    const hints = async (): Promise<Hint[]> =>
      (await this.glossary()).hints().map(([ours, theirs]) => (isAgainst ? [theirs, ours] : [ours, theirs]));
    const sides = isAgainst ? { source: target, target: source } : { source, target };
    return new MemoryAlignment(this.#own.store, { ...sides, hints, progress: this.#parts.progress });
  }

  async #offered(ids: readonly number[]): Promise<Unit[]> {
    const units = await this.#store.getMany(ids);
    return units.filter((unit) => isOfferedTo(this.client, unit)).map((unit) => this.#own.turned(unit));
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
