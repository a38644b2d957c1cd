import { existsSync, readdirSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { withMemory } from "../../src/memory/memory.ts";
import { mineIntoMemory } from "../../src/workbench/lists/create.ts";
import { withinBudget } from "../../src/workbench/lists/model.ts";
import { EXAMPLE_TRANSLATIONS } from "../support/examples.ts";
import { scratch } from "../support/files.ts";
import { serverOf } from "../support/server.ts";

const PAYS = "The Buyer shall pay the price of the Harvest goods within 14 days of delivery.";
const PAYS_LATER = "The Buyer shall pay the price of the Harvest goods within thirty days of delivery.";
const ASSIGNS = "The Buyer shall not assign this agreement to any third party.";
const OWNS = "Velmora Biotech, Inc. owns the goods until the whole price has been paid.";
// Masking leaves a defined term alone, so only a person can hide it.
const TERM = '"Harvest" means crop.';
const DOCUMENTS = {
  "a.txt": [TERM, PAYS, ASSIGNS, OWNS, "The cat sat quietly on a warm mat all day long."].join("\n"),
  "b.txt": [TERM, PAYS, OWNS, "Every notice must be given in writing by registered post."].join("\n"),
  "c.txt": [TERM, PAYS_LATER, ASSIGNS, "Nobody may enter the warehouse after it has closed."].join("\n"),
};

async function minedList(options = {}) {
  const memory = scratch()("m.precedent");
  const settings = { from: "en", to: "pl", name: "Harvest deals", budget: 400, mask: true, ...options };
  const { id } = await mineIntoMemory(scratch(DOCUMENTS)(), memory, settings);
  const server = await serverOf({ memory });
  const path = `/api/lists/${id}`;
  const scope = options.client ? `?client=${options.client}` : "";
  const items = async () => (await server.get(path + scope)).body.items;
  const item = async (words) => (await items()).find(({ source }) => source.includes(words));
  const change = async (words, body) => server.patch(`${path}/items/${(await item(words)).key}${scope}`, body);
  const confirm = async (words, target, seen) => {
    const { key, source } = (await change(words, { target })).body;
    return (await server.post(`${path}/items/${key}/confirm${scope}`, { source, target, seen })).body;
  };
  const exported = async (query = "") => JSON.parse((await server.get(`${path}/export?format=json${query}`)).body);
  const units = () =>
    withMemory(memory, { allClients: true }, async (opened) => {
      const all = [];
      for await (const { target, client } of opened.units())
        all.push(client ? `${client}: ${target.text}` : target.text);
      return all;
    });
  return { server, path, items, item, change, confirm, exported, units };
}

test("mining makes the memory only once it has succeeded, and names the files that it passed over", async () => {
  const server = await serverOf();
  const folder = new URL("../../examples/contracts/", import.meta.url);
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [`umowy/${name}`, readFileSync(new URL(name, folder))]),
  );
  const mine = async (query) =>
    server.finished(await server.upload(`/api/lists?${query}`, { files: { ...files, "umowy/bad.docx": "PK" } }));

  expect((await mine("from=en&to=pl")).error.message).toMatch(/Polish/);
  expect(existsSync(server.path)).toBe(false);

  const { result } = await mine("from=pl&to=en");
  expect((await server.get("/api/lists")).body).toMatchObject([{ id: result.id, name: "umowy", documents: 4 }]);
  expect((await server.get(`/api/lists/${result.id}`)).body.problems).toMatchObject([{ file: "umowy/bad.docx" }]);
  expect((await server.get("/api/lists?from=en")).body).toEqual([]);
});

test("what is hidden is shown in the list, and is in no export", async () => {
  const { server, path, item, change } = await minedList();
  expect((await item("owns the goods")).wordings[0].original).toBe(OWNS);
  expect((await item("shall pay")).suspects).toMatchObject([{ word: "Harvest" }]);
  await change("not assign", { source: "The Buyer shall not assign the HARVEST agreement." });
  await server.patch(path, { hide: "harvest" });
  expect(await item("shall pay")).toMatchObject({ standIns: ["Acme"], suspects: [], hiddenForms: ["Harvest"] });

  for (const format of ["xlsx", "xlf", "tsv", "json"]) {
    const { body, headers } = await server.get(`${path}/export?format=${format}`);
    const text = Buffer.concat(format === "xlsx" ? Object.values(unzipSync(body)) : [body]).toString();
    expect(text).toContain("the Acme goods within thirty days");
    expect(text + headers.get("content-disposition")).not.toMatch(/harvest|velmora/i);
  }
  await server.patch(path, { unhide: "harvest" });
  expect((await item("shall pay")).source).toBe(PAYS);
});

