import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { DefinedTerms } from "../../src/draft/defined-terms.ts";
import { editOf } from "../../src/draft/document.ts";
import { withGapsFilled } from "../../src/draft/neural/gaps.ts";
import { plainText } from "../../src/draft/neural/machine-text.ts";
import { Priority } from "../../src/engine/translator.ts";
import { readTags, withTags } from "../../src/formats/exchange/inline-codes.ts";
import { bracketsOf } from "../../src/formats/text/index.ts";
import { verbatim } from "../../src/messages/index.ts";
import { PrecedentError } from "../../src/model/problem.ts";
import { isSure, warning } from "../../src/model/suggestion.ts";
import { analyzerOf, memoryOf, precedent } from "../support/memory.ts";
import { freshHome } from "../support/models.ts";

/** An engine that answers from a table, or by a function of the request, and keeps its batches. */
function engineOf(answers, more = {}) {
  const answer = typeof answers === "function" ? answers : ({ source }) => answers[source];
  const batches = [];
  async function translate(requests) {
    batches.push(requests);
    return requests.map((request) => [answer(request) ?? []].flat().map((text) => ({ text })));
  }
  return { maxExamples: 0, batches, translate, ...more };
}

async function draftOf(pair, source, answers, { rows = [], ...more } = {}) {
  const translator = engineOf(typeof answers === "string" ? () => answers : answers, more);
  const draft = await (await memoryOf(pair, rows, { translator })).suggest(source);
  return { ...draft, codes: draft.warnings.map(({ code }) => code), asked: translator.batches.flat() };
}

const ROOF = ["Dekarz naprawi dach przed zimą.", "The roofer shall repair the roof before winter."];
const RENT = ["Najemca płaci czynsz w terminie 14 dni.", "The Tenant pays the rent within 14 days."];

test("a machine draft is never sure and is not stored, and a sure draft needs no engine", async () => {
  const translator = engineOf(Object.fromEntries([ROOF]));
  const memory = await memoryOf("pl-en", [RENT], { translator });
  const drafts = await memory.suggestAll([ROOF[0], RENT[0].replace("14", "21"), ROOF[0]]);
  expect(drafts.map((draft) => [draft.kind, isSure(draft)])).toEqual([
    ["machine", false],
    ["repaired", true],
    ["machine", false],
  ]);
  expect(translator.batches.map((batch) => batch.map(({ source }) => source))).toEqual([[ROOF[0]]]);
  expect(await memory.count()).toBe(1);
  for (const options of [{ engine: false }, { repair: false }, { min: 1 }])
    expect((await memory.suggest(ROOF[0], options)).kind).toBe("none");
});

test("when the engine dies, the drafts are the memory's own, and that is said once", async () => {
  const told = [];
  const translator = engineOf(() => {
    throw new PrecedentError(verbatim("out of memory"));
  });
  const memory = await memoryOf("pl-en", [RENT], { translator, onEngineFailure: (one) => told.push(one.message) });
  const sources = [ROOF[0], RENT[0].replace("czynsz", "haracz")];
  for (const _ of [1, 2])
    expect(await memory.suggestAll(sources)).toEqual(await memory.suggestAll(sources, { engine: false }));
  expect(told).toEqual(["drafting goes on without the engine: out of memory"]);
  expect(translator.batches).toHaveLength(1);
});

test("a first run with no engine says once that one can be added", async () => {
  freshHome();
  const { path } = await memoryOf("pl-en", [RENT]);
  const told = async (...words) => (await precedent(["suggest", "--memory", path, ...words])).err;
  expect([await told(RENT[0]), await told(ROOF[0], "--no-engine")]).toEqual(["", ""]);
  expect(await told(ROOF[0])).toMatch(/^[^\n]*precedent engine add --from pl --to en\n$/);
  expect(await told(ROOF[0])).toBe("");
});

