// The tables of format 1. `createTables` is the first migration step, and it has been released, so what it creates must
// never change. To change a table, add a step in migrations/index.ts.
import type { Dialect, Sql } from "./database.ts";
import { CONTEXT_COLUMNS } from "./unit-row.ts";

/** The value of `arrivals.import` for a unit that a person confirmed, and no import brought. */
export const BY_HAND = 0;

/** The counter columns of the table `memory`, which has one row. */
export const COUNTERS = [
  "revision",
  "terms_revision",
  "records_revision",
  "epoch",
  "units",
  "last_unit",
  "last_import",
  "last_change",
  "last_entry",
  "last_term",
] as const;

/** Every table but `memory`, with its primary key. */
export const TABLE_KEYS = {
  units: ["id"],
  /** The old revisions of edited or deleted units, which caches must skip. */
  retired: ["write", "revision"],
  clients: ["key"],
  imports: ["id"],
  /** Each import that brought a unit, with the neighbours that the unit had there. */
  arrivals: ["unit", "import", ...CONTEXT_COLUMNS],
  /** Units as they were before an import changed them, for undoing it. */
  earlier_units: ["unit", "import"],
  /** A person's edits. `history` has an entry for each unit that one touched. */
  changes: ["id"],
  history: ["id"],
  terms: ["id"],
  earlier_terms: ["key", "import"],
  records: ["collection", "key"],
  caches: ["name", "after_revision"],
} as const;

export type TableName = keyof typeof TABLE_KEYS;
export const TABLES = Object.keys(TABLE_KEYS) as TableName[];

export function unitFields({ types: { text } }: Dialect): string {
  return `fingerprint ${text} NOT NULL, source ${text} NOT NULL, target ${text} NOT NULL, status ${text} NOT NULL,
    client ${text}, client_key ${text} NOT NULL, origin ${text}, document ${text}, author ${text},
    created_at ${text} NOT NULL, changed_at ${text} NOT NULL, returned_as ${text}, details ${text} NOT NULL`;
}

export function contextFields({ types }: Dialect): string {
  return CONTEXT_COLUMNS.map((column) => `${column} ${types.integer} NOT NULL`).join(", ");
}

function statements(dialect: Dialect): string[] {
  const { integer: optionalNumber, text: optionalText, bytes } = dialect.types;
  const [number, text] = [`${optionalNumber} NOT NULL`, `${optionalText} NOT NULL`];
  const table = (name: TableName, fields: string, options = ""): string =>
    `CREATE TABLE ${name} (${fields}, PRIMARY KEY (${TABLE_KEYS[name]})) ${dialect.tableOptions}${options}`;
  return [
    `CREATE TABLE memory (format ${number}, source_language ${text}, target_language ${text},
      ${COUNTERS.map((name) => `${name} ${number} DEFAULT 0`)}) ${dialect.tableOptions}`,
    table(
      "units",
      `id ${number}, revision ${number} UNIQUE, added_by ${optionalNumber}, ${unitFields(dialect)}, UNIQUE (fingerprint)`,
    ),
    `CREATE INDEX units_in_review ON units ${dialect.longTextIndex} (source) WHERE status = 'review'`,
    "CREATE INDEX units_of_clients ON units (client_key, revision) WHERE client_key <> ''",
    "CREATE INDEX units_returned ON units (returned_as) WHERE returned_as IS NOT NULL",
    table("retired", `write ${number}, revision ${number}`, dialect.keyOnlyOptions),
    table("clients", `key ${text}, name ${text}`),
    table(
      "imports",
      `id ${number}, at ${text}, files ${text}, client_keys ${text}, added ${number}, duplicates ${number},
      is_glossary ${number}`,
    ),
    table("arrivals", `unit ${number}, import ${number}, ${contextFields(dialect)}`, dialect.keyOnlyOptions),
    table("earlier_units", `unit ${number}, import ${number}, ${unitFields(dialect)}`),
    table("changes", `id ${number}, last_import ${number}, undoes ${optionalNumber}, is_undone ${number}`),
    table(
      "history",
      `id ${number}, unit ${number}, change ${optionalNumber}, at ${text}, author ${optionalText}, kind ${text},
      client_key ${text}, was ${optionalText}, became ${optionalText}`,
    ),
    "CREATE INDEX history_of_units ON history (unit)",
    "CREATE INDEX history_of_changes ON history (change)",
    table("terms", `id ${number}, key ${text} UNIQUE, client_key ${text}, term ${text}`),
    table(
      "earlier_terms",
      `key ${text}, import ${number}, client_key ${text}, was ${optionalText}, is_edited ${number}`,
    ),
    table(
      "records",
      `collection ${text}, key ${text}, client ${optionalText}, client_key ${text}, revision ${number}, value ${text},
      file ${bytes}, file_checksum ${optionalNumber}, after_erasure ${optionalText}`,
    ),
    "CREATE INDEX records_by_revision ON records (collection, revision)",
    table(
      "caches",
      `name ${text}, stamp ${text}, after_revision ${number}, through_revision ${number}, checksum ${number},
      bytes ${bytes}`,
    ),
  ];
}

export async function createTables(sql: Sql): Promise<void> {
  const { dialect } = sql;
  for (const statement of statements(dialect)) await sql.run(statement.replace(/^CREATE \w+ /, `$&${dialect.prefix}`));
  await sql.run("INSERT INTO memory (format, source_language, target_language) VALUES (1, '', '')");
}