test("the export follows the budget, the chosen wording and what was dropped", async () => {
  const { items, item, change, exported } = await minedList();
  await change("shall pay", { choice: 1 });
  await change("not assign", { dropped: true });
  const all = await exported();
  expect(all.items.find(({ source }) => source === PAYS_LATER).variants).toMatchObject([{ text: PAYS }]);
  expect(all.items.map(({ source }) => source)).not.toContain(ASSIGNS);

  const budget = all.items.reduce((words, item) => words + item.words, 0);
  expect((await exported(`&budget=${budget}`)).items).toEqual(all.items);
  const fewer = (await exported(`&budget=${budget - 1}`)).items;
  expect(fewer).toHaveLength(all.items.length - 1);
  expect(all.items).toEqual(expect.arrayContaining(fewer));
  await change(all.items.at(-1).source, { target: "Szkic" });
  const list = await items();
  expect(withinBudget(list, 1)).toContainEqual(await item(all.items.at(-1).source));
});

test("a sentence that is confirmed by itself keeps its stand-ins, and is never confirmed with a gap", async () => {
  const { server, item, confirm } = await minedList();
  const { standIns } = await item("owns the goods");
  const withGap = `${standIns[0]} ⟦owns the goods⟧.`;
  const seen = (await confirm("owns the goods", withGap)).warnings.map(({ message }) => message);
  expect((await confirm("owns the goods", withGap, seen)).state).toBe("draft");
  const whole = `${standIns[0]} jest właścicielem towarów.`;
  const warnings = (await confirm("owns the goods", whole)).warnings.map(({ message }) => message);
  expect((await confirm("owns the goods", whole, warnings)).state).toBe("confirmed");
  expect(standIns).not.toEqual([]);
  expect((await withMemory(server.path, {}, (memory) => memory.unit(1))).standIns).toEqual(standIns);
});

test("a warning holds a translation back until it has been seen, and a correction replaces the unit", async () => {
  const { confirm, change, exported, units } = await minedList();
  const wrong = "Kupujący przeniesie tę umowę na osobę trzecią.";
  const held = await confirm("not assign", wrong);
  expect(held.state).toBe("draft");
  expect(held.warnings.map(({ kind }) => kind)).toContain("negation");
  expect(await units()).toEqual([]);

  const seen = held.warnings.map(({ message }) => message);
  expect((await confirm("not assign", wrong, seen)).state).toBe("confirmed");
  expect((await exported()).items.map(({ source }) => source)).not.toContain(ASSIGNS);
  const right = "Kupujący nie przeniesie tej umowy na osobę trzecią.";
  expect((await change("not assign", { target: right })).body.state).toBe("draft");
  await confirm("not assign", right);
  expect(await units()).toEqual([right]);
});

test("two people who type in one item get a conflict, and the first text stays", async () => {
  const { change, item } = await minedList();
  expect((await change("not assign", { was: "", target: "Pierwszy" })).status).toBe(200);
  expect((await change("not assign", { was: "", target: "Pierwszy" })).status).toBe(200);
  expect((await change("not assign", { was: "", target: "Drugi" })).status).toBe(409);
  expect((await item("not assign")).target).toBe("Pierwszy");
});

test("a client's list is not shown to another, its units are the client's, and erasing the client takes it", async () => {
  const { server, path, confirm, units } = await minedList({ client: "Orchard" });
  expect((await server.get("/api/lists?client=Lantern")).body).toEqual([]);
  for (const other of ["", "?client=Lantern"]) expect((await server.get(path + other)).status).toBe(404);
  await confirm("not assign", "Kupujący nie przeniesie tej umowy na osobę trzecią.");
  expect(await units()).toEqual(["Orchard: Kupujący nie przeniesie tej umowy na osobę trzecią."]);
  await withMemory(server.path, {}, (memory) => memory.erase("Orchard"));
  expect((await server.get(`${path}?client=Orchard`)).status).toBe(404);
});

