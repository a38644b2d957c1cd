import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Engine } from "../../src/engine/engine.ts";
import { ModelTranslator } from "../../src/engine/model-translator.ts";
import { DEFAULT_TRUST } from "../../src/engine/trust.ts";
import { Memory } from "../../src/index.ts";
import { Examples } from "../../src/memory/steering/examples.ts";
import { memoryOf } from "../support/memory.ts";
import { testModel } from "../support/models.ts";

let folder = "";
const model = new ModelTranslator("t5", () => Engine.start(folder, { from: "en", to: "de" }));
afterAll(() => model.close());

/** The options of a memory that drafts with t5-small. Its calls are watched. */
function withModel(context) {
  folder = testModel(context, "t5-small");
  for (const method of ["encodeUnits", "fitTrust", "translateSteered"]) vi.spyOn(model, method);
  onTestFinished(() => vi.restoreAllMocks());
  return { translator: model };
}

async function best(memory, source, options) {
  const [[hypothesis]] = await (await memory.translator()).translate([{ source, examples: [] }], options);
  return hypothesis;
}

const targetsRead = () => model.encodeUnits.mock.calls.flatMap(([units]) => units.map(({ target }) => target));
const lastRequest = () => model.translateSteered.mock.lastCall[0];

const SENTENCE = "The tenant shall keep the garden clean.";
const LEASE = [
  ["The tenant shall pay the rent every month.", "Der Pächter zahlt den Zins jeden Monat."],
  ["The tenant shall repair the roof.", "Der Pächter repariert das Dach."],
];

test("a draft takes the memory's wording, and says which units its words rest on", async (context) => {
  const memory = await memoryOf("en-de", LEASE, withModel(context));
  const { text, words } = await best(memory, SENTENCE);
  expect(text).toMatch(/^Der Pächter .*Garten/);
  const wordOf = (start) => words.find((word) => text.startsWith(start, word.start));
  expect(wordOf("Pächter").units.toSorted()).toEqual([1, 2]);
  expect(wordOf("Garten").units).toBeUndefined();
  expect(words.filter(({ confidence }) => !(confidence >= 0 && confidence <= 1))).toEqual([]);
  const [[unsteered]] = await (await memory.translator()).translate([{ source: SENTENCE }]);
  expect(unsteered.text).toMatch(/^Der Mieter /);
});

test("a segment that was just confirmed steers the next, and the document's own come first", async (context) => {
  const memory = await memoryOf("en-de", [], withModel(context));
  expect((await best(memory, SENTENCE)).text).toMatch(/^Der Mieter /);
  const own = ["The tenant shall keep the yard clean.", "Der Pächter hält den Hof sauber."];
  const { id } = await memory.confirm(...own);
  expect((await best(memory, SENTENCE)).text).toMatch(/^Der Pächter /);
  for (const [thing, ding] of Object.entries({ house: "Haus", roof: "Dach", office: "Büro", window: "Fenster" }))
    await memory.confirm(`The tenant shall keep the ${thing} clean.`, `Der Mieter hält das ${ding} sauber.`);
  expect((await best(memory, SENTENCE)).text).toMatch(/^Der Mieter /);
  const confirmed = [{ id, source: own[0], target: own[1] }];
  expect((await best(memory, SENTENCE, { confirmed })).text).toMatch(/^Der Pächter /);
});

test("an example's figures and names are not copied, and one in capitals still teaches", async (context) => {
  const rows = [
    ["The TENANT shall pay Kowalski 450 euros within 14 days.", "Der PÄCHTER zahlt Kowalski 450 Euro binnen 14 Tagen."],
  ];
  const memory = await memoryOf("en-de", rows, withModel(context));
  const { text } = await best(memory, "The Tenant shall pay Miller 460 euros within 21 days.");
  expect(text).toBe("Der Pächter zahlt Miller 460 Euro binnen 21 Tagen.");
});

test("nor is a name that has another ending in the example's source, or that only its target has", async (context) => {
  const rows = [
    ["The rent is paid to Kowalskiemu by transfer.", "Der Zins wird durch Überweisung an Kowalski gezahlt."],
    [
      "The deposit is paid to the company by transfer.",
      "Die Kaution wird durch Überweisung an die Zenit GmbH gezahlt.",
    ],
  ];
  const memory = await memoryOf("en-de", rows, withModel(context));
  for (const source of ["The rent is paid to Miller by transfer.", "The deposit is paid to the company by cheque."])
    expect((await best(memory, source)).text).not.toMatch(/Kowalski|Zenit/);
});

