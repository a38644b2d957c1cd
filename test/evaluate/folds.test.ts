import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { symbolsOf } from "../../src/align/phrases/symbols.ts";
import { heldOut, sampleOf } from "../../src/evaluate/dataset/split.ts";
import { crossValidate } from "../../src/evaluate/folds/index.ts";
import { linksWithin, ReferencePhrases } from "../../src/evaluate/folds/reference-phrases.ts";
import { draftInStages } from "../../src/evaluate/folds/stages.ts";
import { serverEngine } from "../support/chat-server.ts";
import { scratch } from "../support/files.ts";
import { analyzerOf, memoryOf, precedent, unit } from "../support/memory.ts";

const languages = { from: "de", to: "fr" };
const corpusOf = (rows) => ({
  name: "c.tsv",
  languages,
  units: rows.map(([source, target, document]) => unit(source, target, { document })),
  problems: [],
});
const word = (stem, number) => stem + "bcdfghjklm"[number].repeat(3);
const fee = (days) => [`Die Miete ist binnen ${days} Tagen fällig.`, `Le loyer est dû sous ${days} jours.`];
const own = (number) =>
  ["a", "o"].map((side) => ["k", "l", "m", "n", "p"].map((stem) => word(stem + side, number)).join(" "));
// Each document has a whole match (2 words), a match with another figure (7), and words that no other has (5).
const ROWS = [0, 1, 2, 3].flatMap((at) =>
  [["Allgemeine Bestimmungen", "Dispositions générales"], fee(10 + at), own(at)].map((pair) => [...pair, `d${at}`]),
);
const tsv = (rows) => rows.map((row) => `${row.join("\t")}\n`).join("");
const FLAGS = ["--from", "de", "--to", "fr", "--folds", "2"];

test("the stages score as worked by hand, and nothing of a fold's own documents helps it", async () => {
  const { corpus, all, withMatch, byMatch, byCoherence, documents } = await crossValidate(corpusOf(ROWS), { folds: 4 });
  expect(corpus).toEqual({ by: "document", documents: 4, units: 12, wholeMatches: 4, withoutWords: 0 });
  expect(all).toMatchObject({ segments: 8, words: 48 });
  expect(all.stages.classic.wordEdits.value).toBeCloseTo((100 * 6) / 12);
  for (const stage of ["entities", "words", "tiling"]) {
    expect(all.stages[stage].wordEdits.value).toBeCloseTo((100 * 5) / 12);
    expect(all.stages[stage].fewerEdits.value).toBeCloseTo(100 / 6);
    expect(withMatch.stages[stage].bleu.value).toBeCloseTo(100);
  }
  expect(byMatch.map(({ name, segments }) => [name, segments])).toEqual([
    ["85-94", 4],
    ["no match", 4],
  ]);
  expect(byMatch[1].stages.tiling.suggested.value).toBe(0);
  // Of 12, 10, 8, 6, 4 and 2 n-grams, the memory holds 6, 4, 2, 1, 0 and 0.
  expect(documents[0].share).toBeCloseTo((6 / 12 + (2 * 4) / 10 + (3 * 2) / 8 + (4 * 1) / 6) / 21);
  expect(byCoherence.map(({ name }) => name)).toEqual(["10-19"]);
});

test("each stage adds its own kind of change", async () => {
  const memory = await memoryOf("de-fr", [
    ["Der Mieter zahlt binnen 10 Tagen.", "Le locataire paie sous 10 jours."],
    ["Mieter", "locataire"],
    ["Käufer", "acheteur"],
    ["Das Gericht entscheidet allein", "Le tribunal décide seul"],
  ]);
  const staged = async (text) =>
    (await draftInStages(text, memory.examples(), await memory.draftContext(), { min: 0.5, limit: 1 })).drafts;
  expect(await staged("Der Käufer zahlt binnen 30 Tagen.")).toMatchObject({
    classic: "Le locataire paie sous 10 jours.",
    entities: "Le locataire paie sous 30 jours.",
    words: expect.stringMatching(/acheteur paie sous 30 jours/i),
  });
  expect(await staged("Das Gericht entscheidet allein, wobei weitere Regeln hier nie gelten sollen")).toEqual({
    classic: null,
    entities: null,
    words: null,
    tiling: expect.stringContaining("Le tribunal décide seul"),
  });
});

test("a whole match is one of words, and a sample is seeded and keeps its order", () => {
  const family = [{ name: "d", units: [unit("ARTIKEL 1:", "x"), unit("Artikel 2", "x"), unit("* *", "x")] }];
  const tested = (keeps) => heldOut([family], [unit("Artikel 1", "y")], keeps);
  expect(tested()).toMatchObject({ segments: [{ source: "Artikel 2" }], wholeMatches: 1, withoutWords: 1 });
  expect(tested(true).segments).toHaveLength(2);
  const numbers = [...Array(50).keys()];
  expect(sampleOf(numbers, 5, 1)).toHaveLength(5);
  expect(sampleOf(numbers, 5, 1)).toEqual(sampleOf(numbers, 5, 1).toSorted((a, b) => a - b));
  expect(sampleOf(numbers, 5, 1)).not.toEqual(sampleOf(numbers, 5, 2));
});

test("reference phrases cut the links that cross them, and link their own words", async () => {
  const analyzer = await analyzerOf("de");
  const pair = { source: analyzer.analyze("aa bb cc dd"), target: analyzer.analyze("ww xx yy zz") };
  const phrases = [{ source: { start: 0, end: 5 }, target: { start: 6, end: 11 } }];
  const found = [
    [0, 2],
    [1, 0],
    [3, 1],
  ].map(([source, target]) => ({ source, target, probability: 0.5 }));
  expect(linksWithin(phrases, pair, found, () => false).map(Object.values)).toEqual([
    [0, 2, 1],
    [1, 3, 1],
    [3, 1, 0.5],
  ]);
});

