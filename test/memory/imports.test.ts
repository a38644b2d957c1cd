import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { withMemory } from "../../src/index.ts";
import { Store } from "../../src/store/store.ts";
import { memoryOf, unit } from "../support/memory.ts";
import { commandLine } from "./support.ts";

const [ONE, TWO, THREE] = [
  ["Raz", "One"],
  ["Dwa", "Two"],
  ["Trzy", "Three"],
];
const PENALTY = "Kara wynosi 500 zł za dzień.";
const [WRONG, RIGHT] = ["The penalty is PLN 50 a day.", "The penalty is PLN 500 a day."];

test("undo removes what an import added, and says what stays", async () => {
  const { importRows, json, run, path, targets } = commandLine();
  await importRows([["Zero", "Nought"]]);
  await importRows([["Zero", "Nought"], ONE, TWO, THREE]);
  await importRows([TWO, ["Zero", "Nought"]]);
  await withMemory(path, {}, (memory) => memory.confirm("Trzy", "Thrice", 4));
  expect((await json(["imports"])).map(({ id, added, duplicates }) => [id, added, duplicates])).toEqual([
    [1, 1, 0],
    [2, 3, 1],
    [3, 0, 2],
  ]);
  expect((await run(["undo", "2"])).out).toMatch(
    /1 unit removed\n.*1 unit kept.*later import.*\n.*1 unit kept.*person/,
  );
  expect(await targets()).toEqual(["Nought", "Two", "Thrice"]);
  expect(await json(["undo"])).toMatchObject({ import: { id: 3 }, removed: 1 });
  expect(await targets()).toEqual(["Nought", "Thrice"]);
  expect(await run(["undo", "2"])).toMatchObject({ code: 1, err: expect.stringContaining("no import 2") });
});

test("a pair that another file brings again is the newest, until that import is undone", async () => {
  const { importFile, importRows, served, run } = commandLine();
  await importRows([ONE]);
  await importRows([["Raz", "Once"]]);
  expect(await importFile("other.tsv", ONE.join("\t"))).toMatchObject({ added: 0, duplicates: 1 });
  expect(await served("Raz")).toBe("One");
  await run(["undo"]);
  expect(await served("Raz")).toBe("Once");
});

test.each(["tsv", "tmx"])("importing a whole %s export changes no unit and no order", async (ending) => {
  const { importRows, json, at } = commandLine();
  for (const row of [TWO, ONE, ["Raz", "Once"], THREE, ONE]) await importRows([row]);
  const state = async () => [await json(["units"]), await json(["suggest"], "Raz\nTrzy")];
  const before = await state();
  await json(["export", "--out", at(`all.${ending}`)]);
  await json(["import", at(`all.${ending}`)]);
  expect(await state()).toEqual(before);
});

test("a corrected worklist replaces the doubted target, and undo brings it back", async () => {
  const { importWorklist, json, run } = commandLine();
  await importWorklist([[PENALTY, WRONG]]);
  const doubted = await json(["units", "--status", "review"]);
  expect(await importWorklist([[PENALTY, WRONG]])).toMatchObject({ duplicates: 1, settled: 0 });
  expect(await importWorklist([[PENALTY, RIGHT]])).toMatchObject({ added: 1, settled: 1 });
  expect(await json(["suggest", PENALTY])).toMatchObject({ target: RIGHT, warnings: [], alternatives: [] });
  await run(["undo"]);
  expect(await json(["units"])).toEqual(doubted);
});

test("a confirmed duplicate settles a review for as long as an import vouches for it", async () => {
  const { importWorklist, importRows, targets, run } = commandLine();
  await importWorklist([[PENALTY, WRONG]]);
  expect(await importRows([[PENALTY, WRONG]])).toMatchObject({ duplicates: 1, settled: 1 });
  await importRows([[PENALTY, WRONG], ONE]);
  await run(["undo", "2"]);
  expect(await targets("--status", "review")).toEqual([]);
  await run(["undo", "3"]);
  expect(await targets("--status", "review")).toEqual([WRONG]);
});

