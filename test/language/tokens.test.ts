import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLanguage } from "../../src/language/index.ts";

test.each([
  ["pl", "art. 21¹ ust. 10b", "art . 21 ¹ ust . 10 b"],
  ["pl", "1\u00a0000,50 zł...", "1 000 , 50 zł . . ."],
  ["pl", "wyko\u00adnawca z\u0307ąda", "wyko\u00adnawca z\u0307ąda"],
  ["hu", "25-én", "25 - én"],
  ["en", "Buyer's agent doesn’t, can't and cannot", "Buyer 's agent does n’t , ca n't and cannot"],
  ["en", "O'Neil's 's'", "O ' Neil 's ' s '"],
  ["ja", "契約を解除する", "契約 を 解除 する"],
])("%s: %s", async (code, text, expected) => {
  const tokens = (await loadLanguage(code)).tokenize(text);
  expect(tokens.map((token) => token.text).join(" ")).toBe(expected);
});

test("a token is a word, a number or a mark", async () => {
  const tokens = (await loadLanguage("pl")).tokenize("§5²a");
  expect(tokens.map(({ kind }) => kind)).toEqual(["punctuation", "number", "number", "word"]);
});

test.each(["en", "pl", "hu", "th"])("%s: tokens cover all that is visible, and tagging keeps them", async (code) => {
  const language = await loadLanguage(code);
  const unit = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 2 }),
    fc.constantFrom(" ", "'", "n't", "s", "the", "7"),
  );
  const visible = (text) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, "");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const tokens = language.tokenize(text);
      expect(visible(tokens.map(({ start, end }) => text.slice(start, end)).join(""))).toBe(visible(text));
      for (const token of tokens) expect(token.text).toBe(text.slice(token.start, token.end));
      const tagged = language.tag(tokens);
      expect(tagged).toMatchObject(tokens);
      expect(tagged.filter(({ lemma }) => lemma === "")).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
