import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nativeMatcher, wholeMatches } from "../../src/entities/matcher.ts";
import { factorsOf } from "../../src/entities/prefilter/factors.ts";
import { Prefilter } from "../../src/entities/prefilter/index.ts";
import { loadRules } from "../../src/entities/rule-set.ts";
import { loadLanguage } from "../../src/language/index.ts";
import { tokenize } from "../../src/language/tokenize.ts";

const { pattern } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { depthSize: "medium", maxDepth: 3 },
    fc.constantFrom("a", "ab", "B", "[aB]", "\\d", "[1-9]", "7", " ", "[ \u00a0]", "\\.", "-", "[^a]", "\\p{Lu}", "."),
    tie("pattern").map((inner) => `(?:${inner})`),
  ),
  piece: fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(tie("atom"), fc.constantFrom("", "", "", "?", "{1,3}", "{0,2}", "{2}", "{1,2}?")),
    },
    { weight: 1, arbitrary: fc.constantFrom(["(?!a)"], ["(?<=\\d)"], ["^"]) },
  ),
  pattern: fc
    .array(fc.array(tie("piece"), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 })
    .map((branches) => branches.map((pieces) => pieces.flat().join("")).join("|")),
}));

test("the prefilter admits every pattern that has a match, and turns others away", () => {
  const letters = fc.constantFrom("a", "ab", "b", "B", "7", "0", " ", "\u00a0", ".", "-", "ż", "😀");
  const texts = fc.sample(fc.string({ unit: letters, maxLength: 9 }), 150);
  const counts = { matched: 0, refused: 0 };
  fc.assert(
    fc.property(pattern, (source) => {
      const [prefilter, matcher] = [new Prefilter([factorsOf(source)]), nativeMatcher({ source })];
      for (const text of texts) {
        prefilter.read(text);
        const isMatched = wholeMatches(matcher, text).length > 0;
        counts.matched += Number(isMatched);
        counts.refused += Number(!prefilter.admits(0));
        if (isMatched && !prefilter.admits(0)) throw new Error(`"${text}" was refused`);
      }
    }),
    { numRuns: 300 },
  );
  expect(Math.min(counts.matched, counts.refused)).toBeGreaterThan(2000);
});

test.each(["pl", "en", "hu"])("no shipped rule for %s is kept from a line that it matches", async (code) => {
  const folder = new URL(".", import.meta.url);
  const lines = readdirSync(folder).flatMap((name) => readFileSync(new URL(name, folder), "utf8").split("\n"));
  const { finders } = await loadRules(await loadLanguage(code), undefined, []);
  const prefilter = new Prefilter(finders.map((rule) => rule.factors()));
  let refusals = 0;
  for (const line of lines) {
    prefilter.read(line);
    const refused = finders.filter((_, at) => !prefilter.admits(at));
    refusals += refused.length;
    expect(refused.filter(({ matcher }) => wholeMatches(matcher, line).length > 0)).toEqual([]);
  }
  expect(refusals).toBeGreaterThan(0.8 * lines.length * finders.length);
});

test("tokens are those of the plain pattern", () => {
  const plain =
    /(\p{L}[\p{L}\p{M}\u00ad\u200c\u2060\u200d]*)|(\p{Nd}+|[⁰¹²³⁴-⁹]+|[₀-₉]+|\p{N})|[^\s\p{Cc}\p{Cf}]\p{M}*/gu;
  const unit = fc.constantFrom(..."aŻ1٣²₂½ .-\n\u00ad\u200d\u200b\u0301𝐀😀", "\ud800");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      const expected = [...text.matchAll(plain)].map(({ 0: found, 1: word, 2: number, index }) => ({
        kind: word ? "word" : number ? "number" : "punctuation",
        text: found,
        start: index,
        end: index + found.length,
      }));
      expect(tokenize(text)).toEqual(expected);
    }),
    { numRuns: 2000 },
  );
});
