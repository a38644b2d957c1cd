import { type Client, clientKey } from "../../model/client.ts";
import type { EraseCounts } from "../../model/import.ts";
import { changed, type Sql } from "./sql.ts";

/** A term's key is a JSON array that ends in its client's key. */
const TERM_CLIENT = "terms.key ->> 2";

export function noteClient(sql: Sql, name: string | undefined): void {
  const key = clientKey(name);
  if (key !== null) sql("INSERT OR IGNORE INTO clients VALUES (?, ?)").run(key, name!.trim());
}

export function readClients(sql: Sql): Client[] {
  return sql(`SELECT name, coalesce(held.units, 0) AS units,
      (SELECT count(*) FROM terms WHERE ${TERM_CLIENT} = clients.key) AS terms
    FROM clients LEFT JOIN (SELECT client_key, count(*) AS units FROM units GROUP BY client_key) AS held
      ON client_key = clients.key
    ORDER BY clients.key`)
    .all()
    .map((row) => ({ ...row }));
}

/** An import that brought others' units too keeps its record, with only the files that those came from. */
function eraseFromImports(sql: Sql, key: string): number {
  const isTheirs = "EXISTS (SELECT 1 FROM json_each(client_keys) WHERE value = ?1)";
  const erased = changed(sql(`DELETE FROM imports WHERE ${isTheirs} AND id NOT IN (SELECT import FROM arrivals)`), key);
  sql(`UPDATE imports SET
    client_keys = (SELECT json_group_array(value) FROM json_each(client_keys) WHERE value != ?1),
    files = (SELECT json_group_array(value) FROM json_each(files) WHERE value IN (SELECT origin FROM units))
    WHERE ${isTheirs}`).run(key);
  return erased;
}

/** Deletes all of a client but its name. The caches go whole: any of them may hold its words. */
export function eraseText(sql: Sql, client: string): EraseCounts | undefined {
  const key = clientKey(client);
  const known = sql("SELECT name FROM clients WHERE key = ?").get(key);
  if (key === null || !known) return undefined;
  const { copies } = sql(`SELECT count(*) AS copies FROM units WHERE client_key IS NOT ?1
    AND (source, target) IN (SELECT source, target FROM units WHERE client_key = ?1)`).get(key);
  const units = changed(sql("DELETE FROM units WHERE client_key = ?"), key);
  const terms = changed(sql(`DELETE FROM terms WHERE ${TERM_CLIENT} = ?`), key);
  sql("DELETE FROM records WHERE client_key = ?").run(key);
  sql("DELETE FROM caches").run();
  sql("UPDATE memory SET revision = revision + 1, terms_revision = terms_revision + 1, epoch = epoch + 1").run();
  return { client: known.name, units, terms, copies, imports: eraseFromImports(sql, key) };
}

/** The name stays where another writer has just added to this client. */
export function eraseName(sql: Sql, client: string): void {
  sql(`DELETE FROM clients WHERE key = ?1 AND NOT EXISTS (SELECT 1 FROM units WHERE client_key = ?1)
    AND NOT EXISTS (SELECT 1 FROM records WHERE client_key = ?1)
    AND NOT EXISTS (SELECT 1 FROM terms WHERE ${TERM_CLIENT} = ?1)`).run(clientKey(client));
}