test("a reference overrules the aligner in the phrases that drafts are made of", async () => {
  const [source, target] = ["alpha beta gamma delta", "alpha beta gamma delta"];
  const memory = await memoryOf("de-fr", [[source, target], ...source.split(" ").map((one) => [one, one])]);
  const crossed = [{ source: { start: 0, end: 10 }, target: { start: 11, end: 22 } }];
  const translation = ({ lexicon, source: analyzer }) => {
    const phrases = lexicon.phrases.phrasesAt(symbolsOf(analyzer.analyze("alpha beta").items, analyzer.language), 0);
    return phrases.find(({ end }) => end === 2).evidence().target;
  };
  expect(translation(await memory.draftContext())).toBe("alpha beta");
  const reference = new ReferencePhrases([{ source, target, phrases: crossed }]);
  expect(translation(await reference.contextOf(memory))).toBe("gamma delta");
});

test("the command judges a file or a memory, gives the same bytes twice, and leaves the memory as it was", async () => {
  const path = scratch({ "c.tsv": tsv(ROWS) });
  const run = (...words) => precedent(["evaluate", "folds", ...FLAGS, ...words]);
  const first = await run(path("c.tsv"), "--json", "--sample", "5");
  expect(JSON.parse(first.out)).toMatchObject({ all: { segments: 5 }, settings: { sample: 5, seed: 1 } });
  expect((await run(path("c.tsv"), "--json", "--sample", "5")).out).toBe(first.out);

  await precedent(["import", path("c.tsv"), "--from", "de", "--to", "fr", "--memory", path("m.precedent")]);
  const before = readFileSync(path("m.precedent"));
  const { out } = await run("--memory", path("m.precedent"), "--report", path("r.html"));
  expect(out).toMatch(/2 folds of 9 units in 4 documents[\s\S]*Entity repair[\s\S]*Does coherence predict/);
  expect(readFileSync(path("r.html"), "utf8")).toContain("<svg");
  expect(readFileSync(path("m.precedent")).equals(before)).toBe(true);
  expect(readdirSync(path()).sort()).toEqual(["c.tsv", "m.precedent", "r.html"]);
  expect(await run(path("c.tsv"), "--memory", path("m.precedent"))).toMatchObject({ code: 2 });
});

test("a phrase reference alone is judged by sentence, and the report says so", async () => {
  const lines = [10, 11, 12]
    .map(fee)
    .map(([source, target]) => JSON.stringify({ source, target, phrases: [[0, 9, 0, 8]] }));
  const path = scratch({ "p.jsonl": lines.join("\n"), "c.tsv": tsv(ROWS.filter((_, at) => at % 3 === 2)) });
  const run = (...words) => precedent(["evaluate", "folds", ...FLAGS, "--phrases", path("p.jsonl"), ...words]);
  expect((await run()).out.replace(/\s+/g, " ")).toMatch(/split is by sentence.*from the reference: 3/);
  expect(await run(path("c.tsv"))).toMatchObject({ code: 1, err: expect.stringContaining("none of the pairs") });
});

test("a corpus of whole matches alone is a clear error", async () => {
  const rows = ROWS.filter((_, at) => at % 3 === 0);
  await expect(crossValidate(corpusOf(rows), { folds: 2 })).rejects.toThrow("nothing is left to test in c.tsv");
});

test("a file that holds only clients' units asks for a client", async () => {
  const rows = ROWS.map((row) => [...row, "Acme"]);
  const path = scratch({ "c.tsv": tsv([["source", "target", "document", "client"], ...rows]) });
  const run = (...words) => precedent(["evaluate", "folds", path("c.tsv"), ...FLAGS, ...words]);
  expect(await run()).toMatchObject({ code: 1, err: expect.stringContaining("name one with --client") });
  expect((await run("--client", "Other")).err).toContain('no unit for the client "Other"');
  expect((await run("--client", "Acme")).code).toBe(0);
});

test("the engine is measured alone and steered, on a sample, and changes no other figure", async () => {
  const without = await crossValidate(corpusOf(ROWS), { folds: 4 });
  expect(without.engine).toBeUndefined();
  // It knows three of the five new words, and nothing of the fee.
  const server = await serverEngine("de-fr", (source) =>
    source.startsWith("Die")
      ? source.replace(/\p{L}+/gu, (word) => `x${word}`)
      : source.replace(/\b([klm])a/g, "$1o").replace(/\b([np])a/g, "$1u"),
  );
  const { engine, settings, ...rest } = await crossValidate(corpusOf(ROWS), { folds: 4 });
  expect({ ...rest, settings: without.settings }).toEqual(without);
  expect([settings.engine, engine]).toMatchObject(["test", { segments: 8, words: 48 }]);
  const { memory, alone, steered } = engine.systems;
  expect([memory, alone, steered].map(({ saved }) => Math.round(0.12 * saved.value))).toEqual([7, 3, 10]);
  expect(engine.gainOver.memory.value).toBeCloseTo(25);

  const file = scratch({ "c.tsv": tsv(ROWS) })("c.tsv");
  const report = async (...flags) => precedent(["evaluate", "folds", file, ...FLAGS, ...flags]);
  expect((await report("--engine-sample", "3")).out).toContain("What the engine saves (test, 3 segments)");
  expect((await report("--no-engine")).out).not.toMatch(/engine/i);
  server.close();
  const { out, err } = await report();
  expect([/engine/i.test(out), err.match(/goes on without the engine/g).length]).toEqual([false, 1]);
});
