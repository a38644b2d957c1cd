import { TERMS_SCHEMA } from "./terms.ts";

/** "Prec", in the header of every memory file. */
export const APPLICATION_ID = 0x50726563;
export const FORMAT_VERSION = 1;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE memory (
    source_language TEXT NOT NULL,
    target_language TEXT NOT NULL,
    revision INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE units (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL UNIQUE,
    fingerprint BLOB NOT NULL UNIQUE,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    status TEXT NOT NULL,
    client TEXT,
    origin TEXT,
    document TEXT,
    author TEXT,
    created_at TEXT NOT NULL,
    changed_at TEXT NOT NULL,
    details TEXT NOT NULL
  ) STRICT;
  ${TERMS_SCHEMA}
  CREATE TABLE caches (
    name TEXT NOT NULL,
    stamp TEXT NOT NULL,
    after_revision INTEGER NOT NULL,
    through_revision INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (name, after_revision)
  ) STRICT;
`;
