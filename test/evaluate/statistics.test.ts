import fc from "fast-check";
import { expect, test } from "vitest";
import { intervalAlpha, ordinalAlpha, weightedKappa } from "../../src/evaluate/statistics/agreement.ts";
import { bootstrap, bootstrapAll, pairedBootstrap } from "../../src/evaluate/statistics/bootstrap.ts";
import { kendall, spearman } from "../../src/evaluate/statistics/correlation.ts";
import { mean } from "../../src/util/lists.ts";

const HUNDRED = Array.from({ length: 100 }, (_, at) => at);

test("the bootstrap of a mean is near the normal interval, and follows its seed", () => {
  const { value, low, high } = bootstrap(HUNDRED, mean);
  // 1.96 standard errors are 5.66.
  expect([value, low, high]).toEqual([49.5, expect.closeTo(43.84, 0), expect.closeTo(55.16, 0)]);
  expect(bootstrapAll(HUNDRED, (sample) => ({ mean: mean(sample) })).mean).toEqual({ value, low, high });
  expect(bootstrap(HUNDRED, mean, { seed: 2 }).low).not.toBe(low);
});

test("a paired bootstrap sees a small steady difference, and no difference where there is none", () => {
  const shifted = (sample) => mean(sample.map((value) => value + (value % 2)));
  const { low, high, p } = pairedBootstrap(HUNDRED, mean, shifted);
  expect([low, high, p]).toEqual([expect.closeTo(0.4, 1), expect.closeTo(0.6, 1), 2 / 1001]);
  expect(pairedBootstrap(HUNDRED, mean, mean)).toEqual({ value: 0, low: 0, high: 0, p: 1 });
});

test("Spearman's ρ shares ranks among ties", () => {
  // Ranks 1, 2.5, 2.5, 4 against 1, 3, 2, 4.
  expect(spearman([1, 5, 5, 70], [1, 3, 2, 4])).toBeCloseTo(4.5 / Math.sqrt(4.5 * 5), 12);
  expect(spearman([1, 1, 1], [1, 2, 3])).toBeNaN();
});

test("Kendall's τ-b equals a count of all pairs", () => {
  const small = fc.integer({ min: -2, max: 3 });
  fc.assert(
    fc.property(fc.array(fc.tuple(small, small), { maxLength: 25 }), (rows) => {
      const over = (term) =>
        rows.reduce(
          (sum, a) => sum + rows.reduce((inner, b) => inner + term(Math.sign(a[0] - b[0]), Math.sign(a[1] - b[1])), 0),
          0,
        );
      const expected = over((x, y) => x * y) / Math.sqrt(over((x) => x * x) * over((_, y) => y * y));
      const found = kendall(
        rows.map(([a]) => a),
        rows.map(([, b]) => b),
      );
      expect(found).toEqual(Number.isNaN(expected) ? expected : expect.closeTo(expected, 12));
    }),
  );
});

// The data of Content Analysis (2004), p. 230, a unit a word.
test("α equals Krippendorff's worked example of four observers with missing values", () => {
  const units = "111 2232 3333 3333 2222 1234 4444 1121 2222 555 11 3".split(" ").map((unit) => [...unit].map(Number));
  expect(ordinalAlpha(units)).toBeCloseTo(0.815, 3);
  expect(intervalAlpha(units)).toBeCloseTo(0.849, 3);
});

test("weighted κ and interval α equal NLTK's", () => {
  const [a, b] = ["1234423124", "1334322224"].map((scores) => [...scores].map(Number));
  expect(weightedKappa(a, b)).toBeCloseTo(0.8076923077, 9);
  expect(intervalAlpha(a.map((score, at) => [score, b[at]]))).toBeCloseTo(0.8173076923, 9);
});

test("a lone document gives a figure and no interval", () => {
  expect(bootstrap([3], ([one]) => one)).toEqual({ value: 3, low: Number.NaN, high: Number.NaN });
});
