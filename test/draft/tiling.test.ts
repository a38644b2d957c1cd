import fc from "fast-check";
import { expect, test } from "vitest";
import { leastTrust } from "../../src/draft/phrases/weights.ts";
import { plainWords } from "../../src/model/words.ts";
import { memoryOf } from "../support/memory.ts";

const CLAUSES = [
  ["chyba że strony postanowią inaczej na piśmie", "unless the parties agree otherwise in writing"],
  [
    "Wykonawca usunie wady w terminie 14 dni od ich zgłoszenia.",
    "The Contractor shall remove defects within 14 days of their notification.",
  ],
];
const UNKNOWN =
  "Jeżeli dach magazynu zacznie przeciekać podczas jesiennych ulew albo wiosennych roztopów na poddaszu budynku";
const PARTIAL = { partialDrafts: true };

test("bought clauses are found inside a longer sentence, with their figures repaired and the rest a gap", async () => {
  const memory = await memoryOf("pl-en", CLAUSES);
  const { kind, target, warnings, repairs } = await memory.suggest(
    `${UNKNOWN}, Wykonawca usunie wady w terminie 7 dni od ich zgłoszenia, chyba że strony postanowią inaczej na piśmie.`,
    PARTIAL,
  );
  expect(kind).toBe("tiled");
  expect(target).toBe(
    `⟦${UNKNOWN}⟧, the Contractor shall remove defects within 7 days of their notification, unless the parties agree otherwise in writing.`,
  );
  expect(warnings.map((warning) => warning.kind)).toEqual(["assembled", "gap"]);
  expect(repairs.map(({ evidence }) => evidence).join()).toMatch(/unit 2.*unit 1/);
});

test("a clause with a changed word is used too, and the change is shown", async () => {
  const memory = await memoryOf("pl-en", CLAUSES);
  const { target } = await memory.suggest(
    `${UNKNOWN}, Wykonawca usunie zacieki w terminie 7 dni od ich zgłoszenia.`,
    PARTIAL,
  );
  expect(target).toContain("shall remove ⟦zacieki⟧ within 7 days of their notification");
});

test("a draft that is over a third gaps is no target, and its pieces stand beside the segment", async () => {
  const memory = await memoryOf("pl-en", CLAUSES);
  const scrap = await memory.suggest(`${UNKNOWN}, ${CLAUSES[0][0]}.`);
  expect(scrap).toMatchObject({ kind: "none", target: null, pieces: [{ source: CLAUSES[0][0] }] });
  expect(scrap.warnings[0].message).toContain(CLAUSES[0][1]);
  const mostlyKnown = await memory.suggest(`Dekarz przyjedzie, ${CLAUSES[0][0]}, a ${CLAUSES[1][0]}`);
  expect(mostlyKnown.kind).toBe("tiled");
  expect(mostlyKnown.pieces).toBeUndefined();
});

test("a scatter of known words is not offered", async () => {
  const memory = await memoryOf("pl-en", CLAUSES);
  expect(await memory.suggest(`${UNKNOWN}, strony wezwą dekarza.`, PARTIAL)).toMatchObject({
    kind: "none",
    target: null,
  });
});

test("a confirmed unit gives phrases at once, and a deleted or unreviewed one gives none", async () => {
  const memory = await memoryOf("pl-en", [[...CLAUSES[1], { status: "review" }]]);
  const input = `${UNKNOWN}, ${CLAUSES[0][0]}.`;
  expect((await memory.suggest(`${UNKNOWN}, ${CLAUSES[1][0]}`, PARTIAL)).kind).toBe("none");
  const { id } = await memory.confirm(...CLAUSES[0]);
  expect((await memory.suggest(input, PARTIAL)).target).toContain(CLAUSES[0][1]);
  await memory.remove(id);
  expect((await memory.suggest(input, PARTIAL)).kind).toBe("none");
});

test("whatever the input, a draft with other words than its example is unsure, and its places lie inside it", async () => {
  const memory = await memoryOf("pl-en", [
    ...CLAUSES,
    ["Strony nie odpowiadają za wady.", "The parties are not liable for defects."],
  ]);
  const known = "Wykonawca usunie wady w terminie 14 dni od ich zgłoszenia .".split(" ");
  const other = fc.constantFrom(
    "nie",
    "strony",
    "dach",
    ",",
    "(",
    "„",
    "7",
    "5 zł",
    "art. 2",
    "chyba że",
    "na piśmie",
    "",
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(known.length), fc.nat(2), other), { minLength: 1, maxLength: 4 }),
      async (edits) => {
        const input = edits
          .reduce((words, [at, count, word]) => words.toSpliced(at, count, word), known)
          .join(" ")
          .replace(/ +/g, " ");
        const { target, warnings, repairs, example } = await memory.suggest(input);
        if (target === null) return;
        const letters = (text) => plainWords(text.replace(/\d|zł|art\./g, "")).join();
        if (letters(input) !== letters(example?.source ?? "")) expect(warnings).not.toEqual([]);
        for (const { start, end } of [...warnings, ...repairs].flatMap((one) => one.target ?? [])) {
          expect([start >= 0, start <= end, end <= target.length]).toEqual([true, true, true]);
        }
        expect(target.split("⟦").length).toBe(target.split("⟧").length);
      },
    ),
    { numRuns: 300 },
  );
});

test("the least trust in a piece rises with the units that may be used", async () => {
  expect([0, 2000, Math.sqrt(2000 * 7000), 7000, 1e6].map(leastTrust)).toEqual(
    [0.5, 0.5, 0.555, 0.61, 0.61].map((trust) => expect.closeTo(trust)),
  );
  const memory = await memoryOf("pl-en", CLAUSES);
  const units = async () => (await memory.draftContext()).lexicon.phrases.units;
  expect(await units()).toBe(2);
  await memory.remove(1);
  expect(await units()).toBe(1);
});
