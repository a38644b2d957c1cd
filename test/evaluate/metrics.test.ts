import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { editDistance } from "../../src/compare/edit-distance.ts";
import { bleu, countBleu } from "../../src/evaluate/metrics/bleu.ts";
import { offeredText } from "../../src/evaluate/metrics/gaps.ts";
import { keystrokes } from "../../src/evaluate/metrics/keystrokes.ts";
import { effortWithoutSuggestion, lemmatizedEffort } from "../../src/evaluate/metrics/lemmatized-effort.ts";
import { sharedNgrams } from "../../src/evaluate/metrics/ngrams.ts";
import { Scorer, scoresOf, sumCounts } from "../../src/evaluate/metrics/scorer.ts";
import { strictEdits } from "../../src/evaluate/metrics/strict-edits.ts";
import { wordEdits } from "../../src/evaluate/metrics/word-edits.ts";
import { loadLanguage } from "../../src/language/index.ts";
import { needDictionaries } from "../support/memory.ts";

const english = await loadLanguage("en");

function countsOf(rows, options) {
  const scorer = new Scorer(
    english,
    rows.map(([, reference]) => reference),
    options,
  );
  return rows.map(([suggestion, reference]) => scorer.count({ suggestion, reference }));
}

const CONTRACT = [
  [
    "The Tenant shall pay the rent of PLN 1,200.50 within 14 days.",
    "The Tenant shall pay the rent of PLN 1,200.50 within 30 days.",
  ],
  [
    "This Agreement is ⟦sporządzona⟧ in two copies, one for each Party.",
    "This Agreement has been drawn up in two copies, one for each of the Parties.",
  ],
  ["", "The Buyer bears the costs."],
  ["Article 5(2)(a) shall apply.", "Art. 5(2)(b) applies."],
  ["Yes", "No"],
];
const AWKWARD = [
  [
    "Zażółć\u00a0gęślą jaźń — „cytat” 1\u2009000,5 zł &amp; 3-4 dni.",
    "Zażółć gęślą jaźń – „cytat” 1 000,5 zł & 3-4 dni.",
  ],
  ["𝔸.𝔹, 😀 e\u0301s a\u0085b c\ufeffd <skipped>x", "𝔸.𝔹, 😀 \u00e9s a b c d x"],
  ["٣.٤ a..b ,,5 it's [x]_y\\z", "٣.٤ a..b ,,5 its [x]_y"],
  ["szerződés", "a"],
  ["b", ""],
];
const SMOOTHED = [["the seller delivers goods to a buyer", "the seller sends the goods to the buyer"]];

describe("corpus scores", () => {
  // The values are sacrebleu 2.6's and NLTK's.
  test.each([
    ["a contract with a gap and no suggestion", CONTRACT, 44.55911695, 58.62112601, 3.2124163],
    ["awkward Unicode, short and empty lines", AWKWARD, 66.89703982, 72.18667284, 4.31064816],
    ["no three words right in a row", SMOOTHED, 17.02611698, 48.73054832, 2.02267407],
  ])("equal the peers' on %s", (_, rows, ...expected) => {
    const { bleu, chrf, nist } = scoresOf(countsOf(rows));
    expect([bleu, chrf, nist]).toEqual(expected.map((value) => expect.closeTo(value, 6)));
  });

  test("a sentence's BLEU leaves out the orders that it is too short for", () => {
    const counts = countBleu(["shall", "pay"], ["shall", "pay", "rent"]);
    expect(bleu(counts, true)).toBeCloseTo(60.65306597, 6);
    expect(bleu(counts)).toBe(0);
  });

  test("no suggestion at all scores 0, and short ones give NIST's lower orders", () => {
    expect(scoresOf(countsOf([[null, "The price."]]))).toMatchObject({ bleu: 0, nist: 0, chrf: 0, suggested: 0 });
    expect(scoresOf(countsOf([["the price", "the price"]])).nist).toBe(1);
  });

  test("counts add up in any grouping", () => {
    const counts = countsOf(CONTRACT);
    const grouped = scoresOf([sumCounts(counts.slice(0, 2)), sumCounts(counts.slice(2))]);
    expect(grouped).toEqual({ ...scoresOf(counts), nist: expect.closeTo(3.2124163, 6) });
  });

  test("gaps can be dropped from them too", () => {
    const rows = [["The Buyer shall pay the price ⟦netto⟧.", "The Buyer shall pay the price."]];
    expect(scoresOf(countsOf(rows)).bleu).toBeLessThan(80);
    expect(scoresOf(countsOf(rows, { dropGaps: true }))).toMatchObject({ bleu: 100, chrf: 100 });
  });
});

