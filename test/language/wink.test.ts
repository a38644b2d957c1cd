import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Wink } from "../../src/language/en/wink.ts";

const require = createRequire(import.meta.url);
const { its, readDoc } = require("wink-nlp")(require("wink-eng-lite-web-model"), ["pos"]);
const WORDS: string[] =
  require("wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json").features.lexeme.list.filter(
    (word: string) => !/\s|\^oov/.test(word),
  );
const wink = new Wink();

function expectAsReadDoc(words: readonly string[]): void {
  const tokens = readDoc(words.join(" ")).tokens();
  const [values, lemmas, classes] = [its.value, its.lemma, its.pos].map((property) => tokens.out(property));
  const expected = values.map((value: string, at: number) => `${value} ${lemmas[at].toLowerCase()} ${classes[at]}`);
  const parts = words.flatMap((word) => wink.partsOf(word));
  const found = wink.tag(parts).map((tag, at) => {
    const { lemma, wordClass } = wink.readingOf(parts[at]!, tag);
    return `${parts[at]!.value} ${lemma} ${wordClass}`;
  });
  if (found.join("\n") !== expected.join("\n")) expect(found).toEqual(expected);
}

test("every word of the model is read as wink-nlp reads it", () => {
  for (let at = 0; at < WORDS.length; at += 50) expectAsReadDoc(WORDS.slice(at, at + 50));
  expect(WORDS.filter((word) => !wink.has(word))).toEqual([]);
  expect(["", "Xyzzy", "żółć", '","'].some((word) => wink.has(word))).toBe(false);
});

test("sentences, and their words alone, are tagged as wink-nlp tags them", () => {
  const prose = readFileSync(new URL("../../docs/architecture.md", import.meta.url), "utf8");
  const lines = prose.split("\n").map((line) => line.match(/[\p{L}']+|[.,;:()]/gu) ?? []);
  for (const words of lines.filter(({ length }) => length > 0)) expectAsReadDoc(words);
  for (const word of new Set(lines.flat())) expectAsReadDoc([word]);
  expect(lines.flat().length).toBeGreaterThan(1000);
});

test("words that the model lacks, or cuts further, are read as wink-nlp reads them", () => {
  const listed = fc.constantFrom(...WORDS.filter((word, at) => at % 40 === 0 && /^[a-z']+$/i.test(word)));
  const word = fc.oneof(
    listed,
    listed.map((one) => one.toUpperCase()),
    fc
      .tuple(fc.constantFrom("", "Ł", "anti", "É", "Mc"), listed, fc.constantFrom("", "ing", "ź", "s"))
      .map((all) => all.join("")),
    fc.constantFrom("the", "to", "shall", "2", ",", "'s", "Colour", "dont", "Łódź"),
  );
  fc.assert(fc.property(fc.array(word, { minLength: 1 }), expectAsReadDoc), { numRuns: 500 });
});
