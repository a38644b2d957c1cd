import type { StatementSyncInstance } from "@photostructure/sqlite";
import type { Database } from "./connection.ts";

/** Gives the prepared statement for a text. Whatever takes one runs inside its caller's transaction. */
export type Sql = (text: string) => StatementSyncInstance;

export function preparing(database: Database): Sql {
  const statements = new Map<string, StatementSyncInstance>();
  return (text) => {
    const statement = statements.get(text) ?? database.prepare(text);
    statements.set(text, statement);
    return statement;
  };
}

/** Reserves revisions, and gives the last of them. */
export function advance(sql: Sql, count = 1): number {
  return sql("UPDATE memory SET revision = revision + ? RETURNING revision").all(count)[0].revision;
}

/** Runs a statement, and gives the number of rows that it changed. */
export function changed(statement: StatementSyncInstance, ...values: readonly (string | number)[]): number {
  return Number(statement.run(...values).changes);
}
