import { readFileSync, writeFileSync } from "node:fs";
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { writeWorklist } from "../../src/formats/worklist.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { importFiles } from "../../src/operations/import.ts";
import { MinedList } from "../../src/workbench/lists/list.ts";
import { withinBudget, wordsOf } from "../../src/workbench/lists/model.ts";
import { assignList, findList, headChange, itemChange, keyAt } from "../../src/workbench/lists/records.ts";
import { confirmClean, receiveReturn } from "../../src/workbench/lists/returns.ts";
import { worklistOf } from "../../src/workbench/lists/view.ts";
import { scratch } from "../support/files.ts";

const PAIR = { from: "pl", to: "en" };
const COUNTS = { words: 2, documents: 4, occurrences: 9, variants: [], standIns: [] };
const ITEMS = [
  { ...COUNTS, source: "kara umowna", kind: "term", context: "Najemca zapłaci karę umowną." },
  { ...COUNTS, source: "Postanowienia końcowe", kind: "heading" },
];
const HEAD = { ...PAIR, settings: {}, forecast: { available: false, reason: "none" } };

const withTargets = (rows, targets) => rows.map((row, at) => (targets[at - 1] ? row.with(1, targets[at - 1]) : row));
const FILL = {
  ".xlsx": async (path, targets) => writeWorkbook(withTargets((await readWorkbook(path))[0].data, targets)).toBuffer(),
  ".tsv": (path, targets) =>
    withTargets(
      readFileSync(path, "utf8")
        .split("\n")
        .map((line) => line.split("\t")),
      targets,
    )
      .map((row) => row.join("\t"))
      .join("\n"),
  ".json": (path, targets) => {
    const list = JSON.parse(readFileSync(path, "utf8"));
    return JSON.stringify({ ...list, items: list.items.map((item, at) => ({ ...item, target: targets[at] })) });
  },
  ".xlf": (path, [...targets]) =>
    readFileSync(path, "utf8").replaceAll("</target>", () => `${targets.shift()}</target>`),
};

async function filled(ending, term) {
  const path = scratch()(`list${ending}`);
  await writeWorklist(path, { ...HEAD, items: ITEMS });
  writeFileSync(path, await FILL[ending](path, [term, "Final provisions"]));
  return path;
}

const termsOf = async (memory) => (await memory.storedTerms()).map(({ target, status }) => `${target}: ${status}`);

test.each(Object.keys(FILL))("a term in %s goes into the glossary, and a correction replaces it", async (ending) => {
  const path = scratch()("m.precedent");
  const file = await filled(ending, "contractual penalty");
  expect(await importFiles([file], path)).toMatchObject({ read: 2, added: 2, terms: 1, skipped: 0 });
  expect(await importFiles([file], path)).toMatchObject({ read: 2, added: 0, duplicates: 2 });
  expect(await importFiles([await filled(ending, "liquidated damages")], path)).toMatchObject({
    added: 1,
    duplicates: 1,
  });
  await withMemory(path, {}, async (memory) => {
    expect(await termsOf(memory)).toEqual(["contractual penalty: rejected", "liquidated damages: accepted"]);
    expect(await memory.count()).toBe(1);
  });
});

test("a filled list is one import, and one undo takes back its units and its terms", async () => {
  const path = scratch()("m.precedent");
  await importFiles([await filled(".tsv", "contractual penalty")], path);
  await withMemory(path, {}, async (memory) => {
    expect(await memory.imports()).toMatchObject([{ id: 1, added: 2 }]);
    expect(await memory.undo()).toMatchObject({ removed: 2 });
    expect([await termsOf(memory), await memory.count(), await memory.imports()]).toEqual([[], 0, []]);
  });
});

test("so is a vendor's file that is confirmed in the workbench", () =>
  withList(async (list, memory) => {
    await receiveReturn(list, await filled(".tsv", "contractual penalty"));
    await memory.undo((await confirmClean(list)).import);
    expect([await termsOf(memory), await memory.count(), await memory.imports()]).toEqual([[], 0, []]);
  }));

test("a term that a tool filled with its source is only proposed, and a client's list gives the client's terms", async () => {
  const path = scratch()("m.precedent");
  await importFiles([await filled(".xlf", "kara umowna")], path, { client: "Acme" });
  expect(await withMemory(path, { client: "Acme" }, termsOf)).toEqual(["kara umowna: proposed"]);
  expect(await withMemory(path, {}, termsOf)).toEqual([]);
});