describe("figures come from the source", () => {
  test.each([
    ["Stosuje się ust. 13 regulaminu.", "Paragraph 1. 13 of the rules applies.", "Paragraph 13 of the rules applies."],
    [
      "Dekarz czeka 14 dni na zapłatę.",
      "The roofer waits 30 days for payment.",
      "The roofer waits 14 days for payment.",
    ],
    [
      "Dekarz czeka 10 dni na zapłatę.",
      "The roofer waits ten days for payment.",
      "The roofer waits 10 days for payment.",
    ],
    ["Naprawa kosztuje 2 500,75 zł netto.", "The repair costs 2 500,75 zł net.", "The repair costs PLN 2,500.75 net."],
    [
      "Dach oddano 3 maja 2020 r. bez wad.",
      "The roof was done on May 5, 2020 flawless.",
      "The roof was done on 3 May 2020 flawless.",
    ],
  ])("%s: %s", async (source, answer, target) => {
    expect((await draftOf("pl-en", source, answer)).target).toBe(target);
  });

  test("in the memory's style", async () => {
    const rows = [
      ["Umowę zawarto 12 marca 2019 r. w biurze.", "The contract was made on March 12, 2019 at the office."],
    ];
    const answer = "The roof was done on 3 May 2020 flawless.";
    const { target } = await draftOf("pl-en", "Dach oddano 3 maja 2020 r. bez wad.", answer, { rows });
    expect(target).toBe("The roof was done on May 3, 2020 flawless.");
  });

  test("one that is lost is put back, and one that is made up is taken out, each with a warning", async () => {
    const lost = await draftOf("pl-en", "Dekarz naprawi dach (7).", "The roofer repairs the roof.");
    expect([lost.target, lost.codes]).toEqual([
      "The roofer repairs the roof (7).",
      ["draft.machine", "draft.figure-lost"],
    ]);
    const added = await draftOf("pl-en", "Dekarz naprawi dach.", "The roofer repairs the roof (7).");
    expect([added.target, added.codes]).toEqual([
      "The roofer repairs the roof.",
      ["draft.machine", "draft.figure-invented"],
    ]);
  });

  test("whatever the engine makes of them, a draft has the source's figures or a warning of them", async () => {
    let answer = "";
    const memory = await memoryOf("en-de", [], { translator: engineOf(() => answer) });
    const figure = fc.tuple(
      fc.constantFrom("#", "Article #(2)", "EUR #", "(#)", "#%"),
      fc.integer({ min: 3, max: 28 }),
    );
    const text = (figures, words) =>
      `${figures.map(([frame, n]) => `${words} ${frame.replace("#", n)}`).join(" ")} ${words}.`;
    const digits = (words) => (words.match(/\d+/g) ?? []).sort().join();
    const figures = fc.array(figure, { maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(figures, figures, async (ours, theirs) => {
        const source = text(ours, "the roof").trim();
        answer = text(theirs, "das Dach").replaceAll("Article", "Artikel").trim();
        const { target, warnings, repairs } = await memory.suggest(source);
        if (digits(target) !== digits(source)) expect(warnings.map(({ kind }) => kind)).toContain("figure");
        for (const { target: place } of [...warnings, ...repairs])
          expect(place?.end ?? 0).toBeLessThanOrEqual(target.length);
      }),
      { numRuns: 150 },
    );
  });
});

describe("a reference is written whole in the target's style", () => {
  const rows = [
    ["The fee is set in § 3(4) of the Agreement.", "Das Entgelt steht in § 3 Abs. 4 des Vertrags."],
    ["Article 6(1)(b) of the law applies.", "Es gilt Art. 6 Abs. 1 Buchst. b des Gesetzes."],
    ["Regulation No 12/60/EEC is not repealed today.", "Die Verordnung Nr. 12/60/EWG wird heute nicht aufgehoben."],
  ];
  test.each([
    ["Our keys are listed in § 4(1.1).", "Unsere Schlüssel nennt § 4(1.1).", "Unsere Schlüssel nennt § 4 Abs. 1.1."],
    [
      "Old Regulation No 211/66/EEC ends.",
      "Die alte Verordnung (EWG) Nr. 211/66/EWG endet.",
      "Die alte Verordnung 211/66/EWG endet.",
    ],
    [
      "We follow Article 7(2)(a), (b) and (c) here.",
      "Wir folgen hier Art. 7 Abs. 2 Buchst. a), (b) und c).",
      "Wir folgen hier Art. 7 Abs. 2 Buchst. a, b und c.",
    ],
    [
      "We follow it (Article 7(2)(a) and (b)) here.",
      "Wir folgen dem (Art. 7 Abs. 2 Buchst. a und b) hier.",
      "Wir folgen dem (Art. 7 Abs. 2 Buchst. a und b) hier.",
    ],
    [
      "We keep to Directive 93/13/EEC (2) here.",
      "Wir halten die Richtlinie 93/13/EWG Absatz 2 hier ein.",
      "Wir halten die Richtlinie 93/13/EWG (2) hier ein.",
    ],
  ])("%s", async (source, answer, target) => {
    expect((await draftOf("en-de", source, answer, { rows })).target).toBe(target);
  });
});

test.each([
  ["(b) the keys are lost;", "b) die Schlüssel fehlen;"],
  ["(c) the keys are lost;", "c) die Schlüssel fehlen;"],
  ["(2) the keys are lost;", "(2) die Schlüssel fehlen;"],
])("numbering takes the style that the memory gives to its shape: %s", async (source, target) => {
  const rows = [
    ["(a) rent is paid monthly;", "a) Miete wird monatlich gezahlt;"],
    ["(b) animals need consent;", "b) Tiere brauchen Zustimmung;"],
  ];
  expect((await draftOf("en-de", source, "die Schlüssel fehlen;", { rows })).target).toBe(target);
});

test("numbering, names, fields and what the model lacks are kept from it", async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a template's field
  const field = "${client.name}";
  const { target, asked } = await draftOf(
    "en-de",
    `2.1 Write to ${field} at help@example.com under § 3(4). Acme Tools Ltd. pays.`,
    { "Write to X1 at X2 under X3.": "Schreiben Sie nach X3 an X1 unter X2.", "X1 pays.": "X1 zahlt." },
    { unknownCharacters: async () => ["§"] },
  );
  expect(asked).toHaveLength(2);
  expect(target).toBe(`2.1 Schreiben Sie nach § 3 Abs. 4 an ${field} unter help@example.com. Acme Tools Ltd. zahlt.`);
});

