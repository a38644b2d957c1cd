import { expect, test } from "vitest";
import { Memory, withMemory } from "../../src/index.ts";
import { memoryOf } from "../support/memory.ts";
import { commandLine } from "./support.ts";

test("a unit is turned whole for the other direction", async () => {
  const { path } = await memoryOf("pl-en", [["Aneks", "Annex", { properties: [{ name: "p", side: "source" }] }]]);
  expect(await withMemory(path, { from: "en-GB" }, (memory) => memory.unit(1))).toMatchObject({
    source: { text: "Annex" },
    properties: [{ side: "target" }],
  });
});

test("an open memory sees what another writer adds", async () => {
  const memory = await memoryOf("pl-en", [["Raz", "One"]]);
  expect((await memory.suggest("Umowa wygasa.")).kind).toBe("none");
  await withMemory(memory.path, {}, (other) => other.confirm("Umowa wygasa.", "The Agreement expires."));
  expect((await memory.suggest("Umowa wygasa.")).kind).toBe("exact");
});

test("a memory of other languages says which it holds", async () => {
  const { path } = await memoryOf("pl-en", []);
  await expect(Memory.open(path, { from: "de", to: "en" })).rejects.toThrow("holds pl and en, not de and en");
});

test("a client that the memory does not know is pointed out once", async () => {
  const { importRows, run } = commandLine();
  await importRows([["Raz", "One"]], "--client", "Acme");
  expect((await run(["units", "--client", "Acne"])).err.match(/no client "Acne" yet.*Acme/g)).toHaveLength(1);
  expect((await run(["units", "--client", "acme"])).err).not.toContain("no client");
});