/** The items are stored as the first release stored them, with the count of documents served on the first wording. */
function withList(job, path = scratch()("m.precedent")) {
  return withMemory(path, { ...PAIR, create: true, common: true }, async (memory) => {
    const head = {
      ...HEAD,
      id: "a",
      name: "a",
      createdAt: new Date().toISOString(),
      budget: 9,
      hidden: [],
      problems: [],
    };
    const stored = ITEMS.map(({ source, kind, context }, at) => {
      const wordings = [{ text: source, documents: 24, occurrences: 5 }];
      const item = { kind, context, documents: 24, wordings, standIns: [], choice: 0, target: "", warnings: [] };
      return itemChange(head, keyAt(at), item, 0);
    });
    await memory.records.write([headChange(head, 0), ...stored]);
    const list = await MinedList.open(memory, await findList(memory, "a"));
    const confirm = async (target) => {
      const { source, warnings } = await list.edit(await list.item(keyAt(0)), { target });
      return list.confirm(await list.item(keyAt(0)), { source, target, seen: warnings.map((one) => one.message) });
    };
    return job(list, memory, confirm);
  });
}

test("a confirmed term is accepted, replaced when it is corrected, and withdrawn with its item", () =>
  withList(async (list, memory, confirm) => {
    expect((await confirm("contractual penalty")).state).toBe("confirmed");
    await confirm("liquidated damages");
    expect([await termsOf(memory), await memory.count()]).toEqual([["liquidated damages: accepted"], 0]);
    await list.edit(await list.item(keyAt(0)), { dropped: true });
    expect(await termsOf(memory)).toEqual([]);
  }));

test("a term that the glossary had before stays, and one that is deleted there opens its item again", () =>
  withList(async (list, memory, confirm) => {
    const term = { source: "kara umowna", target: "contractual penalty", status: "accepted" };
    await memory.addTerms([term]);
    await confirm("contractual penalty");
    await list.edit(await list.item(keyAt(0)), { target: "" });
    expect(await termsOf(memory)).toEqual(["contractual penalty: accepted"]);
    await confirm("contractual penalty");
    await memory.removeTerm(term);
    expect((await list.view()).items[0].state).toBe("draft");
  }));

test("a vendor's term waits for confirmation, and goes along when the list is given to a client", async () => {
  const path = scratch()("m.precedent");
  await withList(async (list, memory) => {
    await receiveReturn(list, await filled(".tsv", "contractual penalty"));
    expect(await termsOf(memory)).toEqual([]);
    expect(await confirmClean(list)).toMatchObject({ confirmed: 2 });
    expect([await termsOf(memory), await memory.count()]).toEqual([["contractual penalty: accepted"], 1]);
    await assignList(memory, "a", "Acme", true);
    expect(await termsOf(memory)).toEqual([]);
  }, path);
  expect(await withMemory(path, { client: "Acme" }, termsOf)).toEqual(["contractual penalty: accepted"]);
});

test("a list of the first release shows and exports no impossible count", () =>
  withList(async (list) => {
    const view = await list.view();
    expect(view.items[1].wordings).toMatchObject([{ documents: 5, occurrences: 5 }]);
    expect(worklistOf(view).items[1]).toMatchObject({ documents: 24, occurrences: 24 });
  }));

test("a list that is cut short keeps its best sentences, and terms take a fifth of it", () => {
  const some = (count, kind, words) => Array.from({ length: count }, () => ({ kind, words, state: "open" }));
  const items = [...some(50, "term", 2), ...some(90, "sentence", 10)];
  const wordsAt = (budget, list = items) =>
    ["term", "sentence"].map((kind) => wordsOf(withinBudget(list, budget).filter((item) => item.kind === kind)));
  expect([50, 100, 750, 1000].map((budget) => wordsAt(budget))).toEqual([
    [10, 40],
    [20, 80],
    [100, 650],
    [100, 900],
  ]);
  expect(wordsAt(110, items.slice(0, 51))).toEqual([100, 10]);
  for (let budget = 1; budget < 1000; budget++)
    expect(wordsOf(withinBudget(items, budget))).toBeLessThanOrEqual(budget);
});
