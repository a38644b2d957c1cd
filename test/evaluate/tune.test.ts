import { expect, test } from "vitest";
import { PAPER_PENALTIES } from "../../src/compare/similarity.ts";
import { DRAFT_FEATURES, EXAMPLE_FEATURES } from "../../src/draft/ranking/features.ts";
import { storeRanking } from "../../src/draft/ranking/index.ts";
import { bestDraft } from "../../src/draft/ranking/order.ts";
import { fit } from "../../src/evaluate/statistics/regression.ts";
import { nBestListFor } from "../../src/evaluate/tune/candidates.ts";
import { dropTuning, tune, tuningOf } from "../../src/evaluate/tune/index.ts";
import { learnRanking } from "../../src/evaluate/tune/learn.ts";
import { tunedDraft } from "../../src/evaluate/tune/validate.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { seededRandom } from "../../src/util/random.ts";
import { memoryOf, precedent } from "../support/memory.ts";

const random = seededRandom(5);
const pick = (count) => Math.floor(random() * count);
const word = (side, number) => `${side}${[...String(number)].map((digit) => "bcdfghjklm"[digit]).join("a")}o`;
const text = (side, numbers) => numbers.map((number) => word(side, number)).join(" ");
const FRAMES = [0, 1, 2, 3, 4, 5].map((frame) => Array.from({ length: 9 }, (_, at) => 100 + 10 * frame + at));
const varied = (frame) => frame.with(2, pick(8)).with(6, 10 + pick(8));

/** A language that translates word for word. A share of its targets end in words that belong to something else. */
const rowsWith = (noise) =>
  Array.from({ length: 20 }, (_, document) =>
    FRAMES.map(varied).map((numbers) => {
      const stray = random() < noise ? Array.from({ length: 6 }, () => 1000 + pick(9000)) : [];
      return [text("sa", numbers), text("tu", [...numbers, ...stray]), { document: `d${document}` }];
    }),
  ).flat();
const NOISY = rowsWith(0.3);

const weightsOf = (names, weigh) => Object.fromEntries(names.map((name) => [name, weigh(name)]));
const anyRanking = () => ({
  penalties: PAPER_PENALTIES,
  examples: weightsOf(EXAMPLE_FEATURES, () => random() - 0.5),
  drafts: weightsOf(DRAFT_FEATURES, () => random() - 0.5),
});
const impose = (memory, ranking) =>
  storeRanking(memory.records, memory.languages, { ...ranking, units: 1, fewerEdits: 1 });
const nBestOf = (memory, numbers, fold = 0) =>
  nBestListFor(
    { source: text("sa", numbers), reference: text("tu", numbers), fold },
    memory.examples(),
    ({ id }) => id % 2,
  );

test("the fit finds planted weights whatever each group's level, and keeps to its bound", () => {
  const groups = Array.from({ length: 200 }, (_, level) => ({
    weight: 1,
    rows: [0, 1, 2].map(() => {
      const features = { a: random(), b: random(), unseen: 0 };
      return { features, outcome: level + 2 * features.a - features.b };
    }),
  }));
  const names = ["a", "b", "unseen"];
  expect(fit(names, groups)).toEqual({ a: expect.closeTo(2, 1), b: expect.closeTo(-1, 1), unseen: 0 });
  expect(fit(names, groups, { nonNegative: true, start: { a: 1, b: 1, unseen: 7 } })).toMatchObject({
    b: 0,
    unseen: 7,
  });
});

