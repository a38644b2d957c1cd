import type { Change, HistoryEntry, ListedChange, Origin, Undone, UnitQuery } from "../model/catalogue.ts";
import type { Client, ClientScope } from "../model/client.ts";
import type { NeighbourKeys } from "../model/context.ts";
import type { AddCounts, Erasable, ImportRecord, UndoCounts } from "../model/import.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Term, TermCounts } from "../model/term.ts";
import type { Side, Unit } from "../model/unit.ts";
import type { Database } from "./database.ts";
import { importUnits } from "./import/publish.ts";
import type { Records } from "./records.ts";
import { browseUnits, readOrigins } from "./sql/browse.ts";
import { cacheEnd, dropCaches, readCache, writeCache } from "./sql/caches.ts";
import { clientNames, noteClients, readClients } from "./sql/clients.ts";
import { editUnits, giveUnits, putUnit } from "./sql/edits.ts";
import { countErasable, eraseHistory, eraseName, eraseText } from "./sql/erase.ts";
import { readChanges, readHistory } from "./sql/history.ts";
import { readImports, undoImport } from "./sql/imports.ts";
import { recordsIn } from "./sql/records.ts";
import { readTerms, writeTerms } from "./sql/terms.ts";
import { undoChange } from "./sql/undo-change.ts";
import { countUnits, editedSince, readStandings, readUnits, unitsSince, withdrawnRevisions } from "./sql/units.ts";
import { counting, isUnused, type Write } from "./sql/write.ts";
import type { Arrival, CachePart, Edit, Revised, Standing, Store, StoreState } from "./store.ts";

let lastWrite = 0;

/** Two writes of a process never share a time, since the time decides which is the newer. */
function now(): string {
  lastWrite = Math.max(Date.now(), lastWrite + 1);
  return new Date(lastWrite).toISOString();
}

/** The one set of rules, over either database. */
export class SqlStore implements Store {
  readonly languages: LanguagePair;
  readonly records: Records;
  readonly #database: Database;