test("units are approved and removed by number, all or none", async () => {
  const { importWorklist, run, json, targets } = commandLine();
  await importWorklist([
    [PENALTY, WRONG],
    ["Czynsz wynosi 7 zł.", "The rent is PLN 8."],
  ]);
  expect((await run(["units", "--status", "review"])).out).toMatch(/unit 1, list.json, waiting for review: .*500/);
  for (const command of ["approve", "remove"]) expect((await run([command, "1", "9"])).err).toContain("no unit 9");
  expect(await targets("--status", "review")).toHaveLength(2);
  expect([await json(["approve", "1"]), await json(["remove", "2"])]).toMatchObject([{ approved: 1 }, { removed: 1 }]);
  expect(await json(["undo"])).toMatchObject({ removed: 0, keptAsEdited: 1 });
  const [kept, ...others] = await json(["units"]);
  expect([kept.status, kept.doubts, others]).toEqual(["confirmed", undefined, []]);
});

test("correcting a unit into a pair that is stored already loses neither's data", async () => {
  const memory = await memoryOf("pl-en", [
    ["Raz", "One", { notes: ["checked"], author: "Anna" }],
    ["Raz", "Onne", { notes: ["typo"], document: "lease" }],
  ]);
  const one = { id: 1, notes: ["checked", "typo"], author: "Anna", document: "lease" };
  expect(await memory.confirm("Raz", "One", 2)).toMatchObject(one);
  expect([await memory.confirm("Raz", "One"), await memory.count()]).toMatchObject([one, 1]);
});

test("an unfilled worklist makes no memory, and says so", async () => {
  const { importWorklist, path } = commandLine();
  const { skipped, problems } = await importWorklist([[PENALTY, ""]]);
  expect([skipped, problems.at(-1).message, existsSync(path)]).toEqual([
    1,
    expect.stringContaining("no memory"),
    false,
  ]);
});

test("an import whose indexing fails is reported as stored, and serves later", async () => {
  const { importRows, served } = commandLine();
  vi.spyOn(Store.prototype, "saveCache").mockRejectedValueOnce(new Error("I/O error"));
  expect(await importRows([ONE])).toMatchObject({ added: 1, problems: [{ message: expect.stringContaining("I/O") }] });
  vi.restoreAllMocks();
  expect(await served("Raz")).toBe("One");
});

test("an aligner that failed to load is tried again", async () => {
  const { path } = await memoryOf("pl-en", [ONE]);
  await withMemory(path, {}, async (memory) => {
    vi.spyOn(Store.prototype, "loadCache").mockRejectedValueOnce(new Error("busy"));
    await expect(memory.draftContext()).rejects.toThrow("busy");
    vi.restoreAllMocks();
    expect((await memory.suggest("Raz")).target).toBe("One");
  });
});

const CORRECTIONS = {
  "an edit": (memory) => memory.catalogue.edit([{ id: 1, target: "Once" }]),
  "a second translation": (memory) => memory.confirm("Raz", "Once"),
  "a removal and a new translation": async (memory) => {
    await memory.remove(1);
    await memory.confirm("Raz", "Once");
  },
};

test.each(Object.keys(CORRECTIONS).flatMap((how) => ["old.tsv", "renamed.tsv"].map((name) => [how, name])))(
  "after %s, the old file does not win by coming again as %s",
  async (how, name) => {
    const { importFile, path, served } = commandLine();
    await importFile("old.tsv", "Raz\tOne\nDwa\tTwo");
    await withMemory(path, {}, CORRECTIONS[how]);
    const report = await importFile(name, "Raz\tOne\nDwa\tTwo\nTrzy\tThree");
    expect([await served("Raz"), await served("Trzy")]).toEqual(["Once", "Three"]);
    expect(report.problems.map(({ code }) => code)).toEqual(how === "an edit" ? ["import.corrections-kept"] : []);
  },
);

test("the file that first brought a pair does not put it before a later file's correction", async () => {
  const { importFile, served } = commandLine();
  for (const [name, target] of [
    ["old", "One"],
    ["corrected", "Once"],
    ["old", "One"],
  ])
    await importFile(`${name}.tsv`, `Raz\t${target}`);
  expect(await served("Raz")).toBe("Once");
});

test("a pair that is dated after the correction is a new decision", async () => {
  const memory = await memoryOf("pl-en", [ONE]);
  await memory.catalogue.edit([{ id: 1, target: "Once" }]);
  const counts = [];
  for (const year of [2001, 2999])
    counts.push(await memory.add([unit(...ONE, { changedAt: `${year}-01-01T00:00:00.000Z` })]));
  expect(counts).toMatchObject([{ added: 0, corrected: 1 }, { added: 1 }]);
  expect((await memory.suggest("Raz")).target).toBe("One");
});
