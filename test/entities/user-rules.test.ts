import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parseRuleFile } from "../../src/entities/rule-file.ts";
import { Analyzer, loadLanguage } from "../../src/index.ts";
import { scratch } from "../support/files.ts";
import { analyzerOf, memoryOf } from "../support/memory.ts";

const PAPER = fileURLToPath(new URL("../../examples/rules/company-forms.rules", import.meta.url));
const withRules = async (text) => Analyzer.load(await loadLanguage("pl"), "en", [parseRuleFile(text, "my.rules")]);

test("the paper's rule works as it is printed, on any alphabet", async () => {
  const memory = await memoryOf(
    "pl-en",
    [["Sprzedawcą jest Alfa Sp. z o.o. z Polski.", "The seller is Alfa Ltd. of Poland."]],
    { rules: [PAPER] },
  );
  expect(await memory.suggest("Sprzedawcą jest Żółw Sp. z o.o. z Polski.")).toMatchObject({
    target: "The seller is Żółw Ltd. of Poland.",
    warnings: [],
  });
  expect((await memory.suggest("Łoś Sp. z o.o.")).target).toBe("Łoś Ltd.");
});

test("without that rule, a registered name is kept", async () => {
  const memory = await memoryOf("pl-en", []);
  expect((await memory.suggest("Łoś Sp. z o.o.")).target).toBe("Łoś Sp. z o.o.");
});

test("a user's rule goes before the shipped ones, and may reorder its groups", async () => {
  const polish = await withRules("Direction: pl to en\nMatch: FV <\\d+>/<\\d{4}>\nAction: replace(invoice \\2-\\1)");
  const [invoice] = polish.entities("Zapłacono FV 12/2020.");
  expect((await analyzerOf("en")).write(invoice, polish)).toBe("invoice 2020-12");
});

test("a pattern that would backtrack for ever is run to its end", async () => {
  const polish = await withRules("Direction: pl to en\nMatch: <(a+)+>b\nAction: replace(\\1)");
  expect(polish.entities("a".repeat(5000))).toEqual([]);
});

test.each([
  ["Match: a\nAction: replace(b)", "line 1: this rule has no Direction"],
  ["Direction: pl to en\nMatch: a", "line 2: this Match has no Action"],
  ["Direction: pl to en\nMatch: <a\nAction: replace(b)", "line 2"],
  ["Direction: pl to en\nMatch: a\nAction: replace(\\2)", "no such <group>"],
  ["Direction: pl to en\nMatch: a\nAction: erase", "line 3: an Action is"],
  ["Define: a = {a}\nDirection: pl to en\nMatch: {a}\nAction: entity(x)", "in a circle"],
  ["hello", "line 1: expected"],
])("a faulty rule file names its line: %j", async (text, message) => {
  await expect(withRules(text)).rejects.toThrow(message);
});

test("rules for other languages are refused rather than ignored", async () => {
  const path = scratch({ "my.rules": "Direction: German to French\nMatch: a\nAction: replace(b)" })("my.rules");
  await expect(memoryOf("pl-en", [], { rules: [path] })).rejects.toThrow("between Polish and English");
});
