import { expect, test } from "vitest";
import { readTables } from "../../src/formats/tables/index.ts";
import { upkeep } from "../../src/memory/upkeep/index.ts";
import { scratch } from "../support/files.ts";
import { memoryOf, precedent } from "../support/memory.ts";

const SOUND = [
  ["Najemca płaci czynsz w terminie 10 dni.", "The Tenant pays the rent within 10 days."],
  ["Najemca płaci kaucję przed wydaniem lokalu.", "The Tenant pays the deposit before the premises are handed over."],
  ["Wynajmujący zwraca kaucję w terminie 30 dni.", "The Landlord returns the deposit within 30 days."],
  ["Umowa wchodzi w życie z dniem podpisania.", "The agreement enters into force on the day of signing."],
  ["Zakres zastosowania", "Scope"],
  ["Alfa sp. z o.o.", "Alfa sp. z o.o."],
  ["12.", "12."],
];
const LONG = [
  "Wszelkie zmiany niniejszej umowy wymagają formy pisemnej oraz zgody obu stron, pod rygorem nieważności.",
  "Any amendment to this agreement must be made in writing and agreed by both parties, or else it is void.",
];
const COPY = ["Strony ustalają, że spory rozstrzyga sąd.", "Strony ustalają, że spory rozstrzyga sąd."];
const FAULTY = [
  [LONG[0], "Any amendment to this agreement must", "misaligned", "the target seems cut short"],
  ["Wszelkie zmiany niniejszej umowy", LONG[1], "misaligned", "the source seems cut short"],
  [
    "Najemca płaci 200 zł za 3 miejsca.",
    "Notice of 14 days is given under clause 7 by registered letter.",
    "misaligned",
    "different sentences",
  ],
  [...COPY, "untranslated", "a copy"],
  [
    "Klucze zostaną wydane jutro rano.",
    "Die Schlüssel werden morgen früh an den Mieter übergeben.",
    "wrong-language",
    "in German",
  ],
  [
    "The keys will be handed over in the morning.",
    "Klucze zostaną wydane jutro z samego rana.",
    "wrong-language",
    "changed places",
  ],
];

test.each([
  ["its own packs", { dictionaries: false }],
  ["the generic pack", { generic: true }],
])("a small memory with %s shows each fault with its reason, and nothing else", async (_, options) => {
  const memory = await memoryOf("pl-en", [...SOUND, ...FAULTY.map((row) => row.slice(0, 2))], options);
  expect((await upkeep(memory)).faults).toMatchObject(
    FAULTY.map(([source, target, kind, reason]) => ({ source, target, kind, reason: expect.stringContaining(reason) })),
  );
  expect(await memory.count()).toBe(SOUND.length + FAULTY.length);
});

test("a shifted target with no figures and a fitting length is found by its words", async () => {
  const parties = [
    ["Najemca", "tenant"],
    ["Kupujący", "buyer"],
    ["Dostawca", "supplier"],
    ["Bank", "bank"],
  ];
  const verbs = [
    ["sprawdza", "checks"],
    ["podpisuje", "signs"],
    ["wysyła", "sends"],
    ["przechowuje", "keeps"],
  ];
  const things = [
    ["fakturę", "invoice"],
    ["umowę", "contract"],
    ["wniosek", "request"],
    ["pismo", "letter"],
  ];
  const rows = parties.flatMap((a) =>
    verbs.flatMap((b) => things.map((c) => [`${a[0]} ${b[0]} ${c[0]}.`, `The ${a[1]} ${b[1]} the ${c[1]}.`])),
  );
  rows[0][1] = rows.at(-1)[1];
  const { faults } = await upkeep(await memoryOf("pl-en", rows, { dictionaries: false }));
  expect(faults).toMatchObject([{ source: rows[0][0], kind: "misaligned" }]);
});

test("a conflict is a difference of words for one client, and keeps its newest confirmed side", async () => {
  const memory = await memoryOf(
    "pl-en",
    [
      ["Kara umowna", "Liquidated damages", { changedAt: "2020-01-01T00:00:00Z" }],
      ["Kara umowna", "Contractual penalty", { changedAt: "2022-01-01T00:00:00Z" }],
      ["Kara umowna", "Agreed penalty", { changedAt: "2024-01-01T00:00:00Z", status: "review" }],
      ["Kara umowna", "Penalty", { client: "Alfa" }],
      ["Współpraca", "Co-operation"],
      ["Współpraca", "COOPERATION."],
    ],
    { dictionaries: false },
  );
  const { faults, removed } = await upkeep(memory, { remove: ["conflicting"] });
  expect(faults.map(({ target, kept }) => [target, kept])).toEqual([
    ["Contractual penalty", true],
    ["Liquidated damages", undefined],
    ["Agreed penalty", undefined],
  ]);
  expect(removed).toEqual(faults.slice(1).map(({ id }) => id));
  expect(await memory.scoped({ allClients: true }).count()).toBe(4);
});

test("the command lists faults, and removes only the kinds that it is given", async () => {
  const memory = await memoryOf("pl-en", [...SOUND, COPY, FAULTY[0].slice(0, 2)]);
  const run = (...words) => precedent(["upkeep", "--memory", memory.path, ...words]);
  const shown = await run();
  expect(shown.out).toMatch(/unit 8\n.*\n.*\n {2}! untranslated: /);
  expect(shown.err).toContain("9 units checked: 1 misaligned, 1 untranslated");
  expect((await run("--remove", "untranslated,ugly")).code).toBe(2);
  expect((await run("--remove", "untranslated", "--out", "faults.pdf")).code).toBe(2);
  expect(await memory.count()).toBe(9);

  const out = scratch()("faults.xlsx");
  expect(JSON.parse((await run("--remove", "untranslated", "--out", out, "--json")).out).removed).toEqual([8]);
  const [{ rows }] = await readTables(out, () => true);
  expect(rows.map(({ cells }) => cells.slice(0, 2).join(" "))).toEqual(["Id Fault", "9 misaligned", "8 untranslated"]);
  expect(await memory.count()).toBe(8);
});

test("an empty memory has no faults", async () => {
  expect(await upkeep(await memoryOf("de-fr", []))).toMatchObject({ checked: 0, faults: [] });
});
