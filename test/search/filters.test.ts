import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../src/compare/compare.ts";
import { wordScore } from "../../src/compare/edit-distance.ts";
import { neighbourKey } from "../../src/model/context.ts";
import { plainWords } from "../../src/model/words.ts";
import { CandidateQueue } from "../../src/search/candidates.ts";
import { sharedCounters } from "../../src/search/counters.ts";
import { EditCostBound } from "../../src/search/edit-cost.ts";
import { itemEncoder } from "../../src/search/encoding.ts";
import { areInterchangeable } from "../../src/search/interchangeable.ts";
import { wordsMeasure } from "../../src/search/measures.ts";
import { Overlap } from "../../src/search/overlap.ts";
import { Shard } from "../../src/search/shard.ts";
import { shardOf } from "../../src/search/shard-builder.ts";
import { commonSubsequence } from "../../src/search/subsequence.ts";
import { hashText } from "../../src/util/hash.ts";
import { analyzerOf } from "../support/memory.ts";

const token = fc.oneof(fc.integer({ min: 300, max: 305 }), fc.integer({ min: 300, max: 1500 }));
const tokens = fc.oneof(fc.array(token, { maxLength: 12 }), fc.array(token, { maxLength: 200, size: "max" }));
const encode = (list) => ({ tokens: list, traits: [], length: list.length });
const alone = (text) => shardOf([{ id: 1, ...text }]).texts;

function table(a, b, edge, cell) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => edge(j));
  for (const [i, ours] of a.entries()) {
    const next = [edge(i + 1)];
    for (const [j, theirs] of b.entries()) next.push(cell(ours === theirs, row[j], row[j + 1], next[j]));
    row = next;
  }
  return row.at(-1);
}
const edits = (a, b) => table(a, b, Number, (same, diagonal, up, left) => Math.min(diagonal + !same, up + 1, left + 1));
const inOrder = (a, b) =>
  table(
    a,
    b,
    () => 0,
    (same, diagonal, up, left) => Math.max(diagonal + same, up, left),
  );

function inAnyOrder(a, b) {
  const rest = [...b];
  return a.filter((one) => rest.includes(one) && rest.splice(rest.indexOf(one), 1)).length;
}

const texts = fc.sample(tokens, 700);
const shard = shardOf(texts.map((list, id) => ({ id, ...encode(list) })));
/** One of the texts, with some of its words changed or dropped. */
const nearText = fc
  .tuple(fc.constantFrom(...texts), fc.infiniteStream(fc.nat(9)), fc.nat(5))
  .map(([list, dice, rate]) => list.flatMap((one) => (dice.next().value >= rate ? one : one % 2 ? [] : one + 1)));

test("a stored shard reads back the same, and a memory's first shards are stored small", () => {
  const bits = fc.integer({ min: 0, max: 0xffff });
  const text = fc.record({ pairs: fc.array(fc.tuple(bits, bits)), length: fc.nat(400_000) });
  fc.assert(
    fc.property(fc.array(text), fc.boolean(), fc.constantFrom(1, 199_995, 2 ** 30), (some, hasTraits, firstId) => {
      const built = shardOf(
        some.map(({ pairs, length }, at) => ({
          id: firstId + at,
          tokens: pairs.map(([one]) => one),
          traits: hasTraits ? pairs.map(([, trait]) => trait) : [],
          length,
        })),
      );
      const read = new Shard(built.bytes);
      expect(read.size).toBe(some.length);
      expect(read.data).toMatchObject(built.data);
    }),
  );
  const later = shardOf(texts.map((list, at) => ({ id: 1_000_000 + at, ...encode(list) })));
  expect(shard.bytes.length).toBeLessThan(later.bytes.length / 4);
});

test("counting finds every text that shares enough words, and few that do not", () => {
  const counts = { wanted: 0, found: 0 };
  fc.assert(
    fc.property(nearText, fc.constantFrom(0.2, 0.5, 0.7, 1), (query, share) => {
      const wordsAt = (length) => Math.ceil(share * Math.max(length, query.length));
      const bounds = {
        shortest: share * query.length,
        longest: query.length / share,
        words: share * query.length,
        length: query.length,
        slope: share,
      };
      const places = new Overlap(encode(query)).find(shard, bounds);
      const ids = new Set(Array.from(places, (place) => shard.entry(place).id));
      const wanted = [...texts.keys()].filter((id) => inAnyOrder(query, texts[id]) >= wordsAt(texts[id].length));
      expect(wanted.filter((id) => !ids.has(id))).toEqual([]);
      counts.wanted += wanted.length;
      counts.found += ids.size;
    }),
    { numRuns: 60 },
  );
  expect(counts.found).toBeLessThan(2.5 * counts.wanted);
});

test.each([1, 7, 8, 70, 256, 600, 9000])("a text is found by any share of its %i rare words", (length) => {
  const long = Array.from({ length }, (_, at) => 2000 + at);
  const holding = shardOf([...texts, long].map((list, id) => ({ id, ...encode(list) })));
  for (const least of [1, Math.min(3, length), length]) {
    const bounds = { shortest: length, longest: length, words: least, length, slope: 0 };
    const places = new Overlap(encode(long)).find(holding, bounds);
    expect(Array.from(places, (place) => holding.entry(place).id).filter((id) => id === texts.length)).toHaveLength(1);
  }
});