test("a return waits for review, never replaces a person's text, and only its clean rows are confirmed in bulk", async () => {
  const { server, path, items, item, change, exported, units } = await minedList();
  const list = await exported();
  const fill = (words, fields) =>
    Object.assign(
      list.items.find(({ source }) => source.includes(words)),
      fields,
    );
  const clean = "Kupujący zapłaci cenę towarów Harvest w ciągu trzydziestu dni od dostawy.";
  fill("shall pay", { choice: 1, target: clean });
  fill("owns the goods", { target: "Sprzedawca jest właścicielem towarów do zapłaty całej ceny." });
  fill("not assign", { target: "Kupujący nie przeniesie tej umowy na osobę trzecią." });
  await change("not assign", { target: "Moje tłumaczenie" });
  const send = async () =>
    server.finished(await server.upload(`${path}/returns`, { file: { "back.json": JSON.stringify(list) } }));

  expect((await send()).result).toMatchObject({
    received: 3,
    withWarnings: 1,
    extra: 1,
    known: 0,
    empty: list.items.length - 3,
    problems: [],
  });
  expect((await send()).result).toMatchObject({ received: 0, known: 3 });
  expect(await units()).toEqual([]);
  expect((await item("not assign")).target).toBe("Moje tłumaczenie");
  expect((await items()).at(-1)).toMatchObject({ source: ASSIGNS, extra: true, state: "returned" });
  expect((await item("owns the goods")).warnings.map(({ kind }) => kind)).toContain("stand-in");

  const { result } = await server.finished(await server.post(`${path}/returns/confirm`));
  expect(await units()).toEqual([clean]);
  expect(await item("shall pay")).toMatchObject({ source: PAYS_LATER, state: "confirmed" });
  await withMemory(server.path, {}, (memory) => memory.undo(result.import));
  expect((await item("shall pay")).state).toBe("returned");
});

test("a return undoes no edit made since the export, and finds its items after a name was hidden", async () => {
  const { server, path, items, item, change, exported, units } = await minedList();
  const list = await exported();
  const sent = (words) => list.items.find(({ source }) => source.includes(words));
  sent("shall pay").target = "Kupujący zapłaci cenę towarów Harvest w ciągu 14 dni od dostawy.";
  sent("not assign").target = "Kupujący nie przeniesie tej umowy na osobę trzecią.";
  sent("owns the goods").target = `${sent("owns the goods").standIns[0]} jest właścicielem towarów.`;
  const reworded = "The Buyer shall not assign this agreement to any bank.";
  await change("not assign", { source: reworded });
  await change("owns the goods", { dropped: true });
  await server.patch(path, { hide: "harvest" });
  const before = (await items()).map(({ source }) => source);
  const send = async () =>
    (await server.finished(await server.upload(`${path}/returns`, { file: { "back.json": JSON.stringify(list) } })))
      .result;

  expect(await send()).toMatchObject({ received: 3, extra: 0 });
  expect((await items()).map(({ source }) => source)).toEqual(before);
  const masked = "Kupujący zapłaci cenę towarów Acme w ciągu 14 dni od dostawy.";
  expect(await item("shall pay")).toMatchObject({ state: "returned", target: masked, warnings: [] });
  expect((await item("not assign")).warnings.map(({ code }) => code)).toContain("workbench.earlier-wording");
  expect((await item("owns the goods")).state).toBe("dropped");
  expect(await send()).toMatchObject({ received: 0, known: 3 });
  await server.finished(await server.post(`${path}/returns/confirm`));
  expect(await units()).toEqual([masked]);
});

test("a return leaves the wording that a person chose after the export", async () => {
  const { server, path, item, change, exported } = await minedList();
  const { source } = (await exported()).items.find((one) => one.source === PAYS);
  await change("shall pay", { choice: 1 });
  const file = { "back.tsv": `${source}\tKupujący zapłaci cenę towarów Harvest w ciągu 14 dni od dostawy.` };
  await server.finished(await server.upload(`${path}/returns`, { file }));
  const { warnings, ...shown } = await item("shall pay");
  expect(shown).toMatchObject({ source: PAYS_LATER, state: "returned" });
  expect(warnings.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["review", "figure"]));
});

test.for([{ target: "" }, { dropped: true }])("a translation withdrawn by %j leaves the memory", async (withdrawal) => {
  const { confirm, change, units } = await minedList();
  await confirm("not assign", "Kupujący nie przeniesie tej umowy na osobę trzecią.");
  expect(await units()).toHaveLength(1);
  await change("not assign", withdrawal);
  expect(await units()).toEqual([]);
  expect((await change("not assign", { dropped: false })).body.state).not.toBe("confirmed");
});

test("a pair of documents is aligned into a new memory, and a doubtful pair waits for review", async () => {
  const server = await serverOf();
  const rows = [...EXAMPLE_TRANSLATIONS];
  const side = (at) => rows.map((row) => row[at]).join("\n\n");
  const fields = { source: { "umowa.txt": side(0) }, target: { "contract.txt": side(1).replace(/\b14\b/, "41") } };
  const { result } = await server.finished(await server.upload("/api/alignments?from=pl&to=en", fields));
  expect(result.sure).toBeGreaterThan(rows.length / 2);
  expect(result.problems).toEqual([]);
  await withMemory(server.path, {}, async (memory) => {
    expect(await memory.count()).toBe(result.sure + result.doubtful);
    expect((await memory.search("41")).map(({ unit }) => unit.status)).toEqual(["review"]);
  });
});
