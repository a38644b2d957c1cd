import { expect, test } from "vitest";
import { pairByName } from "../../../src/align/sentences/documents.ts";
import { paragraphsOf, sentencesOf } from "../../../src/align/sentences/segments.ts";
import { loadLanguage } from "../../../src/index.ts";

const PL_EN = { from: "pl", to: "en" };

test.each([
  ["umowa", "umowa"],
  ["umowa_pl", "umowa_en"],
  ["Umowa 12 (PL)", "umowa 12 ENG"],
  ["umowa.pl-PL", "umowa.en-GB"],
  ["umowaPL", "umowaEN"],
  ["umowa", "umowa - angielski"],
  ["pl/2020/umowa", "en/2020/umowa"],
])("%s is the namesake of %s", (source, target) => {
  expect(
    pairByName(
      [
        ["aneks 1", source],
        [target, "aneks 2"],
      ],
      PL_EN,
    ),
  ).toEqual([[1, 0]]);
});

test("a name that fits two documents pairs neither", () => {
  expect(pairByName([["umowa_pl"], ["umowa_en", "umowa English"]], PL_EN)).toEqual([]);
});

test("a line is a paragraph, and its numbering is kept apart from its sentences", async () => {
  const text = "1. The rent is due monthly. It is paid by transfer.\n(a) in advance,\nand without deduction.";
  const sentences = sentencesOf([text], await loadLanguage("en"));
  expect(sentences.map(({ body }) => body)).toEqual([
    "The rent is due monthly.",
    "It is paid by transfer.",
    "in advance,",
    "and without deduction.",
  ]);
  expect(paragraphsOf(sentences).map((segment) => segment.text)).toEqual(text.split("\n"));
});

test("wrapped lines are joined", async () => {
  const lines = [
    "The Tenant shall keep the premises in good repair and shall return",
    "them to the Landlord at the end of the lease in the state in which",
    "they were received.",
  ];
  expect(sentencesOf([lines.join("\n")], await loadLanguage("en")).map(({ text }) => text)).toEqual([lines.join(" ")]);
});
