import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { fromEnglish } from "../../src/messages/from-english.ts";
import { ADVICE } from "../../web/src/i18n/library/advice.ts";
import { ERRORS } from "../../web/src/i18n/library/errors.pl.ts";
import { errorIn, messageIn } from "../../web/src/i18n/library/index.ts";
import { PLACEHOLDER } from "../../web/src/i18n/library/phrasebook.ts";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

function filesIn(part) {
  const path = join(SOURCE, part);
  const all = statSync(path).isFile() ? [""] : readdirSync(path, { recursive: true });
  return all.map((name) => join(path, name)).filter((file) => file.endsWith(".ts"));
}

const stretchesOf = (text) => text.split(/[":;]/).map((part) => part.trim());

test("the errors that have other words are still the library's", () => {
  const source = filesIn("")
    .map((file) => readFileSync(file, "utf8"))
    .join("")
    .replaceAll("\\`", "`");
  const fixed = Object.keys({ ...ERRORS, ...ADVICE })
    .flatMap((key) => key.split(PLACEHOLDER).filter((_, at) => at % 2 === 0))
    .flatMap(stretchesOf);
  // The side of a unit is filled in.
  expect(fixed.filter((text) => !source.includes(text.replace(/^the (?:source|target) /, "")))).toEqual([]);
});

test("each phrase is reached, and keeps the words that it quotes", () => {
  for (const [key, wording] of Object.entries(ERRORS)) {
    const filled = (text, inner) => text.replace(/\{\*\w+\}/g, inner).replace(/\{#?(\w+)\}/g, "<$1>");
    expect(errorIn("pl", filled(key, "the file is a scan")).text).toBe(filled(wording, "plik jest skanem"));
    for (const quoted of key.match(/"\{\w+\}"/g) ?? []) expect(wording).toContain(`„${quoted.slice(1, -1)}”`);
  }
});

test.each([
  [
    'the source has "a: b; $&" for the example\'s "{b}": "x" became "y"',
    "w źródle jest „a: b; $&”, a w przykładzie „{b}”: „x” zmieniono na „y”",
  ],
  [
    '"5 zł" has become "EUR 5": the currency differs; "7" of "art. 7" is not in the source',
    "„5 zł” oddano jako „EUR 5”: waluta jest inna; w źródle nie występuje: „7” w „art. 7”",
  ],
  ['"może" allows, but "shall" obliges', "„może” zezwala, a „shall” zobowiązuje"],
])("a message made of others is reworded whole: %s", (message, text) => {
  expect(messageIn("pl", fromEnglish(message))).toEqual({ text, lang: "pl" });
  expect(messageIn("en", fromEnglish(message))).toEqual({ text: message, lang: "en" });
});

test("an unknown message stays in English, and says so", () => {
  expect(messageIn("pl", fromEnglish("it breaks off; so it does"))).toEqual({
    text: "it breaks off; so it does",
    lang: "en",
  });
  expect(errorIn("pl", "the code page 12 is unknown").lang).toBe("en");
});

test("no error shows an option of the command line", () => {
  const swapped = "a.tsv: its first column is English and its second Polish; import it with --from en --to pl";
  expect(errorIn("en", swapped).text).toMatch(/Polish; choose the direction en → pl, and add it again$/);
  expect(errorIn("pl", swapped).text).toContain("wybierz kierunek en → pl");
  const scan = "a--b.pdf: the file is a scan; name its language with --from";
  expect(errorIn("en", scan).text).toBe("a--b.pdf: the file is a scan");
  expect(errorIn("pl", scan).text).toBe("a--b.pdf: plik jest skanem");
});