  constructor(database: Database, languages: LanguagePair) {
    this.#database = database;
    this.languages = languages;
    this.records = recordsIn(database.sql, (work) => this.#write(work));
  }

  add(units: AsyncIterable<Arrival> | Iterable<Arrival>, files: readonly string[] = []): Promise<AddCounts> {
    return this.#database.session((connection) => importUnits(connection, units, files, now()));
  }

  put(unit: Arrival, replacing?: Edit, author?: string): Promise<Revised> {
    return this.#write((write) => putUnit(write, unit, replacing, author));
  }

  edit(edits: readonly Edit[], author?: string): Promise<{ change: Change; units: Revised[] }> {
    return this.#write((write) => editUnits(write, edits, author));
  }

  approve(ids: readonly number[]): Promise<number> {
    return this.#editFound(ids, ({ id, status }) => (status === "review" ? [{ id }] : []));
  }

  remove(ids: readonly number[]): Promise<number> {
    return this.#editFound(ids, ({ id }) => [{ id, remove: true }]);
  }

  undoChange(id: number, scope: ClientScope = {}, author?: string): Promise<Undone | undefined> {
    return this.#write((write) => undoChange(write, id, scope, author));
  }

  history(id: number, scope: ClientScope = {}): Promise<HistoryEntry[]> {
    return readHistory(this.#database.sql, id, scope);
  }

  changes(limit: number, scope: ClientScope = {}): Promise<ListedChange[]> {
    return readChanges(this.#database.sql, limit, scope);
  }

  async get(id: number): Promise<Unit | undefined> {
    return (await this.getRevised([id]))[0]?.unit;
  }

  async getMany(ids: readonly number[]): Promise<Unit[]> {
    return (await this.getRevised(ids)).map(({ unit }) => unit);
  }

  getRevised(ids: readonly number[]): Promise<Revised[]> {
    return readUnits(this.#database.sql, ids);
  }

  browse(query: UnitQuery, scope: ClientScope = {}): Promise<{ total: number; units: Revised[] }> {
    return browseUnits(this.#database.sql, query, scope);
  }

  origins(scope: ClientScope = {}): Promise<Origin[]> {
    return readOrigins(this.#database.sql, scope);
  }

  standings(ids: readonly number[], side: Side, neighbours?: NeighbourKeys): Promise<Standing[]> {
    return readStandings(this.#database.sql, ids, side, neighbours);
  }

  count(scope: ClientScope = {}): Promise<number> {
    return countUnits(this.#database.sql, scope);
  }

  async state(): Promise<StoreState> {
    const state = 'SELECT revision, epoch, terms_revision AS "termsRevision", units FROM memory';
    return (await this.#database.sql.all<StoreState>(state))[0]!;
  }

  withdrawn(after: number, scope: ClientScope = {}): Promise<number[]> {
    return withdrawnRevisions(this.#database.sql, after, scope);
  }

  since(revision: number): AsyncIterable<Revised> {
    return unitsSince(this.#database.sql, revision);
  }

  editedSince(revision: number, most: number): Promise<Revised[]> {
    return editedSince(this.#database.sql, revision, most);
  }

  imports(): Promise<ImportRecord[]> {
    return readImports(this.#database.sql);
  }

  undo(id: number): Promise<UndoCounts | undefined> {
    return this.#write((write) => undoImport(write, id));
  }

  clients(): Promise<Client[]> {
    return readClients(this.#database.sql);
  }

  async clientNames(): Promise<string[]> {
    return [...(await clientNames(this.#database.sql)).values()];
  }

  async addClient(name: string): Promise<void> {
    // A record's revision is raised so that the memory counts as used.
    await this.#write(({ sql, counters }) => noteClients(sql, [name]).then(() => counters.records_revision++));
  }

  give(ids: readonly number[], client: string): Promise<void> {
    return this.#write((write) => giveUnits(write, ids, client));
  }

  erasable(client: string): Promise<Erasable | undefined> {
    return countErasable(this.#database.sql, client);
  }

  async erase(client: string): Promise<Erasable | undefined> {
    const erased = await this.#writeAlone((write) => eraseText(write, client));
    if (!erased) return undefined;
    await this.#database.scrub();
    // The name goes last, so that an erasure that was cut short can be run again.
    await this.#database.write((sql) => eraseName(sql, client));
    await this.#database.scrub("clients");
    return erased;
  }

  async eraseHistory(): Promise<number> {
    const entries = await this.#writeAlone(eraseHistory);
    await this.#database.scrub();
    return entries;
  }

  terms(): Promise<Term[]> {
    return readTerms(this.#database.sql);
  }

  putTerms(terms: readonly Term[], files?: readonly string[]): Promise<TermCounts> {
    return this.#write((write) => writeTerms(write, terms, files));
  }

  loadCache(name: string, stamp: string, after?: number): Promise<CachePart[]> {
    return readCache(this.#database.sql, name, stamp, after);
  }

  cacheEnd(name: string, stamp: string): Promise<number> {
    return cacheEnd(this.#database.sql, name, stamp);
  }

  saveCache(name: string, stamp: string, part: CachePart, epoch: number): Promise<void> {
    return this.#database.writeCache((sql) => writeCache(sql, name, stamp, part, epoch));
  }

  dropCaches(): Promise<void> {
    return this.#writeAlone(dropCaches);
  }

  discardIfUnused(): Promise<boolean> {
    return this.#database.destroyIf(isUnused);
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  #write<T>(work: (write: Write) => Promise<T>): Promise<T> {
    return this.#database.write((sql) => counting(sql, now(), work));
  }

  #writeAlone<T>(work: (write: Write) => Promise<T>): Promise<T> {
    return this.#database.writeAlone((sql) => counting(sql, now(), work));
  }

  #editFound(ids: readonly number[], editOf: (unit: Unit) => Edit[]): Promise<number> {
    return this.#write(async (write) => {
      const edits = (await readUnits(write.sql, [...new Set(ids)])).flatMap(({ unit }) => editOf(unit));
      if (edits.length > 0) await editUnits(write, edits);
      return edits.length;
    });
  }
}
