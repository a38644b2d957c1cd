import { rm } from "node:fs/promises";
import { type Client, clientKey } from "../../model/client.ts";
import { type NeighbourKeys, NO_NEIGHBOUR } from "../../model/context.ts";
import type { AddCounts, EraseCounts, ImportRecord, UndoCounts } from "../../model/import.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { ConflictError, FileError } from "../../model/problem.ts";
import type { Term, TermCounts } from "../../model/term.ts";
import type { Side, Unit } from "../../model/unit.ts";
import type { Records } from "../records.ts";
import type { Arrival, CachePart, Revised, Store } from "../store.ts";
import { unitOf } from "../unit-row.ts";
import { eraseName, eraseText, readClients } from "./clients.ts";
import { type Access, connect, type Database, transaction } from "./connection.ts";
import { approveUnits, putUnit, removeUnits } from "./edits.ts";
import { readImports, undoImport } from "./imports.ts";
import { sqliteRecords } from "./records.ts";
import { preparing, type Sql } from "./sql.ts";
import { StagedImport } from "./staged-import.ts";
import { readTerms, writeTerms } from "./terms.ts";

/** Few enough that a page of the longest units is still small. */
const PAGE = 250;
const CANNOT_WRITE = /readonly|read-only|unable to open|locked|disk is full/i;
const READ_COLUMNS = "id, source, target, status, client, origin, document, author, created_at, changed_at, details";
const IS_OFFERED = "(client_key IS NULL OR client_key = ?)";

export class SqliteStore implements Store {
  readonly languages: LanguagePair;
  readonly records: Records = sqliteRecords(
    (work) => this.#guarded(work),
    (work) => this.#write(work),
  );
  readonly #path: string;
  readonly #isReadOnly: boolean;
  readonly #database: Database;
  readonly #sql: Sql;
  #stages = 0;
  #lastWrite = 0;

  constructor(path: string, access: Access = {}) {
    this.#path = path;
    this.#isReadOnly = access.readOnly === true;
    this.#database = connect(path, access);
    this.#sql = preparing(this.#database);
    const { source_language, target_language } = this.#row("SELECT * FROM memory");
    this.languages = { from: source_language, to: target_language };
  }

  async add(units: AsyncIterable<Arrival> | Iterable<Arrival>, files: readonly string[] = []): Promise<AddCounts> {
    const staged = this.#guarded(() => new StagedImport(this.#database, `stage${this.#stages++}`, this.#now()));
    try {
      for await (const unit of units) this.#guarded(() => staged.add(unit));
      return this.#write(() => staged.publish(files));
    } finally {
      staged.drop();
    }
  }

  async put(unit: Arrival, replacing?: number): Promise<Unit> {
    return this.#write((sql) => putUnit(sql, unit, replacing, this.#now()));
  }

  async approve(ids: readonly number[]): Promise<number> {
    return this.#write((sql) => approveUnits(sql, ids, this.#now()));
  }

  async remove(ids: readonly number[]): Promise<number> {
    return this.#write((sql) => removeUnits(sql, ids));
  }

  async get(id: number): Promise<Unit | undefined> {
    const row = this.#row(`SELECT ${READ_COLUMNS} FROM units WHERE id = ?`, id);
    return row && unitOf(row);
  }

  async sharedNeighbours(id: number, side: Side, neighbours: NeighbourKeys): Promise<number> {
    const best = `SELECT max((${side}_before IS ?) + (${side}_after IS ?)) AS shared FROM arrivals WHERE unit = ?`;
    return this.#row(best, ...neighbours.map((key) => (key === NO_NEIGHBOUR ? null : key)), id).shared ?? 0;
  }

  async count(client?: string): Promise<number> {
    const all = "SELECT count(*) AS units FROM units";
    return (client === undefined ? this.#row(all) : this.#row(`${all} WHERE ${IS_OFFERED}`, clientKey(client))).units;
  }

  async revision(): Promise<number> {
    return this.#row("SELECT revision FROM memory").revision;
  }

  async revisions(client?: string): Promise<number[]> {
    const rows = this.#guarded((sql) =>
      client === undefined
        ? sql("SELECT revision FROM units ORDER BY revision").all()
        : sql(`SELECT revision FROM units WHERE ${IS_OFFERED} ORDER BY revision`).all(clientKey(client)),
    );
    return rows.map(({ revision }) => revision);
  }

