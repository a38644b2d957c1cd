import type { LanguagePair } from "../model/language-tag.ts";
import { FileError } from "../model/problem.ts";
import type { Dialect, Sql } from "./database.ts";
import { CONTEXT_COLUMNS } from "./unit-row.ts";

export const FORMAT_VERSION = 1;

/** Stands for the import in an arrival that is a person's own confirmation. */
export const BY_HAND = 0;

/** The numbers in the one row of `memory`. */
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

/** Every table but `memory`, with the columns that tell its rows apart. */
export const TABLE_KEYS = {
  units: ["id"],
  retired: ["write", "revision"],
  clients: ["key"],
  imports: ["id"],
  arrivals: ["unit", "import", ...CONTEXT_COLUMNS],
  earlier_units: ["unit", "import"],
  changes: ["id"],
  history: ["id"],
  terms: ["id"],
  records: ["collection", "key"],
  caches: ["name", "after_revision"],
} as const;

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
  const table = (name: keyof typeof TABLE_KEYS, fields: string, options = ""): string =>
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
      `id ${number}, at ${text}, files ${text}, client_keys ${text}, added ${number}, duplicates ${number}`,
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
      "records",
      `collection ${text}, key ${text}, client ${optionalText}, client_key ${text}, revision ${number}, value ${text},
      file ${bytes}`,
    ),
    "CREATE INDEX records_by_revision ON records (collection, revision)",
    table(
      "caches",
      `name ${text}, stamp ${text}, after_revision ${number}, through_revision ${number}, bytes ${bytes}`,
    ),
  ];
}

/** Runs inside the caller's transaction. The prefix goes before the name of each table and index. */
export async function createTables(sql: Sql, { from, to }: LanguagePair, prefix = ""): Promise<void> {
  for (const statement of statements(sql.dialect)) await sql.run(statement.replace(/^CREATE \w+ /, `$&${prefix}`));
  await sql.insert("memory", ["format", "source_language", "target_language"], [[FORMAT_VERSION, from, to]]);
}

export function newerFormat(name: string, format: number): FileError {
  return new FileError({ file: name, message: `this memory has format ${format}, which needs a newer Precedent` });
}
