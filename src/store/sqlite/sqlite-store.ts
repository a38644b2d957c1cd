import type { StatementSyncInstance } from "@photostructure/sqlite";
import type { LanguagePair } from "../../model/language-tag.ts";
import { FileError } from "../../model/problem.ts";
import type { Term, TermCounts } from "../../model/term.ts";
import type { NewUnit, Unit } from "../../model/unit.ts";
import type { CachePart, Revised, Store } from "../store.ts";
import { rowOf, UNIT_COLUMNS, type UnitRow, unitOf } from "../unit-row.ts";
import { connect, type Database, transaction } from "./connection.ts";
import { readTerms, termsRevision, writeTerms } from "./terms.ts";

const BATCH = 2000;
const COLUMNS = UNIT_COLUMNS.join(", ");
const PLACEHOLDERS = UNIT_COLUMNS.map(() => "?").join(", ");
const CANNOT_WRITE = /readonly|read-only|unable to open|locked|disk is full/i;

const valuesOf = (row: UnitRow): UnitRow[keyof UnitRow][] => UNIT_COLUMNS.map((column) => row[column]);

export class SqliteStore implements Store {
  readonly languages: LanguagePair;
  readonly #path: string;
  readonly #database: Database;
  readonly #statements = new Map<string, StatementSyncInstance>();
  #stages = 0;

  /** With `languages`, makes the file where there is none. */
  constructor(path: string, languages?: LanguagePair) {
    this.#path = path;
    this.#database = connect(path, languages);
    const { source_language, target_language } = this.#guarded(() => this.#sql("SELECT * FROM memory").get());
    this.languages = { from: source_language, to: target_language };
  }

  async add(units: AsyncIterable<NewUnit> | Iterable<NewUnit>): Promise<{ added: number; duplicates: number }> {
    // Staged in a temporary table, which locks nothing in the memory and vanishes with the process.
    const stage = `temp.stage${this.#stages++}`;
    this.#guarded(() => this.#database.exec(`CREATE TABLE ${stage} (${COLUMNS})`));
    try {
      const insert = this.#database.prepare(`INSERT INTO ${stage} VALUES (${PLACEHOLDERS})`);
      const now = new Date().toISOString();
      let read = 0;
      for await (const unit of units) {
        this.#guarded(() => insert.run(...valuesOf(rowOf(unit, now))));
        read++;
      }
      const added = this.#write(() => {
        const first = this.#advance(read);
        const publish = `INSERT INTO units (revision, ${COLUMNS}) SELECT ? + rowid, ${COLUMNS} FROM ${stage}
          WHERE true ORDER BY rowid ON CONFLICT (fingerprint) DO NOTHING`;
        return Number(this.#database.prepare(publish).run(first).changes);
      });
      return { added, duplicates: read - added };
    } finally {
      this.#database.exec(`DROP TABLE IF EXISTS ${stage}`);
    }
  }

  async put(unit: NewUnit, replacing?: number): Promise<Unit> {
    const now = new Date().toISOString();
    const row = rowOf({ ...unit, createdAt: unit.createdAt ?? now, changedAt: now }, now);
    return this.#write(() => {
      const id = replacing ?? this.#sql("SELECT id FROM units WHERE fingerprint = ?").get(row.fingerprint)?.id ?? null;
      const put = `INSERT OR REPLACE INTO units (id, revision, ${COLUMNS}) VALUES (?, ?, ${PLACEHOLDERS})`;
      const { lastInsertRowid } = this.#sql(put).run(id, this.#advance(1) + 1, ...valuesOf(row));
      return unitOf({ ...row, id: Number(lastInsertRowid) });
    });
  }

  async remove(ids: readonly number[]): Promise<number> {
    return this.#write(() => {
      this.#advance(1);
      return ids.filter((id) => this.#sql("DELETE FROM units WHERE id = ?").run(id).changes > 0).length;
    });
  }

  async get(id: number): Promise<Unit | undefined> {
    const row = this.#guarded(() => this.#sql("SELECT * FROM units WHERE id = ?").get(id));
    return row && unitOf(row);
  }

  async count(): Promise<number> {
    return this.#guarded(() => this.#sql("SELECT count(*) AS units FROM units").get().units);
  }

  async revision(): Promise<number> {
    return this.#guarded(() => this.#sql("SELECT revision FROM memory").get().revision);
  }

  async revisions(): Promise<number[]> {
    const rows = this.#guarded(() => this.#sql("SELECT revision FROM units ORDER BY revision").all());
    return rows.map(({ revision }) => revision);
  }

  async *since(revision: number): AsyncIterable<Revised> {
    const page = `SELECT * FROM units WHERE revision > ? ORDER BY revision LIMIT ${BATCH}`;
    for (let after = revision; ; ) {
      const rows = this.#guarded(() => this.#sql(page).all(after));
      for (const row of rows) yield { revision: row.revision, unit: unitOf(row) };
      if (rows.length < BATCH) return;
      after = rows.at(-1).revision;
    }
  }

  async terms(): Promise<Term[]> {
    return this.#guarded(() => readTerms((text) => this.#sql(text)));
  }

  async putTerms(terms: readonly Term[]): Promise<TermCounts> {
    return this.#write(() => writeTerms((text) => this.#sql(text), terms));
  }

  async termsRevision(): Promise<number> {
    return this.#guarded(() => termsRevision((text) => this.#sql(text)));
  }

  async loadCache(name: string, stamp: string): Promise<CachePart[]> {
    const parts = `SELECT after_revision AS after, through_revision AS through, bytes FROM caches
      WHERE name = ? AND stamp = ? ORDER BY after_revision`;
    return this.#guarded(() => this.#sql(parts).all(name, stamp));
  }

  async saveCache(name: string, stamp: string, { after, through, bytes }: CachePart): Promise<void> {
    try {
      this.#write(() => {
        this.#sql("DELETE FROM caches WHERE name = ? AND (stamp != ? OR through_revision > ?)").run(name, stamp, after);
        this.#sql("INSERT INTO caches VALUES (?, ?, ?, ?, ?)").run(name, stamp, after, through, bytes);
      });
    } catch (error) {
      // A cache can be made again, so a memory on a read-only disk still serves.
      if (!CANNOT_WRITE.test(((error as Error).cause as Error)?.message ?? "")) throw error;
    }
  }

  async close(): Promise<void> {
    if (this.#database.isOpen) this.#database.close();
  }

  /** Reserves revisions, and gives the one before the first of them. */
  #advance(count: number): number {
    return this.#sql("UPDATE memory SET revision = revision + ? RETURNING revision").all(count)[0].revision - count;
  }

  #sql(text: string): StatementSyncInstance {
    const statement = this.#statements.get(text) ?? this.#database.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }

  #write<T>(work: () => T): T {
    return this.#guarded(() => transaction(this.#database, work));
  }

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw new FileError({ file: this.#path, message: (error as Error).message }, { cause: error });
    }
  }
}
