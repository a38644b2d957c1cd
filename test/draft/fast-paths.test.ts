// Each short cut of drafting, against the plain way to the same result.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AlignedShard, alignedText } from "../../src/align/phrases/aligned-shard.ts";
import { extractPhrase } from "../../src/align/phrases/extract.ts";
import { EDGE, LanguageModel, ngramTableOf } from "../../src/align/phrases/language-model.ts";
import { PhraseTable } from "../../src/align/phrases/phrase-table.ts";
import { MARK, symbolsOf } from "../../src/align/phrases/symbols.ts";
import { candidatesFor, choiceFor } from "../../src/draft/candidates.ts";
import { decode, scoreOfForms } from "../../src/draft/phrases/decode.ts";
import { Lattice } from "../../src/draft/phrases/lattice.ts";
import { oddsOf, trustFeatures } from "../../src/draft/phrases/option.ts";
import { TRUST_WEIGHTS } from "../../src/draft/phrases/weights.ts";
import { halfRepaired } from "../../src/draft/repair/index.ts";
import { isScrap } from "../../src/draft/scraps.ts";
import { hasWordWithoutSlot } from "../../src/draft/skeleton/index.ts";
import { weightedSum } from "../../src/util/weighted-sum.ts";
import { analyzerOf, memoryOf } from "../support/memory.ts";

const linesOf = (name) =>
  readFileSync(new URL(`cases/${name}`, import.meta.url), "utf8")
    .split(/\r?\n/)
    .filter(Boolean);

describe.each(["pl-en", "en-hu"])("in %s", (pair) => {
  const rows = linesOf(`${pair}.memory.tsv`)
    .map((line) => line.split("\t"))
    .filter(([source]) => source.includes(" "));
  const known = linesOf(`${pair}.input.txt`).slice(0, 30);
  // Half of one sentence with half of the next is far from every example.
  const halves = known
    .map((text) => text.split(" "))
    .map((words) => [words.slice(0, words.length >> 1), words.slice(words.length >> 1)]);
  const inputs = [...known, ...halves.slice(1).map(([, last], at) => [...halves[at][0], ...last].join(" "))];

  async function latticesOf() {
    const examples = (await memoryOf(pair, rows)).examples();
    const context = await examples.draftContext();
    return { examples, lattices: inputs.map((text) => new Lattice(context.source.analyze(text), context)) };
  }

  test("the draft that is chosen without finishing the losers is the first of all the checked ones", async () => {
    const { examples, lattices } = await latticesOf();
    const shown = (draft) => draft && { text: draft.text, warnings: draft.warnings, effort: draft.effort };
    let contests = 0;
    for (const lattice of lattices) {
      const { text } = lattice.input;
      const matches = await examples.closest(text, "linguistic", { min: 0.3, limit: 3 });
      const request = { lattice, matches, min: 0.3, examples };
      const isOffered = (draft) => !isScrap(text, draft);
      const [all, { offered, refused }] = [await candidatesFor(request), await choiceFor(request, isOffered)];
      expect(shown(offered)).toEqual(shown(all.find(isOffered)));
      expect(refused?.text).toBe(offered ? undefined : all[0]?.text);
      if (all.length > 1) contests++;
    }
    expect(contests).toBeGreaterThan(5);
  });

  test("an example that is passed over for a word with no slot is no skeleton", async () => {
    const { examples, lattices } = await latticesOf();
    let passedOver = 0;
    for (const lattice of lattices) {
      for (const { unit } of await examples.closest(lattice.input.text, "linguistic", { min: 0.1, limit: 3 })) {
        if (!hasWordWithoutSlot(lattice, unit.source.text)) continue;
        expect(halfRepaired(lattice, { source: unit.source.text, target: unit.target.text }).isSkeleton()).toBe(false);
        passedOver++;
      }
    }
    expect(passedOver).toBeGreaterThan(5);
  });
});

test("the decoder's bounds lose no derivation that its beam has room for", () => {
  // Two forms end in four ways, and the beam holds five.
  const forms = fc.array(fc.constantFrom(1, 2), { minLength: 2, maxLength: 4 }).map((some) => Uint32Array.from(some));
  const text = Uint32Array.from(fc.sample(fc.constantFrom(0, 1, 1, 1, 2, 2), 200));
  const fluency = new LanguageModel([{ ...ngramTableOf(text), positions: text.length }]);
  const option = fc.record({ forms, score: fc.integer({ min: -60, max: 0 }), length: fc.constantFrom(1, 2) });
  fc.assert(
    fc.property(
      fc.array(fc.array(option, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 5 }),
      (places) => {
        const end = places.length;
        const task = { start: 0, end, kinds: new Uint32Array(end).fill(MARK), before: [EDGE, EDGE], after: [EDGE] };
        const optionsAt = (start) =>
          places[start].map(({ forms, score, length }) => ({
            start,
            end: Math.min(end, start + length),
            forms,
            score: score / 10,
            origin: "phrase",
          }));
        const best = (start, said, score) =>
          start === end
            ? score + scoreOfForms(Uint32Array.from(said), task, fluency)
            : Math.max(...optionsAt(start).map((one) => best(one.end, [...said, ...one.forms], score + one.score)));
        expect(decode(optionsAt, task, fluency).score).toBeCloseTo(best(0, [], 0), 9);
      },
    ),
  );
});

test("a word's translations have the votes that its occurrences give, and the odds that their features give", async () => {
  const [pl, en] = await Promise.all([analyzerOf("pl"), analyzerOf("en")]);
  const target = fc.array(fc.constantFrom("the", "house", "home", "of"), { minLength: 3, maxLength: 3 });
  const unit = fc.record({ words: target, linked: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(unit, { minLength: 1, maxLength: 24 }), (units) => {
      const shard = AlignedShard.of(
        units.map(({ words, linked }, at) => {
          const links = [{ source: 1, target: linked, probability: 0.5 }];
          const source = alignedText(pl.analyze("stary dom stoi"), pl.language, links, "source");
          return {
            id: at + 1,
            revision: at + 1,
            source,
            target: alignedText(en.analyze(words.join(" ")), en.language, links, "target"),
          };
        }),
      );
      const votes = new Map();
      for (const place of units.keys()) {
        const span = extractPhrase(shard.source, shard.target, place, 4 * place + 1, 1);
        for (let from = span.start - span.looseBefore; from <= span.start; from++) {
          for (let to = span.end; to <= span.end + span.looseAfter; to++) {
            const words = shard.target.wordsBetween(from, to);
            votes.set(words, (votes.get(words) ?? 0) + 1);
          }
        }
      }
      const phrases = new PhraseTable([shard], "source").phrasesAt(symbolsOf(pl.analyze("dom").items, pl.language), 0);
      expect(phrases.map(({ support }) => support)).toEqual([...votes.values()].sort((a, b) => b - a).slice(0, 6));
      for (const phrase of phrases) {
        const support = votes.get(phrase.evidence().target);
        expect(phrase).toMatchObject({ support, seen: units.length, share: support / units.length, strength: 0.5 });
        expect(oddsOf(phrase)).toBe(weightedSum(trustFeatures(phrase), TRUST_WEIGHTS));
      }
    }),
    { numRuns: 40 },
  );
});
