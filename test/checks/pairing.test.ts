import { expect, test } from "vitest";
import { pairCheapest } from "../../src/checks/side.ts";

const placesOf = (labels) => labels.map((label, at) => ({ label, at }));
const apart = (a, b) => (a.label === b.label ? Math.abs(a.at - b.at) : undefined);

test("the cheapest pair is taken first, and the rest stay in their order", () => {
  const [ours, theirs] = [placesOf(["and", "or", "and", "net"]), placesOf(["gross", "net", "and"])];
  expect(pairCheapest(ours, theirs, apart).map(([a, b]) => [a.at, b.at])).toEqual([
    [2, 2],
    [3, 1],
  ]);
  expect([ours, theirs].map((rest) => rest.map(({ label }) => label))).toEqual([["and", "or"], ["gross"]]);
});

test("very long lists are paired without trying every pair, and what has moved far is still found", () => {
  const many = Array.from({ length: 9000 }, () => "and");
  const [ours, theirs] = [placesOf(["net", ...many, "not"]), placesOf(["or", ...many, "net"])];
  let tried = 0;
  const pairs = pairCheapest(ours, theirs, (a, b) => {
    tried++;
    return apart(a, b);
  });
  expect([pairs.length, ours[0].label, theirs[0].label]).toEqual([9001, "not", "or"]);
  expect(tried).toBeLessThan(600_000);
});