test("an engine that reads any text gets it as it is, and a name that it changed is put back", async () => {
  const source = "Skargi kieruj na adres spory@example.com.";
  const { target, asked } = await draftOf("pl-en", source, "Send complaints to disputes@example.com.", {
    readsAnyText: true,
  });
  expect([target, asked[0].source]).toEqual(["Send complaints to spory@example.com.", source]);
});

test.each([
  [
    "Skargi kieruj do naszego biura.",
    "Send complaints to our office help@example.com.",
    "Send complaints to our office.",
  ],
  ["Skargi kieruj do naszego biura.", "Send complaints to our office X2.", "Send complaints to our office."],
  [
    "Nie wolno go zmieniać, wynajmować, wypożyczać ani sprzedawać.",
    "It may not be changed, rented, rented, rented, or sold.",
    "It may not be changed, rented, or sold.",
  ],
])("what an engine adds to %s is taken out, and the rest stays: %s", async (source, answer, target) => {
  const draft = await draftOf("pl-en", source, { [source]: answer });
  expect(draft.target).toBe(target);
  expect(draft.codes).toContainEqual(expect.stringMatching(/invented|loops/));
});

test("a figure that the source says in words is pointed out", async () => {
  const { codes } = await draftOf("en-de", "See the second subparagraph below.", "Siehe unten Unterabsatz 2.");
  expect(codes).toContain("draft.figure-reworded");
});

test("capitals are folded for the model, and come back", async () => {
  const answers = { "The service is provided without warranty.": "Der Dienst wird ohne Garantie erbracht." };
  const { target } = await draftOf("en-de", "THE SERVICE IS PROVIDED WITHOUT WARRANTY.", answers);
  expect(target).toBe("DER DIENST WIRD OHNE GARANTIE ERBRACHT.");
});

