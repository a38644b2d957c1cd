import fc from "fast-check";
import { expect, test } from "vitest";
import { columnOf, rowOf, threadMatrix } from "../../../src/align/words/matrix.ts";
import { LONGEST_SIDE, TAG_COUNT } from "../../../src/align/words/pair.ts";
import { JUMP_TABLE_SIZE, jumpContext, jumpKind, REACH } from "../../../src/align/words/tag-model.ts";

const [FAR_DECAY, ANYWHERE] = [0.75, 0.02];
const matrix = threadMatrix();
const range = (length) => [...Array(length).keys()];
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const cycled = (values, length) => Float32Array.from({ length }, (_, at) => values[at % values.length]);
const cellsOf = (array) =>
  range(matrix.source.length).map((row) => range(matrix.target.length).map((at) => array[row * matrix.width + at]));
const turned = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

function expectClose(found, expected) {
  const wanted = expected.flat();
  expect(found.flat().filter((value, at) => !(Math.abs(value - wanted[at]) <= 1e-4 * (wanted[at] + 0.1)))).toEqual([]);
}

const weights = fc.array(fc.double({ min: -6, max: 3, noNaN: true }).map(Math.exp), { minLength: 53, maxLength: 53 });
const tagsUpTo = (maxLength) => fc.array(fc.nat(TAG_COUNT - 1), { minLength: 1, maxLength, size: "max" });

function fill(sourceTags, targetTags, values) {
  const taken = (first, length) => cycled(values.slice(first), length);
  matrix.resize(sourceTags.length, targetTags.length);
  for (const [at, side] of [matrix.source, matrix.target].entries()) {
    side.tags.set([sourceTags, targetTags][at]);
    side.lemmaRarity.set(taken(1 + at, side.length));
    side.stemRarity.set(taken(3 + at, side.length));
    side.unlinked.set(taken(5 + at, side.length));
  }
  matrix.lemmaEvidence.set(taken(7, sourceTags.length * matrix.width));
  matrix.stemEvidence.set(taken(8, sourceTags.length * matrix.width));
  const tagModel = {
    tagWeights: taken(9, TAG_COUNT ** 2),
    sourceJumps: taken(10, JUMP_TABLE_SIZE),
    targetJumps: taken(11, JUMP_TABLE_SIZE),
  };
  matrix.score(tagModel);
  return tagModel;
}

/** The textbook algorithm, with a weight for the jump between any two places. */
function plainPosteriors({ tags, unlinked, jumps }, scores) {
  const [steps, places] = [scores.length, scores[0].length];
  const jump = (step, distance) => {
    const beyond = Math.abs(distance) - REACH - 1;
    const tail = beyond < 0 ? 1 : (1 - FAR_DECAY) * FAR_DECAY ** beyond;
    return jumps[jumpContext(tags, steps, step) + jumpKind(distance)] * tail + ANYWHERE / places;
  };
  // State 0 is the start, before the first place.
  const states = range(places + 1);
  const move = (step, from, to) => (to === 0 ? 0 : jump(step, to - from) * scores[step][to - 1]);
  const linked = [];
  let mass = states.map((state) => (state === 0 ? 1 : 0));
  for (const step of range(steps)) {
    linked.push(states.map((to) => sum(states.map((from) => mass[from] * move(step, from, to)))));
    mass = states.map((state) => mass[state] * unlinked[step] + linked[step][state]);
  }
  let rest = states.map((state) => jump(steps, places + 1 - state));
  const total = sum(states.map((state) => mass[state] * rest[state]));
  for (const step of range(steps).reverse()) {
    linked[step] = states.slice(1).map((state) => (linked[step][state] * rest[state]) / total);
    rest = states.map((from) => rest[from] * unlinked[step] + sum(states.map((to) => move(step, from, to) * rest[to])));
  }
  return linked;
}

test("a cell's score mixes its lemmas and its stems, and is weighed by its tags", () => {
  fc.assert(
    fc.property(tagsUpTo(9), tagsUpTo(9), weights, (rows, columns, values) => {
      const { tagWeights } = fill(rows, columns, values);
      const level = (name, row, column) =>
        (matrix[`${name}Evidence`][row * matrix.width + column] + 0.0003) *
        matrix.source[`${name}Rarity`][row] *
        matrix.target[`${name}Rarity`][column];
      const expected = rows.map((one, row) =>
        columns.map(
          (other, at) =>
            (0.3 * level("lemma", row, at) + 0.7 * level("stem", row, at) + 0.05) * tagWeights[one * TAG_COUNT + other],
        ),
      );
      expectClose(cellsOf(matrix.scores), expected);
    }),
  );
});

test("the HMMs' posteriors are those of the plain algorithm, and the likely cells are listed", () => {
  fc.assert(
    fc.property(tagsUpTo(18), tagsUpTo(18), weights, (rows, columns, values) => {
      fill(rows, columns, values);
      const scores = cellsOf(matrix.scores);
      matrix.inferHmm();
      const [ofSource, ofTarget] = [cellsOf(matrix.ofSource), cellsOf(matrix.ofTarget)];
      expectClose(ofSource, plainPosteriors(matrix.source, scores));
      expectClose(turned(ofTarget), plainPosteriors(matrix.target, turned(scores)));
      expectClose([...matrix.target.linked.subarray(0, columns.length)], turned(ofTarget).map(sum));
      const all = range(rows.length).flatMap((row) => range(columns.length).map((column) => [row, column]));
      expect([...matrix.likely.subarray(0, matrix.likelyCount)].map((at) => [rowOf(at), columnOf(at)])).toEqual(
        all.filter(([row, column]) => Math.max(ofSource[row][column], ofTarget[row][column]) >= Math.fround(0.025)),
      );
    }),
  );
});

test("Model 2 shares each item among its cells and the NULL word, and prefers the diagonal", () => {
  fc.assert(
    fc.property(tagsUpTo(9), tagsUpTo(9), weights, fc.nat(5), (rows, columns, values, tension) => {
      fill(rows, columns, values);
      const distance = (row, column) => Math.abs((row + 0.5) / rows.length - (column + 0.5) / columns.length);
      const near = cellsOf(matrix.scores).map((cells, row) =>
        cells.map((score, column) => score / (1 + tension * distance(row, column)) ** 2),
      );
      const shared = (lines, { unlinked }) =>
        lines.map((cells, at) => cells.map((score) => score / (sum(cells) + (unlinked[at] * cells.length) / 2)));
      matrix.inferDiagonal(tension);
      expectClose(cellsOf(matrix.ofSource), shared(near, matrix.source));
      expectClose(turned(cellsOf(matrix.ofTarget)), shared(turned(near), matrix.target));
    }),
  );
});

test("the longest chain of tiny scores does not underflow", () => {
  const tags = Array(LONGEST_SIDE).fill(0);
  fill(tags, tags, Array(20).fill(0.1));
  matrix.scores.fill(1e-12);
  for (const at of range(LONGEST_SIDE)) matrix.scores[at * (LONGEST_SIDE + 1)] = 1e-6;
  for (const side of [matrix.source, matrix.target]) side.unlinked.fill(1e-12);
  matrix.inferHmm();
  for (const at of [0, 500, LONGEST_SIDE - 1].map((step) => step * (LONGEST_SIDE + 1)))
    expectClose([matrix.ofSource[at], matrix.ofTarget[at]], [1, 1]);
});
