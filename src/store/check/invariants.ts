import { type Message, message } from "../../messages/index.ts";
import { countRows, type Sql } from "../database.ts";
import { BY_HAND } from "../schema.ts";
import { CONTEXT_COLUMNS, contextValues } from "../unit-row.ts";

/** Something that every write keeps true. */
interface Invariant {
  /** What is wrong where it does not hold. */
  readonly fault: Message;
  /** The rows that break it, as `TABLE WHERE CONDITION`. */
  readonly rows: string;
  /** Makes it hold again in a rescued copy. By default those rows are deleted. */
  readonly mend?: string;
}

const lacks = (table: string, condition: string): string => `NOT EXISTS (SELECT 1 FROM ${table} WHERE ${condition})`;

const orphans = (table: string, column: string, parent: string, key = "id", condition = "TRUE"): Invariant => ({
  fault: message("damage.orphans", { table, parent }),
  rows: `${table} WHERE ${condition} AND ${lacks(parent, `${parent}.${key} = ${table}.${column}`)}`,
});

function counter(name: string, comparison: string, value: string, fault: Message): Invariant {
  const where = `WHERE ${name} ${comparison} (${value})`;
  return { fault, rows: `memory ${where}`, mend: `UPDATE memory SET ${name} = (${value}) ${where}` };
}

const reaches = (name: string, table: string, column: string): Invariant =>
  counter(name, "<", `SELECT max(${column}) FROM ${table}`, message("damage.counter", { name, table }));

function listsClients(table: string, name = "client_key"): Invariant {
  const rows = `${table} WHERE client_key <> '' AND ${lacks("clients", `clients.key = ${table}.client_key`)}`;
  const mend = `INSERT INTO clients SELECT client_key, min(${name}) FROM ${rows} GROUP BY client_key`;
  return { fault: message("damage.unlisted-client", { table }), rows, mend };
}

const HAS_LOST_IMPORT = `added_by IS NOT NULL AND ${lacks("imports", "imports.id = added_by")}`;
const NEVER_ARRIVED = `units WHERE ${lacks("arrivals", "unit = units.id")}`;

/** In an order in which mending one breaks none before it. */
const INVARIANTS: readonly Invariant[] = [
  orphans("arrivals", "unit", "units"),
  orphans("arrivals", "import", "imports", "id", `import <> ${BY_HAND}`),
  orphans("earlier_units", "unit", "units"),
  orphans("earlier_units", "import", "imports"),
  orphans("earlier_terms", "key", "terms", "key"),
  orphans("earlier_terms", "import", "imports"),
  orphans("history", "change", "changes", "id", "change IS NOT NULL"),
  orphans("changes", "id", "history", "change"),
  {
    fault: message("damage.missing-import"),
    rows: `units WHERE ${HAS_LOST_IMPORT}`,
    mend: `UPDATE units SET added_by = NULL WHERE ${HAS_LOST_IMPORT}`,
  },
  {
    fault: message("damage.no-origin"),
    rows: NEVER_ARRIVED,
    mend: `INSERT INTO arrivals (unit, import, ${CONTEXT_COLUMNS})
      SELECT id, ${BY_HAND}, ${contextValues()} FROM ${NEVER_ARRIVED}`,
  },
  {
    fault: message("damage.retired"),
    rows: "retired WHERE EXISTS (SELECT 1 FROM units WHERE units.revision = retired.revision)",
  },
  listsClients("units", "client"),
  listsClients("records", "client"),
  listsClients("terms"),
  listsClients("history"),
  counter("units", "<>", "SELECT count(*) FROM units", message("damage.unit-count")),
  reaches("revision", "units", "revision"),
  reaches("records_revision", "records", "revision"),
  reaches("last_unit", "units", "id"),
  reaches("last_unit", "history", "unit"),
  reaches("last_import", "imports", "id"),
  reaches("last_change", "changes", "id"),
  reaches("last_entry", "history", "id"),
  reaches("last_term", "terms", "id"),
];

export async function brokenInvariants(sql: Sql): Promise<Message[]> {
  const faults: Message[] = [];
  for (const { fault, rows } of INVARIANTS) {
    const found = await countRows(sql, rows);
    if (found > 0) faults.push(rows.startsWith("memory") ? fault : message("damage.counted", { fault, found }));
  }
  return faults;
}

export async function mendInvariants(sql: Sql): Promise<void> {
  for (const { rows, mend = `DELETE FROM ${rows}` } of INVARIANTS) await sql.run(mend);
}