test("a letter that the model cannot write is found in the memory, or warned of", async () => {
  const rows = [["Amendments require writing.", "Änderungen bedürfen der Schriftform."]];
  const [source, answer] = ["We may make changes.", "Wir dürfen \uFFFDnderungen machen."];
  expect((await draftOf("en-de", source, answer, { rows })).target).toBe("Wir dürfen Änderungen machen.");
  expect((await draftOf("en-de", source, answer)).codes).toContain("draft.unknown-character");
});

test.each(["österreich", "sterreich", "\uFFFDsterreich"])(
  "a country keeps a capital that the model lacks: %s",
  async (word) => {
    const { target } = await draftOf(
      "en-de",
      "Austrian law applies in Austria.",
      `In ${word} gilt österreichisches Recht.`,
    );
    expect(target).toBe("In Österreich gilt österreichisches Recht.");
  },
);

test("a word that the memory has with such a capital gets it in the middle of a sentence", async () => {
  const rows = [["Our seat is in the Alps.", "Unser Sitz ist in Österreich."]];
  const { target } = await draftOf("en-de", "We deliver to that land.", "Wir liefern nach \uFFFDsterreich.", { rows });
  expect(target).toBe("Wir liefern nach Österreich.");
});

describe("a draft that fails as a whole", () => {
  const halves = {
    "Dekarz naprawi dach przed nadejściem zimy,": "The roofer shall repair the roof before winter comes,",
    "a właściciel udostępni mu poddasze budynku.": "and the owner shall give him access to the attic.",
  };
  const source = Object.keys(halves).join(" ");
  const failures = [
    ["draft.stops-short", "The roofer shall repair it."],
    ["draft.loops", `The roofer shall repair the roof${" and the owner of the roof".repeat(6)}`],
    [
      "draft.invents",
      `${Object.values(halves).join(" ")} This Decision shall enter into force on the day following its adoption by the Council.`,
    ],
  ];

  test.each(failures)("is made again in halves: %s", async (_, answer) => {
    const { target, codes } = await draftOf("pl-en", source, { [source]: answer, ...halves });
    expect([target, codes]).toEqual([Object.values(halves).join(" "), ["draft.machine"]]);
  });

  test.each(failures)("is warned of where nothing better comes: %s", async (code, answer) => {
    expect((await draftOf("pl-en", source, { [source]: answer })).codes).toContain(code);
  });

  test("gives way to the engine's next hypothesis", async () => {
    const whole = Object.values(halves).join(" ");
    const { target, asked } = await draftOf("pl-en", source, { [source]: [failures[0][1], whole] });
    expect([target, asked.length]).toEqual([whole, 1]);
  });
});

test("a very long sentence reaches the model in parts", async () => {
  const source = `${Array.from("abcdefghijkl", (letter) => `the roofer mends the old roof of house ${letter}`).join(", ")}.`;
  const { asked } = await draftOf("en-de", source, ({ source: part }) =>
    part.replaceAll(/\p{L}{2,}/gu, (word) => `${word}e`),
  );
  expect(Math.max(...asked.map((request) => request.source.split(" ").length))).toBeLessThanOrEqual(70);
});

test("a good match has only its gap filled, and is a machine draft for that", async () => {
  const rows = [
    [
      "Wykonawca usunie usterki w terminie 14 dni od ich zgłoszenia przez Zamawiającego na piśmie.",
      "The Contractor shall remedy faults within 14 days of their notification by the Employer in writing.",
    ],
    ["usunie", "remedy"],
    ["usterki", "faults"],
  ];
  const source = rows[0][0].replace("usterki", "zacieki");
  const answers = {
    [source]: "The builder will remove stains in 14 days after the client reports them by letter.",
    zacieki: "stains",
  };
  const { kind, target, warnings } = await draftOf("pl-en", source, answers, { rows });
  expect([kind, target]).toEqual(["machine", rows[0][1].replace("faults", "stains")]);
  const { start, end } = warnings.find(({ code }) => code === "draft.gap-filled").target;
  expect(target.slice(start, end)).toBe("stains");
});

