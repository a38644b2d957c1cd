import { readFileSync, statSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { Memory, withMemory } from "../../src/index.ts";
import { scratch } from "../support/files.ts";
import { memoryOf, unit } from "../support/memory.ts";

const NEW = { from: "pl", to: "en", create: true };

async function all(memory) {
  const units = [];
  for await (const one of memory.units()) units.push(one);
  return units;
}

test("a unit comes back with all that it carried, in either direction", async () => {
  const path = scratch()("m.precedent");
  const full = unit({ text: "Załącznik", codes: [{ id: "1", kind: "standalone", at: 3, markup: "<x/>" }] }, "Annex", {
    ...{ status: "review", doubts: ["why"], origin: "a.tmx", document: "d", client: "c", author: "a", notes: ["n"] },
    ...{ createdAt: "2020-01-01T00:00:00.000Z", changedAt: "2021-01-01T00:00:00.000Z", standIns: ["Acme"] },
    properties: [{ name: "p", value: "v", side: "source" }],
  });
  await withMemory(path, NEW, (memory) => memory.add([full]));
  expect(await withMemory(path, {}, all)).toEqual([{ ...full, id: 1 }]);
  expect(await withMemory(path, { from: "en-GB" }, all)).toMatchObject([
    { source: { text: "Annex" }, properties: [{ side: "target" }] },
  ]);
});

test("adding is all or nothing", async () => {
  const memory = await memoryOf("pl-en", [["Raz", "One"]]);
  async function* broken() {
    yield unit("Dwa", "Two");
    throw new Error("cut short");
  }
  await expect(memory.add(broken())).rejects.toThrow("cut short");
  expect(await memory.count()).toBe(1);
});

test("a pair is stored once", async () => {
  const memory = await memoryOf("pl-en", [["Raz", "One"]]);
  expect(await memory.add([unit("Raz", "One"), unit("Raz", "Once"), unit("Raz", "Once")])).toMatchObject({
    added: 1,
    duplicates: 2,
  });
});

test("an open memory sees what another writer adds", async () => {
  const memory = await memoryOf("pl-en", [["Raz", "One"]]);
  expect((await memory.suggest("Umowa wygasa.")).kind).toBe("none");
  await withMemory(memory.path, {}, (other) => other.confirm("Umowa wygasa.", "The Agreement expires."));
  expect((await memory.suggest("Umowa wygasa.")).kind).toBe("exact");
});

test("a memory is private to its owner", async (context) => {
  context.skip(process.platform === "win32", "needs POSIX permissions");
  expect(statSync((await memoryOf("pl-en", [])).path).mode & 0o077).toBe(0);
});

test("a newer format, another database and a text file are refused untouched", async () => {
  const at = scratch({ "text.precedent": "Dear Sir, this is a letter and no database at all.".repeat(9) });
  await withMemory(at("newer.precedent"), NEW, async () => {});
  for (const [name, sql] of [
    ["newer", "PRAGMA user_version = 99"],
    ["other", "CREATE TABLE t (x)"],
  ]) {
    const database = new DatabaseSync(at(`${name}.precedent`));
    database.exec(sql);
    database.close();
  }
  for (const [name, message] of [
    ["newer", "newer Precedent"],
    ["other", "not a Precedent memory"],
    ["text", "cannot be opened"],
  ]) {
    const before = readFileSync(at(`${name}.precedent`));
    await expect(Memory.open(at(`${name}.precedent`), NEW)).rejects.toThrow(message);
    expect(readFileSync(at(`${name}.precedent`)).equals(before)).toBe(true);
  }
});

test("a memory of other languages says which it holds", async () => {
  const { path } = await memoryOf("pl-en", []);
  await expect(Memory.open(path, { from: "de", to: "en" })).rejects.toThrow("holds pl and en, not de and en");
});
