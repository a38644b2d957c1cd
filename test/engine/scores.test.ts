import fc from "fast-check";
import { expect, test } from "vitest";
import { highestScores, Scores } from "../../src/engine/scores.ts";
import { highest } from "../../src/util/lists.ts";

test("the fast search for the highest scores finds what the plain one does", () => {
  for (let length = 0; length < 60; length++) {
    const scores = Float32Array.from({ length }, (_, at) => Math.log((at * at * length) % 11));
    for (const count of [1, 3, 12]) expect(highestScores(scores, count)).toEqual(highest(scores, count));
  }
});

test("changes that are kept apart give the tokens that changing every score in place gives", () => {
  const TOKENS = 20;
  const score = fc.integer({ min: -40, max: 0 }).map((quarters) => (quarters === -40 ? -Infinity : quarters / 4));
  const token = fc.nat(TOKENS - 1);
  const given = fc.record({
    own: fc.array(score, { minLength: TOKENS, maxLength: TOKENS }),
    changes: fc.array(fc.tuple(token, score), { maxLength: 15 }),
    allowed: fc.option(fc.array(token), { freq: 2 }),
    count: fc.integer({ min: 1, max: 4 }),
    margin: fc.constantFrom(0, 0.8, 3, 20),
  });
  fc.assert(
    fc.property(given, ({ own, changes, allowed, count, margin }) => {
      const scores = new Scores(Float32Array.from(own));
      let plain = [...own];
      for (const [at, value] of changes) {
        scores.set(at, value);
        plain[at] = value;
      }
      if (allowed) {
        scores.allowOnly(allowed);
        plain = plain.map((value, at) => (allowed.includes(at) ? Math.max(value, -1e30) : -Infinity));
      }
      const near = highest(plain, count).filter((at) => plain[at] >= Math.max(...plain) - margin);
      expect(scores.highest(count, margin)).toEqual(near);
    }),
    { numRuns: 500 },
  );
});
