import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLanguage } from "../../src/language/index.ts";
import { Lexicon } from "../../src/mask/lexicon.ts";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:[&+]|['’](?![sS](?!\p{L})))[\p{L}\p{M}\p{N}]+)*/gu;

test("a text's words, and those with a capital, are what a plain search finds", async () => {
  const lexicon = new Lexicon(await loadLanguage("en"));
  const texts = fc.string({ unit: fc.constantFrom(..."asSłŁ𝐀😀1\u0301&'’-.(  \t"), maxLength: 30, size: "max" });
  fc.assert(
    fc.property(texts, (text) => {
      const words = lexicon.wordsOf(text);
      expect(words.map(({ text: word, start, end }) => [word, start, end])).toEqual(
        [...text.matchAll(WORD)].map(({ 0: word, index }) => [word, index, index + word.length]),
      );
      expect(lexicon.capitalisedWordsOf(text)).toEqual(words.filter((word) => /\p{Lu}/u.test(word.text)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
