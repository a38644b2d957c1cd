import { UNIT_COLUMNS } from "../unit-row.ts";
import { RECORDS_SCHEMA } from "./records.ts";
import { TERMS_SCHEMA } from "./terms.ts";

/** "Prec", in the header of every memory file. */
export const APPLICATION_ID = 0x50726563;
export const FORMAT_VERSION = 1;

/** Stands for the import in an arrival that is a person's own confirmation. */
export const BY_HAND = 0;

export const COLUMNS = UNIT_COLUMNS.join(", ");
export const PLACEHOLDERS = UNIT_COLUMNS.map(() => "?").join(", ");
export const CONTEXT_COLUMNS = "source_before, source_after, target_before, target_after";

const UNIT_FIELDS = `
    fingerprint BLOB NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    status TEXT NOT NULL,
    client TEXT,
    client_key TEXT,
    origin TEXT,
    document TEXT,
    author TEXT,
    created_at TEXT NOT NULL,
    changed_at TEXT NOT NULL,
    details TEXT NOT NULL`;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE memory (
    source_language TEXT NOT NULL,
    target_language TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    terms_revision INTEGER NOT NULL DEFAULT 0,
    records_revision INTEGER NOT NULL DEFAULT 0,
    epoch INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE TABLE units (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL UNIQUE,
    added_by INTEGER,
    ${UNIT_FIELDS},
    UNIQUE (fingerprint)
  ) STRICT;
  CREATE INDEX units_in_review ON units (source) WHERE status = 'review';
  CREATE TABLE clients (key TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;
  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    files TEXT NOT NULL,
    client_keys TEXT NOT NULL,
    added INTEGER NOT NULL,
    duplicates INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE arrivals (
    unit INTEGER NOT NULL REFERENCES units ON DELETE CASCADE,
    import INTEGER NOT NULL,
    source_before INTEGER NOT NULL,
    source_after INTEGER NOT NULL,
    target_before INTEGER NOT NULL,
    target_after INTEGER NOT NULL,
    PRIMARY KEY (unit, import, ${CONTEXT_COLUMNS})
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE earlier_units (
    unit INTEGER NOT NULL REFERENCES units ON DELETE CASCADE,
    import INTEGER NOT NULL,
    ${UNIT_FIELDS},
    PRIMARY KEY (unit, import)
  ) STRICT;
  ${TERMS_SCHEMA}
  ${RECORDS_SCHEMA}
  CREATE TABLE caches (
    name TEXT NOT NULL,
    stamp TEXT NOT NULL,
    after_revision INTEGER NOT NULL,
    through_revision INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (name, after_revision)
  ) STRICT;
`;