test("a gap that holds only a sign is filled too", async () => {
  const draft = { text: "⟦%⟧ of the rent is due.", repairs: [], warnings: [] };
  const machine = (text) => ({ ...plainText(text), cost: 0 });
  const engine = { translate: async (texts) => texts.map(machine) };
  expect((await withGapsFilled(draft, machine("Of the rent is due."), engine)).text).toBe("% of the rent is due.");
});

describe("an engine that takes several batches", () => {
  const SOURCES = ["dach", "okno", "drzwi", "komin", "schody", "podłogę"].map((thing) => `Dekarz naprawi ${thing}.`);
  const answer = ({ source }) => `The roofer shall repair the ${source.includes("dach") ? "roof" : "house"}.`;

  test("gets like lengths together, and the drafts are those of one batch", async () => {
    const [whole, cut] = [engineOf(answer), engineOf(answer, { batchCharacters: 80 })];
    const draftsBy = async (translator) => (await memoryOf("pl-en", [], { translator })).suggestAll(SOURCES);
    expect(await draftsBy(cut)).toEqual(await draftsBy(whole));
    const asked = ({ batches }) => batches.map((batch) => batch.map(({ source }) => SOURCES.indexOf(source)));
    expect(asked(whole).map((batch) => batch.join(""))).toEqual(["012345"]);
    expect(asked(cut).map((batch) => batch.join(""))).toEqual(["245", "013"]);
  });

  test("loses only the batch that fails", async () => {
    const translator = engineOf(
      (request) => {
        if (request.source === SOURCES[0]) throw new PrecedentError(verbatim("out of memory"));
        return answer(request);
      },
      { batchCharacters: 80 },
    );
    const memory = await memoryOf("pl-en", [], { translator, onEngineFailure() {} });
    const drafts = await memory.suggestAll(SOURCES);
    expect(drafts.map(({ kind }) => kind)).toEqual(["none", "none", "machine", "none", "machine", "machine"]);
    expect(memory.engineFailure.message).toMatch(/out of memory/);
  });

  test("is told whether a person waits", async () => {
    const translator = engineOf(answer);
    const translate = vi.spyOn(translator, "translate");
    const memory = await memoryOf("pl-en", [], { translator });
    await memory.suggestAll(SOURCES);
    await memory.suggest(SOURCES[0]);
    expect(translate.mock.calls.map(([, { priority }]) => priority)).toEqual([Priority.document, Priority.segment]);
  });
});

test("inline codes go around the translation of their words", async () => {
  const memory = await memoryOf("pl-en", [], { translator: engineOf(() => "The roofer waits 14 days for payment.") });
  const { target, codes } = await memory.suggest(readTags("Dekarz czeka <1>14</1> dni na zapłatę.<2/>"));
  expect(withTags({ text: target, codes })).toBe("The roofer waits <1>14</1> days for payment.<2/>");
});

test("a defined term gets its translation from its definition, and keeps it, or is warned of", async () => {
  const document = ["The Widget is small.", 'The device (the "Widget") is sold.', "The Widget is blue."];
  const translator = engineOf(({ source, required }) => {
    if (source === document[1]) return "Das Gerät (das „Dingsda“) wird verkauft.";
    return source === document[0] ? `Das ${required?.[0].target ?? "Teil"} ist klein.` : "Das Teil ist blau.";
  });
  const drafts = await (await memoryOf("en-de", [], { translator })).suggestAll(document);
  expect(drafts[0].target).toBe("Das Dingsda ist klein.");
  const isWarned = drafts[2].warnings.some(({ message }) => message.includes('"Dingsda"'));
  expect(isWarned).toBe(true);
});

test("a defined term that the engine copies from its definition is translated by itself", async () => {
  const translator = engineOf(({ source, required }) =>
    source === "landlord" ? "Vermieter" : `Er (der „${required?.[0].target ?? "Landlord"}“) zahlt.`,
  );
  const [draft] = await (await memoryOf("en-de", [], { translator })).suggestAll(['He (the "Landlord") pays.']);
  expect(draft.target).toBe("Er (der „Vermieter“) zahlt.");
});