test("an example's word is not written for one that it does not translate", async (context) => {
  const memory = await memoryOf("en-de", CLAUSES, withModel(context));
  expect((await best(memory, "The tenant pays the tax.")).text).toMatch(/^Der Pächter zahlt \S+ Steuer/);
});

test("two processes give what one gives, and a large program keeps only one", async (context) => {
  const two = new ModelTranslator("t5", () => Engine.start(folder, { from: "en", to: "de" }, { threads: 1 }), 2);
  onTestFinished(() => two.close());
  withModel(context);
  const requests = [0, 1, 2, 3].flatMap((n) => CLAUSES.map(([source]) => ({ source: "Then ".repeat(n % 2) + source })));
  const resident = vi.spyOn(process.memoryUsage, "rss").mockReturnValue(1e9);
  const byOne = await two.translate(requests);
  expect(two.processes.engines()).toHaveLength(1);
  resident.mockReturnValue(1e8);
  expect(await two.translate(requests)).toEqual(byOne);
  expect(two.processes.engines()).toHaveLength(2);
  resident.mockReturnValue(1e9);
  expect(await two.translate(requests.slice(0, 2))).toEqual(byOne.slice(0, 2));
  expect(two.processes.engines()).toHaveLength(1);
});

test("work that outlasts a closed model starts no process", async () => {
  const start = vi.fn(async () => ({ run: async () => [], close: async () => {} }));
  const closed = new ModelTranslator("t5", start, 2);
  await closed.translate([{ source: SENTENCE }]);
  await closed.close();
  await expect(closed.translate(new Array(100).fill({ source: SENTENCE }))).rejects.toThrow();
  expect(start).toHaveBeenCalledTimes(1);
});

test("a deleted unit, or one that has become another client's, steers no more", async (context) => {
  const memory = await memoryOf("en-de", LEASE, withModel(context));
  await best(memory, SENTENCE);
  const both = lastRequest().sample.length;
  await memory.catalogue.giveTo("Beta", [1]);
  await best(memory, SENTENCE);
  expect(lastRequest().requests[0].units.map(({ id }) => id)).toEqual([2]);
  expect(lastRequest().sample.length).toBeLessThan(both);
  await memory.catalogue.edit([{ id: 2, remove: true }]);
  await best(memory, SENTENCE);
  expect(lastRequest()).toMatchObject({ requests: [{ units: [] }], sample: undefined });
});

test("a client is steered by no other's units, however many they are, and nobody by units under review", async (context) => {
  const hidden = Array.from({ length: 300 }, (_, at) => [`${SENTENCE} ${at}`, `Geheim ${at}`, { client: "Beta" }]);
  const rows = [[...LEASE[0], { client: "Alfa" }], [...LEASE[1], { status: "review" }], ...hidden];
  const memory = await memoryOf("en-de", rows, { ...withModel(context), common: true });
  await best(memory.scoped({ client: "Alfa" }), SENTENCE);
  expect(targetsRead()).toEqual([LEASE[0][1]]);
  await best(memory.scoped({}), SENTENCE);
  expect(lastRequest()).toMatchObject({ requests: [{ units: [] }], sample: undefined });
});

test("a unit is read once for all processes, again when it changes, and is gone after erasing", async (context) => {
  const options = { ...withModel(context), client: "Alfa" };
  const memory = await memoryOf("en-de", LEASE, options);
  const other = await Memory.open(memory.path, options);
  onTestFinished(() => other.close());
  expect(await best(other, SENTENCE)).toEqual(await best(memory, SENTENCE));
  expect(targetsRead()).toHaveLength(2);
  await memory.catalogue.edit([{ id: 2, target: "Der Pächter setzt das Dach instand." }]);
  await best(other, SENTENCE);
  expect(targetsRead().slice(2)).toEqual(["Der Pächter setzt das Dach instand."]);

  const keys = lastRequest().requests[0].units.map((unit) => Buffer.from(unit.keys.subarray(-64)));
  const home = dirname(memory.path);
  const stored = () => {
    const bytes = Buffer.concat(readdirSync(home).map((name) => readFileSync(join(home, name))));
    return keys.filter((key) => bytes.includes(key));
  };
  expect(stored()).toHaveLength(2);
  await memory.erase("Alfa");
  expect((await best(other, SENTENCE)).text).toMatch(/^Der Mieter /);
  // A caller may still hold the erased text.
  await best(other, SENTENCE, { confirmed: [{ id: 1, source: LEASE[0][0], target: LEASE[0][1] }] });
  expect(stored()).toEqual([]);
});

