import { expect, test } from "vitest";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { loadLanguage } from "../../src/language/index.ts";
import { Grammar } from "../../src/mine/filter/grammar.ts";
import { Layout } from "../../src/mine/filter/layout.ts";
import { gistOf, isShortHeading, kindOf } from "../../src/mine/filter/stands-alone.ts";
import { buildCorpus } from "../../src/mine/indexing/corpus.ts";

const polish = await loadLanguage("pl");
const grammar = new Grammar(polish);
const widespread = { families: 20, leadsProse: true, nearsProse: true };

test("a word and its letter-spaced form are one item", async () => {
  const analyzer = await Analyzer.load(polish);
  const gist = (text) => gistOf(text, analyzer);
  expect(["U Z A S A D N I E N I E", "U z a s a d n i e n i e :"].map(gist)).toEqual(
    Array(2).fill(gist("UZASADNIENIE")),
  );
  expect(gist("W Y R O K")).not.toBe(gist("U S T A W A"));
});

test.each([
  ["1 otrzymuje brzmienie:", undefined],
  ["2 i 3 otrzymują następujące brzmienie:", undefined],
  ["1 pkt 4 stosuje się odpowiednio.", undefined],
  ["27 kwietnia 2001 r. – Prawo ochrony środowiska stosuje się odpowiednio do tych spraw.", undefined],
  ["14 marca 2013 r. powód wniósł pozew o zapłatę należnego mu wynagrodzenia.", "sentence"],
])("%s, which opens with a figure, is listed as %s", (text, kind) => {
  expect(kindOf(text, widespread, grammar)).toBe(kind);
});

test.each([
  ["Jeżeli", false],
  ["Jeżeli:", false],
  ["Jeśli", false],
  ["Oraz", false],
  ["Uzasadnienie", true],
  ["Protokolant:", true],
])("whether a lone %s is a heading: %s", (text, isHeading) => {
  expect(isShortHeading(text, widespread, grammar)).toBe(isHeading);
});

test("a sentence's first word on a line of its own is no heading", () => {
  const prose = "opłaty za wydanie zezwolenia ustala minister w drodze rozporządzenia.";
  const corpus = buildCorpus([["Wysokość", prose, "Koszty", `Wszystkie ${prose}`, "USTAWA", `o tym, że ${prose}`]]);
  const layout = new Layout(corpus);
  const isHeading = (text) =>
    isShortHeading(text, { ...layout.surroundingsOf(corpus.texts.indexOf(text)), families: 20 }, grammar);
  expect(["Wysokość", "Koszty", "USTAWA"].map(isHeading)).toEqual([false, true, true]);
});
