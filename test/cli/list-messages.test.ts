import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { writeWorklist } from "../../src/formats/worklist.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";

const CONTRACTS = fileURLToPath(new URL("../../examples/contracts", import.meta.url));

test("mine says why the targets are empty, unless no drafts were wanted", async () => {
  const at = await scratch();
  const mine = ["mine", CONTRACTS, "--from", "pl", "--to", "en", "--budget", "60", "--no-forecast", "--no-report"];
  expect((await precedent([...mine, "--out", at("a.tsv")])).out).toMatch(/targets are empty: no engine.*no --memory/);
  expect((await precedent([...mine, "--out", at("b.tsv"), "--no-drafts"])).out).not.toContain("empty");
});

test.each(["xlsx", "tsv", "xlf", "json"])("the empty items of a list in %s are not translated yet", async (ending) => {
  const at = await scratch();
  const items = Object.entries({ czynsz: "term", "Rejestr jest jawny.": "sentence" }).map(([source, kind]) => ({
    source,
    kind,
    words: 1,
    documents: 2,
    occurrences: 2,
    variants: [],
    standIns: [],
  }));
  const list = at(`list.${ending}`);
  await writeWorklist(list, { from: "pl", to: "en", items, settings: {}, forecast: { available: false, reason: "" } });
  const command = ["import", list, "--memory", at("m.precedent")];
  const { out, err } = await precedent(command);
  expect(out).toContain("2 units read: 0 added, 0 duplicates, 2 not translated yet\n");
  expect(err).not.toContain("empty");
  expect(JSON.parse((await precedent([...command, "--json"])).out)).toMatchObject({ skipped: 2, untranslated: 2 });
});
