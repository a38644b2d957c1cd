import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { indexCoherence, streamCoherence } from "../../src/evaluate/coherence/measure.ts";
import { loadLanguage } from "../../src/language/index.ts";
import { scratch } from "../support/files.ts";
import { memoryOf, precedent } from "../support/memory.ts";

const english = await loadLanguage("en");
const SOURCES = ["The Buyer shall pay the price.", "The Buyer shall sign."];
const TEXT = "The buyer shall pay the rent.";
const of = (sources, text, options) => indexCoherence(sources, english, options)(text);
const near = (share, printed) => ({ share: expect.closeTo(share, 12), printed: expect.closeTo(printed, 12) });

// For n from 1 to 6, the memory has 10, 8, 6, 4, 2 and 1 n-grams, of which 8, 6, 4, 2, 1 and 0 are the text's.
const PRINTED = (8 / 10 + 2 * (6 / 8) + 3 * (4 / 6) + 4 * (2 / 4) + 5 * (1 / 2)) / 21;
// The text has 6, 5, 4, 3, 2 and 1, and the memory holds all but the one with "rent".
const SHARE = (5 / 6 + 2 * (4 / 5) + 3 * (3 / 4) + 4 * (2 / 3) + 5 * (1 / 2)) / 21;

test("coherence equals a case worked by hand", () => {
  expect(of(SOURCES, [TEXT])).toMatchObject(near(SHARE, PRINTED));
});

test("unrelated units lower the printed measure and leave the share", () => {
  const { share, printed } = of([...SOURCES, "Keys are handed over against a receipt."], [TEXT]);
  expect(share).toBeCloseTo(SHARE, 12);
  expect(printed).toBeLessThan(0.7 * PRINTED);
});

test("a short text that is held whole has a share of 1, and nothing has 0", () => {
  expect(of(SOURCES, ["shall sign"]).share).toBe(1);
  expect(of([], [TEXT])).toMatchObject({ share: 0, printed: 0 });
  expect(of(SOURCES, ["…"])).toMatchObject({ share: 0, printed: 0 });
});

describe("the refinements", () => {
  test("longest first leaves the 6-gram, the two 5-grams and the word that none covers", () => {
    expect(of(SOURCES, [TEXT], { longestFirst: true })).toMatchObject(near(2.5 / (6 + 5 + 1), 2.5 / 21));
  });

  test("stop words are taken out of both sides", () => {
    const [sources, text] = [["payment of the rent"], ["the payment for rent"]];
    expect(of(sources, text).share).toBeCloseTo(0.75 / 10, 12);
    expect(of(sources, text, { stopWords: false }).share).toBe(1);
  });

  test.each([
    ["umowa", "umowami", "characters", 1],
    ["szerződés", "szerződésben", "characters", 1],
    ["szerződés", "szerződésekben", "characters", 0],
    ["100000", "100001", "characters", 0],
    ["paid", "pays", "characters", 0],
    ["paid", "pays", "lemma", 1],
    ["paid", "pays", "exact", 0],
  ])("%s and %s with endings by %s give %d", (source, text, endings, share) => {
    expect(of([source], [text], { endings }).share).toBe(share);
  });
});

