import fc from "fast-check";
import { expect, test } from "vitest";
import { wordDiff } from "../../web/src/ui/word-diff.ts";

const shown = (before, after) =>
  wordDiff(before, after)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}]`, added: `[+${text}]` })[kind])
    .join("");

test("neighbouring changed words are one change, and a lost word stands alone", () => {
  expect(shown("w terminie 14 dni od dnia", "w terminie trzech miesięcy od dnia")).toBe(
    "w terminie [-14 dni][+trzech miesięcy] od dnia",
  );
  expect(shown("kwota 4 200,50 zł", "kwota 86,00 zł")).toBe("kwota [-4 200,50][+86,00] zł");
  expect(shown("Najemca nie może", "Najemca może")).toBe("Najemca [-nie ]może");
});

test("the pieces add up to both texts", () => {
  const text = fc.array(fc.constantFrom("a", "b", "żó", "1", " ", " ", ",", "😀")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (left) => wordDiff(before, after).flatMap(({ kind, text }) => (kind === left ? [] : text));
      expect([without("added").join(""), without("removed").join("")]).toEqual([before, after]);
    }),
  );
});
