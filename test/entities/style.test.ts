import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { RuleTester } from "../../src/index.ts";
import { scratch } from "../support/files.ts";
import { memoryOf, precedent } from "../support/memory.ts";

const HOUSE = fileURLToPath(new URL("../../examples/rules/house.style", import.meta.url));
const styleFile = (text) => scratch({ "my.style": text })("my.style");

async function written(pair, style, text) {
  const [from, to] = pair.split("-");
  const tester = await RuleTester.open({ from, to, style: styleFile(style) });
  return tester.entities(text)[0].translation?.replaceAll("\u00a0", " ");
}

test.each([
  ["pl-en", "section = §", "§ 9 ust. 2", "§ 9(2)"],
  ["pl-en", "Section = clause  # as in our templates", "§ 9 ust. 2", "Clause 9(2)"],
  ["pl-en", "section = Clause", "art. 9", "Article 9"],
  ["pl-en", "dates = American", "5 marca 2021 r.", "March 5, 2021"],
  ["pl-en", "dates = American", "marzec 2021 r.", "March 2021"],
  ["pl-en", "dates = British", "5 marca 2021 r.", "5 March 2021"],
  ["pl-en", "currency = sign", "1 500 euro", "€1,500"],
  ["pl-en", "currency = sign", "1 500 CHF", "CHF 1,500"],
  ["pl-en", "currency place = after", "2 mln zł", "2 million PLN"],
  ["pl-en", "currency = sign\ncurrency place = after", "20 euro", "20 €"],
  ["pl-en", "thousands = space", "1.500,50 zł", "PLN 1 500.50"],
  ["en-pl", "currency = code\nthousands = full stop", "PLN 1,500.50", "1.500,50 PLN"],
  ["en-pl", "[English]\ncurrency = code", "PLN 15", "15 zł"],
  ["en-hu", "currency = code", "HUF 15", "15 HUF"],
  ["en-de", "currency = sign", "EUR 15", "15 €"],
  ["en-fr", "currency = sign", "EUR 15", "15 €"],
  ["en-pl", "dates = American", "05/06/2019", "6 maja 2019 r."],
  ["en-pl", "dates = British", "05/06/2019", "5 czerwca 2019 r."],
  ["en-pl", "dates = British", "05/13/2019", "13 maja 2019 r."],
])("%s with %j: %s", async (pair, style, text, expected) => {
  expect(await written(pair, style, text)).toBe(expected);
});

test("a style writes what has no example, and a repaired entity keeps the style of its example", async () => {
  const rows = [["Umowę zawarto 5 marca 2021 r. na rok.", "It was made on 5 March 2021 for a year."]];
  const memory = await memoryOf("pl-en", rows, { style: HOUSE });
  expect((await memory.suggest("7 maja 2022 r.")).target).toBe("May 7, 2022");
  expect((await memory.suggest("Umowę zawarto 7 maja 2022 r. na rok.")).target).toBe(
    "It was made on 7 May 2022 for a year.",
  );
});

test("a user's rule file may offer a choice of its own", async () => {
  const at = scratch({
    "my.rules":
      "Choice: annex = Annex | Schedule\nDirection: any to English\nMatch: provision\nAction: write(Schedule {annex})\nStyle: annex = Schedule",
    "my.style": "annex = schedule",
  });
  const options = { from: "pl", to: "en", rules: [at("my.rules")] };
  const translation = async (more) =>
    (await RuleTester.open({ ...options, ...more })).entities("załącznik 2")[0].translation;
  expect([await translation(), await translation({ style: at("my.style") })]).toEqual(["Annex 2", "Schedule 2"]);
});

test.each([
  ["\ndates = French", 'line 2: "dates" cannot be "French"; the choices are British, American'],
  ["date = British", /line 1: there is no setting "date".*thousands, dates, section/],
  ["[Polish]\ndates = British", 'line 2: there is no setting "dates" for Polish'],
  ["[Englsh]\ndates = British", 'line 1: "Englsh" is no language'],
  ["British", "line 1: write a setting as"],
  ["[Hungarian]\ncurrency = code", "it sets nothing for Polish or English"],
])("a faulty style names its line and the choices: %j", async (text, message) => {
  await expect(memoryOf("pl-en", [], { style: styleFile(text) })).rejects.toThrow(message);
});

test.each(["mine", "import", "suggest", "translate", "rules test"])("%s takes a style", async (command) => {
  expect((await precedent([...command.split(" "), "--help"])).out).toContain("--style <file>");
});
