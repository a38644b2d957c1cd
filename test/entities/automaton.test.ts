import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { PatternSet } from "../../src/entities/automaton/index.ts";
import { nativeMatcher, wholeMatches } from "../../src/entities/matcher.ts";
import { compilePattern, type Pattern } from "../../src/entities/pattern.ts";
import { NameBoundaries, Recognizer } from "../../src/entities/recognizer.ts";
import { loadRules } from "../../src/entities/rule-set.ts";
import { Spellings } from "../../src/entities/spellings.ts";
import { loadLanguage } from "../../src/language/index.ts";
import { tokenize } from "../../src/language/tokenize.ts";

const NAMES = {
  definitions: new Map([["digits", "\\d{1,2}|7a"]]),
  tables: new Map([["word", new Map([["1", ["a", "ab", "a b", "ż.", "b7"]]])]]),
};
const ATOMS = "a ab B [aB] \\d [1-9] 7 \\s \\. - [^a] [A-Z] \\p{L} . 😀 {digits} {word} `b|ab|a.`".split(" ");
const QUANTIFIERS = ["", "", "", "?", "??", "{1,3}", "{0,2}", "{2}", "{1,2}?", "{2,5}"];

const { pattern } = fc.letrec<Record<string, string>>((tie) => ({
  atom: fc.oneof(
    { depthSize: "medium", maxDepth: 2 },
    fc.constantFrom(...ATOMS),
    tie("pattern").map((inner) => `(?:${inner})`),
  ),
  piece: fc.oneof(
    { weight: 8, arbitrary: fc.tuple(tie("atom"), fc.constantFrom(...QUANTIFIERS)).map((both) => both.join("")) },
    fc.tuple(fc.constantFrom("=", "!", "<=", "<!"), tie("atom")).map(([look, atom]) => `(?${look}${atom})`),
    fc.constantFrom("^", "$", " ", " ?"),
  ),
  pattern: fc
    .array(fc.array(tie("piece"), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 })
    .map((branches) => branches.map((pieces) => pieces.join("")).join("|")),
}));

const withFields = fc.oneof(
  pattern!,
  fc
    .tuple(pattern!, pattern!, fc.constantFrom("", "?"))
    .map(([a, b, mark]) => `<one:(?:${a})>(?:<two:(?:${b})>)${mark}`),
);

const plainMatches = (compiled: Pattern): ((text: string) => unknown) => {
  const matcher = nativeMatcher(compiled);
  return (text) => wholeMatches(matcher, text);
};

function expectPlainMatches(sources: readonly string[], texts: readonly string[]): number {
  const listed = sources.map((source) => ({ pattern: compilePattern(source, NAMES) }));
  const plain = listed.map(({ pattern }) => plainMatches(pattern));
  const set = new PatternSet(listed);
  let count = 0;
  for (const text of texts) {
    set.read(text);
    const found = listed.map((_, number) => set.matches(number));
    const expected = plain.map((matches) => matches(text));
    if (JSON.stringify(found) !== JSON.stringify(expected)) expect({ text, found }).toEqual({ text, found: expected });
    count += found.flat().length;
  }
  return count;
}

test("a set of patterns finds the matches and fields that their regular expressions find", () => {
  const letters = fc.constantFrom("a", "ab", "b", "B", "7", "0", " ", "\u00a0", ".", "-", "ż", "𝐀", "😀");
  const texts = fc.sample(fc.string({ unit: letters, maxLength: 8 }), 100);
  let count = 0;
  fc.assert(
    fc.property(fc.array(withFields, { minLength: 1, maxLength: 3 }), (sources) => {
      count += expectPlainMatches(sources, texts);
    }),
    { numRuns: 150 },
  );
  expect(count).toBeGreaterThan(2000);
});