const PARTIES = { tenant: "Pächter", seller: "Verkäufer", buyer: "Käufer", owner: "Eigentümer", lender: "Geber" };
const DUTIES = {
  "pays the rent": "zahlt den Zins",
  "signs the letter": "unterschreibt den Brief",
  "bears the costs": "trägt die Kosten",
  "keeps the keys": "behält die Schlüssel",
  "repairs the roof": "repariert das Dach",
};
const CLAUSES = Object.entries(PARTIES).flatMap(([party, partei]) =>
  Object.entries(DUTIES).map(([duty, pflicht]) => [`The ${party} ${duty}.`, `Der ${partei} ${pflicht}.`]),
);

test("trust is fitted once, and a memory whose units teach nothing gets less of it", async (context) => {
  const options = withModel(context);
  const sound = await memoryOf("en-de", CLAUSES, options);
  expect((await best(sound, "The tenant pays the costs.")).text).toBe("Der Pächter zahlt die Kosten.");
  const [ofSoundMemory] = lastRequest().trust;
  expect(ofSoundMemory).toBeGreaterThan(DEFAULT_TRUST[0]);
  const again = await Memory.open(sound.path, options);
  onTestFinished(() => again.close());
  await best(again, SENTENCE);
  expect(model.fitTrust).toHaveBeenCalledTimes(1);

  // Each unit has a noun of its own, which no other can predict.
  const nouns =
    "Hund Baum Tisch Berg Fluss Stein Wald Mond Stuhl Zug Ball Hut Turm Weg Wind Sand Schnee Regen Fisch Vogel Apfel Garten Keller Himmel Löffel";
  const rows = CLAUSES.map(([source, target], at) => [source, target.replace(/ \S+/, ` ${nouns.split(" ")[at]}`)]);
  const noisy = await memoryOf("en-de", rows, options);
  await best(noisy, "The tenant pays the costs.");
  expect(lastRequest().trust[0]).toBeLessThan(ofSoundMemory);
});

test("beside a large memory, only a sentence's best examples are read for it, whatever else is in its batch", async (context) => {
  const options = withModel(context);
  vi.spyOn(Examples.prototype, "sample").mockResolvedValue([]);
  const translator = await (await memoryOf("en-de", CLAUSES, options)).translator();
  const sources = ["The tenant pays the costs.", "The buyer pays the costs."];
  const votersOf = async (some) => {
    await translator.translate(some.map((source) => ({ source, examples: [] })));
    return lastRequest().requests[0].units.map(({ id, keys }) => [id, keys !== undefined]);
  };
  const alone = await votersOf(sources.slice(0, 1));
  expect([alone.map(([, isRead]) => isRead), targetsRead().length]).toEqual([[true, true, true, false], 3]);
  expect(await votersOf(sources)).toEqual(alone);
});

test("a unit that was read as an example is read again for the sample, with the model's expectations", async (context) => {
  const memory = await memoryOf("en-de", LEASE, withModel(context));
  const sample = vi.spyOn(Examples.prototype, "sample").mockResolvedValue([]);
  await best(memory, SENTENCE);
  const empty = lastRequest().sample.length;
  sample.mockRestore();
  await memory.confirm("The roof is new.", "Das Dach ist neu.");
  await best(memory, SENTENCE);
  expect(targetsRead()).toHaveLength(5);
  expect(lastRequest().sample.length).toBeGreaterThan(empty);
});

test("in the background no draft waits for the trust, and every unit is read", async (context) => {
  const memory = await memoryOf("en-de", CLAUSES, { ...withModel(context), learnsInBackground: true });
  await best(memory, "The roof leaks.");
  expect(lastRequest().trust).toBeUndefined();
  await vi.waitUntil(
    () => new Set(targetsRead()).size === CLAUSES.length && model.fitTrust.mock.settledResults[0]?.value,
    100_000,
  );
  await vi.waitUntil(async () => (await best(memory, "The roof leaks.")) && lastRequest().trust, 100_000);
  expect(model.fitTrust).toHaveBeenCalledTimes(1);
});

test("a required term takes the ending that its place needs", async (context) => {
  const translator = await (await memoryOf("en-de", [], withModel(context))).translator();
  const required = [{ source: "products", target: "Erzeugnis" }];
  const [[{ text, words }]] = await translator.translate([
    { source: "We do not sell products to children.", required },
  ]);
  expect(text).toMatch(/^Wir verkaufen (?:keine )?Erzeugnisse /);
  expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(text.split(" "));
});
