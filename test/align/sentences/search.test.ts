import fc from "fast-check";
import { expect, test } from "vitest";
import { alignPair } from "../../../src/align/sentences/align-pair.ts";
import { bandAround, findAnchors } from "../../../src/align/sentences/band.ts";
import { ClueMatches, LONGEST_RUN } from "../../../src/align/sentences/bead-weights.ts";
import { buildLexicon, learnLinks } from "../../../src/align/sentences/lexicon.ts";
import { bestPath } from "../../../src/align/sentences/viterbi.ts";
import { hashText } from "../../../src/util/hash.ts";

const CLUES = Array.from({ length: 3000 }, (_, at) => ({ kind: "word", text: `${at}` }));
const lexicon = buildLexicon(
  CLUES,
  CLUES,
  CLUES.map((_, at) => [at, at]),
);
const draw = (seed, below) => (hashText(`${seed} drawn`) >>> 7) % below;
const segment = (clues, length = 50) => ({ text: "x".repeat(length), body: "", opensParagraph: true, clues });
const sentence = (id) => ({
  ...segment([...new Set([0, 1, 2, 3, 4, 5].map((at) => draw(`${at} ${id}`, CLUES.length)))], 30 + draw(id, 200)),
  id,
});
const sentences = (first, count) => Array.from({ length: count }, (_, at) => sentence(first + at));
const pairedIds = (beads) =>
  beads
    .filter(({ posterior }) => posterior > 0)
    .map(({ source, target }) => `${source.map(({ id }) => id)}=${target.map(({ id }) => id)}`);

test("the best path and its posteriors are those of listing every alignment", () => {
  const shapes = [
    [1, 1],
    [1, 2],
    [2, 1],
  ];
  fc.assert(
    fc.property(fc.nat(4), fc.nat(4), fc.nat(), (rows, columns, seed) => {
      const weight = (...what) => 1 - draw(`${what} ${seed}`, 100_003) / 25_000;
      const weights = { shapes, pair: (...what) => weight("pair", ...what), gap: (...what) => weight("gap", ...what) };
      const paths = [];
      const walk = (row, column, gap, sum, pairs) => {
        if (row > rows || column > columns) return;
        if (row === rows && column === columns) return paths.push({ sum, pairs });
        for (const [at, shape] of shapes.entries())
          walk(row + shape[0], column + shape[1], -1, sum + weights.pair(row, column, at), [
            ...pairs,
            `${[row, column, shape]}`,
          ]);
        if (gap !== 1) walk(row + 1, column, 0, sum + weights.gap(0, row, gap === 0), pairs);
        walk(row, column + 1, 1, sum + weights.gap(1, column, gap === 1), pairs);
      };
      walk(0, 0, -1, 0, []);
      const mass = (some) => some.reduce((total, { sum }) => total + Math.exp(sum), 0);

      const beads = bestPath(bandAround([], [rows, columns], 10), weights).filter(({ shape }) => !shape.includes(0));
      const names = beads.map(({ row, column, shape }) => `${[row, column, shape]}`);
      expect(paths.find(({ pairs }) => `${pairs}` === `${names}`).sum).toBeCloseTo(
        Math.max(...paths.map(({ sum }) => sum)),
        4,
      );
      beads.forEach(({ posterior }, at) => {
        expect(posterior).toBeCloseTo(mass(paths.filter(({ pairs }) => pairs.includes(names[at]))) / mass(paths), 4);
      });
    }),
  );
});

test("a segment's odds are those of looking for each clue in each run", () => {
  const side = fc.array(fc.uniqueArray(fc.nat(8), { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(side, side, fc.nat(3), ([own], other, first) => {
      const matches = new ClueMatches(
        [segment(own)],
        other.map((clues) => segment(clues)),
        ...lexicon,
      );
      const odds = matches.oddsOf(0, first, other.length);
      for (let start = first; start < other.length; start++) {
        for (let length = 1; length <= Math.min(LONGEST_RUN, other.length - start); length++) {
          const run = other.slice(start, start + length).flat();
          const plain = own.map((clue) => {
            const expected =
              (run.length * other.filter((clues) => clues.includes(clue)).length) / (other.flat().length + 200);
            const chance = expected / (1 + expected);
            return Math.log(run.includes(clue) ? (0.5 + 0.5 * chance) / chance : 0.5);
          });
          expect(odds[(start - first) * LONGEST_RUN + length - 1]).toBeCloseTo(
            plain.reduce((a, b) => a + b),
            3,
          );
        }
      }
    }),
  );
});

test.each([
  ["at the start", 0],
  ["in the middle", 50],
  ["at the end", 100],
])("the band finds what the whole grid does, with an annex %s of either side", (_, place) => {
  const kept = (side) => sentences(0, 110).filter(({ id }) => draw(`${id} ${side}`, 12) > 0);
  const sides = [kept("a"), kept("b").toSpliced(place, 0, ...sentences(1000, 90))];
  const model = { lexicon, lengthRatio: 1 };
  for (const documents of [sides, sides.toReversed()]) {
    const found = alignPair(documents, model);
    expect(pairedIds(found)).toEqual(pairedIds(alignPair(documents, model, [1000])));
    expect(pairedIds(found).filter((ids) => /^(\d+)=\1$/.test(ids)).length).toBeGreaterThan(85);
    expect(found.flatMap(({ source }) => source)).toEqual(documents[0]);
    expect(found.flatMap(({ target }) => target)).toEqual(documents[1]);
  }
});

test("the band grows with the documents' length, not with its square", () => {
  for (const count of [500, 5000]) {
    const [source, target] = [sentences(0, count), sentences(0, count / 2)];
    const anchors = findAnchors(source, new ClueMatches(source, target, ...lexicon));
    const { low, high } = bandAround(anchors, [count, count / 2], 4);
    expect(high.reduce((sum, last, row) => sum + last - low[row] + 1, 0)).toBeLessThan(60 * count);
  }
});

test("words that keep meeting are linked, and words that met once are not", () => {
  const others = Array.from({ length: 8 }, (_, at) => [[100 + at], [200 + at]]);
  const pairs = [
    [
      [1, 2],
      [11, 12],
    ],
    [
      [1, 3],
      [11, 13],
    ],
    [
      [2, 4],
      [14, 12],
    ],
    ...others,
  ];
  expect(learnLinks(pairs, CLUES, CLUES).sort()).toEqual([
    [1, 11],
    [2, 12],
  ]);
});
