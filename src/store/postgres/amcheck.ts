import { DamageError } from "../../model/problem.ts";
import { first, type Sql } from "../database.ts";

const CHECKER = `SELECT pronamespace::regnamespace::text AS schema FROM pg_proc
  WHERE proname = 'bt_index_check' AND pronargs = 2 AND has_function_privilege(pg_proc.oid, 'EXECUTE')`;
const INDEXES = `SELECT pg_class.oid::int8 AS id FROM pg_class JOIN pg_am ON pg_am.oid = relam
  WHERE amname = 'btree' AND relkind = 'i' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = $1)`;

/** Checks each index against its table, where an administrator has installed PostgreSQL's `amcheck` for this role. */
export async function checkIndexes(sql: Sql, schema: string): Promise<string[]> {
  const checker = await first<{ schema: string }>(sql, CHECKER);
  if (!checker) return [];
  const findings: string[] = [];
  for (const { id } of await sql.all<{ id: number }>(INDEXES, schema)) {
    await sql.run(`SELECT ${checker.schema}.bt_index_check($1::oid, true)`, id).catch((error) => {
      if (!(error instanceof DamageError)) throw error;
      findings.push(error.finding);
    });
  }
  return findings;
}
