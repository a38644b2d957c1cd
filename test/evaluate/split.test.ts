import { expect, test } from "vitest";
import { parallelOfMemory, readParallel } from "../../src/evaluate/dataset/parallel-corpus.ts";
import { withScratchMemory } from "../../src/evaluate/dataset/scratch-memory.ts";
import { outsideFold, splitIntoFolds, unitsOf } from "../../src/evaluate/dataset/split.ts";
import { scratch } from "../support/files.ts";
import { memoryOf, unit } from "../support/memory.ts";

const languages = { from: "de", to: "fr" };
const word = (number) => [...String(number)].map((digit) => "abcdefghij"[digit]).join("");
const sentence = (number) => [1, 2, 3, 4, 5].map((at) => word(10 * number + at)).join(" ");
const documentOf = (name, first, size = 10) =>
  Array.from({ length: size }, (_, at) => unit(sentence(first + at), `t ${first + at}`, { document: name }));
const corpusOf = (units) => ({ name: "c.tsv", languages, units, problems: [] });
const twelve = Array.from({ length: 12 }, (_, at) => documentOf(`d${at}`, 100 * at)).flat();
const namesIn = (fold) => fold.flat().map(({ name }) => name);

test("every unit is in one fold, with the rest of its document and its versions", () => {
  const units = [unit("OK", "Oui", { document: "short" }), ...twelve, ...documentOf("d3, revised", 300, 11)];
  for (let seed = 0; seed < 10; seed++) {
    const split = splitIntoFolds(corpusOf(units), { folds: 4, seed });
    const names = split.folds.map(namesIn);
    expect(split.by).toBe("document");
    expect(names.flat()).toHaveLength(14);
    expect(names.find((fold) => fold.includes("d3"))).toContain("d3, revised");
    expect(unitsOf(split.folds[1]).length + unitsOf(outsideFold(split, 1)).length).toBe(units.length);
  }
});

test("the seed fixes the split, and a sample keeps whole documents", () => {
  const names = (seed) => splitIntoFolds(corpusOf(twelve), { folds: 3, seed, units: 65 }).folds.map(namesIn);
  expect(names(1)).toEqual(names(1));
  expect(names(1)).not.toEqual(names(2));
  expect(names(1).map((fold) => fold.length)).toEqual([2, 2, 2]);
});

test("with no documents named, it splits by file, or with too few of those by sentence", () => {
  const inFiles = twelve.map(({ document, ...rest }) => ({ ...rest, origin: document }));
  expect(splitIntoFolds(corpusOf(inFiles), { folds: 10, seed: 1 }).by).toBe("file");
  expect(splitIntoFolds(corpusOf(inFiles.slice(0, 20)), { folds: 10, seed: 1 }).by).toBe("sentence");
});

test("too few documents and an empty memory are clear errors", async () => {
  const split = (units, options) => () => splitIntoFolds(corpusOf(units), { folds: 10, seed: 1, ...options });
  expect(split(twelve.slice(0, 30))).toThrow("c.tsv has 3 documents: too few for 10 folds");
  expect(split(twelve, { units: 30 })).toThrow("a sample of 30 units holds too few whole documents");
  await expect(parallelOfMemory(await memoryOf("de-fr", []))).rejects.toThrow("m.precedent is empty");
});

test("a corpus keeps its repeats, and a scratch memory serves it", async () => {
  const path = scratch({ "a.tsv": "Der Vertrag endet.\tLe contrat prend fin.\tone\n".repeat(2) });
  const { units } = await readParallel([path("a.tsv")], languages);
  expect(units.map(({ document }) => document)).toEqual(["one", "one"]);
  const draft = await withScratchMemory(units, languages, (memory) => memory.suggest("Der Vertrag endet."));
  expect(draft).toMatchObject({ kind: "exact", target: "Le contrat prend fin." });
});
