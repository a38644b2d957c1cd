import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WordAligner } from "../../../src/align/words/index.ts";
import { candidatesOf, samplePairs } from "../../../src/align/words/sample.ts";
import { cognatesOf, spellingOf, spellingSimilarity } from "../../../src/align/words/spelling.ts";
import { Analyzer } from "../../../src/entities/analyzer.ts";
import { loadLanguage } from "../../../src/language/index.ts";
import { PrecedentError } from "../../../src/model/problem.ts";
import { withTeam } from "../../../src/parallel/team.ts";

const [polish, english] = await Promise.all(["pl", "en"].map(async (code) => Analyzer.load(await loadLanguage(code))));
const pairOf = (source, target) => ({ source: polish.analyze(source), target: english.analyze(target) });
const linked = (aligner, source, target) => {
  const pair = pairOf(source, target);
  return aligner
    .align(pair)
    .map(
      (link) =>
        `${pair.source.items[link.source].text}=${pair.target.items[link.target].text}${link.attached ? "?" : ""}`,
    );
};
const affinity = (aligner, source, target) =>
  aligner.affinity(polish.analyze(source).items[0], english.analyze(target).items[0]);

const PARTIES = [
  ["Najemca", "Tenant"],
  ["Wykonawca", "Contractor"],
  ["Pracownik", "Employee"],
  ["Dłużnik", "Debtor"],
];
const ACTS = [
  ["podpisuje", "signs"],
  ["otrzymuje", "receives"],
  ["odrzuca", "rejects"],
];
const THINGS = [
  ["umowę", "agreement"],
  ["fakturę", "invoice"],
  ["wniosek", "request"],
];
const KINDS = [
  ["roczną", "annual"],
  ["pisemną", "written"],
  ["końcową", "final"],
];
const PAIRS = PARTIES.flatMap((party) =>
  ACTS.flatMap((act) =>
    THINGS.flatMap((thing) =>
      KINDS.map((kind) =>
        pairOf(`${party[0]} ${act[0]} ${thing[0]} ${kind[0]}.`, `${party[1]} ${act[1]} ${kind[1]} ${thing[1]}.`),
      ),
    ),
  ),
);
const trained = WordAligner.train(PAIRS);
const untrained = WordAligner.train([]);

describe("links", () => {
  test("cross where the languages' word orders differ", () => {
    expect(linked(trained, "Najemca odrzuca fakturę końcową.", "Tenant rejects final invoice.")).toEqual([
      "Najemca=Tenant",
      "odrzuca=rejects",
      "fakturę=invoice",
      "końcową=final",
      ".=.",
    ]);
  });

  test("place an unseen word by its neighbours", () => {
    expect(linked(trained, "Najemca niszczy fakturę.", "Tenant destroys invoice.")).toContain("niszczy=destroys");
  });

  test("attach an article to the head of its noun group, and say so", () => {
    expect(linked(trained, "Najemca podpisuje umowę roczną.", "Tenant signs an annual agreement.")).toEqual(
      expect.arrayContaining(["umowę=an?", "umowę=agreement", "roczną=annual"]),
    );
  });

  test("tell repeated words apart by their places", () => {
    const links = trained.align(
      pairOf("Najemca podpisuje umowę, Dłużnik podpisuje umowę", "Tenant signs agreement, Debtor signs agreement"),
    );
    expect(links.map(({ source, target }) => [source, target])).toEqual([0, 1, 2, 3, 4, 5, 6].map((at) => [at, at]));
  });

  test("find a known translation that has moved far", () => {
    const [source, target] = ["Najemca podpisuje umowę. ".repeat(3), "Tenant signs agreement. ".repeat(3)];
    expect(linked(trained, `fakturę ${source}`, `${target}invoice`)).toContain("fakturę=invoice");
  });

  test("follow cognates against the order", () => {
    expect(linked(untrained, "procedura elektroniczna", "electronic procedure")).toEqual([
      "procedura=procedure",
      "elektroniczna=electronic",
    ]);
  });

  test("follow the values of entities against the order", () => {
    expect(linked(trained, "3 maja 2019 r. i 7 lipca 2020 r.", "7 July 2020 and 3 May 2019")).toEqual(
      expect.arrayContaining(["3 maja 2019 r.=3 May 2019", "7 lipca 2020 r.=7 July 2020"]),
    );
  });

  test("join one entity to the several that hold its values", () => {
    expect(linked(trained, "3 maja 2019 r.", "day 3 of the fifth month of 2019")).toEqual(
      expect.arrayContaining(["3 maja 2019 r.=3", "3 maja 2019 r.=2019"]),
    );
  });

  test("follow hints against the order", () => {
    const lemmas = (analyzer, word) => [analyzer.reading(word).lemma];
    const hints = [
      ["zastaw", "pledge"],
      ["weksel", "bill"],
    ].map(([source, target]) => [lemmas(polish, source), lemmas(english, target)]);
    expect(linked(WordAligner.train(PAIRS, { hints }), "zastaw weksel", "bill pledge")).toEqual([
      "zastaw=pledge",
      "weksel=bill",
    ]);
  });

  test("are in range, sorted, unique and the same after a round trip, for any text", () => {
    const restored = WordAligner.fromBytes(trained.toBytes());
    const text = fc
      .array(
        fc.oneof(
          fc.constantFrom(...[PARTIES, ACTS, THINGS].flat(2), "the", "of", "12", "5 EUR"),
          fc.string({ unit: "grapheme" }),
        ),
      )
      .map((words) => words.join(" "));
    fc.assert(
      fc.property(text, text, (source, target) => {
        const pair = pairOf(source, target);
        const links = trained.align(pair);
        const cells = links.map((link) => link.source * pair.target.items.length + link.target);
        expect(cells).toEqual([...new Set(cells)].sort((a, b) => a - b));
        for (const link of links) {
          expect(pair.source.items[link.source] && pair.target.items[link.target]).toBeDefined();
          expect(link.probability >= 0 && link.probability <= 1).toBe(true);
        }
        expect(restored.align(pair)).toEqual(links);
      }),
    );
  });

  test("cover a pair of thousands of words", { timeout: 60_000 }, () => {
    const numbered = (sentence) => Array.from({ length: 300 }, (_, at) => `${sentence} ${at + 1};`).join(" ");
    const links = trained.align(pairOf(numbered("Najemca podpisuje umowę"), numbered("Tenant signs agreement")));
    expect(links.filter(({ source, target }) => source === target)).toHaveLength(1500);
  });
});

