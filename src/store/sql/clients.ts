import type { Client, ClientScope } from "../../model/client.ts";
import type { Sql } from "../database.ts";
import { COMMON_KEY, clientKeyColumn } from "../unit-row.ts";

/**
 * An SQL condition that holds for the rows that the scope may not see: the negation of `isVisible`. The caller binds
 * `placeholder` to the key of the scope's client.
 */
export function hiddenRowsCondition({ allClients }: ClientScope, placeholder: string): string {
  return `(client_key <> '' AND client_key <> ${placeholder}${allClients ? " AND FALSE" : ""})`;
}

/** Adds the owners to the table `clients`. A client that is already there keeps the spelling of its name. */
export async function registerClients(sql: Sql, owned: readonly { client?: string | null }[]): Promise<void> {
  for (const name of new Set(owned.map(({ client }) => client ?? undefined))) {
    const key = clientKeyColumn(name);
    if (key !== COMMON_KEY)
      await sql.run("INSERT INTO clients VALUES ($1, $2) ON CONFLICT DO NOTHING", key, name!.trim());
  }
}

export async function clientNames(sql: Sql): Promise<Map<string, string>> {
  const rows = await sql.all<{ key: string; name: string }>("SELECT key, name FROM clients ORDER BY key");
  return new Map(rows.map(({ key, name }) => [key, name]));
}

export function readClients(sql: Sql): Promise<Client[]> {
  const counted = (table: string): string => `LEFT JOIN (SELECT client_key, count(*) AS held FROM ${table}
    WHERE client_key <> '' GROUP BY client_key) AS ${table} ON ${table}.client_key = clients.key`;
  return sql.all<Client>(`SELECT name, coalesce(units.held, 0) AS units, coalesce(terms.held, 0) AS terms
    FROM clients ${counted("units")} ${counted("terms")} ORDER BY clients.key`);
}
