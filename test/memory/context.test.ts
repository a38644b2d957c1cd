import { PassThrough } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { withNeighbours } from "../../src/cli/neighbouring-lines.ts";
import { withMemory } from "../../src/index.ts";
import { closestEach } from "../../src/search/closest.ts";
import { wordsMeasure } from "../../src/search/measures.ts";
import { UnitIndex } from "../../src/search/unit-index.ts";
import { openStore } from "../../src/store/open.ts";
import { memoryOf } from "../support/memory.ts";
import { commandLine } from "./support.ts";

const END = "Umowa wygasa.";
const LEASE = [
  ["Najem trwa rok.", "The lease lasts a year."],
  [END, "The lease expires."],
  ["Lokal wraca.", "The flat returns."],
];
const SALE = [
  ["Cena jest stała.", "The price is fixed."],
  [END, "The contract lapses."],
  ["Towar wraca.", "The goods return."],
];
const within = (document, rows) => rows.map((row) => [...row, { document }]);
const middle = async (memory, sources) => (await memory.suggestAll(sources))[1].target;

test("an amended contract gets its earlier wording back, from either neighbour", async () => {
  const memory = await memoryOf("pl-en", [...within("lease", LEASE), ...within("sale", SALE)]);
  expect(await middle(memory, ["Najem trwa rok.", END, "Coś nowego."])).toBe("The lease expires.");
  expect(await middle(memory, ["Coś nowego.", END, "LOKAL WRACA"])).toBe("The lease expires.");
  expect(await middle(memory, ["Coś nowego.", END, "Coś innego."])).toBe("The contract lapses.");
});

test("context serves the other direction too, and ends with its document", async () => {
  const { path } = await memoryOf("en-pl", [
    ...within("lease", LEASE).map(([pl, en, rest]) => [en, pl, rest]),
    ["The end has come.", END, { document: "next" }],
    ["The contract lapses.", END, { document: "last" }],
  ]);
  await withMemory(path, { from: "pl" }, async (memory) => {
    expect(await middle(memory, ["Najem trwa rok.", END])).toBe("The lease expires.");
    expect(await middle(memory, ["Lokal wraca.", END])).toBe("The contract lapses.");
  });
});

test("a duplicate remembers its new context, and standard input has neighbours", async () => {
  const { importRows, json } = commandLine();
  await importRows(LEASE);
  await importRows([LEASE[1], ["Klucze wracają.", "The keys return."]]);
  await importRows(SALE);
  for (const next of ["Lokal wraca.", "Klucze wracają."]) {
    expect((await json(["suggest"], `${END}\n${next}`))[0].target).toBe("The lease expires.");
  }
});

test("OmegaT's prev and next stand for the order of the file", async () => {
  const { importFile, json } = commandLine();
  const tu = (target, props = "") =>
    `<tu>${props}<tuv xml:lang="pl"><seg>${END}</seg></tuv><tuv xml:lang="en"><seg>${target}</seg></tuv></tu>`;
  const units = tu("It ends.", '<prop type="prev">Najem trwa rok.</prop><prop type="next"/>') + tu("It lapses.");
  await importFile("o.tmx", `<tmx version="1.4"><header srclang="pl"/><body>${units}</body></tmx>`);
  expect((await json(["suggest"], `Najem trwa rok.\n${END}`))[1].target).toBe("It ends.");
});

test("a match says which rule put it before another translation", async () => {
  const memory = await memoryOf("pl-en", [
    [END, "A's", { client: "A" }],
    ...within("lease", LEASE),
    ...within("sale", SALE),
  ]);
  await memory.scoped({ common: true }).confirm(END, "Mine", undefined, { before: "Moje." });
  const store = await openStore(memory.path);
  onTestFinished(() => store.close());
  const first = async (text, { neighbours, scope } = {}) => {
    const index = new UnitIndex(store, "source", wordsMeasure);
    const search = { min: 0.5, limit: 1, scope };
    const [[{ unit, outranks }]] = await closestEach(index, wordsMeasure, [{ text, ...neighbours }], search);
    return [unit.target.text, outranks?.by, outranks?.unit.target.text];
  };
  expect(await first(END)).toEqual(["Mine", "newest", "The contract lapses."]);
  expect(await first(END, { scope: { client: "a" } })).toEqual(["A's", "client", "Mine"]);
  expect(await first(END, { neighbours: { before: "Moje." } })).toEqual(["Mine", "context", "The contract lapses."]);
  expect((await first(END, { scope: { client: "a" }, neighbours: { before: "Moje." } }))[0]).toBe("A's");
  expect(await first("Lokal wraca.")).toEqual(["The flat returns.", undefined, undefined]);
});

test("a line is answered though the next has not come", async () => {
  const input = new PassThrough({ objectMode: true });
  input.write("one\r");
  const lines = withNeighbours(input);
  expect((await lines.next()).value).toEqual([{ source: "one" }]);
  input.end("\ntwo");
  expect((await lines.next()).value).toEqual([{ source: "two", before: "one" }]);
});