test("the index and the stream equal a plain scan", async () => {
  const word = fc.constantFrom("pay", "lease", "leased", "leaseholds", "leasehol");
  const segments = fc.array(fc.array(word, { maxLength: 9 }), { maxLength: 30 });
  const ngrams = (words, n) => words.slice(n - 1).map((_, at) => words.slice(at, at + n));
  const isAlike = (a, b) =>
    [4, 5, 6, 7, 8].some((n) => Math.max(a.length, b.length) <= n + 3 && a.slice(0, n) === b.slice(0, n));
  await fc.assert(
    fc.asyncProperty(segments, segments, fc.boolean(), fc.boolean(), async (memory, text, isTolerant, longestFirst) => {
      const same = (a, b) => a.every((one, at) => one === b[at] || (isTolerant && isAlike(one, b[at])));
      const covered = text.map(() => new Set());
      const orders = [6, 5, 4, 3, 2, 1].map((n) => {
        const held = memory.flatMap((words) => ngrams(words, n));
        const count = (ngram) => held.filter((other) => same(ngram, other)).length;
        const own = text.flatMap((words, line) => {
          const places = ngrams([...words.keys()], n).filter((list) => !list.some((at) => covered[line].has(at)));
          const wordsAt = (list) => list.map((at) => words[at]);
          if (longestFirst)
            for (const at of places.filter((list) => count(wordsAt(list))).flat()) covered[line].add(at);
          return places.map(wordsAt);
        });
        const used = [...new Set(own.map(String))].reduce((sum, key) => sum + count(key.split(",")), 0);
        return { n, inText: own.length, held: own.filter(count).length, inMemory: held.length, used };
      });
      const options = { longestFirst, endings: isTolerant ? "characters" : "exact" };
      const [sources, lines] = [memory, text].map((list) => list.map((words) => words.join(" ")));
      expect(of(sources, lines, options).orders).toEqual(orders.reverse());
      expect((await streamCoherence(lines, sources, english, options))(lines).orders).toEqual(orders);
    }),
    { numRuns: 60 },
  );
});

describe("on the command line", () => {
  const json = async (...words) => JSON.parse((await precedent([...words, "--from", "en", "--json"])).out);
  const suited = () =>
    memoryOf(
      "en-pl",
      SOURCES.map((source, at) => [source, `Zdanie ${at}.`]),
    );

  test("memories stand side by side, the best first, each in the text's direction", async () => {
    const [good, other] = [await suited(), await memoryOf("hu-en", [["A bérleti díj.", "The rent."]])];
    const at = scratch({ "job/a.txt": TEXT });
    const call = ["evaluate", "coherence", at("job"), "--memory", other.path, "--memory", good.path];
    const { memories, signature } = await json(...call, "--report", at("c.html"));
    expect(memories).toMatchObject([
      { memory: good.path, units: 2, ...near(SHARE, PRINTED) },
      { memory: other.path, share: expect.closeTo((3 / 6 + 2 / 5) / 21, 12) },
    ]);
    expect(signature).toContain("longest-first:no|stop-words:kept|endings:exact");
    expect(readFileSync(at("c.html"), "utf8")).toContain("46.9%");
    expect((await json(...call, "--longest-first")).memories[0].share).toBeCloseTo(2.5 / 12, 12);
  });

  test("analyze shows it for each file and for the job", async () => {
    const at = scratch({ "a.txt": TEXT, "b.txt": "Keys are handed over." });
    const flags = ["--memory", (await suited()).path];
    const { files, coherence } = await json("analyze", at(), ...flags);
    expect(files.map((file) => file.coherence)).toMatchObject([near(SHARE, PRINTED), near(0, 0)]);
    expect(coherence.orders[0]).toMatchObject({ inText: 10, held: 5 });
    expect((await precedent(["analyze", at("a.txt"), ...flags])).out).toContain(
      "The memory already holds about 47% of this wording",
    );
    expect((await json("analyze", at(), ...flags, "--no-coherence")).coherence).toBeNull();
  });

  test("analyze counts what a reference memory holds, in either direction", async () => {
    const own = await memoryOf("en-pl", [[SOURCES[1], "Zdanie."]]);
    const lent = await memoryOf("pl-en", [["Inne zdanie.", SOURCES[0]]]);
    const call = ["analyze", scratch({ "a.txt": TEXT })("a.txt"), "--memory", own.path];
    expect((await json(...call)).coherence.share).toBeLessThan(SHARE);
    expect((await json(...call, "--reference", lent.path)).coherence).toMatchObject(near(SHARE, PRINTED));
  });

  test("an empty memory is an error, and a report replaces no document of a folder", async () => {
    const at = scratch({ "a.html": `<p>${TEXT}</p>` });
    const call = ["evaluate", "coherence", at(), "--memory", (await memoryOf("en-pl", [])).path];
    expect(await precedent(call)).toMatchObject({ code: 1, out: "", err: expect.stringContaining("is empty") });
    expect(await precedent([...call, "--report", at("a.html")])).toMatchObject({
      code: 2,
      err: expect.stringContaining("would replace"),
    });
  });
});
