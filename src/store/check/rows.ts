import { crc32 } from "node:zlib";
import type { Term } from "../../model/term.ts";
import type { Table } from "../schema.ts";
import type { Row } from "../sql/pages.ts";
import { storedKeyOf } from "../sql/terms.ts";
import { fingerprintOf, ownerKey, type ReadRow, unitOf } from "../unit-row.ts";

const parses = (...texts: unknown[]): boolean =>
  texts.every((text) => text === null || JSON.parse(text as string) !== undefined);
const namesOwner = ({ client, client_key }: Row): boolean => ownerKey((client as string) ?? undefined) === client_key;

function isSoundUnit(row: Row): boolean {
  const unit = unitOf(row as unknown as ReadRow);
  return fingerprintOf(unit) === row.fingerprint && ["confirmed", "review"].includes(unit.status) && namesOwner(row);
}

function isSoundTerm(text: unknown, { key, client_key }: Row): boolean {
  const term: Term = JSON.parse(text as string);
  return storedKeyOf(term) === key && ownerKey(term.client) === client_key;
}

/** Neither database notices a changed byte inside a row. The hashes that tell duplicates apart do. */
const TESTS: Partial<Record<Table, (row: Row) => boolean>> = {
  units: isSoundUnit,
  earlier_units: isSoundUnit,
  terms: (row) => isSoundTerm(row.term, row),
  earlier_terms: (row) => row.was === null || isSoundTerm(row.was, row),
  clients: ({ key, name }) => ownerKey(name as string) === key,
  imports: ({ files, client_keys }) => parses(files, client_keys),
  history: ({ was }) => parses(was),
  records: (row) =>
    parses(row.value, row.after_erasure) &&
    namesOwner(row) &&
    (row.file === null ? null : crc32(row.file as Uint8Array)) === row.file_checksum,
  caches: ({ bytes, checksum }) => crc32(bytes as Uint8Array) === checksum,
};

export function isSound(table: Table, row: Row): boolean {
  try {
    return TESTS[table]?.(row) ?? true;
  } catch {
    return false;
  }
}
