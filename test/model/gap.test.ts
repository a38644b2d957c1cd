import { expect, test } from "vitest";
import { hasGap } from "../../src/model/gap.ts";
import { plainSegment } from "../../src/model/segment.ts";

test.for([
  ["Cena netto.", "The ⟦Cena⟧ net.", true],
  ["Cena netto.", "The net price⟧.", true],
  ["Cena ⟦x⟧.", "The price ⟦x⟧.", false],
  ["Cena ⟦x⟧ netto.", "The price ⟦x⟧ ⟦netto⟧.", true],
])("%s as %s has a gap: %s", ([source, target, expected]) => {
  expect(hasGap(plainSegment(source), plainSegment(target))).toBe(expected);
});
