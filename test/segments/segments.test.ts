import { expect, test } from "vitest";
import { loadLanguage } from "../../src/language/index.ts";
import { segmentsOf } from "../../src/segments/segments.ts";

test("no segment of a header or a table of contents takes in a tab or a page number", async () => {
  const blocks = ["2\tPayment of rent\t14", "Draft\tConfidential"].map((text) => ({
    text,
    codes: [],
    role: "furniture",
  }));
  const segments = segmentsOf({ blocks }, await loadLanguage("und"));
  expect(segments.map(({ block, start, end }) => blocks[block].text.slice(start, end))).toEqual([
    "Payment of rent",
    "Draft",
    "Confidential",
  ]);
});
