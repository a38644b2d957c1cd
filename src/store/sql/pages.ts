import type { Sql, Value } from "../database.ts";
import { TABLE_KEYS, type Table } from "../schema.ts";

export type Row = Record<string, Value>;

/** A row of these may hold a whole file. */
const ROWS_AT_ONCE: Partial<Record<Table, number>> = { caches: 1, records: 20 };

export const pageSizeOf = (table: Table): number => ROWS_AT_ONCE[table] ?? 1000;

export const isAfter = (keys: readonly string[]): string => `(${keys}) > (${keys.map((_, at) => `$${at + 1}`)})`;

/** All the rows of a table, in the order of their keys. */
export async function* pagesOf(sql: Sql, table: Table): AsyncGenerator<Row[]> {
  const keys: readonly string[] = TABLE_KEYS[table];
  for (let last: Value[] = []; ; ) {
    const later = last.length > 0 ? `WHERE ${isAfter(keys)}` : "";
    const rows = await sql.all<Row>(
      `SELECT * FROM ${table} ${later} ORDER BY ${keys} LIMIT ${pageSizeOf(table)}`,
      ...last,
    );
    if (rows.length === 0) return;
    yield rows;
    last = keys.map((key) => rows.at(-1)![key]!);
  }
}
