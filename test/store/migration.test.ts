import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { MIGRATIONS } from "../../src/store/migrations/index.ts";
import { openStore } from "../../src/store/open.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";
import { PLACES } from "../support/postgres.ts";
import { pair, storeAt, targetsIn } from "./support.ts";

const RELEASED = MIGRATIONS.length;
const asReleased = () => void MIGRATIONS.splice(RELEASED);

/** Makes this process a later release, until the test ends. */
function withNextFormat(last = async () => {}) {
  onTestFinished(asReleased);
  MIGRATIONS[RELEASED] = async (sql) => {
    await sql.run("ALTER TABLE units ADD COLUMN rating INTEGER");
    await sql.run("UPDATE units SET origin = coalesce(origin, '') || 'migrated'");
    await last();
  };
}

describe.each(Object.keys(PLACES))("%s", (kind) => {
  async function usedStore(context) {
    const location = await PLACES[kind](context);
    const store = await storeAt(location);
    await store.put(pair("Raz", "One"));
    return { location, store };
  }

  test("an older memory is migrated once, by whoever comes first, and never by a reader", async (context) => {
    const { location } = await usedStore(context);
    withNextFormat();
    await expect(openStore(location, { readOnly: true })).rejects.toThrow("older format");
    const [store] = await Promise.all([storeAt(location), storeAt(location)]);
    expect((await store.get(1)).origin).toBe("migrated");
  });

  test("a migration that fails leaves the old format", async (context) => {
    const { location } = await usedStore(context);
    withNextFormat(() => Promise.reject(new Error("broke off")));
    await expect(openStore(location)).rejects.toThrow("broke off");
    asReleased();
    expect((await (await storeAt(location)).get(1)).origin).toBeUndefined();
  });

  test("a program that has it open writes nothing once a newer one has migrated it", async (context) => {
    const { location, store } = await usedStore(context);
    withNextFormat();
    await storeAt(location);
    asReleased();
    await expect(store.put(pair("Dwa", "Two"))).rejects.toThrow("newer Precedent");
    expect(await targetsIn(store)).toEqual(["One"]);
  });
});

test("a newer memory is refused untouched, even with the log that a crash left", async () => {
  const at = scratch({ "a.tsv": "Raz\tOne" });
  await (await storeAt(at("live"))).close();
  const newer = new DatabaseSync(at("live"));
  newer.exec("PRAGMA journal_mode = WAL; UPDATE memory SET format = 99");
  for (const ending of ["", "-wal"]) copyFileSync(at(`live${ending}`), at(`m${ending}`));
  newer.close();
  const bytes = () => ["m", "m-wal"].map((name) => readFileSync(at(name), "base64"));
  const before = bytes();
  for (const call of [["units"], ["import", at("a.tsv")], ["check", "--save", at("saved")], ["backup"]])
    expect((await precedent([...call, "--memory", at("m")])).err).toContain("format 99, which needs a newer Precedent");
  expect([bytes(), readdirSync(at()).filter((name) => /saved|precedent/.test(name))]).toEqual([before, []]);
});