  async *since(revision: number): AsyncIterable<Revised> {
    const page = `SELECT revision, ${READ_COLUMNS} FROM units WHERE revision > ? ORDER BY revision LIMIT ${PAGE}`;
    for (let after = revision; ; ) {
      const rows = this.#guarded((sql) => sql(page).all(after));
      for (const row of rows) yield { revision: row.revision, unit: unitOf(row) };
      if (rows.length < PAGE) return;
      after = rows.at(-1).revision;
    }
  }

  async imports(): Promise<ImportRecord[]> {
    return this.#guarded(readImports);
  }

  async undo(id: number): Promise<UndoCounts | undefined> {
    return this.#write((sql) => undoImport(sql, id));
  }

  async clients(): Promise<Client[]> {
    return this.#guarded(readClients);
  }

  async erase(client: string): Promise<EraseCounts | undefined> {
    const erased = this.#write((sql) => eraseText(sql, client));
    if (!erased) return undefined;
    // Deleting zeroes a row, but not the copies that splitting pages left behind. Only a rewrite drops those.
    this.#guarded(() => this.#database.exec("VACUUM"));
    // The name goes last, so that an erasure that was cut short can be run again.
    this.#write((sql) => eraseName(sql, client));
    return erased;
  }

  async terms(): Promise<Term[]> {
    return this.#guarded(readTerms);
  }

  async putTerms(terms: readonly Term[]): Promise<TermCounts> {
    return this.#write((sql) => writeTerms(sql, terms));
  }

  async termsRevision(): Promise<number> {
    return this.#row("SELECT terms_revision FROM memory").terms_revision;
  }

  async epoch(): Promise<number> {
    return this.#row("SELECT epoch FROM memory").epoch;
  }

  async loadCache(name: string, stamp: string): Promise<CachePart[]> {
    const parts = `SELECT after_revision AS after, through_revision AS through, bytes FROM caches
      WHERE name = ? AND stamp = ? ORDER BY after_revision`;
    return this.#guarded((sql) => sql(parts).all(name, stamp));
  }

  async saveCache(name: string, stamp: string, { after, through, bytes }: CachePart, epoch: number): Promise<void> {
    if (this.#isReadOnly) return;
    try {
      this.#write((sql) => {
        if (sql("SELECT epoch FROM memory").get().epoch !== epoch) return;
        sql("DELETE FROM caches WHERE name = ? AND (stamp != ? OR through_revision > ?)").run(name, stamp, after);
        sql("INSERT OR REPLACE INTO caches VALUES (?, ?, ?, ?, ?)").run(name, stamp, after, through, bytes);
      });
    } catch (error) {
      // A cache can be made again, so a memory on a read-only disk still serves.
      if (!CANNOT_WRITE.test(((error as Error).cause as Error)?.message ?? "")) throw error;
    }
  }

  async discardIfUnused(): Promise<boolean> {
    const isUnused =
      this.#row("SELECT revision + terms_revision + records_revision AS writes FROM memory").writes === 0;
    await this.close();
    if (isUnused) await rm(this.#path, { force: true });
    return isUnused;
  }

  async close(): Promise<void> {
    if (this.#database.isOpen) this.#database.close();
  }

  /** Two writes never share a time, since the time decides which is the newer. */
  #now(): string {
    this.#lastWrite = Math.max(Date.now(), this.#lastWrite + 1);
    return new Date(this.#lastWrite).toISOString();
  }

  #row(text: string, ...values: readonly (string | number | null)[]): ReturnType<ReturnType<Sql>["get"]> {
    return this.#guarded((sql) => sql(text).get(...values));
  }

  #write<T>(work: (sql: Sql) => T): T {
    return this.#guarded((sql) => transaction(this.#database, () => work(sql)));
  }

  #guarded<T>(work: (sql: Sql) => T): T {
    try {
      return work(this.#sql);
    } catch (error) {
      if (error instanceof ConflictError) throw error;
      throw new FileError({ file: this.#path, message: (error as Error).message }, { cause: error });
    }
  }
}
