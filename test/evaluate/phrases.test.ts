import { expect, test } from "vitest";
import { parsePhraseReference } from "../../src/evaluate/dataset/phrase-reference.ts";
import { scorePair } from "../../src/evaluate/phrases/score.ts";
import { scratch } from "../support/files.ts";
import { analyzerOf, memoryOf, needDictionaries, precedent } from "../support/memory.ts";

/** Phrases are given by their text. */
function lineOf(source, target, ...phrases) {
  const offsets = (text, phrase) =>
    phrase ? [text.indexOf(phrase), text.indexOf(phrase) + phrase.length] : [null, null];
  return JSON.stringify({
    source,
    target,
    phrases: phrases.map(([a, b]) => [...offsets(source, a), ...offsets(target, b)]),
  });
}

test("offsets count characters, and a phrase may have no partner", () => {
  const text = '\r\n{"source":"😀 fee","target":"díj ma","phrases":[[2,5,0,3],[null,null,4,6]]}\r\n';
  expect(parsePhraseReference(text, "p.jsonl")).toEqual([
    {
      source: "😀 fee",
      target: "díj ma",
      phrases: [{ source: { start: 3, end: 6 }, target: { start: 0, end: 3 } }],
      unpaired: { source: [], target: [{ start: 4, end: 6 }] },
    },
  ]);
});

test.each([
  ["fee\tdíj", "this is not JSON"],
  ["null", "a line must be"],
  ['{"source":"fee","target":"díj","phrases":[[0,3]]}', "a line must be"],
  ['{"source":"fee","target":"díj","phrases":[[0,3,0,4]]}', "0 to 4 is no stretch of the target, which has 3"],
  ['{"source":"fee","target":"díj","phrases":[[2,2,0,3]]}', "2 to 2 is no stretch of the source"],
  ['{"source":"fee","target":"díj ma","phrases":[[0,3,5,6]]}', "5 to 6 starts inside a word of the target"],
  ['{"source":"fee","target":"díj","phrases":[["0",3,0,3]]}', '"0" to 3: offsets must be numbers'],
])("the line %s is refused with its place", (line, message) => {
  expect(() => parsePhraseReference(`\n${line}`, "p.jsonl")).toThrow(`p.jsonl, line 2: ${message}`);
});

test("each part is counted as by hand", async () => {
  const sentence = "The tenant has signed a new contract in the office.";
  const same = (phrase) => [phrase, phrase];
  const [pair] = parsePhraseReference(lineOf(sentence, sentence, same("The tenant"), same("contract")), "p.jsonl");
  const analyzer = (await analyzerOf("en")).withCache();
  const align = ({ source }) => source.items.map((_, at) => ({ source: at, target: at, probability: 1 }));
  // The chunker finds "tenant", which is right; "new contract", which overlaps; and "office".
  const chunked = { found: 3, wanted: 2, right: 1, overlapping: 2 };
  expect(scorePair(pair, { source: analyzer, target: analyzer, align }).counts).toEqual({
    sourceChunker: chunked,
    targetChunker: chunked,
    aligner: chunked,
    alignerAlone: { found: 2, wanted: 2, right: 2, overlapping: 2 },
  });
});

const REFERENCE = [
  lineOf("Najemca płaci czynsz.", "The tenant pays the rent.", ["Najemca", "The tenant"], ["czynsz", "the rent"]),
  lineOf(
    "Najemca podpisał umowę.",
    "The tenant has signed the contract.",
    ["Najemca", "The tenant"],
    ["umowę", "the contract"],
  ),
  lineOf(
    "Umowa określiła czynsz.",
    "The contract has set the rent.",
    ["Umowa", "The contract"],
    ["czynsz", "The contract"],
  ),
].join("\n");

test("the command trains on the reference's sentences, and lists the sentence that it gets wrong", async (context) => {
  await needDictionaries(context, "pl");
  const call = ["evaluate", "phrases", scratch({ "p.jsonl": REFERENCE })("p.jsonl"), "--from", "pl", "--to", "en"];
  const { parts, worst } = JSON.parse((await precedent([...call, "--json"])).out);
  expect(parts.sourceChunker).toMatchObject({ precision: { value: 100 }, recall: { value: 100 } });
  expect(parts.aligner).toMatchObject({ found: 6, wanted: 6, right: 5 });
  expect(worst).toMatchObject([
    { source: "Umowa określiła czynsz.", wrong: ["czynsz = rent"], missed: ["czynsz = contract"] },
  ]);
  expect((await precedent(call)).out).toMatch(/Aligner, on the chunkers' phrases +6 +6 +83\.3%/);
});

test("no languages, no chunker and an empty memory are clear errors", async () => {
  const call = ["evaluate", "phrases", scratch({ "p.jsonl": REFERENCE.split("\n")[0] })("p.jsonl")];
  const refusal = (code, message) => ({ code, out: "", err: expect.stringContaining(message) });
  expect(await precedent(call)).toEqual(refusal(2, "--from and --to"));
  expect(await precedent([...call, "--from", "de", "--to", "en"])).toEqual(
    refusal(1, "German has no noun phrase chunker"),
  );
  expect(await precedent([...call, "--memory", (await memoryOf("pl-en", [])).path])).toEqual(refusal(1, "is empty"));
});
