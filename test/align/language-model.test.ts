import fc from "fast-check";
import { expect, test } from "vitest";
import { ngramCount, ngramHash, ngramTableOf } from "../../src/align/phrases/language-model.ts";
import { hashText } from "../../src/util/hash.ts";

test("the stored table has the plain counts of rare, common and absent runs", () => {
  const form = fc.oneof(
    fc.constantFrom(0, hashText("the")),
    fc.nat(300).map((word) => hashText(`word ${word}`)),
  );
  const forms = fc.sample(form, 20_000);
  const counts = new Map(fc.sample(fc.tuple(form, form, form), 2000).map((run) => [run.reduce(ngramHash, 0), 0]));
  const edged = [0, ...forms];
  for (const length of [1, 2, 3]) {
    for (let at = 0; at + length <= edged.length; at++) {
      const hash = edged.slice(at, at + length).reduce(ngramHash, 0);
      counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
  }
  const table = ngramTableOf(Uint32Array.from(forms));
  expect(table.commonGrams.length).toBeGreaterThan(0);
  expect([...counts].filter(([hash, count]) => ngramCount(table, hash) !== count)).toEqual([]);
});
