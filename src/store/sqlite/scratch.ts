import { setImmediate } from "node:timers/promises";
import type { LanguagePair } from "../../model/language-tag.ts";
import { serialQueue } from "../../util/queue.ts";
import type { Connection, Database } from "../database.ts";
import { migrate } from "../migrations/index.ts";
import { SqliteConnection } from "./connection.ts";

/** A database in RAM, which touches no disk and ends when it is closed. It has one connection, and so one user. */
export async function openScratch(name: string, languages: LanguagePair): Promise<Database> {
  const sql = new SqliteConnection(name, ":memory:");
  await sql.execute("PRAGMA temp_store = MEMORY");
  await migrate(sql, 0, languages);
  const turn = serialQueue();
  const alone: Connection = { sql, write: (work) => sql.transaction("BEGIN", work) };
  const write: Connection["write"] = (work) => turn(() => alone.write(work));
  const close = (): Promise<void> => turn(async () => sql.close());
  const dropTemporaryTables = async (): Promise<void> => {
    const tables = await sql.all<{ name: string }>("SELECT name FROM temp.sqlite_schema WHERE type = 'table'");
    for (const table of tables) await sql.execute(`DROP TABLE temp.${table.name}`);
  };
  return {
    name,
    sql,
    write,
    writeRecords: write,
    writeAlone: write,
    snapshot: write,
    writeCache: (work) => Promise.race([write(work), setImmediate()]),
    session: (work) => turn(() => work(alone).finally(dropTemporaryTables)),
    integrity: async () => [],
    scrub: async () => {},
    destroyIf: () => close().then(() => true),
    close,
  };
}
