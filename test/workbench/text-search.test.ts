import { expect, test } from "vitest";
import { replacer } from "../../src/workbench/review/replace.ts";
import { phrasePattern } from "../../src/workbench/text-search.ts";

const apart = (text) => text.normalize("NFD");

test.each([
  ["że", apart("Oświadcza, ŻE zapłaci"), [apart("ŻE")]],
  [apart("że nie"), "że\u00a0nie, ze nie", ["że\u00a0nie"]],
  ["z", apart("ż z ź"), ["z"]],
  ["§ 1(2).", "§ 1(2). § 12x", ["§ 1(2)."]],
  ["a ≠ b-c", apart("a ≠ b-c"), [apart("a ≠ b-c")]],
])("%s is found as it reads", (phrase, text, found) => {
  expect(text.match(phrasePattern(phrase))).toEqual(found);
});

test("spaces alone are no phrase", () => {
  expect(phrasePattern(" \t")).toBeUndefined();
});

test("a replacement takes both spellings of a letter, and never parts one from its accent", () => {
  const replaced = (find, text, wholeWords) =>
    replacer({ find, replacement: "X", matchCase: true, wholeWords })({ text, codes: [] }).text;
  expect(replaced("Spółką", `Spółką i ${apart("Spółką")}`, true)).toBe("X i X");
  expect(replaced(apart("ją"), "ją jądro", true)).toBe("X jądro");
  expect(replaced("Landlord", "The Land\u00adlord\u200b pa\u00adys", true)).toBe("The X\u200b pa\u00adys");
  expect(replaced("Strona", apart("Strona ze Stroną"), false)).toBe(apart("X ze Stroną"));
});