test("affinity is high for translations and equal values, and low for others", () => {
  expect(affinity(trained, "umowę", "agreement")).toBeGreaterThan(0.8);
  expect(affinity(trained, "umowę", "invoice")).toBeLessThan(0.05);
  expect(affinity(trained, "3 maja 2019 r.", "3 May 2019")).toBe(1);
  expect(affinity(trained, "17", "18")).toBe(0);
});

test("spellings are alike across conventions, and not by chance", () => {
  const alike = (a, b) => spellingSimilarity(spellingOf(a), spellingOf(b));
  expect(alike("fotó", "photo")).toBe(1);
  expect(alike("komisja", "commission")).toBeGreaterThan(0.3);
  expect(alike("umowa", "agreement")).toBe(0);
});

test("the cognates of a pair are all the cells whose spellings are alike", () => {
  const words = fc.array(fc.string({ unit: fc.constantFrom(..."aenrt"), maxLength: 14 }).map(spellingOf));
  fc.assert(
    fc.property(words, words, (rows, columns) => {
      const cells = rows.flatMap((one, row) => columns.map((other, at) => [row, at, spellingSimilarity(one, other)]));
      expect(cognatesOf(rows, columns)).toEqual(cells.filter(([, , alike]) => alike > 0).flat());
    }),
  );
});

describe("the model", () => {
  test("has the same bytes whatever the order and the repeats of its pairs", () => {
    expect(WordAligner.train([...PAIRS.toReversed(), ...PAIRS].values()).toBytes()).toEqual(trained.toBytes());
  });

  test("has the same bytes when threads share its blocks", async () => {
    const rows = readFileSync(new URL("../../../examples/translations.tsv", import.meta.url), "utf8")
      .split("\n")
      .slice(1, 17)
      .map((line) => line.split("\t"));
    const pairs = rows.flatMap((one) => rows.map((other) => pairOf(`${one[0]} ${other[0]}`, `${one[1]} ${other[1]}`)));
    const options = { hints: [[["zastaw"], ["pledge"]]] };
    vi.stubEnv("PRECEDENT_THREADS", "3");
    onTestFinished(() => vi.unstubAllEnvs());
    const shared = await withTeam(async (team) => {
      team.startHelpers();
      return Buffer.from((await WordAligner.trainInTeam(candidatesOf(pairs), team, options)).toBytes());
    });
    expect(shared.equals(WordAligner.train(pairs, options).toBytes())).toBe(true);
  });

  test("is read from bytes at any offset", () => {
    const shifted = Buffer.concat([Buffer.of(0), trained.toBytes()]).subarray(1);
    expect(WordAligner.fromBytes(shifted).toBytes()).toEqual(trained.toBytes());
  });

  test("refuses damaged bytes", () => {
    const bytes = trained.toBytes();
    for (const damaged of [new Uint8Array(), bytes.subarray(0, -3), bytes.with(100, bytes[100] ^ 1)]) {
      expect(() => WordAligner.fromBytes(damaged)).toThrow(PrecedentError);
    }
  });

  test("is trained on a bounded sample that does not depend on order", () => {
    const sample = samplePairs(candidatesOf(PAIRS), 3000);
    expect(sample.length).toBeGreaterThan(10);
    expect(sample.length).toBeLessThan(PAIRS.length / 2);
    expect(samplePairs(candidatesOf(PAIRS.toReversed()), 3000)).toEqual(sample);
  });
});
