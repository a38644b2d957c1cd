import fc from "fast-check";
import { expect, test } from "vitest";
import { EditDistance } from "../../src/mine/corpus/distance.ts";
import { sampleOf } from "../../src/mine/corpus/sample.ts";
import { SentenceTable } from "../../src/mine/corpus/sentence-table.ts";
import { Heap } from "../../src/mine/coverage/heap.ts";
import { wholeSentence } from "../../src/mine/strategy.ts";
import { groundOf, plainDistance, plainSaving, plainScore, relatedTexts } from "./support.ts";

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
      const ground = groundOf([texts]);
      const words = ground.corpus.encode(`${query} unheard`);
      const { sentences, scores } = ground.matches.find(words);
      const scan = sentencesOf(ground).map((sentence, at) => [at, Math.fround(plainScore(words, sentence))]);
      expect(new Map([...sentences].map((sentence, at) => [sentence, scores[at]]))).toEqual(
        new Map(scan.filter(([, score]) => score > 0)),
      );
      found += sentences.length;
    }),
  );
  expect(found).toBeGreaterThan(50);
});

test("savings equal their definition after adding, taking back and previewing", () => {
  fc.assert(
    fc.property(relatedTexts, ([remembered, ...texts]) => {
      const ground = groundOf([texts], [remembered]);
      const sentences = sentencesOf(ground);
      fc.pre(sentences.length >= 3);
      const [kept, takenBack, previewed] = [0, 1, 2].map((at) => ground.reachOf(wholeSentence(ground.corpus, at)));
      ground.savings.add(takenBack);
      ground.savings.add(kept);
      ground.savings.remove(takenBack);
      const more = new Map();
      ground.savings.preview(previewed, sampleOf(ground.corpus).weights, (sentence, words) =>
        more.set(sentence, words),
      );
      const owned = [[...ground.corpus.encode(remembered)], sentences[0]];
      sentences.forEach((sentence, at) => {
        const saved = ground.savings.savedIn(at);
        expect(saved).toBeCloseTo(plainSaving(sentence, owned), 4);
        expect(saved + (more.get(at) ?? 0)).toBeCloseTo(plainSaving(sentence, [...owned, sentences[2]]), 4);
      });
    }),
  );
});

test("the sentence table numbers sequences as a Map would, while it grows", () => {
  const table = new SentenceTable();
  const plain = new Map();
  for (const words of fc.sample(fc.array(fc.nat(9), { minLength: 1, maxLength: 5 }), 6000)) {
    if (!plain.has(words.join())) plain.set(words.join(), plain.size);
    expect(table.add(words)).toBe(plain.get(words.join()));
  }
  expect(plain.size).toBeGreaterThan(1024);
  expect(table.find([10])).toBe(-1);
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
