import type { Message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";

export interface Access {
  /** Makes a memory of these languages where there is none. */
  readonly create?: LanguagePair;
  readonly readOnly?: boolean;
  /** With `create`: a new memory in RAM, which the location only names. */
  readonly scratch?: boolean;
}

export type Value = string | number | Uint8Array | null;
export type Statement = readonly [text: string, ...values: Value[]];

/** Runs the SQL that SQLite and PostgreSQL both speak, with `$1`, `$2`… for values. Any string comes back as it went. */
export interface Sql {
  readonly dialect: Dialect;
  all<Row>(text: string, ...values: Value[]): Promise<Row[]>;
  /** Gives the number of rows that it changed. */
  run(text: string, ...values: Value[]): Promise<number>;
  /** Runs them in their order, within a transaction. A server is waited for only once. */
  runAll(statements: readonly Statement[]): Promise<void>;
  /** Each row has a value for each column, in their order. */
  insert(table: string, columns: readonly string[], rows: readonly (readonly Value[])[]): Promise<void>;
}

/** Where the SQL of SQLite and of PostgreSQL differ. */
export interface Dialect {
  readonly types: Readonly<Record<"integer" | "text" | "bytes", string>>;
  /** What goes before the name of a table or an index that is being made. */
  readonly prefix: string;
  /**
   * The options after a table's columns, and the further options for a table whose columns are all in its primary key.
   */
  readonly tableOptions: string;
  readonly keyOnlyOptions: string;
  /** Makes an index that takes texts of any length. */
  readonly longTextIndex: string;
  /** A subquery that gives the numbers of a JSON list, so that one value can hold any number of ids. */
  numbersIn(value: string): string;
  /** The operator of pattern matching, and a pattern for it: `["aA", "bB"]` finds "ab" in any letter case. */
  readonly matches: string;
  pattern(choices: readonly string[]): string;
  /** Tells the planner of a table that has just grown. */
  updateStatistics(sql: Sql, table: string): Promise<void>;
}

/** A function that runs statements on the connection or transaction that it is given. */
export type SqlAction<T> = (sql: Sql) => Promise<T>;

export interface Connection {
  /** Sees what has been committed, and waits for no writer. */
  readonly sql: Sql;
  /** All or nothing, and one at a time across all processes, so that writes become visible in their order. */
  write<T>(work: SqlAction<T>): Promise<T>;
}

export interface Database extends Connection {
  /** The database's name for messages, without any password. */
  readonly name: string;
  /** Writes a cache without keeping the caller waiting for another writer. It may be done later, or never. */
  writeCache(work: SqlAction<void>): Promise<void>;
  /** A write of records alone. On a server, it does not wait for a write of units, such as the end of an import. */
  writeRecords<T>(work: SqlAction<T>): Promise<T>;
  /** A write during which no record and no cache is written either. */
  writeAlone<T>(work: SqlAction<T>): Promise<T>;
  /** Runs `work` on a separate connection, whose temporary tables lock nothing and are dropped with it. */
  session<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** Reads everything as it was at one moment. */
  snapshot<T>(work: SqlAction<T>): Promise<T>;
  /** What the database itself finds wrong with its tables and indexes. */
  integrity(): Promise<Message[]>;
  /** Leaves no trace of what was deleted from one table, or from all. */
  scrub(table?: string): Promise<void>;
  /** Closes the database, and deletes it if `isUnwanted` still holds once all other writers are locked out. */
  destroyIf(isUnwanted: SqlAction<boolean>): Promise<boolean>;
  close(): Promise<void>;
}

export async function first<Row>(sql: Sql, text: string, ...values: Value[]): Promise<Row | undefined> {
  return (await sql.all<Row>(text, ...values))[0];
}

/** `rows` is what follows FROM. */
export async function countRows(sql: Sql, rows: string, ...values: Value[]): Promise<number> {
  return (await first<{ found: number }>(sql, `SELECT count(*) AS found FROM ${rows}`, ...values))!.found;
}

export async function exists(sql: Sql, text: string, ...values: Value[]): Promise<boolean> {
  return (await sql.all(`${text} LIMIT 1`, ...values)).length > 0;
}

/** Runs `work`, and then closes the database. */
export function closing<T>(database: Database, work: () => Promise<T>): Promise<T> {
  return work().finally(() => database.close());
}
