import { NO_NEIGHBOUR } from "../../model/context.ts";
import type { AddCounts } from "../../model/import.ts";
import type { Arrival } from "../store.ts";
import { contextValues, rowOf, rowValues } from "../unit-row.ts";
import { noteClient } from "./clients.ts";
import type { Database } from "./connection.ts";
import { BY_HAND, COLUMNS, CONTEXT_COLUMNS, PLACEHOLDERS } from "./schema.ts";
import { advance, changed, preparing, type Sql } from "./sql.ts";

/** An import that waits in a temporary table, which locks nothing in the memory and vanishes with the process. */
export class StagedImport {
  readonly #database: Database;
  readonly #table: string;
  readonly #now: string;
  readonly #sql: Sql;
  readonly #insert: ReturnType<Sql>;
  #rows = 0;

  constructor(database: Database, name: string, now: string) {
    this.#database = database;
    this.#sql = preparing(database);
    this.#table = name;
    this.#now = now;
    database.exec(`CREATE TEMP TABLE ${name} (${COLUMNS}, ${CONTEXT_COLUMNS}, is_dated, from_worklist)`);
    this.#insert = this.#sql(`INSERT INTO ${name} VALUES (${PLACEHOLDERS}, ?, ?, ?, ?, ?, ?)`);
  }

  add(unit: Arrival): void {
    const flags = [unit.changedAt ?? unit.createdAt, unit.fromWorklist].map((value) => (value ? 1 : 0));
    this.#insert.run(...rowValues(rowOf(unit, this.#now)), ...contextValues(unit.context), ...flags);
    this.#rows++;
  }

