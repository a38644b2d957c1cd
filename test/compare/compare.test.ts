import fc from "fast-check";
import { expect, test } from "vitest";
import { editCost, weightOf } from "../../src/compare/compare.ts";
import { wordScore } from "../../src/compare/edit-distance.ts";
import { discrepancies } from "../../src/compare/similarity.ts";
import { cheapSimilarity, compare, expensiveSimilarity, matchScore } from "../../src/index.ts";
import { analyzerOf } from "../support/memory.ts";

async function compared(code, a, b) {
  const analyzer = await analyzerOf(code);
  return compare(analyzer.analyze(a), analyzer.analyze(b));
}
const score = async (...pair) => matchScore(await compared(...pair));

test("skipping a common start and end gives the steps that the whole table gives", async () => {
  const analyzer = await analyzerOf("en");
  const word = fc.constantFrom("the", "The", "party", "parties", "buyer", ",", "7", "EUR 5", "EUR 1,200", "1 May 2020");
  const words = fc.array(word, { maxLength: 4 });
  const alone = (item) => ({ text: "", items: [item], entities: [] });
  function plainSteps(a, b) {
    const known = new Map();
    function from(i, j) {
      const [x, y] = [a[i], b[j]];
      const cost = x && y && editCost(alone(x), alone(y));
      const ways = [
        x && y && cost < weightOf(x) + weightOf(y) && [{ a: i, b: j, cost }, i + 1, j + 1],
        x && [{ a: i, cost: weightOf(x) }, i + 1, j],
        y && [{ b: j, cost: weightOf(y) }, i, j + 1],
      ].filter(Boolean);
      if (!known.has(`${i} ${j}`)) {
        const paths = ways.map(([step, ...next]) => [step, ...from(...next)]);
        known.set(`${i} ${j}`, paths.sort((one, other) => total(one) - total(other))[0] ?? []);
      }
      return known.get(`${i} ${j}`);
    }
    return from(0, 0);
  }
  const total = (steps) => steps.reduce((sum, { cost }) => sum + cost, 0);
  fc.assert(
    fc.property(words, words, words, words, (start, ours, theirs, end) => {
      const texts = [ours, theirs].map((middle) => [...start, ...middle, ...end].join(" ")).sort();
      const [a, b] = texts.map((text) => analyzer.analyze(text));
      const plain = plainSteps(a.items, b.items);
      expect(compare(a, b).steps.map(({ likeness, ...step }) => step)).toEqual(plain);
      expect(editCost(b, a)).toBe(total(plain));
    }),
    { numRuns: 300 },
  );
});

test("the cheap measure halves with every ten characters", () => {
  expect([0, 10, 20].map((more) => cheapSimilarity(50, 50 + more))).toEqual([1, 0.5, 0.25]);
});

test.each([
  ["sameLemma", "the party pays", "the parties pays", 1, 1 - (2 * 0.5) / 6],
  ["sameEntityType", "pay EUR 5 now", "pay EUR 7 now", 1, 1 - (2 * 0.5) / 6],
  ["missingWord", "the party pays", "the party pays rent", 1, 1 - (2 * 1) / 7],
  ["missingEntity", "the party pays", "the party pays EUR 5", 1, 1 - (2 * 1.5) / 7],
  ["inversion", "the party pays rent", "rent the party pays", 1, 1 - (2 * 0.5) / 8],
  ["missingPunctuation", "the party, pays", "the party pays", 1, 1 - (2 * 0.25) / 6],
])("the expensive measure has the paper's penalty for %s", async (name, a, b, count, similarity) => {
  const comparison = await compared("en", a, b);
  expect(Object.entries(discrepancies(comparison)).filter(([, times]) => times > 0)).toEqual([[name, count]]);
  expect(expensiveSimilarity(comparison)).toBeCloseTo(similarity);
});

test("the paper's showcase pair is 0.5 by its own measure, and more by the match score", async () => {
  const start = "Uwzględniając Traktat ustanawiający";
  const pair = ["pl", `${start} Parlament Europejski`, `${start} Wspólnotę Europejską`];
  expect(expensiveSimilarity(await compared(...pair))).toBeCloseTo(0.5);
  expect(await score(...pair)).toBeGreaterThan(0.65);
});

test("a changed form costs less than another word of its class, and that less than any word", async () => {
  const against = (word) => score("en", "Notice goes to the buyer", `Notice goes to the ${word}`);
  const scores = await Promise.all(["buyer", "Buyer", "buyers", "warehouse", "quickly"].map(against));
  expect(scores).toEqual([1, 0.99, 0.9, 0.82, 0.8]);
});

test("two long clauses that differ by one letter score at most 99", async () => {
  const clause = "The supplier shall deliver the goods to the place that the buyer names. ".repeat(9);
  expect(await score("en", `${clause}Lot A`, `${clause}Lot B`)).toBe(0.99);
});

test("art. 21¹ and art. 211 are never an exact match", async () => {
  expect(await score("pl", "Stosuje się art. 21¹.", "Stosuje się art. 211.")).toBeLessThan(0.9);
});

test("a date is compared as a date", async () => {
  expect(await score("pl", "Termin to 5.3.2021 albo później", "Termin to 5 marca 2021 r. albo później")).toBe(0.99);
});

test("the kind of space is no difference", async () => {
  expect(await score("pl", "Cena to 150 000 zł.", "Cena  to 150\u00a0000 zł.")).toBe(1);
});

test("both measures are symmetric, and the steps cover both segments in order", async () => {
  const analyzer = await analyzerOf("en");
  const word = fc.constantFrom("the", "party", "parties", "Party", "pays", "paid", ",", "EUR 5", "7", "Article 2(1)");
  const sentence = fc.array(word, { maxLength: 9 }).map((words) => analyzer.analyze(words.join(" ")));
  fc.assert(
    fc.property(sentence, sentence, (a, b) => {
      const [there, back] = [compare(a, b), compare(b, a)];
      expect(matchScore(there)).toBe(matchScore(back));
      expect(expensiveSimilarity(there)).toBe(expensiveSimilarity(back));
      expect(there.steps.flatMap((step) => step.a ?? [])).toEqual([...a.items.keys()]);
      expect(there.steps.flatMap((step) => step.b ?? [])).toEqual([...b.items.keys()]);
    }),
    { numRuns: 500 },
  );
});

test("the word score is one less the edits over the longer length", () => {
  expect(wordScore([..."kitten"], [..."sitting"])).toBe(4 / 7);
  expect(wordScore([], [])).toBe(0);
});
