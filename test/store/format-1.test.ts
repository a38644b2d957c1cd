// format-1.precedent.gz was written by the first release, with model-written text in every table and every collection
// of records. It is never made again: each later release must open it, whole.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { judgementsIn } from "../../src/evaluate/human/index.ts";
import { checkMemory, copyMemory, Memory } from "../../src/index.ts";
import { acceptedRules } from "../../src/memory/rules.ts";
import { Tokens } from "../../src/server/tokens.ts";
import { finishedDocument } from "../../src/workbench/documents/finished.ts";
import { documentHeads } from "../../src/workbench/documents/records.ts";
import { WorkDocument } from "../../src/workbench/documents/work-document.ts";
import { MinedList } from "../../src/workbench/lists/list.ts";
import { findList, listSummaries } from "../../src/workbench/lists/records.ts";
import { openFlags } from "../../src/workbench/review/flags.ts";
import { listedTerms } from "../../src/workbench/review/terms.ts";
import { unitsOf } from "../support/editing.ts";
import { scratch } from "../support/files.ts";
import { postgresUrl } from "../support/postgres.ts";
import { ALL } from "./support.ts";

const TOKEN = "pt_5f0269c5953781d1d24a13ab7b3cb572eab260d8fd4ec0a5ef7def6fe87e6e54";

const unpacked = () => scratch({ m: gunzipSync(readFileSync(new URL("format-1.precedent.gz", import.meta.url))) })("m");

async function expectUnits(memory) {
  const units = (await unitsOf(memory.scoped(ALL))).sort((a, b) => a.id - b.id);
  expect(units.map(({ id, source, target }) => `${id} ${source.text} ${target.text}`)).toEqual([
    "1 Najemca płaci czynsz w wysokości 500 zł. The Tenant pays a rent of PLN 500.",
    "2 Umowa wygasa z końcem roku. The agreement expires at the end of the year.",
    "3 Kaucja nie podlega zwrotowi. The deposit is not refundable.",
    "4 Lokal jest pusty. The premises are empty.",
    "6 Czynsz rośnie co roku. The rent rises every year.",
    "7 Czynsz rośnie co roku. The rent goes up each year.",
    "8 Stosuje się poz. 12/7. Item 12-7 applies.",
    "9 Protokół odbioru podpisuje najemca. The tenant signs the acceptance report.",
    "10 Protokół odbioru ma dwie strony. The acceptance report has two pages.",
    "11 Protokół odbioru jest jawny. The acceptance report is public.",
    "12 Klucze wydaje zarządca. The manager hands over the keys.",
    "13 Dostawa trwa 14 dni. Delivery takes 14 days.",
    "14 Najemca płaci czynsz w wysokości 700 zł. The Tenant pays a rent of PLN 700.",
  ]);
  expect(units[0]).toMatchObject({
    origin: "leases.tmx",
    document: "lease",
    author: "translator",
    createdAt: "2020-01-02T03:04:05.000Z",
    notes: ["Checked against the original."],
    properties: [{ name: "x-domain", value: "leases" }],
  });
  expect([units[1].target.codes.map(({ at }) => at), units[10].status]).toEqual([[14, 21], "review"]);
  expect(await memory.clients()).toEqual([{ name: "Acme Ltd", units: 1, terms: 1 }]);
  const afterThePremises = { before: "Strony są zgodne." };
  expect((await memory.suggest("Czynsz rośnie co roku.", {}, afterThePremises)).target).toBe(
    "The rent rises every year.",
  );
}

async function expectWork(memory) {
  const { records } = memory;
  const [head] = await documentHeads(memory);
  const entries = await new WorkDocument(memory, head).entries();
  expect(entries.map(({ state }) => state)).toEqual(["confirmed", "draft", "edited"]);
  expect(Buffer.from((await finishedDocument(memory, head, entries)).bytes).toString()).toMatch(
    /PLN 700.*premises are empty.*The Landlord repairs/s,
  );
  expect(await judgementsIn(memory)).toMatchObject([{ judge: "translator", score: 4, keystrokes: 3 }]);
  const [{ id, name }] = await listSummaries(memory);
  const { items } = await (await MinedList.open(memory, await findList(memory, id))).view();
  expect([name, items.length, items[0].target]).toEqual(["Leases", 3, "Disputes are settled by the court"]);
  expect((await openFlags(memory)).map(({ unit }) => unit.id).sort()).toEqual([6, 7]);
  expect((await listedTerms(memory))[0]).toMatchObject({ source: "rok", target: "year", status: "proposed" });
  expect((await acceptedRules(records))[0].rules.map(({ status }) => status)).toEqual(["accepted", "proposed"]);
  expect(await new Tokens(records).personWith(TOKEN)).toMatchObject({ name: "reviser", right: "translate" });
  expect(await records.list("tuning")).toMatchObject([{ key: "pl en", value: { fewerEdits: 1.5 } }]);
  expect(await records.list("defined terms")).toHaveLength(1);
}

