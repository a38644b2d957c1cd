import { crc32 } from "node:zlib";
import type { Term } from "../../model/term.ts";
import type { Sql, Value } from "../database.ts";
import { TABLE_KEYS, type TableName } from "../schema.ts";
import { clientKeyColumn, fingerprintOf, type ReadRow, rowToUnit } from "../unit-row.ts";
import { storedKeyOf } from "./terms.ts";

export type TableRow = Record<string, Value>;

/** Smaller pages for the tables in which one row may hold a whole file. */
const ROWS_AT_ONCE: Partial<Record<TableName, number>> = { caches: 1, records: 20 };

export const pageSizeOf = (table: TableName): number => ROWS_AT_ONCE[table] ?? 1000;

export const isAfter = (keys: readonly string[]): string => `(${keys}) > (${keys.map((_, at) => `$${at + 1}`)})`;

/** All the rows of a table, in the order of their keys. */
export async function* readPages(sql: Sql, table: TableName): AsyncGenerator<TableRow[]> {
  const keys: readonly string[] = TABLE_KEYS[table];
  for (let last: Value[] = []; ; ) {
    const later = last.length > 0 ? `WHERE ${isAfter(keys)}` : "";
    const rows = await sql.all<TableRow>(
      `SELECT * FROM ${table} ${later} ORDER BY ${keys} LIMIT ${pageSizeOf(table)}`,
      ...last,
    );
    if (rows.length === 0) return;
    yield rows;
    last = keys.map((key) => rows.at(-1)![key]!);
  }
}

const parses = (...texts: unknown[]): boolean =>
  texts.every((text) => text === null || JSON.parse(text as string) !== undefined);
const namesOwner = ({ client, client_key }: TableRow): boolean =>
  clientKeyColumn((client as string) ?? undefined) === client_key;

function isSoundUnit(row: TableRow): boolean {
  const unit = rowToUnit(row as unknown as ReadRow);
  return fingerprintOf(unit) === row.fingerprint && ["confirmed", "review"].includes(unit.status) && namesOwner(row);
}

function isSoundTerm(text: unknown, { key, client_key }: TableRow): boolean {
  const term: Term = JSON.parse(text as string);
  return storedKeyOf(term) === key && clientKeyColumn(term.client) === client_key;
}

/** Neither database notices a changed byte inside a row. The hashes that tell duplicates apart do. */
const ROW_CHECKS: Partial<Record<TableName, (row: TableRow) => boolean>> = {
  units: isSoundUnit,
  earlier_units: isSoundUnit,
  terms: (row) => isSoundTerm(row.term, row),
  earlier_terms: (row) => row.was === null || isSoundTerm(row.was, row),
  clients: ({ key, name }) => clientKeyColumn(name as string) === key,
  imports: ({ files, client_keys }) => parses(files, client_keys),
  history: ({ was }) => parses(was),
  records: (row) =>
    parses(row.value, row.after_erasure) &&
    namesOwner(row) &&
    (row.file === null ? null : crc32(row.file as Uint8Array)) === row.file_checksum,
  caches: ({ bytes, checksum }) => crc32(bytes as Uint8Array) === checksum,
};

export function isSound(table: TableName, row: TableRow): boolean {
  try {
    return ROW_CHECKS[table]?.(row) ?? true;
  } catch {
    return false;
  }
}