test("counting finds the same after its memory has been taken back and used for another shard", () => {
  const query = texts.find(({ length }) => length > 100);
  const bounds = { shortest: 0, longest: 1000, words: 40, length: 0, slope: 0 };
  const placesIn = (one) => [...new Overlap(encode(query)).find(one, bounds)];
  const before = placesIn(shard);
  expect(before.length).toBeGreaterThan(0);
  sharedCounters().makeRoom(2 ** 30);
  placesIn(shardOf(texts.slice(300).map((list, id) => ({ id, ...encode(list) }))));
  expect(placesIn(shard)).toEqual(before);
});

test("the bit-parallel, the banded and the trimmed tables equal full ones", () => {
  fc.assert(
    fc.property(fc.oneof(tokens, nearText), tokens, fc.nat(150), (a, b, limit) => {
      const [distance, longer] = [edits(a, b), Math.max(a.length, b.length)];
      expect(commonSubsequence(encode(a), Uint16Array.from([7, ...b]), 0, b.length + 1)).toBe(inOrder(a, b));
      expect(Math.min(new EditCostBound(encode(a)).to(alone(encode(b)), 0, limit), limit + 1)).toBe(
        Math.min(distance, limit + 1),
      );
      expect(wordScore(a, b)).toBe(longer && (longer - distance) / longer);
    }),
    { numRuns: 300 },
  );
});

test("the candidate queue gives the texts that reach a score, best first, and no others", () => {
  fc.assert(
    fc.property(nearText, fc.constantFrom(0.3, 0.5, 0.7, 1), (query, min) => {
      const ranking = new CandidateQueue([shard], wordsMeasure, encode(query), min);
      const ranked = [];
      for (let group = ranking.next(min); group; group = ranking.next(min)) {
        ranked.push(...group.ids.sort((a, b) => a - b).map((id) => [id, group.bound]));
      }
      const scanned = texts.map((text, id) => [id, wordScore(query, text)]).filter(([, score]) => score >= min);
      expect(ranked).toEqual(scanned.sort((a, b) => b[1] - a[1]));
    }),
    { numRuns: 40 },
  );
});

test("hashed items never cost more than the real ones, and mostly the same", async () => {
  const analyzer = await analyzerOf("en");
  const word = fc.constantFrom(
    ...["the", "party", "parties", "Party", "buyer", "pays", "paid", "not", ",", ".", '"', "“", "(", "7", "seven"],
    ...["EUR 5", "5 euros", "EUR 1,200.50", "Article 2(1)", "Article 1(2)", "1 May 2020", "1.5.2020", "Acme Ltd."],
  );
  const analysis = fc.array(word, { maxLength: 14 }).map((words) => analyzer.analyze(words.join(" ")));
  const encodeItems = itemEncoder();
  let equal = 0;
  fc.assert(
    fc.property(analysis, analysis, fc.nat(20), (a, b, room) => {
      const cost = compare(a, b).steps.reduce((sum, step) => sum + step.cost, 0);
      const least = new EditCostBound(encodeItems(a)).to(alone(encodeItems(b)), 0, cost + room);
      expect(least).toBeLessThanOrEqual(cost);
      equal += Number(least === cost);
    }),
    { numRuns: 1000 },
  );
  expect(equal).toBeGreaterThan(800);
});

test("texts that are interchangeable for a query cost it the same, and those of a schedule are so", async () => {
  const analyzer = await analyzerOf("en");
  const encodeItems = itemEncoder();
  const slot = (...words) => fc.constantFrom(...words);
  const line = fc
    .tuple(
      slot("buyer", "seller", "tenant", "Buyer", "quickly", ","),
      slot("7", "8", "9"),
      slot("EUR 7", "EUR 8", "7 euros", "USD 9"),
    )
    .map((words) => encodeItems(analyzer.analyze(`The ${words[0]} of plot ${words[1]} pays ${words[2]}.`)));
  let pairs = 0;
  fc.assert(
    fc.property(line, line, line, (query, a, b) => {
      const both = shardOf([a, b].map((text, id) => ({ id, ...text }))).texts;
      if (!areInterchangeable(query, both, 0, 1)) return;
      pairs += Number(String(a.traits) !== String(b.traits));
      const cost = new EditCostBound(query);
      expect(cost.to(both, 0, 1000)).toBe(cost.to(both, 1, 1000));
    }),
    { numRuns: 1500 },
  );
  expect(pairs).toBeGreaterThan(20);
});

test("plain words, and their hash, are those of the plain pattern", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."aŻİΣ1²½ .e\u0301𝐀😀", "\ud800") }), (text) => {
      const words =
        text
          .normalize("NFC")
          .toLowerCase()
          .match(/\p{L}+|\p{N}+/gu) ?? [];
      expect([plainWords(text), neighbourKey(text)]).toEqual([words, words.length && hashText(words.join(" "))]);
    }),
    { numRuns: 1000 },
  );
});
