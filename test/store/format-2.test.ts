import { readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { checkMemory, copyMemory, withMemory } from "../../src/index.ts";
import { rescueStore } from "../../src/store/check/rescue.ts";
import { migrateRecordsInTempTable } from "../../src/store/migrations/index.ts";
import { openDatabase } from "../../src/store/open.ts";
import { scratch } from "../support/files.ts";
import { postgresUrl } from "../support/postgres.ts";
import { pair, storeAt } from "./support.ts";

const UNTOUCHED = { source: "Żółtomierz działa.", target: "" };
const RECORDS = [
  ["rules", "theirs", { borrowed: ["quibbl", "works"], rules: [] }, undefined],
  ["rules", "common", { borrowed: ["works"], rules: [] }, undefined],
  ["segments/1", "theirs", { ...UNTOUCHED, target: "The quibbler works." }, UNTOUCHED],
  ["segments/1", "common", { ...UNTOUCHED, target: "The lift works." }, UNTOUCHED],
  ["judgements", "theirs", { suggestion: "The quibbler is fine." }, null],
];

/** Records of no client as format 1 held them, which has the same tables. */
async function formatOne() {
  const path = scratch()("m.precedent");
  const store = await storeAt(path);
  await store.add([
    pair("Winda działa.", "The lift works."),
    pair("Żółtomierz działa.", "The quibbler works.", { client: "Zorblax" }),
  ]);
  await store.records.write(RECORDS.map(([collection, key, value]) => ({ collection, key, value })));
  await store.close();
  const database = new DatabaseSync(path);
  const mark = database.prepare("UPDATE records SET after_erasure = ? WHERE collection = ? AND key = ?");
  for (const [collection, key, , after] of RECORDS) mark.run(JSON.stringify(after) ?? null, collection, key);
  database.exec("UPDATE memory SET format = 1");
  database.close();
  return path;
}

test.for(["a file", "PostgreSQL"])(
  "records of format 1 that quote a client do not become common, in %s",
  async (place, context) => {
    const location = place === "a file" ? await formatOne() : await postgresUrl(context);
    if (place !== "a file") await copyMemory(await formatOne(), location);
    const seenBy = (scope) =>
      withMemory(location, scope, ({ records }) =>
        Promise.all(["rules", "segments/1", "judgements"].map((name) => records.list(name))),
      );
    expect(await seenBy({})).toMatchObject([[{ key: "common" }], [{ value: RECORDS[3][2] }, { value: UNTOUCHED }], []]);
    const [rules, , judgements] = await seenBy({ client: "Zorblax" });
    expect([rules[1], judgements[0]]).toMatchObject([0, 4].map((at) => ({ client: "Zorblax", value: RECORDS[at][2] })));
    expect(await checkMemory(location)).toMatchObject({ damage: [] });
  },
);

test("a reference memory of format 1 is read as it is", async () => {
  const options = { from: "pl", to: "en", create: true, reference: [await formatOne()] };
  const hits = await withMemory(scratch()("own.precedent"), options, (memory) => memory.search("works"));
  expect(hits.map(({ unit }) => unit.target.text)).toEqual(["The lift works."]);
});

test("records of format 1 that cannot be written are still kept apart, and the file stays as it is", async () => {
  const path = await formatOne();
  const bytes = readFileSync(path);
  const [database] = await openDatabase(path, { readOnly: true });
  await migrateRecordsInTempTable(database.sql);
  const common = await database.sql.all("SELECT value FROM records WHERE client_key = ''");
  await database.close();
  expect([common.length, JSON.stringify(common).includes("quibbl")]).toEqual([3, false]);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("what is saved of a damaged memory of format 1 keeps its clients apart", async () => {
  const saved = scratch()("saved.precedent");
  await rescueStore(await formatOne(), saved, {});
  expect(await withMemory(saved, {}, ({ records }) => records.list("rules"))).toMatchObject([{ key: "common" }]);
});
