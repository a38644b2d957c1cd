import fc from "fast-check";
import { expect, test } from "vitest";
import { indexByToken, Residuals } from "../../src/engine/residuals.ts";
import { pack } from "../../src/util/packed.ts";

const SECTIONS = {
  tokens: Int32Array,
  keys: Int32Array,
  isCopied: Uint8Array,
  expected: Int32Array,
  surprisals: Uint8Array,
};

const place = fc.record({
  tokens: fc.uniqueArray(fc.nat(5), { minLength: 3, maxLength: 3 }),
  surprisals: fc.array(fc.nat(120), { minLength: 3, maxLength: 3 }),
  key: fc.integer(),
  isCopied: fc.boolean(),
});

const keysOf = (places) =>
  pack(SECTIONS, {
    tokens: Int32Array.from(places, ({ tokens }) => tokens[0]),
    expected: Int32Array.from(places.flatMap(({ tokens }) => tokens)),
    surprisals: Uint8Array.from(places.flatMap(({ surprisals }) => surprisals)),
    keys: Int32Array.from(places, ({ key }) => key),
    isCopied: Uint8Array.from(places, ({ isCopied }) => Number(isCopied)),
  });

test("the index gives the counts that a scan of all places gives, with none from figures and names", () => {
  fc.assert(
    fc.property(fc.array(fc.array(place)), fc.nat(6), fc.integer(), (units, token, key) => {
      let [written, expected, nearest] = [0.3, 0.3, 0];
      for (const one of units.flat().filter(({ tokens, isCopied }) => tokens.includes(token) && !isCopied)) {
        const at = one.tokens.indexOf(token);
        const similarity = 1 - ((one.key ^ key) >>> 0).toString(2).replaceAll("0", "").length / 16;
        const [weight, surprisal] = [Math.max(0, 2 * (similarity - 0.1)), one.surprisals[at] / 16];
        if (at === 0) [written, nearest] = [written + weight, Math.max(nearest, similarity)];
        if (at === 0 || surprisal <= 3.5) expected += weight * Math.exp(-surprisal);
      }
      const found = new Residuals(indexByToken(units.map(keysOf)), 32).of(token, Int32Array.of(key));
      expect(found.wide).toBeCloseTo(Math.log(written / expected), 9);
      expect(found.nearest).toBe(nearest);
    }),
  );
});
