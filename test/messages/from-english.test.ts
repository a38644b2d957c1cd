import { expect, test } from "vitest";
import { draft } from "../../src/messages/en/draft.ts";
import { fromEnglish } from "../../src/messages/from-english.ts";
import { identityOf, message, verbatim } from "../../src/messages/index.ts";
import { draft as polish } from "../../src/messages/pl/draft.ts";
import { PLACEHOLDER } from "../../src/messages/template.ts";

const namesIn = (template) => [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);

function sample(name) {
  if (name === "reasons") return [message("upkeep.breaks-off"), message("doubt.length")];
  if (["what", "ours", "theirs"].includes(name)) return message("fault.part", { text: "7", whole: "art. 7" });
  if (["count", "percent", "support", "unit"].includes(name)) return 12;
  return ["id", "type"].includes(name) ? name : `${name}: a; b`;
}

test("each sentence of the catalogue gets its own code and arguments back", () => {
  const all = Object.entries(draft)
    .filter(([code]) => !code.endsWith(".page"))
    .map(([code, template]) =>
      message(code, Object.fromEntries(namesIn(template).map((name) => [name, sample(name)]))),
    );
  expect(all.filter((one) => identityOf(fromEnglish(one.message)) !== identityOf(one))).toEqual([]);
});

// As the first release wrote them. They must keep their codes when the catalogue's wording changes.
test.each([
  ['"14 dni" has become "41 days"', "fault.changed"],
  ['"14 dni" has become "14 months": days are not months', "fault.changed-how"],
  ['"5 zł" has become "5": the currency is lost', "fault.changed-how"],
  ['"7" of "art. 7" is not in the source', "fault.added"],
  ['the negation in "nie jest" is not in the translation', "fault.lost"],
  ['figures have changed places: "art. 1 ust. 2" has become "Article 2(1)"', "fault.figures-regrouped"],
  ['"5 zł" and "7 zł" have changed places', "fault.figures-swapped"],
  ['there is no such date as "31.02.2020" or "31 February 2020"', "fault.no-such-date"],
  ['in the source, the words "sto" do not say "200 zł"', "fault.source-words"],
  ['in the translation, the words "one euro" do not say "PLN 1": the currency differs', "draft.explained"],
  ['"100 zł" is written out in words in the source, but not in the translation', "fault.words-lost"],
  ['the source has "dom" for the example\'s "lokal": "flat" became "house"', "draft.explained"],
  ['unit 2 has "a" = "b", in 2 of 3 places; a name is kept as it is written', "draft.several"],
  ['its file marks it as "fuzzy"', "doubt.marked"],
])("a released sentence is known: %s", (sentence, code) => {
  expect(fromEnglish(sentence)).toMatchObject({ code, message: sentence });
});

test.each(["", "ask the client", "it breaks off; so it does", '"a": '.repeat(500)])(
  "any other text is kept as it is (%#)",
  (text) => expect(fromEnglish(text)).toEqual(verbatim(text)),
);

test("a message is the same one however it was worded", () => {
  const fault = message("fault.changed", { source: "14", target: "41" });
  expect(identityOf({ ...fault, args: { target: "41", source: "14" }, message: "other" })).toBe(identityOf(fault));
  expect(identityOf(message("fault.changed", { source: "14", target: "42" }))).not.toBe(identityOf(fault));
});

test("Polish keeps the words that a message quotes in its own quotation marks", () => {
  for (const [code, template] of Object.entries(draft)) {
    for (const quoted of template.match(/"\{\w+\}"/g) ?? []) expect(polish[code]).toContain(`„${quoted.slice(1, -1)}”`);
  }
});