async function expectUndoing(memory) {
  const manager = async () => (await memory.glossary()).terms.find(({ source }) => source === "zarządca");
  const files = (await memory.scoped(ALL).imports()).flatMap((record) => record.files);
  expect([files, (await manager()).status]).toEqual([["leases.tmx", "list.xlsx", "acme.tmx", "terms.tbx"], "rejected"]);
  await memory.scoped(ALL).undo(4);
  await memory.undo(2);
  await memory.catalogue.undo(1);
  expect(await manager()).toMatchObject({ status: "accepted", note: "Of a building." });
  expect((await memory.unitsById([3, 4, 5])).map(({ target }) => target.text)).toEqual([
    "The deposit is refundable.",
    "The premises is empty.",
    "The parties agree.",
  ]);
  // The fingerprints of today's code must be the stored ones, or every old unit would come in a second time.
  expect(await memory.add([await memory.unit(2), await memory.scoped(ALL).unit(13)])).toMatchObject({
    added: 0,
    duplicates: 2,
  });
}

test("the sample of format 1 has rows in each of its tables", () => {
  const database = new DatabaseSync(unpacked(), { readOnly: true });
  onTestFinished(() => database.close());
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
  const filled = tables.filter(({ name }) => database.prepare(`SELECT 1 FROM ${name}`).get());
  expect([filled.length, tables.length, database.prepare("SELECT format FROM memory").get().format]).toEqual([
    13, 13, 1,
  ]);
});

test.for(["as it is", "copied to PostgreSQL"])("a memory of format 1 opens whole, %s", async (how, context) => {
  const location = how === "as it is" ? unpacked() : await postgresUrl(context);
  if (how !== "as it is") await copyMemory(unpacked(), location);
  const memory = await Memory.open(location, { common: true });
  onTestFinished(() => memory.close());
  for (const expectPart of [expectUnits, expectWork, expectUndoing]) await expectPart(memory);
  expect(await checkMemory(location)).toMatchObject({ damage: [], cacheFaults: [] });
});

test("what format 1 stored as English sentences gets its codes, and an accepted fault stays accepted", async () => {
  const location = unpacked();
  const database = new DatabaseSync(location);
  const accepted = JSON.stringify(['"700 zł" has become "PLN 800"']);
  database
    .prepare("UPDATE records SET value = json_set(value, '$.accepted', json(?)) WHERE collection LIKE 'segments/%'")
    .run(accepted);
  database.exec(`UPDATE units SET details = json_set(details, '$.doubts', json('["one side is much longer", "?"]'))
    WHERE status = 'review'`);
  database.close();
  const memory = await Memory.open(location, { common: true });
  onTestFinished(() => memory.close());

  const document = new WorkDocument(memory, (await documentHeads(memory))[0]);
  const entries = await document.entries();
  const said = entries.flatMap(({ warnings, draft }) => [
    ...warnings,
    ...(draft?.warnings ?? []),
    ...(draft?.repairs ?? []),
  ]);
  expect(said.length).toBeGreaterThan(0);
  expect(said.filter(({ code }) => code === undefined || code === "text.as-given")).toEqual([]);
  expect((await openFlags(memory)).map(({ code }) => code).sort()).toEqual(["upkeep.conflict", "upkeep.kept-over-one"]);
  expect((await memory.unit(12)).doubts.map(({ code }) => code)).toEqual(["doubt.length", "text.as-given"]);

  const confirm = async (sum) => {
    const [{ key, edition }] = await document.entries();
    return document.confirm(key, { edition, target: { text: `The Tenant pays a rent of PLN ${sum}.`, codes: [] } });
  };
  expect((await confirm(800)).held).toBeUndefined();
  expect((await confirm(900)).held).toBe("faults");
});
