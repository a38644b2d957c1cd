import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { basename } from "node:path";
import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { backUpMemory, checkMemory, DamageError, withMemory } from "../../src/index.ts";
import { openDatabase } from "../../src/store/open.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";
import { PLACES, postgresUrl, query, schemaOf } from "../support/postgres.ts";
import { ALL, contentsOf, pair, storeAt, targetsIn } from "./support.ts";

const OPENING = { from: "sv", to: "da", create: true };
const rent = (amount) => pair(`Hyran är ${amount} kronor.`, `Lejen er ${amount} kroner.`, { client: "Acme" });

async function filled(location, size = 5) {
  await withMemory(location, OPENING, async (memory) => {
    await memory.addTerms([{ source: "hyra", target: "leje", status: "accepted" }], ["terms.tsv"]);
    await memory.records.write([{ collection: "c", key: "k", value: 1, file: Uint8Array.of(1, 2) }]);
    await memory.add(Array.from({ length: size }, (_, at) => rent(100 + at)));
    await memory.scoped({ client: "Acme" }).catalogue.edit([{ id: 5, target: "Lejen udgør 104 kroner." }]);
  });
  return location;
}

/** Goes round the store's rules. */
async function behindItsBack(location, work) {
  const [database] = await openDatabase(location);
  await database.write(typeof work === "string" ? (sql) => sql.run(work) : work).finally(() => database.close());
}

const closest = (location, text) =>
  withMemory(
    location,
    { client: "Acme" },
    async (memory) => (await memory.suggest(text, { repair: false, measure: "words" })).target,
  );

describe.each(Object.keys(PLACES))("%s", (kind) => {
  test.for([
    ["UPDATE units SET target = 'Lejen er 900 kroner.' WHERE id = 2", "units are not as they were stored: 2", 1],
    ["DELETE FROM units WHERE id = 2", "not as many units", 1],
    ["UPDATE terms SET term = replace(term, 'leje', 'veje')", "terms are not as they were stored", 0],
    ["UPDATE records SET file_checksum = 7", "records are not as they were stored: c k", 0],
    ["DELETE FROM imports", "name missing imports", 0],
    ["DELETE FROM clients", "a client that is not listed", 0],
    ["UPDATE memory SET last_unit = 1", "last_unit is behind", 0],
  ])("after %s, the rest is saved", async ([statement, finding, lostUnits], context) => {
    const [location, save] = [await filled(await PLACES[kind](context)), scratch()("saved.precedent")];
    await behindItsBack(location, statement);
    const report = await checkMemory(location, { save });
    expect(report).toMatchObject({ isSound: false, saved: { units: 5 - lostUnits, lostUnits } });
    expect(report.damage.join()).toContain(finding);
    expect(await checkMemory(save)).toMatchObject({ isSound: true, cacheFaults: [] });
    expect((await targetsIn(await storeAt(save))).join()).not.toContain("900");
  });

  test("a cache with a changed byte is passed over by a look-up, and made again by a check", async (context) => {
    const location = await filled(await PLACES[kind](context));
    const spoil = () =>
      behindItsBack(location, (sql) => sql.run("UPDATE caches SET bytes = $1", new Uint8Array(64).fill(9)));
    await spoil();
    expect(await closest(location, "Hyran är 101 kronor.")).toBe("Lejen er 101 kroner.");
    expect(await checkMemory(location)).toMatchObject({ isSound: true, isRebuilt: true, units: 5 });
    expect(await checkMemory(location)).toMatchObject({ isSound: true, isRebuilt: false, cacheFaults: [] });
  });

  test("an index that is whole, but of other units, is found and made again", async (context) => {
    const location = await filled(await PLACES[kind](context));
    await behindItsBack(location, async (sql) => {
      const [{ bytes }] = await sql.all("SELECT bytes FROM caches WHERE name = 'target words' AND after_revision = 0");
      await sql.run("UPDATE caches SET bytes = $1, checksum = $2 WHERE name = 'source words'", bytes, crc32(bytes));
    });
    expect(await closest(location, "Hyran är 101 kronor.")).not.toContain("101");
    expect((await checkMemory(location)).cacheFaults).toEqual(['the index "source words" differs from the units (4)']);
    expect(await closest(location, "Hyran är 101 kronor.")).toBe("Lejen er 101 kroner.");
  });

  test("a backup is the memory at one moment, whatever is written meanwhile", async (context) => {
    const [location, at] = [await filled(await PLACES[kind](context), 30), scratch()];
    const store = await storeAt(location);
    const before = await contentsOf(store);
    const writes = [];
    const progress = () => writes.push(store.put(rent(writes.length)));
    const { file } = await backUpMemory(location, { out: at(), progress });
    await Promise.all(writes);
    expect([await contentsOf(await storeAt(file)), await store.count(ALL)]).toEqual([before, 30 + writes.length]);
    expect(basename(file)).toMatch(/^\w+\.\d{4}-\d\d-\d\d-\d{6}\.precedent$/);
  });

  test("no backup is made of a damaged memory", async (context) => {
    const [location, at] = [await filled(await PLACES[kind](context)), scratch()];
    await behindItsBack(location, "UPDATE units SET source = 'Hyran är 900 kronor.' WHERE id = 2");
    await expect(backUpMemory(location, { out: at() })).rejects.toThrow(DamageError);
    expect(readdirSync(at())).toEqual([]);
  });
});

