import { expect, test } from "vitest";
import { ENGLISH } from "../../src/messages/en/index.ts";
import { mapTexts, message, pageWording, verbatim } from "../../src/messages/index.ts";
import { POLISH } from "../../src/messages/pl/index.ts";
import { fill, PLACEHOLDER } from "../../src/messages/template.ts";

const namesIn = (template) => [...new Set([...template.matchAll(PLACEHOLDER)].map(([, name]) => name))].sort();

test("each Polish entry has the arguments of the English one", () => {
  const names = (catalogue) => Object.fromEntries(Object.entries(catalogue).map(([code, t]) => [code, namesIn(t)]));
  expect(names(POLISH)).toEqual(names(ENGLISH));
});

test("a wording for the page uses only its message's arguments", () => {
  const strange = Object.keys(ENGLISH)
    .filter((code) => code.endsWith(".page"))
    .filter((code) => namesIn(ENGLISH[code]).some((name) => !namesIn(ENGLISH[code.slice(0, -5)]).includes(name)));
  expect(strange).toEqual([]);
});

test("a message inside another is worded in the same language, and a user's braces stay text", () => {
  const problem = message("problem.skipped", { reason: verbatim("{file}") });
  const said = message("problem.at-place", { file: "a.tsv", place: message("place.row", { number: 3 }), problem });
  expect(said.message).toBe("a.tsv, row 3: skipped: {file}");
  expect(pageWording(said, POLISH, "pl")).toBe("a.tsv, wiersz 3: pominięto: {file}");
  expect(mapTexts(said, (text) => text.toUpperCase()).message).toBe("A.TSV, row 3: skipped: {FILE}");
});

test("a word agrees with its number", () => {
  const worded = (template, language) => [1, 2, 5, 22].map((count) => fill(template, language, () => `${count}`));
  expect(worded("{n} {n|unit|units}", "en")).toEqual(["1 unit", "2 units", "5 units", "22 units"]);
  expect(worded("{n|plik|pliki|plików}", "pl")).toEqual(["plik", "pliki", "plików", "pliki"]);
});
