import type { EraseCounts } from "../../model/import.ts";
import { exists, first, type Sql } from "../database.ts";
import type { RecordChange } from "../records.ts";
import { fromJson } from "../stored-text.ts";
import { ownerKey } from "../unit-row.ts";
import { dropCaches } from "./caches.ts";
import { clientNames } from "./clients.ts";
import type { ImportRow } from "./imports.ts";
import { writeRecords } from "./records.ts";
import { readTerms } from "./terms.ts";
import { deleteUnits } from "./units.ts";
import type { Write } from "./write.ts";

const IS_THEIRS = "client_key <> '' AND client_key = $1";

/** An import that brought others' units too keeps its record, with only the files that those came from. */
async function eraseFromImports(sql: Sql, key: string): Promise<number> {
  const records = await sql.all<ImportRow>("SELECT * FROM imports");
  const theirs = records.filter((record) => fromJson<string[]>(record.client_keys).includes(key));
  if (theirs.length === 0) return 0;
  const distinct = async (column: string, table: string): Promise<Set<unknown>> =>
    new Set((await sql.all<{ one: unknown }>(`SELECT DISTINCT ${column} AS one FROM ${table}`)).map(({ one }) => one));
  const standing = new Set([...(await distinct("import", "arrivals")), ...(await distinct("import", "earlier_terms"))]);
  const origins = new Set([
    ...(await distinct("origin", "units")),
    ...(await readTerms(sql)).map((term) => term.origin),
  ]);
  let erased = 0;
  for (const { id, files, client_keys } of theirs) {
    if (!standing.has(id)) erased += await sql.run("DELETE FROM imports WHERE id = $1", id);
    const keptFiles = fromJson<string[]>(files).filter((file) => origins.has(file));
    const keptKeys = fromJson<string[]>(client_keys).filter((other) => other !== key);
    const lists = [keptFiles, keptKeys].map((list) => JSON.stringify(list));
    await sql.run("UPDATE imports SET files = $2, client_keys = $3 WHERE id = $1", id, ...lists);
  }
  return erased;
}

/** Each gets a new revision, so that a draft that was begun before cannot be written over it. */
async function takeBackQuotations({ sql, counters }: Write): Promise<void> {
  await sql.run("DELETE FROM records WHERE after_erasure = 'null'");
  const reset = "UPDATE records SET value = after_erasure, revision = $1 WHERE after_erasure IS NOT NULL";
  await sql.run(reset, ++counters.records_revision);
}

/** Deletes all of a client but its name. The caches go whole: any of them may hold its words. */
export async function eraseText(
  write: Write,
  client: string,
  alongside: readonly RecordChange[],
): Promise<EraseCounts | undefined> {
  const { sql, counters } = write;
  const key = ownerKey(client);
  const name = (await clientNames(sql)).get(key);
  if (name === undefined) return undefined;
  const { copies } = (await first<{ copies: number }>(
    sql,
    `SELECT count(*) AS copies FROM units WHERE client_key <> $1
      AND (source, target) IN (SELECT source, target FROM units WHERE ${IS_THEIRS})`,
    key,
  ))!;
  const units = await deleteUnits(write, IS_THEIRS, key);
  const terms = await sql.run(`DELETE FROM terms WHERE ${IS_THEIRS}`, key);
  for (const table of ["records", "history", "earlier_terms"])
    await sql.run(`DELETE FROM ${table} WHERE ${IS_THEIRS}`, key);
  await sql.run("DELETE FROM changes WHERE NOT EXISTS (SELECT 1 FROM history WHERE change = changes.id)");
  await writeRecords(write, alongside);
  await takeBackQuotations(write);
  await dropCaches(write);
  counters.terms_revision++;
  return { client: name, units, terms, copies, imports: await eraseFromImports(sql, key) };
}

/** Deletes every earlier wording and removed unit, and gives the number of entries that the history had. */
export async function eraseHistory(write: Write, alongside: readonly RecordChange[]): Promise<number> {
  const { sql } = write;
  const entries = await sql.run("DELETE FROM history");
  for (const table of ["changes", "earlier_units"]) await sql.run(`DELETE FROM ${table}`);
  await sql.run("DELETE FROM earlier_terms WHERE was IS NOT NULL");
  await writeRecords(write, alongside);
  await dropCaches(write);
  return entries;
}

/** The name stays where another writer has just added to this client. */
export async function eraseName(sql: Sql, client: string): Promise<void> {
  const key = ownerKey(client);
  for (const table of ["units", "records", "terms", "history"]) {
    if (await exists(sql, `SELECT 1 FROM ${table} WHERE ${IS_THEIRS}`, key)) return;
  }
  await sql.run("DELETE FROM clients WHERE key = $1", key);
}
