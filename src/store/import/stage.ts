import type { Sql, Value } from "../database.ts";
import { contextFields, unitFields } from "../schema.ts";
import type { Arrival } from "../store.ts";
import { CONTEXT_COLUMNS, contextValues, NOBODY, rowOf, rowValues, UNIT_COLUMNS } from "../unit-row.ts";

const BATCH = 2000;
const BATCH_CHARACTERS = 4_000_000;
const COLUMNS = [...UNIT_COLUMNS, ...CONTEXT_COLUMNS, "place", "is_dated", "from_worklist"];

/** What is known of an import that waits in the temporary table `staged`. */
export interface Staged {
  readonly rows: number;
  readonly hasWorklist: boolean;
  /** The first spelling of each client's name, by its key. */
  readonly clients: ReadonlyMap<string, string>;
}

/** Locks nothing in the memory, and vanishes with the connection. `firsts` lists where each pair first stands. */
export async function stage(sql: Sql, units: AsyncIterable<Arrival> | Iterable<Arrival>, now: string): Promise<Staged> {
  const { integer, text } = sql.dialect.types;
  await sql.run(`CREATE TEMP TABLE staged (place ${integer} PRIMARY KEY, ${unitFields(sql.dialect)},
    ${contextFields(sql.dialect)}, is_dated ${integer}, from_worklist ${integer})`);
  const staged = { rows: 0, hasWorklist: false, clients: new Map<string, string>() };
  let batch: Value[][] = [];
  let characters = 0;
  for await (const unit of units) {
    const row = rowOf(unit, now);
    const values = rowValues(row);
    const isDated = unit.changedAt ?? unit.createdAt;
    values.push(...contextValues(unit.context), ++staged.rows, isDated ? 1 : 0, unit.fromWorklist ? 1 : 0);
    batch.push(values);
    if (unit.fromWorklist) staged.hasWorklist = true;
    if (row.client_key !== NOBODY && !staged.clients.has(row.client_key))
      staged.clients.set(row.client_key, row.client!);
    characters += row.source.length + row.target.length + row.details.length;
    if (batch.length < BATCH && characters < BATCH_CHARACTERS) continue;
    await sql.insert("staged", COLUMNS, batch);
    [batch, characters] = [[], 0];
  }
  await sql.insert("staged", COLUMNS, batch);
  await sql.run(`CREATE TEMP TABLE firsts (fingerprint ${text} PRIMARY KEY, place ${integer})
    ${sql.dialect.tableOptions}${sql.dialect.keyOnlyOptions}`);
  await sql.run("INSERT INTO firsts SELECT fingerprint, min(place) FROM staged GROUP BY fingerprint");
  for (const table of ["staged", "firsts"]) await sql.dialect.measure(sql, table);
  return staged;
}
