import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { bandOf, bandsFrom } from "../../src/model/match-band.ts";
import { quoteFor } from "../../src/quote/quote.ts";
import { parseRates } from "../../src/quote/rates.ts";
import { InternalMatcher } from "../../src/search/internal-matches.ts";
import { linguisticMeasure, wordsMeasure } from "../../src/search/measures.ts";
import { analyzerOf } from "../support/memory.ts";

test("scores are rounded down into their bands", () => {
  const scores = [1, 0.999, 0.95, 0.9499, 0.85, 0.75, 0.7499, 0.5, 0.4999, 0];
  expect(scores.map((score) => bandOf(score, bandsFrom(0.5))?.name)).toEqual([
    "100",
    "95-99",
    "95-99",
    "85-94",
    "85-94",
    "75-84",
    "50-74",
    "50-74",
    undefined,
    undefined,
  ]);
});

test.each([
  [0.29, "100 95-99 85-94 75-84 29-74"],
  [0.8, "100 95-99 85-94 80-84"],
  [1, "100"],
])("a threshold of %s gives the bands %s", (min, names) => {
  expect(
    bandsFrom(min)
      .map(({ name }) => name)
      .join(" "),
  ).toBe(names);
});

test("internal matches are those of scoring every earlier text", async () => {
  const analyzer = await analyzerOf("en");
  const words = fc.constantFrom(
    "the",
    "The",
    "tenant",
    "tenants",
    "pays",
    "paid",
    "rent",
    ",",
    "5 May 2020",
    "5.5.2020",
    "6 May 2021",
    "EUR 20",
    "20 euros",
    "EUR 1,200.50",
    "1200.5 euros",
    "7",
    "not",
  );
  const texts = fc.array(
    fc.array(words, { minLength: 1, maxLength: 7 }).map((some) => some.join(" ")),
    { maxLength: 15 },
  );
  const measures = fc.constantFrom(
    wordsMeasure,
    linguisticMeasure("items", "", (text) => analyzer.analyze(text)),
  );
  fc.assert(
    fc.property(texts, measures, fc.constantFrom(0.3, 0.5, 0.75), (job, measure, min) => {
      const earlier = new InternalMatcher(job, measure);
      const plain = job.map((text, at) =>
        Math.max(
          0,
          ...job
            .slice(0, at)
            .map((other) => measure.score(text, other))
            .filter((score) => score >= min),
        ),
      );
      const thresholds = Array.from({ length: Math.round(100 - 100 * min) + 1 }, (_, at) => min + at / 100);
      expect(job.map((_, at) => earlier.highestReached(at, thresholds))).toEqual(
        plain.map((score) => thresholds.findLast((threshold) => score >= threshold - 1e-9)),
      );
    }),
    { numRuns: 300 },
  );
});

test("each line of a long schedule is scored against few others, and finds one that stands far before it", async () => {
  const analyzer = await analyzerOf("en");
  const measure = linguisticMeasure("items", "", (text) => analyzer.analyze(text));
  const score = vi.spyOn(measure, "score");
  const line = (plot, sum) => `The price of the plot with the number ${plot} in the register is EUR ${sum}.`;
  const lines = Array.from({ length: 8300 }, (_, at) => line(10_000 + at, 50_000 + at));
  const earlier = new InternalMatcher([...lines, line(10_003, 7)], measure);
  const reached = [8297, 8298, 8299, 8300].map((at) => earlier.highestReached(at, [0.5, 0.85, 0.95]));
  expect(reached).toEqual([0.85, 0.85, 0.85, 0.95]);
  expect(score.mock.calls.length).toBeLessThan(10);
});

const quote = (rates, segments, min = 0.5) =>
  quoteFor({ segments, bands: bandsFrom(min), sworn: { pages: 3, estimated: true } }, parseRates(rates, "rates.txt"));

test("money is exact, where floating point would lose a coin", () => {
  expect(quote("currency = EUR\nprice per word = 1.005", [{ band: "no match", words: 1, characters: 9 }]).total).toBe(
    "1.01",
  );
  expect(
    quote("currency = JPY\nprice per character = 0,5", [{ band: "no match", words: 1, characters: 9 }]).total,
  ).toBe("5");
});

test("each band pays its share, and an internal match only where the rates name it", () => {
  const segments = [
    { band: "repetitions", words: 100 },
    { band: "60-74", words: 10 },
    { band: "60-74", internal: "95-99", words: 20 },
    { band: "no match", internal: "85-94", words: 40 },
  ];
  const rates = "currency = pln\nPrice per word = 0.30 # net\nrepetitions = 12.5%\n50–74% = 90 %\ninternal 95-99 = 50%";
  expect(quote(rates, segments, 0.6)).toMatchObject({
    lines: [
      { item: "repetitions", amount: "3.75" },
      { item: "60-74", amount: "2.70" },
      { item: "internal 95-99", amount: "3.00" },
      { item: "no match", amount: "12.00" },
    ],
    total: "21.45",
    estimated: false,
  });
});

test("the minimum fee holds, and estimated pages make an estimated quote", () => {
  expect(quote("currency = PLN\nprice per sworn page = 45.10\nminimum = 150", [])).toMatchObject({
    subtotal: "135.30",
    total: "150.00",
    estimated: true,
  });
});

test.each([
  ["price per word = cheap", 'line 2: "cheap" is not a number'],
  ["price per word = -1", "line 2"],
  ["minimum = 1,500", "two ways"],
  ["price per hour = 100", 'line 2: "price per hour" is not known'],
  ["85-94 = 0.6", "line 2: write the share of the price with its sign"],
  ["price per word = 1\nprice per character = 1", "line 3: line 2 has already set the price"],
  ["price per sworn page = 50\n100 = 20%", "line 3: sworn pages"],
  ["", "there is no price"],
])("rates with %j are refused", (lines, message) => {
  expect(() => parseRates(`currency = PLN\n${lines}`, "rates.txt")).toThrow(message);
});