test("nor does a garbled copy settle it", async () => {
  const translator = engineOf(({ source, required }) =>
    source === "depositor" ? "Einleger" : `Er (der „${required?.[0].target ?? "Depostors"}“) zahlt.`,
  );
  const [draft] = await (await memoryOf("en-de", [], { translator })).suggestAll(['He (the "Depositor") pays.']);
  expect(draft.target).toBe("Er (der „Einleger“) zahlt.");
});

test("a defined term is settled without the case ending that an example or a person gave it", async () => {
  const rows = [
    ["Amendments to the Agreement require writing.", "Änderungen des Vertrags bedürfen der Schriftform."],
    ["Agreement", "Vertrags"],
  ];
  const document = ['This deed (the "Agreement") binds us.', rows[0][0], "The Agreement ends soon."];
  const translator = engineOf(({ required }) => `Der ${required?.[0].target} endet bald.`);
  const memory = await memoryOf("en-de", rows, { translator });
  expect((await memory.suggestAll(document))[2].target).toBe("Der Vertrag endet bald.");
  const terms = DefinedTerms.of(document, await memory.draftContext());
  expect(terms.renderedIn(...rows[0])).toEqual(new Map([["Agreement", "Vertrag"]]));
});

test("a word of another title is no use of a defined term, unless it is written as that was defined", async () => {
  const context = await (await memoryOf("en-de", [])).draftContext();
  const terms = DefinedTerms.of(['Our apps (the "Services") are free.'], context);
  const uses = (text) => terms.usesIn(context.source.analyze(text)).length;
  expect(["Read the Terms of Service.", "Ask the Service Provider.", "Ask our Customer Service."].map(uses)).toEqual([
    0, 0, 0,
  ]);
  expect(["Each Service is free.", "Use the Service.", "Read the List of Services."].map(uses)).toEqual([1, 1, 1]);
});

test.each([
  ['He (the "Warehouse Keeper") waits.', "Er (der Warehouse Lagerhalter) wartet.", 'Er (der "Lagerhalter") wartet.'],
  ['He (the "Warehouse Keeper") waits.', "Er (der „Lagerhalter“) wartet.", "Er (der „Lagerhalter“) wartet."],
  [
    "A Warehouse Keeper (the “Warehouse Keeper”) waits.",
    "Ein Lagerhalter (der Lagerhalter) wartet.",
    "Ein Lagerhalter (der “Lagerhalter”) wartet.",
  ],
  [
    "Acme Warehouse has a Warehouse Keeper.",
    "Es hat Acme Warehouse Lagerhalter.",
    "Es hat Acme Warehouse Lagerhalter.",
  ],
])("a term keeps its quotation marks, and no word of its source: %s %s", async (source, answer, target) => {
  const memory = await memoryOf("en-de", [], { translator: engineOf(() => answer) });
  await memory.addTerms([{ source: "Warehouse Keeper", target: "Lagerhalter", status: "accepted" }]);
  expect((await memory.suggest(source)).target).toBe(target);
});

test("a translation with a figure that a defined term lacks does not settle it", async () => {
  const terms = DefinedTerms.of(
    ['The device (the "Widget") is sold.'],
    await (await memoryOf("en-de", [])).draftContext(),
  );
  const [{ term }] = terms.usesIn((await analyzerOf("en")).analyze("The Widget is small."));
  for (const translation of ["Produkten 19. Dingsda", "Dingsda"]) terms.settle(term, translation);
  expect(terms.settled).toEqual(new Map([["Widget", "Dingsda"]]));
});

test("an identical unit stands, unless its target has run on into other text", async () => {
  const runOn = `${ROOF[1]} Done at Brussels, 22 December 1987, for the Commission, see page 49 of issue 256.`;
  const answer = "The roofer mends the roof before the winter.";
  expect((await draftOf("pl-en", ROOF[0], answer, { rows: [[ROOF[0], runOn]] })).target).toBe(answer);
  expect((await draftOf("pl-en", ROOF[0], answer, { rows: [[ROOF[0], `${ROOF[1]} (2)`]] })).kind).toBe("exact");
});

