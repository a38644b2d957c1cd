import { readdirSync, readFileSync } from "node:fs";
import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { withMemory } from "../../src/memory/memory.ts";
import { locationName } from "../../src/model/location.ts";
import { closing } from "../../src/store/database.ts";
import { openDatabase, openStore } from "../../src/store/open.ts";
import { counting } from "../../src/store/sql/write.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";
import { postgresUrl, query, schemaOf } from "../support/postgres.ts";
import { catalogueOf, PAIR, pair, storeAt, targetsIn } from "./support.ts";

const OTHERS = "FROM pg_stat_activity WHERE application_name = $1 AND pid <> pg_backend_pid()";

async function dropConnections(url) {
  await query(url, `SELECT pg_terminate_backend(pid) ${OTHERS}`, schemaOf(url));
  await vi.waitUntil(async () => (await query(url, `SELECT 1 ${OTHERS}`, schemaOf(url))).length === 0, 60_000);
}

test("the commands give what they give on a file, and never the password", async (context) => {
  const url = await postgresUrl(context);
  const at = scratch({
    "a.tsv": "Najemca płaci czynsz 500 zł.\tThe Tenant pays a rent of PLN 500.\nUmowa wygasa.\tIt expires.",
    "b.tsv": "Żółtomierz działa.\tThe quibbler works.",
    "terms.tsv": "czynsz\trent",
    "new.txt": "Najemca płaci czynsz 700 zł. Umowa wygasa.",
  });
  const calls = [
    ["units"],
    ["import", at("a.tsv"), "--from", "pl", "--to", "en"],
    ["import", at("b.tsv"), "--client", "Zorblax"],
    ["glossary", "import", at("terms.tsv")],
    ["suggest", "Najemca płaci czynsz 600 zł.", "--client", "Zorblax"],
    ["search", "czynszu"],
    ["analyze", at("new.txt")],
    ["translate", at("new.txt"), "--out", at("draft.txt")],
    ["approve", "99"],
    ["erase", "--client", "Zorblax"],
    ["export", "--out", at("all.tsv")],
    ["undo"],
  ];
  const transcript = async (location) => {
    const results = [];
    for (const call of calls) results.push(await precedent([...call, "--memory", location]));
    const told = results.map(({ code, out, err }) => [code, out, err.replace(/^.*….*\n/gm, "")]);
    const files = ["draft.txt", "all.tsv"].map((name) => readFileSync(at(name), "utf8"));
    return JSON.stringify([told, files]).replaceAll(locationName(location), "MEMORY");
  };
  const onServer = await transcript(url);
  expect(onServer).toContain("PLN 700");
  expect(onServer).toBe(await transcript(at("m.precedent")));
});

test("no wrong call shows a password", async () => {
  // A socket in an empty folder: nothing answers there.
  const at = scratch({ "a.tsv": "Raz\tOne" });
  const address = (password) => `postgres://anna:${password}@/db?host=${at()}`;
  const urls = [
    ...["hush", "hu@hush", "hu/hush", "hu%20hush"].map(address),
    `postgres:///db?password=hush&host=${at()}`,
  ];
  for (const url of [...urls, address("hush").replace("postgres", "postgre")]) {
    for (const call of [
      ["units", "--memory", url],
      ["units", `--memroy=${url}`],
      ["import", url, "--memory", at("m")],
      ["copy", url, at("m")],
    ]) {
      const { code, out, err } = await precedent(call);
      expect([call, code > 0, `${out}${err}`.includes("hush")]).toEqual([call, true, false]);
    }
    expect(inspect(await openStore(url).catch((error) => error))).not.toContain("hush");
  }
  expect(readdirSync(at())).toEqual(["a.tsv"]);
});

test("a server sees another's unit at its next look-up, and can be a reference", async (context) => {
  const url = await postgresUrl(context);
  const [source, target, plain] = ["Umowa wygasa.", "It expires.", { repair: false, measure: "words" }];
  await withMemory(url, { ...PAIR, create: true }, async (memory) => {
    expect((await memory.suggest(source, plain)).kind).toBe("none");
    await (await storeAt(url)).put(pair(source, target));
    expect((await memory.suggest(source, plain)).target).toBe(target);
    expect(inspect(memory, { depth: 9 })).not.toContain("hush");
  });
  const options = { ...PAIR, create: true, reference: [url] };
  const found = await withMemory(scratch()("m.precedent"), options, (memory) => memory.suggest(source, plain));
  expect(found).toMatchObject({ target, example: { reference: locationName(url) } });
  await expect(withMemory(url, options, async () => {})).rejects.toThrow("the memory itself");
});

test("a dropped connection fails the import clearly, leaves no trace, and the next call works", async (context) => {
  const url = await postgresUrl(context);
  const store = await storeAt(url);
  async function* interrupted() {
    yield pair("Raz", "One");
    await dropConnections(url);
  }
  await expect(store.add(interrupted())).rejects.toThrow("no connection to the database");
  await store.put(pair("Dwa", "Two"));
  await dropConnections(url);
  expect(await targetsIn(store)).toEqual(["Two"]);
});

test("a newer format and a schema of other tables are refused untouched", async (context) => {
  const [newer, other] = [await postgresUrl(context), await postgresUrl(context)];
  await storeAt(newer);
  await query(newer, "UPDATE memory SET format = 99");
  await query(other, `CREATE SCHEMA ${schemaOf(other)}; CREATE TABLE memory (x int)`);
  await expect(storeAt(newer)).rejects.toThrow("newer Precedent");
  await expect(storeAt(other)).rejects.toThrow("not a Precedent memory");
  expect(await query(other, "SELECT 1 FROM pg_tables WHERE schemaname = $1", schemaOf(other))).toHaveLength(1);
});

test("erasing leaves no byte of the client in the tables' files or statistics", async (context) => {
  const url = await postgresUrl(context);
  const [{ is_superuser }] = await query(url, "SHOW is_superuser");
  context.skip(is_superuser !== "on", "needs the right to read the server's files");
  const store = await storeAt(url);
  const units = Array.from({ length: 300 }, (_, at) => pair(`${at}`, "quibbler", { client: "Zorblax" }));
  await store.add([...units, pair("Raz", "One")], ["zorblax.tmx"]);
  await catalogueOf(store).edit([{ id: 1, target: "Edited" }]);
  const traces = async () => {
    await query(url, "CHECKPOINT");
    const found = await query(
      url,
      `SELECT relname FROM pg_class WHERE relnamespace = $1::text::regnamespace
        AND encode(pg_read_binary_file(pg_relation_filepath(oid)), 'escape') ~* 'quibbler|zorblax'
      UNION SELECT attname FROM pg_stats WHERE schemaname = $1::text AND pg_stats::text ~* 'quibbler|zorblax'`,
      schemaOf(url),
    );
    return found.map(({ relname }) => relname);
  };
  expect(await traces()).toEqual(expect.arrayContaining(["units", "history", "clients"]));
  await store.erase("Zorblax");
  expect([await traces(), await targetsIn(store)]).toEqual([[], ["One"]]);
});

test("a record is written while units are, and neither write loses the other's count", async (context) => {
  const url = await postgresUrl(context);
  const store = await storeAt(url);
  const [database] = await openDatabase(url);
  const change = { collection: "c", key: "k", value: 1 };
  await closing(database, () =>
    database.write((sql) =>
      counting(sql, "", async ({ counters }) => {
        counters.revision += 5;
        expect(await store.records.write([change])).toBe(1);
      }),
    ),
  );
  expect([(await store.state()).revision, await store.records.write([change])]).toEqual([5, 2]);
});