describe("the lemmatised effort", () => {
  const effort = (suggestion, reference, source = "") => lemmatizedEffort(suggestion, reference, source, english);

  test("the paper's example with a suggestion gives 2", () => {
    expect(effort("the object of the partnership's activity", "The objects of the Company shall be")).toBe(2);
  });

  test("the paper's example without one gives 8", () => {
    const source = "The date of the confirmation of payment by a post office shall be deemed the date of payment";
    expect(effortWithoutSuggestion(source)).toBe(8);
    for (const none of [null, "", " ", "⟦data⟧ ⟦wpłaty⟧."]) expect(effort(none, "x", source)).toBe(8);
  });

  test("it is blind to 14 and 30 and to no, which word edits see", () => {
    const pair = ["a fee within 14 days", "no fees within 30 days"];
    expect([effort(...pair), wordEdits(...pair)]).toEqual([0, 3]);
  });

  test("it takes lemmas from the target's dictionary", async (context) => {
    await needDictionaries(context, "pl");
    expect(lemmatizedEffort("kara umowna", "karami umownymi", "", await loadLanguage("pl"))).toBe(0);
  });
});

describe("edits", () => {
  test("no suggestion costs the whole reference, and a gap its translation", () => {
    const reference = "Pay the rent.";
    expect([wordEdits(null, reference), strictEdits(null, reference), keystrokes(null, reference)]).toEqual([3, 3, 13]);
    const gapped = "Pay the ⟦należny za ten miesiąc czynsz⟧.";
    expect([wordEdits(gapped, reference), strictEdits(gapped, reference), keystrokes(gapped, reference)]).toEqual([
      1, 3, 5,
    ]);
    expect(offeredText("⟦a⟧ one⟦b⟧two ⟦c⟧ three")).toBe("one two three");
  });

  test("keystrokes see case and marks, and a letter is one however it is coded", () => {
    expect([wordEdits("umowa", "Umowa."), keystrokes("umowa", "Umowa.")]).toEqual([0, 2]);
    expect(keystrokes("e\u0301s 😀", "\u00e9s")).toBe(2);
  });

  const words = fc.array(fc.constantFrom("a", "b"), { maxLength: 9 });

  /** By the definition: edit one word, or keep a whole run. */
  function plain(a, b, shortest, known = new Map()) {
    const key = `${a.length} ${b.length}`;
    if (a.length === 0 || b.length === 0) return a.length + b.length;
    if (!known.has(key)) {
      const rest = (i, j) => plain(a.slice(i), b.slice(j), shortest, known);
      const costs = [1 + rest(1, 0), 1 + rest(0, 1), 1 + rest(1, 1)];
      for (let run = 1; run <= a.length && a[run - 1] === b[run - 1]; run++)
        if (run >= shortest) costs.push(rest(run, run));
      known.set(key, Math.min(...costs));
    }
    return known.get(key);
  }

  test("shared n-grams equal a plain count", () => {
    const ngrams = (list, n) => list.slice(n - 1).map((_, at) => list.slice(at, at + n).join());
    const count = (list, ngram) => list.filter((one) => one === ngram).length;
    fc.assert(
      fc.property(words, words, (a, b) => {
        const plainly = [1, 2, 3, 4].map((n) => {
          const [ours, theirs] = [ngrams(a, n), ngrams(b, n)];
          return [...new Set(ours)].reduce((sum, one) => sum + Math.min(count(ours, one), count(theirs, one)), 0);
        });
        expect(sharedNgrams(a, b, 4)).toEqual(plainly);
      }),
    );
  });

  test("both distances equal their definitions", () => {
    fc.assert(
      fc.property(words, words, (a, b) => {
        expect(editDistance(a, b)).toBe(plain(a, b, 1));
        expect(strictEdits(a.join(" "), b.join(" "))).toBe(plain(a, b, Math.min(3, b.length)));
      }),
      { numRuns: 400 },
    );
  });
});