test("a glossary term that the engine passes over is warned of", async () => {
  const memory = await memoryOf("pl-en", [], { translator: engineOf(Object.fromEntries([ROOF])) });
  await memory.addTerms([{ source: "dekarz", target: "tiler", status: "accepted" }]);
  expect((await memory.suggest(ROOF[0])).warnings.map(({ code }) => code)).toContain("fault.term-missing");
});

describe("a name that the source lacks", () => {
  const source = "The agent collects the money for the owner.";
  const rows = [["VOTUM collects the benefits for the Client.", "VOTUM zieht die Leistungen für den Kunden ein."]];
  const by = (subject) => `${subject} zieht das Geld für den Eigentümer ein.`;

  test.each(["VOTUM", "Die Acme GmbH", "Die ACME S.A.", "Herr Jan Nowak"])("is warned of: %s", async (name) => {
    const { codes } = await draftOf("en-de", source, by(name), { rows });
    expect(codes).toContain("draft.name-invented");
  });

  test("is none in prose in capitals", async () => {
    const answer = "THE LIABILITY OF THE ROOFER IS LIMITED.";
    const { codes } = await draftOf("pl-en", "ODPOWIEDZIALNOŚĆ DEKARZA JEST OGRANICZONA.", answer);
    expect(codes).toEqual(["draft.machine"]);
  });

  test("makes the engine try again with no examples", async () => {
    const answer = ({ examples }) => by(examples ? "VOTUM" : "Der Vertreter");
    const { target, codes } = await draftOf("en-de", source, answer, { rows, maxExamples: 4 });
    expect([target, codes]).toEqual([by("Der Vertreter"), ["draft.machine"]]);
  });

  test("is none where the source has it inflected, or where it is a currency's code", async () => {
    const rows = [["Nowak płaci dekarzowi 500 PLN za dach.", "Nowak pays the roofer PLN 500 for the roof."]];
    const answer = "The roofer returns PLN 20 to Nowak for the old ladder.";
    const draft = await draftOf("pl-en", "Dekarz zwraca Nowakowi 20 zł za starą drabinę.", answer, { rows });
    expect([draft.target, draft.codes]).toEqual([answer, ["draft.machine"]]);
  });
});

test("an abbreviation that became another is warned of, unless a unit translates it so", async () => {
  const source = "The GDPR binds the roofer and his helpers.";
  const rows = [["The GDPR binds every office.", "Die DSGVO bindet jedes Amt."]];
  const codesOf = async (name) =>
    (await draftOf("en-de", source, `Die ${name} bindet den Dachdecker und seine Helfer.`, { rows })).codes;
  expect(await codesOf("BIP")).toEqual(["draft.machine", "draft.abbreviation-changed"]);
  for (const name of ["DSGVO", "GDPR"]) expect(await codesOf(name)).toEqual(["draft.machine"]);
});

test("a currency in the engine's own words is warned of", async () => {
  const source = "The roofer charges CAD 2.5 million for it.";
  const codesOf = async (amount) => (await draftOf("en-de", source, `Der Dachdecker verlangt dafür ${amount}.`)).codes;
  expect(await codesOf("2,5 Millionen Dollar")).toEqual(["draft.machine", "fault.changed-how"]);
  expect(await codesOf("2,5 Mio. CAD")).toEqual(["draft.machine"]);
});

test("the pieces of a sentence with no draft are a mark on its gap, and no empty brackets before it", () => {
  const place = { block: 0, start: 0, end: 5, segment: readTags("Dach."), interruptions: [] };
  const edit = editOf(place, { target: null, codes: [], warnings: [warning("assembled", verbatim("roof"))] });
  expect(edit.marks).toEqual([{ start: 0, end: 7, message: "roof" }]);
  expect(bracketsOf(edit)).toEqual([]);
});
