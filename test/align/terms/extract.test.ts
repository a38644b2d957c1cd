import { expect, test } from "vitest";
import { extractTerms } from "../../../src/index.ts";
import { memoryOf, needDictionaries } from "../../support/memory.ts";

// Nominative, genitive, English.
const THINGS = [
  ["świadectwo zdrowia", "świadectwa zdrowia", "health certificate"],
  ["statek rybacki", "statku rybackiego", "fishing vessel"],
  ["silnik elektryczny", "silnika elektrycznego", "electric motor"],
  ["dokument przewozowy", "dokumentu przewozowego", "transport document"],
  ["rachunek bankowy", "rachunku bankowego", "bank account"],
];
const FRAMES = [
  ["Inspektor sprawdza NOM.", "The inspector checks the EN."],
  ["Urząd żąda GEN.", "The office demands the EN."],
  ["Armator potrzebuje GEN.", "The shipowner needs the EN."],
  ["Kapitan szuka GEN.", "The captain seeks the EN."],
  ["Agent używa GEN.", "The agent uses the EN."],
  ["Sąd nie uznaje GEN.", "The court does not recognise the EN."],
];
const rowsOf = (things, rest) =>
  things.flatMap(([nominative, genitive, english]) =>
    FRAMES.map(([from, to]) => [
      from.replace("NOM", nominative).replace("GEN", genitive),
      to.replace("EN", english),
      rest,
    ]),
  );
const pairsOf = (proposals) => proposals.map(({ source, target }) => `${source} = ${target}`);

test("terms come first, in dictionary form and with their evidence; starter terms do not come", async (context) => {
  await needDictionaries(context, "pl");
  const proposals = await extractTerms(await memoryOf("pl-en", rowsOf(THINGS)));
  const expected = THINGS.slice(0, 4).map(([source, , target]) => `${source} = ${target}`);
  expect(pairsOf(proposals.slice(0, 4)).sort()).toEqual(expected.sort());
  expect(pairsOf(proposals).join()).not.toMatch(/bank|the /i);
  const vessel = proposals.find(({ target }) => target === "fishing vessel");
  expect(vessel.counts).toEqual({ together: 6, source: 6, target: 6 });
  expect(vessel.example).toEqual({
    source: expect.stringMatching(/rybacki/),
    target: expect.stringMatching(/fishing/),
  });
});

test("what a person has decided is not proposed again", async (context) => {
  await needDictionaries(context, "pl");
  const memory = await memoryOf("pl-en", rowsOf(THINGS));
  await memory.addTerms([
    { source: "statki rybackie", target: "fishing vessels", status: "rejected" },
    { source: "świadectwo zdrowia", target: "certificate of health", status: "accepted" },
    { source: "silnik elektryczny", target: "electric motor", status: "proposed" },
  ]);
  expect(pairsOf(await extractTerms(memory, { limit: 1 }))).toEqual(["dokument przewozowy = transport document"]);
});

test("a term that only one client's units have is that client's", async (context) => {
  await needDictionaries(context, "pl");
  const memory = await memoryOf(
    "pl-en",
    [...rowsOf(THINGS.slice(0, 1), { client: "Acme" }), ...rowsOf(THINGS.slice(1))],
    { allClients: true },
  );
  const owned = (await extractTerms(memory)).filter(({ client }) => client);
  expect(owned).toMatchObject([{ target: "health certificate", client: "Acme" }]);
});

test("the generic pack gives whole terms too", async () => {
  const proposals = await extractTerms(await memoryOf("pl-en", rowsOf(THINGS), { generic: true }));
  const targets = proposals.map(({ target }) => target);
  expect(targets).toEqual(expect.arrayContaining(["fishing vessel", "electric motor", "transport document"]));
  expect(targets.filter((target) => /^(?:fishing|vessel)$|\bthe\b/i.test(target))).toEqual([]);
});

test("units under review, and one sentence with many figures, are no evidence", async () => {
  const repeated = [1, 2, 3].map((n) => [`Statek rybacki ${n} tonie.`, `Fishing vessel ${n} sinks.`]);
  expect(await extractTerms(await memoryOf("pl-en", [...repeated, ...rowsOf(THINGS, { status: "review" })]))).toEqual(
    [],
  );
});
