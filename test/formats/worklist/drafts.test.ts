import { readFileSync, writeFileSync } from "node:fs";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { mayHoldTranslations } from "../../../src/formats/overwrite-guard.ts";
import { writeWorklist } from "../../../src/formats/worklist.ts";
import { withMemory } from "../../../src/memory/memory.ts";
import { importFiles } from "../../../src/operations/import.ts";
import { scratch } from "../../support/files.ts";

const item = (source, target, kind = "sentence", origin = "machine") => ({
  ...{ source, kind, words: 4, documents: 7, occurrences: 9, variants: [], standIns: [] },
  draft: { target, kind: origin, score: origin === "exact" ? 1 : 0, warnings: [] },
});
const WORKLIST = {
  ...{ from: "pl", to: "en", settings: {}, forecast: { available: false, reason: "too few documents" } },
  items: [
    item("kaucja", "bail", "term"),
    item("Najemca płaci czynsz.", "The tenant pays rents."),
    item("Umowa wygasa.", "The agreement expires.", "sentence", "exact"),
    item("Strony współpracują.", "The parties cooperate."),
  ],
};

async function replaceIn(path, was, now) {
  if (!path.endsWith(".xlsx")) return writeFileSync(path, readFileSync(path, "utf8").replace(was, now));
  const rows = (await readWorkbook(path))[0].data.map((row) => row.map((cell) => (cell === was ? now : cell)));
  writeFileSync(path, await writeWorkbook(rows).toBuffer());
}

async function imported(path) {
  const memory = scratch()("m.precedent");
  await importFiles([path], memory, { from: "pl", to: "en" });
  return withMemory(memory, {}, async (opened) => {
    const statuses = Object.fromEntries((await opened.storedTerms()).map(({ target, status }) => [target, status]));
    for await (const { target, status } of opened.units()) statuses[target.text] = status;
    return statuses;
  });
}

describe.each([".xlsx", ".tsv", ".xlf", ".json"])("the drafts of a list as %s", (ending) => {
  test("wait for review unless they were changed, and only a change keeps the file from being overwritten", async () => {
    const path = scratch()(`list${ending}`);
    await writeWorklist(path, WORKLIST);
    expect(await mayHoldTranslations(path)).toBe(false);
    await replaceIn(path, "The tenant pays rents.", "The tenant pays the rent.");
    expect(await mayHoldTranslations(path)).toBe(true);
    expect(await imported(path)).toEqual({
      bail: "proposed",
      "The tenant pays the rent.": "confirmed",
      "The agreement expires.": "review",
      "The parties cooperate.": "review",
    });
  });
});

test("a right draft is confirmed by ok under Choice, or by a reviewer's sign-off, but not by a tool's own state", async () => {
  const at = scratch();
  await writeWorklist(at("list.tsv"), WORKLIST);
  await replaceIn(at("list.tsv"), /(The parties cooperate\.\t7\t\t)/, "$1ok");
  expect((await imported(at("list.tsv")))["The parties cooperate."]).toBe("confirmed");
  for (const [state, status] of [
    ["translated", "review"],
    ["signed-off", "confirmed"],
  ]) {
    await writeWorklist(at(`${state}.xlf`), WORKLIST);
    await replaceIn(at(`${state}.xlf`), /<target[^>]*>(?=The parties)/, `<target state="${state}">`);
    expect((await imported(at(`${state}.xlf`)))["The parties cooperate."]).toBe(status);
  }
});

test.each([
  ["the column Draft key", (row) => row.slice(0, -1)],
  ["the keys", (row, at) => (at > 0 ? row.with(-1, "") : row)],
  ["every column after Choice", (row) => row.slice(0, 5)],
])("with %s deleted, only a row marked ok counts as translated", async (_, cut) => {
  const path = scratch()("list.xlsx");
  await writeWorklist(path, WORKLIST);
  const rows = (await readWorkbook(path))[0].data;
  rows[4][4] = "ok";
  writeFileSync(path, await writeWorkbook(rows.map(cut)).toBuffer());
  const statuses = await imported(path);
  expect(statuses).toMatchObject({ "The tenant pays rents.": "review", "The parties cooperate.": "confirmed" });
  expect(["proposed", "review"]).toContain(statuses.bail);
});

test("a draft in JSON that has lost its key waits for review", async () => {
  const path = scratch()("list.json");
  await writeWorklist(path, WORKLIST);
  await replaceIn(path, /"key": "[^"]*",/g, "");
  expect(new Set(Object.values(await imported(path)))).toEqual(new Set(["proposed", "review"]));
});

test("an item that went out with no draft among drafted ones is confirmed by its translation", async () => {
  const path = scratch()("list.tsv");
  await writeWorklist(path, {
    ...WORKLIST,
    items: [...WORKLIST.items, { ...item("Czynsz rośnie."), draft: undefined }],
  });
  await replaceIn(path, "Czynsz rośnie.\t", "Czynsz rośnie.\tThe rent rises.");
  expect((await imported(path))["The rent rises."]).toBe("confirmed");
});