test("a file that is cut short is left as it is, and the commands say what to do", async () => {
  const at = scratch();
  const path = await filled(at("m.precedent"), 600);
  truncateSync(path, readFileSync(path).indexOf("Hyran är 400 kronor.Lejen"));
  const [before, memory] = [readFileSync(path), ["--memory", path]];
  expect(await precedent(["units", ...memory])).toMatchObject({
    code: 1,
    err: expect.stringContaining("precedent check"),
  });
  expect(await precedent(["check", ...memory])).toMatchObject({ code: 1, err: expect.stringContaining("--save") });
  const { code, out } = await precedent(["check", "--save", at("saved"), "--json", ...memory]);
  const { units, lostUnits } = JSON.parse(out).saved;
  expect([code, units > 200, units + lostUnits, readFileSync(path).equals(before)]).toEqual([1, true, 600, true]);
  expect((await precedent(["check", "--memory", at("saved")])).out).toContain(`is sound, with ${units} units`);
});

test("a cut in the memory's own count is not reported as no loss", async () => {
  const at = scratch();
  const path = await filled(at("m.precedent"));
  truncateSync(path, readFileSync(path).indexOf("svda") - 100);
  const { saved } = await checkMemory(path, { from: "sv", to: "da", save: at("saved") });
  expect([saved.units, saved.lostUnits]).toEqual([0, undefined]);
});

test("a file that lacks only its last bytes has all its units saved", async () => {
  const at = scratch();
  const path = await filled(at("m.precedent"));
  await withMemory(path, {}, ({ records }) =>
    records.write([{ collection: "c", key: "long", value: 1, file: new Uint8Array(500_000).fill(7) }]),
  );
  truncateSync(path, readFileSync(path).length - 8000);
  expect(await checkMemory(path, { save: at("saved") })).toMatchObject({ isSound: false, saved: { units: 5 } });
});

test("a file whose start is destroyed sends its owner to the backup", async () => {
  const path = scratch({ m: Buffer.alloc(20_000) })("m");
  expect(await precedent(["check", "--memory", path])).toMatchObject({
    code: 1,
    err: expect.stringContaining("backup"),
  });
});

test("a backup replaces nothing, and is not put beside another memory's log", async () => {
  const at = scratch({ "letter.txt": "Dear Sir", "gone.precedent-wal": "the latest work" });
  const backUp = (...words) => precedent(["backup", "--memory", at("m.precedent"), ...words]);
  await filled(at("m.precedent"));
  for (const name of ["letter.txt", "gone.precedent", "m.precedent"])
    expect((await backUp("--out", at(name))).code).toBe(1);
  const files = [await backUp("--json"), await backUp("--json")].map(({ out }) => JSON.parse(out).file);
  expect([new Set(files).size, files.every(existsSync), readFileSync(at("letter.txt"), "utf8")]).toEqual([
    2,
    true,
    "Dear Sir",
  ]);
});

test("with amcheck, an index of PostgreSQL's that lacks a row is found", async (context) => {
  const url = await filled(await postgresUrl(context));
  const [{ is_superuser }] = await query(url, "SHOW is_superuser");
  context.skip(is_superuser !== "on", "needs the right to install an extension");
  await query(url, `CREATE EXTENSION IF NOT EXISTS amcheck SCHEMA ${schemaOf(url)}`);
  expect((await checkMemory(url)).isSound).toBe(true);
  const ready = (value) =>
    query(url, `UPDATE pg_index SET indisready = ${value} WHERE indexrelid = 'units_of_clients'::regclass`);
  await ready(false);
  await (await storeAt(url)).put(rent(1));
  await ready(true);
  expect((await checkMemory(url)).damage.join()).toContain("units_of_clients");
});
