import fc from "fast-check";
import { expect, test } from "vitest";
import { qualityThreshold } from "../../../src/mine/qt/quality-threshold.ts";
import { textbookQt } from "./textbook.ts";

const nearness = (a, b) => -Math.abs(a.x - b.x) - Math.abs((a.y ?? 0) - (b.y ?? 0));
const onALine = (places, diameter, weights = {}) =>
  qualityThreshold(
    places.map((x) => ({ x, weight: weights[x] ?? 1 })),
    nearness,
    -diameter,
  ).map((cluster) => cluster.map(({ x }) => x));

test("the diameter is bounded, not the radius", () => {
  expect(onALine([0, 2, 3, 6], 3)).toEqual([[0, 2, 3], [6]]);
});

test("duplicates count towards the size of a cluster", () => {
  expect(onALine([0, 2, 3, 6], 3, { 6: 5 })).toEqual([
    [3, 6],
    [0, 2],
  ]);
});

test("a tie goes to the earlier point", () => {
  expect(onALine([0, 3, 6], 3)).toEqual([[0, 3], [6]]);
  expect(onALine([6, 3, 0], 3)).toEqual([[6, 3], [0]]);
});

test("it equals the textbook on weighted points of a grid", () => {
  const point = fc.record({ x: fc.nat(8), y: fc.nat(8), weight: fc.integer({ min: 1, max: 4 }) });
  fc.assert(
    fc.property(fc.array(point, { maxLength: 25, size: "max" }), fc.nat(8), (points, diameter) => {
      expect(qualityThreshold(points, nearness, -diameter)).toEqual(textbookQt(points, nearness, -diameter));
    }),
    { numRuns: 200 },
  );
});

test("it equals the textbook where no triangle inequality holds", () => {
  const count = 14;
  const exactly = (value, length) => fc.array(value, { minLength: length, maxLength: length });
  const weights = exactly(fc.integer({ min: 1, max: 9 }), count);
  fc.assert(
    fc.property(weights, exactly(fc.nat(9), count * count), fc.nat(7), (own, table, threshold) => {
      const points = own.map((weight, at) => ({ weight, at }));
      const similarity = (a, b) => table[Math.min(a.at, b.at) * count + Math.max(a.at, b.at)];
      expect(qualityThreshold(points, similarity, threshold)).toEqual(textbookQt(points, similarity, threshold));
    }),
    { numRuns: 500 },
  );
});

test("boilerplate that is too large for the rows in memory still makes one cluster", () => {
  const points = Array.from({ length: 3100 }, (_, at) => ({ x: at % 4, weight: 1 }));
  expect(qualityThreshold(points, nearness, -3).map((cluster) => cluster.length)).toEqual([3100]);
});
