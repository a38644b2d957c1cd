import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withMemory } from "../../src/index.ts";
import { memoryOf } from "../support/memory.ts";
import { commandLine } from "./support.ts";

const RENT = "Najemca płaci czynsz.";
const EXPIRY = "Umowa wygasa z końcem roku.";

async function commandLineWithReference() {
  const made = commandLine();
  await made.importRows([[RENT, "The Tenant pays the rent."]]);
  const { path } = await memoryOf("en-pl", [
    ["The Lessee pays the rent.", RENT],
    ["The Agreement expires at the end of the year.", EXPIRY],
    ["The secret stays.", "Tajemnica zostaje.", { client: "B" }],
  ]);
  return { ...made, reference: path };
}

test("a reference's match is never exact or sure, says where it is from, and stands below an own one", async () => {
  const { json, reference, served } = await commandLineWithReference();
  for (const flags of [[], ["--no-repair"], ["--no-repair", "--measure", "words"]]) {
    expect(await json(["suggest", EXPIRY, "--reference", reference, ...flags])).toMatchObject({
      target: "The Agreement expires at the end of the year.",
      kind: "fuzzy",
      score: 0.95,
      example: { reference },
      warnings: [{ kind: "reference", message: expect.stringContaining(reference) }],
    });
  }
  expect(await json(["suggest", RENT, "--reference", reference])).toMatchObject({
    target: "The Tenant pays the rent.",
    kind: "exact",
    alternatives: [{ target: "The Lessee pays the rent.", reference }],
  });
  expect(await served(EXPIRY, "--reference", reference)).toBeNull();
});

test("concordance shows a reference's units last, and no other client's", async () => {
  const { json, reference } = await commandLineWithReference();
  const hits = await json(["search", "czynsz", "--reference", reference]);
  expect(hits.map((hit) => hit.reference)).toEqual([undefined, reference]);
  expect(await json(["search", "secret", "--reference", reference, "--client", "A"])).toEqual([]);
});

test("a reference is not written to, even where its index must be made anew", async () => {
  const { path, reference } = await commandLineWithReference();
  const before = readFileSync(reference);
  const { score } = await withMemory(path, { reference: [reference], generic: true }, (memory) =>
    memory.suggest(EXPIRY),
  );
  expect([score, readFileSync(reference).equals(before)]).toEqual([0.95, true]);
});

test("a missing reference, one of other languages and the memory itself are refused", async () => {
  const { run, at, path } = await commandLineWithReference();
  const refusal = async (reference) => (await run(["suggest", RENT, "--reference", reference])).err;
  expect(await refusal(at("none.precedent"))).toContain("no reference memory");
  expect(await refusal((await memoryOf("de-en", [])).path)).toContain("holds de and en");
  expect(await refusal(path)).toContain("the memory itself");
});
