import type { Erasable } from "../../model/import.ts";
import { exists, first, type Sql } from "../database.ts";
import { clientKeyColumn } from "../unit-row.ts";
import { fromJson } from "../values.ts";
import { dropCaches } from "./caches.ts";
import { clientNames } from "./clients.ts";
import { dropEmptyChanges } from "./history.ts";
import { type ImportRow, readImports } from "./imports.ts";
import { readTerms } from "./terms.ts";
import { deleteUnits } from "./units.ts";
import type { Write } from "./write.ts";

const BELONGS_TO_CLIENT = "client_key <> '' AND client_key = $1";

/** An import that brought others' units too keeps its record, with only the files that those came from. */
async function eraseFromImports(sql: Sql, key: string): Promise<number> {
  const records = await sql.all<ImportRow>("SELECT * FROM imports");
  const clientImports = records.filter((record) => fromJson<string[]>(record.client_keys).includes(key));
  if (clientImports.length === 0) return 0;
  const distinct = async (column: string, table: string): Promise<Set<unknown>> =>
    new Set((await sql.all<{ one: unknown }>(`SELECT DISTINCT ${column} AS one FROM ${table}`)).map(({ one }) => one));
  const stillUsed = new Set([
    ...(await distinct("import", "arrivals")),
    ...(await distinct("import", "earlier_terms")),
  ]);
  const origins = new Set([
    ...(await distinct("origin", "units")),
    ...(await readTerms(sql)).map((term) => term.origin),
  ]);
  let erased = 0;
  for (const { id, files, client_keys } of clientImports) {
    if (!stillUsed.has(id)) erased += await sql.run("DELETE FROM imports WHERE id = $1", id);
    const keptFiles = fromJson<string[]>(files).filter((file) => origins.has(file));
    const keptKeys = fromJson<string[]>(client_keys).filter((other) => other !== key);
    const lists = [keptFiles, keptKeys].map((list) => JSON.stringify(list));
    await sql.run("UPDATE imports SET files = $2, client_keys = $3 WHERE id = $1", id, ...lists);
  }
  return erased;
}

/** What erasing a client would delete, and how many `copies` of its units others keep. Undefined for an unknown client. */
export async function countErasable(sql: Sql, client: string): Promise<Erasable | undefined> {
  const key = clientKeyColumn(client);
  const name = (await clientNames(sql)).get(key);
  if (name === undefined) return undefined;
  const countIn = (table: string): string => `(SELECT count(*) FROM ${table} WHERE ${BELONGS_TO_CLIENT}) AS ${table}`;
  const counts = await first<Pick<Erasable, "units" | "terms" | "history" | "copies">>(
    sql,
    `SELECT ${["units", "terms", "history"].map(countIn)}, (SELECT count(*) FROM units WHERE client_key <> $1
      AND (source, target) IN (SELECT source, target FROM units WHERE ${BELONGS_TO_CLIENT})) AS copies`,
    key,
  );
  const records = await sql.all<{ collection: string; held: number }>(
    `SELECT collection, count(*) AS held FROM records WHERE ${BELONGS_TO_CLIENT} GROUP BY collection`,
    key,
  );
  const imports = (await readImports(sql)).filter(({ clients }) => clients.includes(name)).length;
  return { client: name, ...counts!, imports, records: Object.fromEntries(records.map((r) => [r.collection, r.held])) };
}

/** Deletes all of a client but its name. The caches go whole: any of them may hold its words. */
export async function eraseText(write: Write, client: string): Promise<Erasable | undefined> {
  const { sql, counters } = write;
  const key = clientKeyColumn(client);
  const counts = await countErasable(sql, client);
  if (!counts) return undefined;
  await deleteUnits(write, BELONGS_TO_CLIENT, key);
  for (const table of ["terms", "records", "history", "earlier_terms"])
    await sql.run(`DELETE FROM ${table} WHERE ${BELONGS_TO_CLIENT}`, key);
  await dropEmptyChanges(sql);
  counters.records_revision++;
  await dropCaches(write);
  counters.terms_revision++;
  return { ...counts, imports: await eraseFromImports(sql, key) };
}

/** Deletes every earlier wording and removed unit, and gives the number of entries that the history had. */
export async function eraseHistory(write: Write): Promise<number> {
  const { sql } = write;
  const entries = await sql.run("DELETE FROM history");
  for (const table of ["changes", "earlier_units"]) await sql.run(`DELETE FROM ${table}`);
  await sql.run("DELETE FROM earlier_terms WHERE was IS NOT NULL");
  await dropCaches(write);
  return entries;
}

/** Deletes the client's name, unless another writer has stored more for that client in the meantime. */
export async function eraseName(sql: Sql, client: string): Promise<void> {
  const key = clientKeyColumn(client);
  for (const table of ["units", "records", "terms", "history"]) {
    if (await exists(sql, `SELECT 1 FROM ${table} WHERE ${BELONGS_TO_CLIENT}`, key)) return;
  }
  await sql.run("DELETE FROM clients WHERE key = $1", key);
}
