// Where a memory is kept: one set of SQL over two databases, SQLite for a file and PostgreSQL for a team.
//
// `Store` lists all that can be asked of it, and open.ts opens one. Beside them:
// - database.ts: what sqlite/ and postgres/ each implement; values.ts: values on their way to and from a driver
// - schema.ts and migrations/: the tables; unit-row.ts: a unit as a row; records.ts: what is kept beside the units
// - sql/: the statements, one file for each subject; import/: adding many units at once
// - stored-shards.ts: caches, such as indexes; copy.ts: backups; check/: damage and rescue

import type { HistoryEntry, ListedChange, Origin, Undone, UnitQuery } from "../model/catalogue.ts";
import type { Client, ClientScope } from "../model/client.ts";
import type { AddCounts, Erasable, ImportRecord, UndoCounts } from "../model/import.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Term, TermCounts } from "../model/term.ts";
import type { Side, Unit } from "../model/unit.ts";
import type { Database, Sql } from "./database.ts";
import { importUnits } from "./import/index.ts";
import { type Records, recordsIn } from "./records.ts";
import { browseUnits, readOrigins } from "./sql/browse.ts";
import { type CachePart, cacheEnd, dropCaches, readCache, writeCache } from "./sql/caches.ts";
import { clientNames, readClients, registerClients } from "./sql/clients.ts";
import { editUnits, giveUnits, putUnit, type StoreEdit } from "./sql/edits.ts";
import { countErasable, eraseHistory, eraseName, eraseText } from "./sql/erase.ts";
import { type Committed, readChanges, readHistory, undoChange } from "./sql/history.ts";
import { readImports, undoImport } from "./sql/imports.ts";
import { deleteTerm, readTerms, writeTerms } from "./sql/terms.ts";
import {
  countUnits,
  editedSince,
  type IncomingUnit,
  readTieBreakers,
  readTieBreakersVersion,
  readUnits,
  retiredOrHiddenRevisions,
  type TieBreakers,
  type UnitRevision,
  unitsSince,
} from "./sql/units.ts";
import { counting, isUnused, type Write } from "./sql/write.ts";

export type { CachePart, IncomingUnit, StoreEdit, TieBreakers, UnitRevision };

/** Counters from one consistent read. A reader compares them with earlier ones to learn that something was written. */
export interface StoreState {
  /** The number of the latest write to the units. */
  readonly revision: number;
  /** Grows with every erasure. Whatever was computed in an earlier epoch may hold erased text. */
  readonly epoch: number;
  readonly termsRevision: number;
  readonly units: number;
}

let lastWrite = 0;

/** Two writes of a process never share a time, since the time decides which is the newer. */
function now(): string {
  lastWrite = Math.max(Date.now(), lastWrite + 1);
  return new Date(lastWrite).toISOString();
}

/** Where a memory keeps its units, all in the direction of `languages`. */
export class Store {
  readonly languages: LanguagePair;
  readonly records: Records;
  readonly #database: Database;
  readonly #sql: Sql;

