import fc from "fast-check";
import { expect, test } from "vitest";
import { wholeSentence } from "../../src/mine/indexing/corpus.ts";
import { EditDistance } from "../../src/mine/indexing/fuzzy-matches.ts";
import { Heap } from "../../src/mine/structures/heap.ts";
import { SequenceTable } from "../../src/mine/structures/interning.ts";
import { StringTable } from "../../src/util/string-table.ts";
import { contextOf, plainDistance, plainScore, relatedTexts } from "./support.ts";

const sentencesOf = ({ corpus }) =>
  Array.from({ length: corpus.sentences.count }, (_, at) => [...corpus.sentences.at(at)]);

test("the bit-parallel distance equals the full table, across blocks", () => {
  const words = fc.array(fc.nat(3), { minLength: 1, maxLength: 100, size: "max" });
  const distance = new EditDistance(3);
  fc.assert(
    fc.property(words, words, (a, b) => {
      distance.setQuery(Int32Array.from(a));
      expect(distance.to(Int32Array.from(b), 0, b.length)).toBe(plainDistance(a, b));
    }),
  );
});

test("the match index finds what a scan finds, also for words that no document has", () => {
  let found = 0;
  fc.assert(
    fc.property(relatedTexts, ([query, ...texts]) => {
      const mining = contextOf([texts]);
      const words = mining.corpus.encode(`${query} unheard`);
      const { sentences, scores } = mining.matches.find(words);
      const scan = sentencesOf(mining).map((sentence, at) => [at, Math.fround(plainScore(words, sentence))]);
      expect(new Map([...sentences].map((sentence, at) => [sentence, scores[at]]))).toEqual(
        new Map(scan.filter(([, score]) => score > 0)),
      );
      found += sentences.length;
    }),
  );
  expect(found).toBeGreaterThan(50);
});

test("the best matches equal their definition after adding and taking back", () => {
  fc.assert(
    fc.property(relatedTexts, ([remembered, ...texts]) => {
      const mining = contextOf([texts], [remembered]);
      const sentences = sentencesOf(mining);
      fc.pre(sentences.length >= 3);
      const [kept, takenBack] = [0, 1].map((at) => mining.matchesOf(wholeSentence(mining.corpus, at)));
      mining.best.add(takenBack);
      mining.best.add(kept);
      mining.best.remove(takenBack);
      const owned = [[...mining.corpus.encode(remembered)], sentences[0]];
      sentences.forEach((sentence, at) => {
        expect(mining.best.scoreOf(at)).toBeCloseTo(Math.max(...owned.map((text) => plainScore(text, sentence))), 4);
      });
    }),
  );
});

test("the sentence table numbers sequences as a Map would, while it grows", () => {
  const table = new SequenceTable();
  const plain = new Map();
  for (const words of fc.sample(fc.array(fc.nat(9), { minLength: 1, maxLength: 5 }), 6000)) {
    if (!plain.has(words.join())) plain.set(words.join(), plain.size);
    expect(table.add(words)).toBe(plain.get(words.join()));
  }
  expect(plain.size).toBeGreaterThan(1024);
  expect(table.find([10])).toBe(-1);
});

test("the string table numbers parts of texts as a Map would, while it grows", () => {
  const table = new StringTable();
  const plain = new Map();
  for (const word of fc.sample(fc.string({ unit: fc.constantFrom(..."abcłó𝐀"), maxLength: 7 }), {
    numRuns: 6000,
    seed: 1,
  })) {
    if (!plain.has(word)) plain.set(word, plain.size);
    expect(table.add(`a${word}b`, 1, word.length + 1)).toBe(plain.get(word));
  }
  expect(table.strings).toEqual([...plain.keys()]);
  expect(plain.size).toBeGreaterThan(1024);
  expect(table.find("x")).toBe(-1);
});

test("the heap gives the order of a stable sort", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { maxLength: 60, size: "max" }), (priorities) => {
      const heap = new Heap(priorities.length);
      for (const [entry, priority] of priorities.entries()) heap.push(entry, priority);
      expect(priorities.map(() => heap.pop())).toEqual(
        [...priorities.keys()].sort((a, b) => priorities[b] - priorities[a]),
      );
    }),
  );
});