test("matches are found past the automaton's limits of length, alphabet and states", () => {
  const han = Array.from({ length: 400 }, (_, at) => `${String.fromCharCode(0x4e00 + at)}7`).join(" ");
  expect(expectPlainMatches(["a[^7]{1,400}7", "\\p{L}\\d"], [`a${" -".repeat(150)} 7`, han])).toBe(401);
  // The automaton has a state for each choice of the last sixteen letters.
  const texts = fc.sample(fc.string({ unit: fc.constantFrom("a", "b"), minLength: 150, maxLength: 150 }), 250);
  expect(expectPlainMatches(["[ab]{0,150}a[ab]{15}"], texts)).toBeGreaterThan(50);
});

test("long runs match as they do in a regular expression", () => {
  const run = fc.tuple(fc.constantFrom("-", ".", "a", "7", " "), fc.constantFrom(1, 2, 17, 40));
  const texts = fc.sample(
    fc.array(
      run.map(([one, count]) => one.repeat(count)),
      { maxLength: 5 },
    ),
    1500,
  );
  const sources = ["-{3,}a", "[-.]{2,}\\.7", "-{1,20}7", "(?:-{1,}\\.){1,2}a", "-{1,}(?=\\.{2,} )", "\\.{0,3}-{17,}-a"];
  expect(
    expectPlainMatches(
      sources,
      texts.map((runs) => runs.join("")),
    ),
  ).toBeGreaterThan(30);
});

test("a blank of any length is one entity", async () => {
  const analyzer = await Analyzer.load(await loadLanguage("en"));
  // It would take minutes if a sum were looked for from each place in the blank to its end.
  expect(analyzer.entities(`${"_".repeat(50_000)} PLNx`)).toMatchObject([{ type: "blank", start: 0, end: 50_000 }]);
});

const LINES = readdirSync(new URL(".", import.meta.url)).flatMap((name) =>
  readFileSync(new URL(name, import.meta.url), "utf8").split("\n"),
);

test.each(["pl", "en", "hu", "de", "fr"])("the rules for %s find what their regular expressions find", async (code) => {
  const language = await loadLanguage(code);
  const analyzer = await Analyzer.load(language);
  const { finders, tables } = await loadRules(language, undefined, []);
  const plainRules = finders.map((rule) => {
    const [needs, matcher] = [new RegExp(rule.needs?.source ?? "", "u"), nativeMatcher(rule.pattern)];
    return { ...rule, matcher: (text: string, from: number) => (needs.test(text) ? matcher(text, from) : undefined) };
  });
  const plain = new Recognizer(plainRules, analyzer.codec, new NameBoundaries(language, tables));
  const fast = new Recognizer(finders, analyzer.codec, new NameBoundaries(language, tables));
  const lines = [...LINES, "NIPPL1234567890 5a7 www.a.pl/b@c.pl", "５ ３０ and 12"];
  const expected = lines.map((line) => plain.find(line));
  expect(lines.map((line) => fast.find(line))).toEqual(expected);
  expect(expected.flat().length).toBeGreaterThan(500);
});

test.each(["pl", "en", "ja"])("the words of an analysis in %s are the pack's own, read one by one", async (code) => {
  const language = await loadLanguage(code);
  const analyzer = await Analyzer.load(language, undefined, [], { without: "all" });
  for (const line of [...LINES.slice(0, 300), "Buyer's cafe\u0301 does\u00adn't 契約を解除する"]) {
    const { items } = analyzer.analyze(line);
    expect(items).toMatchObject(language.tokenize(line));
    for (const item of items.filter((one) => one.kind === "word" && /^\p{Ll}+$/u.test(one.text)))
      expect(item).toEqual(language.tag([item as never])[0]);
  }
});

test("the table of spellings answers rightly as it grows and after it has filled up", async () => {
  const spellings = new Spellings(await loadLanguage("pl"));
  const first = spellings.read("word", "Umowy");
  expect(spellings.read("word", "te Umowy".slice(3))).toBe(first);
  let wrong = 0;
  for (let number = 0; number < 300_000; number++) {
    for (const text of [String(number), String(number >> 1)])
      wrong += Number(spellings.read("number", text).lemma !== text);
  }
  expect(wrong).toBe(0);
  const again = spellings.read("word", "Umowy");
  expect(again).not.toBe(first);
  expect(again).toEqual(first);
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