  constructor(database: Database, languages: LanguagePair) {
    this.#database = database;
    this.#sql = database.sql;
    this.languages = languages;
    this.records = recordsIn(database.sql, (work) => this.#writeRecords(work));
  }

  /**
   * Imports units in one transaction. A unit with the same two segments and client as a stored one is a duplicate, and
   * adds only its context. A confirmed duplicate also confirms a stored unit that is under review. An undated one makes
   * the stored unit newer than other translations of its source, unless this import has those too.
   */
  add(units: AsyncIterable<IncomingUnit> | Iterable<IncomingUnit>, files: readonly string[] = []): Promise<AddCounts> {
    return this.#database.session((connection) => importUnits(connection, units, files, now()));
  }

  /**
   * Stores a person's unit as the newest, replacing the unit `replacing`. If the pair is stored already, the two are
   * merged.
   */
  put(unit: IncomingUnit, replacing?: StoreEdit, author?: string): Promise<UnitRevision> {
    return this.#write((write) => putUnit(write, unit, replacing, author));
  }

  /**
   * Applies edits as one change, in one transaction. No unit may be named twice. Throws a `ConflictError` if a unit has
   * changed since the editor read it.
   */
  edit(edits: readonly StoreEdit[], author?: string): Promise<Committed> {
    return this.#write((write) => editUnits(write, edits, author));
  }

  /** Confirms units, all or none. Gives the number of them that were waiting for review. */
  approve(ids: readonly number[]): Promise<number> {
    return this.#editFound(ids, ({ id, status }) => (status === "review" ? [{ id }] : []));
  }

  /** Removes units, all or none. Returns how many of them existed. */
  remove(ids: readonly number[]): Promise<number> {
    return this.#editFound(ids, ({ id }) => [{ id, remove: true }]);
  }

  /**
   * Returns undefined if the scope has no such change. Throws a `ConflictError` if none of its units can be restored.
   */
  undoChange(id: number, scope: ClientScope = {}, author?: string): Promise<Undone | undefined> {
    return this.#write((write) => undoChange(write, id, scope, author));
  }

  /**
   * A unit's history, newest first. Methods that take a scope leave out the rows that it may not see. Those that take
   * none, such as `get`, `since` and `terms`, return every client's rows: the caller must filter them with `isVisible`.
   */
  history(id: number, scope: ClientScope = {}): Promise<HistoryEntry[]> {
    return readHistory(this.#sql, id, scope);
  }

  /** Newest first. */
  changes(limit: number, scope: ClientScope = {}): Promise<ListedChange[]> {
    return readChanges(this.#sql, limit, scope);
  }

  async get(id: number): Promise<Unit | undefined> {
    return (await this.getRevisions([id]))[0]?.unit;
  }

  /** In one read and in the order of the ids, without those that are missing. */
  async getMany(ids: readonly number[]): Promise<Unit[]> {
    return (await this.getRevisions(ids)).map(({ unit }) => unit);
  }

  getRevisions(ids: readonly number[]): Promise<UnitRevision[]> {
    return readUnits(this.#sql, ids);
  }

  browse(query: UnitQuery, scope: ClientScope = {}): Promise<{ total: number; units: UnitRevision[] }> {
    return browseUnits(this.#sql, query, scope);
  }

  origins(scope: ClientScope = {}): Promise<Origin[]> {
    return readOrigins(this.#sql, scope);
  }

  /** In no order, without those that are missing. */
  tieBreakers(ids: readonly number[], side: Side): Promise<TieBreakers[]> {
    return readTieBreakers(this.#sql, ids, side);
  }

  /** Changes whenever a unit's tie-breakers may have. */
  tieBreakersVersion(): Promise<string> {
    return readTieBreakersVersion(this.#sql);
  }

  count(scope: ClientScope = {}): Promise<number> {
    return countUnits(this.#sql, scope);
  }

  async state(): Promise<StoreState> {
    const state = 'SELECT revision, epoch, terms_revision AS "termsRevision", units FROM memory';
    return (await this.#sql.all<StoreState>(state))[0]!;
  }

  /**
   * The revisions that a cache must skip, in ascending order: those of units that were edited or deleted since `after`,
   * and those of units that were written since then and that the scope may not see.
   */
  withdrawn(after: number, scope: ClientScope = {}): Promise<number[]> {
    return retiredOrHiddenRevisions(this.#sql, after, scope);
  }

  /**
   * The units written after a revision, oldest first. With `property`, it may leave out those that have no property
   * whose name starts with those plain words.
   */
  since(revision: number, property?: string): AsyncIterable<UnitRevision> {
    return unitsSince(this.#sql, revision, property);
  }

  /** Like `since`, but only for the units in the latest `limit` entries of the history. */
  editedSince(revision: number, limit: number): Promise<UnitRevision[]> {
    return editedSince(this.#sql, revision, limit);
  }

  /** The imports that have not been undone, oldest first. */
  imports(): Promise<ImportRecord[]> {
    return readImports(this.#sql);
  }

  /** All or nothing. Undefined where there is no such import. */
  undo(id: number): Promise<UndoCounts | undefined> {
    return this.#write((write) => undoImport(write, id));
  }

  /** A client stays listed until it is erased, since caches may outlast its units. */
  clients(): Promise<Client[]> {
    return readClients(this.#sql);
  }

  /** The same clients, without the work of counting. */
  async clientNames(): Promise<string[]> {
    return [...(await clientNames(this.#sql)).values()];
  }

  async addClient(name: string): Promise<void> {
    // A record's revision is raised so that the memory counts as used.
    await this.#writeRecords(({ sql, counters }) =>
      registerClients(sql, [{ client: name }]).then(() => counters.records_revision++),
    );
  }

  /** Makes these common units a client's own, and forgets their history. */
  give(ids: readonly number[], client: string): Promise<void> {
    return this.#write((write) => giveUnits(write, ids, client));
  }

  erasable(client: string): Promise<Erasable | undefined> {
    return countErasable(this.#sql, client);
  }

  /** Erases all of a client's text, and every cache. Returns undefined if there is no such client. */
  async erase(client: string): Promise<Erasable | undefined> {
    const erased = await this.#writeAlone((write) => eraseText(write, client));
    if (!erased) return undefined;
    await this.#database.scrub();
    // The name goes last, so that an erasure that was cut short can be run again.
    await this.#database.writeAlone((sql) => eraseName(sql, client));
    await this.#database.scrub("clients");
    return erased;
  }

  /** Erases removed units, earlier wordings and every cache. Returns the number of history entries that there were. */
  async eraseHistory(): Promise<number> {
    const entries = await this.#writeAlone(eraseHistory);
    await this.#database.scrub();
    return entries;
  }

  /** The glossary, oldest term first. */
  terms(): Promise<Term[]> {
    return readTerms(this.#sql);
  }

  /**
   * Writes terms in one transaction. One with the same two sides and client as a stored term updates it. With `files`,
   * the write is recorded as an import, and can be undone; with `withUnits`, as part of that import of units.
   */
  putTerms(terms: readonly Term[], files?: readonly string[], withUnits?: number): Promise<TermCounts> {
    return this.#write((write) => writeTerms(write, terms, files && { files, withUnits }));
  }

  removeTerm(term: Term): Promise<boolean> {
    return this.#write((write) => deleteTerm(write, term));
  }

  /** The parts that were saved under this name and stamp and that end after a revision, oldest first. */
  loadCache(name: string, stamp: string, after?: number): Promise<CachePart[]> {
    return readCache(this.#sql, name, stamp, after);
  }

  /** The last revision that the saved parts cover without a gap. */
  cacheEnd(name: string, stamp: string): Promise<number> {
    return cacheEnd(this.#sql, name, stamp);
  }

  /**
   * Saves a part of a cache, and drops the parts that it overlaps or precedes and those of any other stamp. It does
   * nothing if the store cannot be written, or if `epoch` has ended. It never waits for another writer, so the part may
   * be stored later.
   */
  saveCache(name: string, stamp: string, part: CachePart, epoch: number): Promise<void> {
    return this.saveCaches([[name, stamp, part]], epoch);
  }

  /** As `saveCache` for each, but it waits for the disk only once. */
  saveCaches(
    parts: readonly (readonly [name: string, stamp: string, part: CachePart])[],
    epoch: number,
  ): Promise<void> {
    return this.#database.writeCache(async (sql) => {
      for (const part of parts) await writeCache(sql, ...part, epoch);
    });
  }

  /** Deletes all caches, and starts a new epoch so that other processes drop theirs. */
  dropCaches(): Promise<void> {
    return this.#writeAlone(dropCaches);
  }

  /** Closes the store and deletes it, unless something was ever written to it. Says whether it is gone. */
  discardIfUnused(): Promise<boolean> {
    return this.#database.destroyIf(isUnused);
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  #write<T>(work: (write: Write) => Promise<T>): Promise<T> {
    return this.#database.write((sql) => counting(sql, now(), work));
  }

  #writeRecords<T>(work: (write: Write) => Promise<T>): Promise<T> {
    return this.#database.writeRecords((sql) => counting(sql, now(), work));
  }

  #writeAlone<T>(work: (write: Write) => Promise<T>): Promise<T> {
    return this.#database.writeAlone((sql) => counting(sql, now(), work));
  }

  #editFound(ids: readonly number[], editOf: (unit: Unit) => StoreEdit[]): Promise<number> {
    return this.#write(async (write) => {
      const edits = (await readUnits(write.sql, [...new Set(ids)])).flatMap(({ unit }) => editOf(unit));
      if (edits.length > 0) await editUnits(write, edits);
      return edits.length;
    });
  }
}

/** The methods of a store that caches use. The server wraps them, to delay long builds. */
export type CacheStore = Pick<
  Store,
  "state" | "since" | "withdrawn" | "loadCache" | "cacheEnd" | "saveCache" | "saveCaches"
>;

export function cacheStoreOf(store: Store): CacheStore {
  return {
    state: () => store.state(),
    since: (revision) => store.since(revision),
    withdrawn: (after, scope) => store.withdrawn(after, scope),
    loadCache: (name, stamp, after) => store.loadCache(name, stamp, after),
    cacheEnd: (name, stamp) => store.cacheEnd(name, stamp),
    saveCache: (name, stamp, part, epoch) => store.saveCache(name, stamp, part, epoch),
    saveCaches: (parts, epoch) => store.saveCaches(parts, epoch),
  };
}
