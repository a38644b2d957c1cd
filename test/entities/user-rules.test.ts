import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parseRuleFile } from "../../src/entities/rule-file.ts";
import { Analyzer, loadLanguage } from "../../src/index.ts";
import { scratch } from "../support/files.ts";
import { analyzerOf, memoryOf } from "../support/memory.ts";

const PAPER = fileURLToPath(new URL("../../examples/rules/company-forms.rules", import.meta.url));
const DOCUMENTS = fileURLToPath(new URL("../../examples/rules/documents.rules", import.meta.url));
const ruleFile = (text) => scratch({ "my.rules": text })("my.rules");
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
  ["Direction: pl to en\nMatch: (?<=a)b\nAction: entity(x)", "line 2: a pattern cannot look ahead"],
  ["Direction: pl to en\nMatch: <a<b: c>>\nAction: replace(\\2)", "only outermost groups"],
  ["Direction: pl to en\nMatch: a\nAction: entity(x)\nStatus: ok", "line 4: a Status is one of"],
  ["Direction: en to pl\nMatch: date\nAction: write({month:dative})", 'has no column "dative"'],
  ["hello", "line 1: expected"],
])("a faulty rule file names its line: %j", async (text, message) => {
  await expect(withRules(text)).rejects.toThrow(message);
});

test("rules for other languages are refused rather than ignored", async () => {
  const path = scratch({ "my.rules": "Direction: German to French\nMatch: a\nAction: replace(b)" })("my.rules");
  await expect(memoryOf("pl-en", [], { rules: [path] })).rejects.toThrow("between Polish and English");
});

test("a user's own type, tables and templates work from English to Polish and back", async () => {
  const rows = [["We enclose invoice no. 3/2019.", "Załączamy fakturę nr 3/2019."]];
  const memory = await memoryOf("en-pl", rows, { rules: [DOCUMENTS] });
  expect(await memory.suggest("We enclose credit note no. 7/2020.")).toMatchObject({
    target: "Załączamy korektę nr 7/2020.",
    warnings: [],
  });
  expect((await memory.suggest("credit note no. 8")).target).toBe("korekta nr 8");
  const reverse = await memoryOf("pl-en", [], { rules: [DOCUMENTS] });
  expect((await reverse.suggest("faktury nr 8/2021")).target).toBe("invoice no. 8/2021");
});

test("a user's rows join a shipped table, and a user's template goes before the shipped way", async () => {
  const path = ruleFile(
    "Table: place in English\n  Munich = Munich\nTable: place in Polish\n  Munich = Monachium\n" +
      "Direction: English to Polish\nMatch: company\nAction: write(spółka {name})",
  );
  const memory = await memoryOf("en-pl", [], { rules: [path] });
  expect((await memory.suggest("Acme Ltd., Munich, Warsaw")).target).toBe("spółka Acme Ltd., Monachium, Warszawa");
});

test.each([
  ["<[A-Z]\\w+> (?:Sp\\. z o\\.o\\.|S\\.A\\.)", "an alternative"],
  ["<[A-Z]\\w+> <Sp\\. z o\\.o\\.|S\\.A\\.>", "a group that is not written"],
])("a frame that a rule translates like another is still a difference: %s, %s", async (match) => {
  const rows = [["Sprzedawcą jest Alfa Sp. z o.o. z Polski.", "The seller is Alfa Ltd. of Poland."]];
  const rules = [ruleFile(`Direction: pl to en\nMatch: ${match}\nAction: replace(\\1 Ltd.)`)];
  const memory = await memoryOf("pl-en", rows, { rules });
  expect((await memory.suggest("Sprzedawcą jest Beta Sp. z o.o. z Polski.")).warnings).toEqual([]);
  expect((await memory.suggest("Sprzedawcą jest Alfa S.A. z Polski.")).warnings).not.toEqual([]);
});

test("two groups of one name keep their own texts", async () => {
  const polish = await withRules("Direction: pl to en\nMatch: <month>-<month>\nAction: replace(\\1 to \\2)");
  expect((await analyzerOf("en")).write(polish.entities("maj-lipiec")[0], polish)).toBe("May to July");
});

test("a user's pattern finds every match of a long line, wherever it stands", async () => {
  const polish = await withRules("Direction: pl to en\nMatch: ^start|FV <\\d+>|end$\nAction: entity(mine)");
  const middle = Array.from({ length: 120 }, (_, at) => `FV ${at}`);
  const text = `start ${middle.map((one, at) => `${one} end start ${"x".repeat(at * 7)}`).join(" ")} end`;
  expect(polish.entities(text).map((entity) => entity.text)).toEqual(["start", ...middle, "end"]);
});