  /** Runs inside the caller's transaction. An import that changes nothing leaves no record for `undo` to stop at. */
  publish(files: readonly string[]): AddCounts {
    if (this.#rows === 0) return { added: 0, duplicates: 0, settled: 0 };
    this.#database.exec("SAVEPOINT publishing");
    this.#restoreOwners();
    const id = this.#record(files);
    const isOwnExport = this.#isOwnExport();
    const superseded = this.#supersede(id);
    const corrected = superseded.doubted + this.#correctDoubted(id);
    const added = superseded.confirmed + corrected + this.#insertNew(id);
    const duplicates = this.#rows - added;
    this.#noteArrivals(id, isOwnExport);
    const confirmed = duplicates > 0 ? this.#confirmDoubted(id) : 0;
    // Asked before the renewal, which also touches units that are the newest already.
    const isChange = added > 0 || this.#hasRevised(id) || this.#hasNewNeighbours(id);
    const overtook = duplicates > 0 && this.#renewOvertaken(id);
    if (!isChange && !overtook) {
      this.#database.exec("ROLLBACK TO publishing");
      return { added, duplicates, settled: 0 };
    }
    this.#sql("UPDATE imports SET added = ?, duplicates = ? WHERE id = ?").run(added, duplicates, id);
    return { added, duplicates, settled: corrected + confirmed, import: id };
  }

  drop(): void {
    if (this.#database.isOpen) this.#database.exec(`DROP TABLE IF EXISTS ${this.#table}`);
  }

  /**
   * A TSV export has no clients. Where the rows are all the confirmed units of several owners, in the memory's order,
   * they are those units, and must not come back as copies that every client sees.
   */
  #restoreOwners(): void {
    const { units, owners } = this.#sql(`SELECT count(*) AS units, count(DISTINCT coalesce(client_key, '')) AS owners
      FROM units WHERE status = 'confirmed'`).get();
    if (units !== this.#rows || owners < 2) return;
    const held = `(SELECT *, row_number() OVER (ORDER BY revision) AS place FROM units WHERE status = 'confirmed') AS held`;
    const asCell = (column: string): string =>
      `replace(replace(replace(replace(${column}, char(9), ''), char(10), ''), char(13), ''), ' ', '')`;
    const isSame = ["source", "target"]
      .map((side) => `${asCell(`staged.${side}`)} = ${asCell(`held.${side}`)}`)
      .join(" AND ");
    const { same } = this.#sql(`SELECT count(*) AS same FROM ${held} JOIN ${this.#table} AS staged
      ON staged.rowid = held.place AND staged.client_key IS NULL AND ${isSame}`).get();
    if (same !== this.#rows) return;
    this.#sql(`UPDATE ${this.#table} AS staged
      SET fingerprint = held.fingerprint, client = held.client, client_key = held.client_key
      FROM ${held} WHERE staged.rowid = held.place`).run();
  }

  #record(files: readonly string[]): number {
    const clients = this.#sql(`SELECT client_key AS key, client AS name, min(rowid) FROM ${this.#table}
      WHERE client_key IS NOT NULL GROUP BY client_key`).all();
    for (const { name } of clients) noteClient(this.#sql, name);
    const lists = [files, clients.map(({ key }) => key)].map((list) => JSON.stringify(list));
    return Number(
      this.#sql("INSERT INTO imports VALUES (NULL, ?, ?, ?, 0, 0)").run(this.#now, ...lists).lastInsertRowid,
    );
  }

  /** Every unit of the memory, in the memory's order: such rows were never neighbours in a document. */
  #isOwnExport(): boolean {
    if (this.#sql("SELECT count(*) AS units FROM units").get().units !== this.#rows) return false;
    const inPlace = this.#sql(`SELECT count(*) AS units
      FROM (SELECT fingerprint, row_number() OVER (ORDER BY revision) AS place FROM units) AS held
      JOIN ${this.#table} AS staged ON staged.rowid = held.place AND staged.fingerprint = held.fingerprint`);
    return inPlace.get().units === this.#rows;
  }

  /**
   * What an earlier return of a segment stored gives way to this one, unless a person or a later import has vouched for
   * it in another place. Counts the units that were replaced, by the status that they had.
   */
  #supersede(id: number): { confirmed: number; doubted: number } {
    const counts = { confirmed: 0, doubted: 0 };
    const segment = "details ->> 'returnedAs'";
    if (!this.#sql(`SELECT 1 FROM ${this.#table} WHERE from_worklist AND ${segment} IS NOT NULL`).get()) return counts;
    const sameNeighbours = (side: string): string =>
      `here.${side} = units.${side} AND here.${side}_before = arrivals.${side}_before AND here.${side}_after = arrivals.${side}_after`;
    const stale = this.#sql(`WITH
      earlier AS MATERIALIZED (SELECT id, ${segment} AS segment FROM units
        WHERE ${segment} IS NOT NULL AND fingerprint NOT IN (SELECT fingerprint FROM ${this.#table})),
      returned AS MATERIALIZED (SELECT rowid AS place, fingerprint, client_key, ${segment} AS segment
        FROM ${this.#table} WHERE from_worklist)
      SELECT units.id, units.status, place, returned.fingerprint
      FROM returned JOIN earlier USING (segment) JOIN units ON units.id = earlier.id
      WHERE units.client_key IS returned.client_key AND NOT EXISTS (SELECT 1 FROM arrivals WHERE unit = units.id
        AND (import = ${BY_HAND} OR import > added_by AND NOT EXISTS (SELECT 1 FROM ${this.#table} AS here
          WHERE ${sameNeighbours("source")} OR ${sameNeighbours("target")})))
      ORDER BY units.id DESC`).all();
    for (const unit of stale) {
      if (!this.#sql("SELECT 1 FROM units WHERE fingerprint = ?").get(unit.fingerprint)) {
        counts[unit.status === "review" ? "doubted" : "confirmed"] += this.#replace(id, unit.id, unit.place);
      } else if (unit.status === "confirmed") {
        // The correction is a unit already. Deleting this one could not be undone.
        this.#keepForUndo(id, unit.id);
        this.#sql(`UPDATE units SET revision = ?, status = 'review',
          details = json_set(details, '$.doubts', json_array('it was corrected when its document came back again'))
          WHERE id = ?`).run(advance(this.#sql), unit.id);
      }
    }
    return counts;
  }

  #replace(id: number, unit: number, place: number): number {
    this.#keepForUndo(id, unit);
    const replace = this.#sql(`UPDATE units
      SET revision = ?, (${COLUMNS}) = (SELECT ${COLUMNS} FROM ${this.#table} WHERE rowid = ?) WHERE id = ?`);
    return changed(replace, advance(this.#sql), place, unit);
  }

  #correctDoubted(id: number): number {
    const returned = this.#sql(`SELECT rowid AS place FROM ${this.#table} WHERE from_worklist ORDER BY rowid`).all();
    if (returned.length === 0) return 0;
    this.#database.exec(`CREATE INDEX ${this.#table}_fingerprints ON ${this.#table} (fingerprint)`);
    const doubtedFor = this.#sql(`SELECT units.id FROM ${this.#table} AS staged
      JOIN units ON units.status = 'review' AND units.source = staged.source AND units.client_key IS staged.client_key
      WHERE staged.rowid = ?
        AND NOT EXISTS (SELECT 1 FROM units AS twin WHERE twin.fingerprint = staged.fingerprint)
        AND NOT EXISTS (SELECT 1 FROM ${this.#table} AS twin WHERE twin.fingerprint = units.fingerprint)
      ORDER BY units.id DESC LIMIT 1`);
    let corrected = 0;
    for (const { place } of returned) {
      const [doubted] = doubtedFor.all(place);
      if (doubted) corrected += this.#replace(id, doubted.id, place);
    }
    return corrected;
  }

  #insertNew(id: number): number {
    const insert = this.#sql(`INSERT INTO units (revision, added_by, ${COLUMNS})
      SELECT (SELECT revision FROM memory) + row_number() OVER (ORDER BY rowid), ?, ${COLUMNS} FROM ${this.#table}
      WHERE rowid IN (SELECT min(rowid) FROM ${this.#table} AS staged
        WHERE NOT EXISTS (SELECT 1 FROM units WHERE fingerprint = staged.fingerprint) GROUP BY fingerprint)
      ORDER BY rowid`);
    const added = changed(insert, id);
    advance(this.#sql, added);
    return added;
  }

  /** A duplicate that bears the stored unit's own date is that unit coming back from an export, in no new context. */
  #noteArrivals(id: number, isOwnExport: boolean): void {
    const isPlaced = "(added_by IS ?1 OR NOT (?2 OR is_dated AND staged.changed_at = units.changed_at))";
    const context = CONTEXT_COLUMNS.split(", ").map((column) => `${column} * ${isPlaced}`);
    this.#sql(`INSERT OR IGNORE INTO arrivals
      SELECT units.id, ?1, ${context.join(", ")} FROM ${this.#table} AS staged CROSS JOIN units USING (fingerprint)
    `).run(id, Number(isOwnExport));
  }

  #confirmDoubted(id: number): number {
    const doubted = this.#sql(`SELECT units.id, added_by, max(staged.changed_at) AS at
      FROM ${this.#table} AS staged CROSS JOIN units USING (fingerprint)
      WHERE units.status = 'review' AND staged.status = 'confirmed' GROUP BY units.id`).all();
    const confirm = this.#sql(`UPDATE units SET revision = ?, status = 'confirmed', changed_at = max(changed_at, ?),
      details = json_remove(details, '$.doubts') WHERE id = ?`);
    for (const unit of doubted) {
      this.#keepForUndo(id, unit.id);
      confirm.run(advance(this.#sql), unit.at, unit.id);
    }
    return doubted.filter((unit) => unit.added_by !== id).length;
  }

  #hasRevised(id: number): boolean {
    return this.#sql("SELECT 1 FROM earlier_units WHERE import = ?").get(id) !== undefined;
  }

  #hasNewNeighbours(id: number): boolean {
    const isKnown = CONTEXT_COLUMNS.split(", ").map(
      (column) => `fresh.${column} IN (${NO_NEIGHBOUR}, known.${column})`,
    );
    const fresh = this.#sql(`SELECT 1 FROM arrivals AS fresh WHERE import = ?1 AND NOT EXISTS (SELECT 1
      FROM arrivals AS known WHERE known.unit = fresh.unit AND known.import != ?1 AND ${isKnown.join(" AND ")})`);
    return fresh.get(id) !== undefined;
  }

  /** Only a rival that the import lacks makes a duplicate the newest, so a file that has both changes no order. Says whether any had been overtaken. */
  #renewOvertaken(id: number): boolean {
    const sharesSideWith = (table: string): string =>
      `(source IN (SELECT source FROM ${table}) OR target IN (SELECT target FROM ${table}))`;
    const against = (side: string): string =>
      `SELECT id, rivals.changed_at >= again.changed_at AS is_overtaken FROM again JOIN rivals USING (${side})`;
    const renewed = this.#sql(`WITH
      again AS MATERIALIZED (SELECT id, source, target, changed_at FROM units WHERE added_by IS NOT ?1 AND changed_at < ?2
        AND fingerprint IN (SELECT fingerprint FROM ${this.#table} WHERE NOT is_dated)),
      rivals AS MATERIALIZED (SELECT source, target, changed_at FROM units WHERE ${sharesSideWith("again")}
        AND NOT EXISTS (SELECT 1 FROM arrivals WHERE unit = units.id AND import = ?1))
      SELECT id, max(is_overtaken) AS is_overtaken FROM (${against("source")} UNION ALL ${against("target")}) GROUP BY id`).all(
      id,
      this.#now,
    );
    for (const unit of renewed) {
      this.#keepForUndo(id, unit.id);
      this.#sql("UPDATE units SET changed_at = ? WHERE id = ?").run(this.#now, unit.id);
    }
    return renewed.some((unit) => unit.is_overtaken);
  }

  #keepForUndo(id: number, unit: number): void {
    this.#sql(`INSERT OR IGNORE INTO earlier_units (unit, import, ${COLUMNS})
      SELECT id, ?1, ${COLUMNS} FROM units WHERE id = ?2 AND added_by IS NOT ?1`).run(id, unit);
  }
}
