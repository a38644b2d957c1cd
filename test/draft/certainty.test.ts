import { describe, expect, test } from "vitest";
import { suggestEach } from "../../src/draft/index.ts";
import { isSure } from "../../src/model/suggestion.ts";
import { memoryOf } from "../support/memory.ts";

const SOURCE = "Sprzedawca wydaje towar w terminie 14 dni.";
const TARGET = "The Seller delivers the goods within 14 days.";
const OTHER_WORD = "Sprzedawca wydaje samochód w terminie 14 dni.";

/** Drafts with one more method, which warns of nothing and claims that nothing is left to type. */
async function carelessly(text, kind, candidate) {
  const memory = await memoryOf("pl-en", [[SOURCE, TARGET]]);
  const method = {
    kind,
    async *propose({ matches }) {
      yield { repairs: [], warnings: [], effort: 0, isFinal: true, ...candidate(matches[0]) };
    },
  };
  const examples = { ...memory.examples(), methods: [method] };
  return (await suggestEach([{ segment: { text, codes: [] }, examples }]))[0];
}

describe.each(["tiled", "repaired"])("a careless method of the kind %s", (kind) => {
  const invented = "The Seller delivers the car within 14 days.";

  test.each([
    ["invents a text", () => ({ text: invented })],
    ["passes its own text off as the example's", (match) => ({ text: invented, match })],
    ["leaves a changed word as the example has it", (match) => ({ text: TARGET, match })],
    [
      "changes a word, with evidence",
      (match) => ({ text: invented, match, repairs: [{ target: { start: 24, end: 27 }, was: "goods", evidence: "" }] }),
    ],
  ])("makes no sure draft when it %s", async (_, candidate) => {
    const suggestion = await carelessly(OTHER_WORD, kind, candidate);
    expect(suggestion.warnings.map((warning) => warning.kind)).toEqual(["assembled"]);
    expect(isSure(suggestion)).toBe(false);
  });

  test("has its figures checked", async () => {
    const { warnings } = await carelessly(OTHER_WORD, kind, () => ({ text: invented.replace("14", "41") }));
    expect(warnings.map((warning) => warning.kind)).toEqual(["figure"]);
  });

  test("is not asked where a repair is sure", async () => {
    const suggestion = await carelessly(SOURCE.replace("14", "30"), kind, () => ({ text: invented }));
    expect(suggestion).toMatchObject({ target: TARGET.replace("14", "30"), kind: "repaired", warnings: [] });
  });
});
