import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../../src/compare/compare.ts";
import { cheapSimilarity, expensiveSimilarity } from "../../../src/compare/similarity.ts";
import { Analyzer } from "../../../src/entities/analyzer.ts";
import { loadLanguage } from "../../../src/language/index.ts";
import { THRESHOLDS } from "../../../src/mine/qt/similarity.ts";
import { twoPasses } from "../../../src/mine/qt/two-passes.ts";
import { outsideData } from "../../support/files.ts";
import { sizeOf, textbookQt } from "./textbook.ts";

const analyzer = await Analyzer.load(await loadLanguage("en"), "pl");

function textbookPasses(texts, members, { cheap, expensive }) {
  const analyses = texts.map((text) => analyzer.analyze(text));
  const table = analyses.map((a) => analyses.map((b) => expensiveSimilarity(compare(a, b))));
  const ofLength = (...lengths) => members.filter(({ text }) => lengths.includes(texts[text].length));
  const lengths = [...new Set(members.map(({ text }) => texts[text].length))]
    .sort((a, b) => a - b)
    .map((length) => ({ length, weight: sizeOf(ofLength(length)) }));
  return textbookQt(lengths, (a, b) => cheapSimilarity(a.length, b.length), cheap)
    .map((cluster) => ofLength(...cluster.map(({ length }) => length)))
    .flatMap((cluster) => textbookQt(cluster, (a, b) => table[a.text][b.text], expensive))
    .sort((a, b) => sizeOf(b) - sizeOf(a) || a[0].text - b[0].text);
}

const sentence = fc
  .tuple(
    fc.constantFrom("The Seller", "Acme Ltd.", "Each party", "The parties", "Within 14 days, the Buyer"),
    fc.constantFrom("shall", "shall not", "may", "shall promptly"),
    fc.constantFrom("pay the fee", "pay the fees", "pay $500", "the fee pay", "give notice of the claim"),
    fc.constantFrom(".", " in writing.", " by 3 May 2019.", " by 1 June 2020;", " under Section 4 of this Agreement."),
  )
  .map(([who, modal, what, end]) => `${who} ${modal} ${what}${end}`);

test("both passes equal the textbook, for any thresholds and any sample", () => {
  const weighted = fc.uniqueArray(fc.tuple(sentence, fc.nat(4)), {
    selector: ([text]) => text,
    maxLength: 24,
    size: "max",
  });
  const thresholds = fc.record({
    cheap: fc.constantFrom(0.5, 0.25, 0.01),
    expensive: fc.constantFrom(0.1, 0.5, 0.6, 0.75, 1),
  });
  fc.assert(
    fc.property(weighted, thresholds, (rows, chosen) => {
      const texts = rows.map(([text]) => text);
      const members = rows.map(([, weight], text) => ({ text, weight })).filter(({ weight }) => weight > 0);
      expect([...twoPasses(texts, analyzer, chosen)(members)]).toEqual(textbookPasses(texts, members, chosen));
    }),
    { numRuns: 80 },
  );
});

test("both passes equal the textbook on the governing-law clauses of real contracts", (context) => {
  const folder = outsideData(context, "data/mono/en/contracts");
  const clauses = readdirSync(folder)
    .sort()
    .flatMap(
      (name) => readFileSync(join(folder, name), "utf8").match(/This Agreement \w+ be governed[^.]{20,110}\./g) ?? [],
    );
  const texts = [...new Set(clauses)].slice(0, 50);
  const members = texts.map((own, text) => ({ text, weight: clauses.filter((clause) => clause === own).length }));
  const clusters = [...twoPasses(texts, analyzer, THRESHOLDS)(members)];
  expect(clusters[0].length).toBeGreaterThan(3);
  expect(clusters).toEqual(textbookPasses(texts, members, THRESHOLDS));
});
