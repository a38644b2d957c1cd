import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ANYWHERE,
  FAR_DECAY,
  forwardBackward,
  JUMP_TABLE_SIZE,
  jumpContext,
  jumpKind,
  REACH,
} from "../../../src/align/words/hmm.ts";
import { TAG_COUNT } from "../../../src/align/words/pair.ts";

/** Walks every alignment there is, and adds up their weights. */
function posteriorsByEnumeration({ tags, places, stepStride, placeStride, unlinked, jumps }, scores) {
  const jump = (step, distance) => {
    const beyond = Math.abs(distance) - REACH - 1;
    const tail = beyond < 0 ? 1 : (1 - FAR_DECAY) * FAR_DECAY ** beyond;
    return jumps[jumpContext(tags, step) + jumpKind(distance)] * tail + ANYWHERE / places;
  };
  const sums = new Array(scores.length).fill(0);
  let total = 0;
  const walk = (step, at, weight, cells) => {
    if (step === tags.length) {
      const whole = weight * jump(step, places - at);
      total += whole;
      for (const cell of cells) sums[cell] += whole;
      return;
    }
    walk(step + 1, at, weight * unlinked[step], cells);
    for (let place = 0; place < places; place++) {
      const cell = step * stepStride + place * placeStride;
      walk(step + 1, place, weight * jump(step, place - at) * scores[cell], [...cells, cell]);
    }
  };
  walk(0, -1, 1, []);
  return sums.map((sum) => sum / total);
}

const weights = fc.array(fc.double({ min: -6, max: 3, noNaN: true }).map(Math.exp), { minLength: 53, maxLength: 53 });
const cycled = (values, length) => Float32Array.from({ length }, (_, at) => values[at % values.length]);

test("the posteriors are those of a sum over every alignment, in both layouts", () => {
  const someTags = fc.uint8Array({ minLength: 1, maxLength: 4, max: TAG_COUNT - 1 });
  fc.assert(
    fc.property(
      someTags,
      fc.integer({ min: 1, max: 12 }),
      fc.boolean(),
      weights,
      weights,
      weights,
      (tags, places, byRows, a, b, c) => {
        const [stepStride, placeStride] = byRows ? [places, 1] : [1, tags.length];
        const chain = {
          tags,
          places,
          stepStride,
          placeStride,
          unlinked: Float64Array.from(a),
          jumps: cycled(b, JUMP_TABLE_SIZE),
        };
        const scores = cycled(c, tags.length * places);
        const posteriors = new Float32Array(scores.length);
        forwardBackward(chain, scores, posteriors);
        for (const [cell, expected] of posteriorsByEnumeration(chain, scores).entries())
          expect(posteriors[cell]).toBeCloseTo(expected, 5);
      },
    ),
  );
});

test("a long chain of tiny scores does not underflow", () => {
  const size = 400;
  const scores = Float32Array.from({ length: size * size }, (_, cell) => (cell % (size + 1) === 0 ? 1e-6 : 1e-12));
  const chain = {
    tags: new Uint8Array(size),
    places: size,
    stepStride: size,
    placeStride: 1,
    unlinked: new Float64Array(size).fill(1e-12),
    jumps: new Float32Array(JUMP_TABLE_SIZE).fill(0.1),
  };
  const posteriors = new Float32Array(scores.length);
  forwardBackward(chain, scores, posteriors);
  for (const step of [0, 200, 399]) expect(posteriors[step * (size + 1)]).toBeCloseTo(1, 3);
});
