import { expect, test } from "vitest";
import { pairChunks } from "../../src/align/phrases/noun-phrases.ts";

const chunk = (first, after) => ({ start: first, end: after, first, after, form: {} });
const linksOf = (text) =>
  text.split(" ").map((link) => ({ source: Number(link[0]), target: Number(link[2]), probability: 1 }));
const paired = (sources, targets, links) =>
  pairChunks(sources, targets, linksOf(links)).map(({ source, target }) => [source.first, target.first]);

test("phrases pair across a change of order", () => {
  expect(paired([chunk(0, 2), chunk(3, 4)], [chunk(0, 1), chunk(2, 4)], "0-2 1-3 2-1 3-0")).toEqual([
    [0, 2],
    [3, 0],
  ]);
});

test("half of a compound's translation is no partner for it", () => {
  // "contract of lease" has two phrases, and "bérleti szerződés" one.
  const [parts, whole] = [[chunk(0, 1), chunk(2, 3)], [chunk(0, 2)]];
  expect(paired(parts, whole, "0-1 2-0")).toEqual([]);
  expect(paired(whole, parts, "1-0 0-2")).toEqual([]);
});
