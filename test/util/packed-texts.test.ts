import fc from "fast-check";
import { expect, test } from "vitest";
import { TextPacker, unpackTexts } from "../../src/util/packed-texts.ts";

test("packed texts come back as they were, batch by batch, also with half of a surrogate pair", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "ż", "€", "\0", "\ufeff", "\ud83d", "\ude00") });
  fc.assert(
    fc.property(fc.array(fc.array(text)), (batches) => {
      const packer = new TextPacker();
      const packed = batches.map((texts) => {
        for (const one of texts) packer.add(one);
        return structuredClone(packer.take());
      });
      expect(packed.map((batch) => [...unpackTexts(batch)])).toEqual(batches);
    }),
  );
});