test("a tuning that wins is stored for its direction, is used, and can be shown and dropped", async () => {
  const memory = await memoryOf("de-fr", NOISY);
  const inputs = FRAMES.flatMap((frame) =>
    [0, 1, 2, 3].map((at) =>
      frame
        .with(2, at)
        .with(6, 10 + at)
        .with(8, 3),
    ),
  );
  const strayWords = async () => {
    const drafts = await memory.suggestAll(inputs.map((numbers) => text("sa", numbers)));
    return drafts.reduce((sum, { target }) => sum + Math.max(0, target.split(" ").length - 9), 0);
  };
  const before = await strayWords();
  const trial = await tune(memory, { dryRun: true, folds: 3 });
  expect(trial).toMatchObject({ wins: true, adopted: false });
  expect(await tuningOf(memory)).toBeUndefined();

  const run = (...words) => precedent(["tune", "--memory", memory.path, ...words]);
  expect((await run("--folds", "3")).out).toMatch(/Adopted[\s\S]*The paper's penalties/);
  expect(await strayWords()).toBeLessThan(before / 2);
  const stored = JSON.parse((await run("--show", "--json")).out);
  expect(stored).toMatchObject(trial.ranking);
  expect(JSON.stringify(stored)).not.toMatch(/:\s*["[]/);
  expect((await run("--show")).out).toContain("A missing word");
  expect(await withMemory(memory.path, { from: "fr" }, dropTuning)).toBe(false);
  expect((await run("--drop")).out).toBe("The tuning from de to fr is dropped.\n");
  expect(await strayWords()).toBe(before);
});

test("a tuning that does not win is not stored, and too small a memory is refused", async () => {
  const memory = await memoryOf(
    "de-fr",
    rowsWith(0).map(([source, , rest]) => [source, "toujours pareil", rest]),
  );
  expect(await tune(memory, { folds: 2 })).toMatchObject({ wins: false, adopted: false, keptEarlier: false });
  expect(await tuningOf(memory)).toBeUndefined();
  await expect(tune(memory, { sample: 5, folds: 2 })).rejects.toThrow("m.precedent is too small to learn from");
});

test("what is judged is what suggest gives, and a held-out fold teaches nothing", async () => {
  const memory = await memoryOf("de-fr", NOISY);
  const nBestLists = await Promise.all(FRAMES.map((frame, at) => nBestOf(memory, varied(frame).with(8, 3), at % 2)));
  let changed = 0;
  for (let round = 0; round < 5; round++) {
    const ranking = anyRanking();
    await impose(memory, ranking);
    for (const nBest of nBestLists) {
      expect((await memory.suggest(nBest.source)).target).toBe(tunedDraft(nBest, ranking).text);
      changed += Number(tunedDraft(nBest, ranking) !== nBest.drafts[0]);
    }
  }
  expect(changed).toBeGreaterThan(0);

  const spoiled = nBestLists.map((nBest) => {
    const spoil = (candidates) =>
      candidates.map((one) =>
        nBest.fold === 1 || one.fold === 1 ? { ...one, edits: pick(99), editShare: random() } : one,
      );
    return {
      ...nBest,
      examples: spoil(nBest.examples),
      drafts: spoil(nBest.drafts),
      reserves: spoil(nBest.reserves),
    };
  });
  expect(learnRanking(spoiled, 1)).toEqual(learnRanking(nBestLists, 1));
  expect(learnRanking(spoiled)).not.toEqual(learnRanking(nBestLists));
});

test("no ranking changes a score, an identical match, a sure draft, equal sources' order or --no-repair", async () => {
  const memory = await memoryOf("de-fr", [
    ["Die Miete ist binnen 10 Tagen fällig.", "Le loyer sera payé dans les 10 jours qui suivent."],
    ["Die Miete ist binnen 10 Tagen fällig.", "Le loyer est dû sous 10 jours."],
    ["Die Pacht ist binnen 10 Wochen fällig.", "Le fermage est dû sous 10 semaines."],
    ["Die Miete ist binnen 10 Wochen zahlbar.", "Le loyer est payable sous 10 semaines."],
  ]);
  const unsure = "Die Miete ist binnen 10 Tagen fällig gewesen.";
  const fixed = () =>
    Promise.all([
      memory.suggest("Die Miete ist binnen 10 Tagen fällig."),
      memory.suggest("Die Miete ist binnen 30 Tagen fällig."),
      memory.suggest(unsure, { repair: false }),
    ]);
  const [before, usual] = [await fixed(), await memory.suggest(unsure)];
  expect(before[1].warnings).toEqual([]);
  const chosen = new Set();
  for (let round = 0; round < 20; round++) {
    await impose(memory, anyRanking());
    expect(await fixed()).toEqual(before);
    const { score, warnings, example, alternatives } = await memory.suggest(unsure);
    const shown = [example, ...alternatives].flatMap((one) => one?.id ?? []);
    expect(score).toBe(usual.score);
    expect(warnings).not.toEqual([]);
    expect(shown.filter((id) => id <= 2)).toEqual([2, 1]);
    chosen.add(example?.id);
  }
  expect(chosen.size).toBeGreaterThan(1);
});

test("a cheaper draft does not win with a new grave warning, or with none at all", () => {
  const draft = (sourceGroup, effort, ...warnings) => ({ sourceGroup, warnings, features: { effort } });
  const drafts = [
    draft(0, 9, "repair"),
    draft(1, 1, "negation"),
    draft(2, 2),
    draft(0, 3, "repair"),
    draft(4, 4, "gap"),
  ];
  expect(bestDraft(drafts, { effort: 1 })).toBe(drafts[4]);
});

test("the plain path warns of a conflicting translation too", async () => {
  const memory = await memoryOf("de-fr", [
    ["Der Vertrag endet.", "Le contrat expire."],
    ["Der Vertrag endet.", "Le contrat prend fin."],
  ]);
  const { warnings } = await memory.suggest("Der Vertrag endet.", { repair: false, measure: "words" });
  expect(warnings.map(({ kind }) => kind)).toEqual(["conflict"]);
});
