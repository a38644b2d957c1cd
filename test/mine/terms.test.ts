import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../src/language/index.ts";
import { mine } from "../../src/mine/index.ts";
import { contracts, english, filler } from "./support.ts";

const polish = await loadLanguage("pl");
const run = (documents, options = {}) =>
  mine(documents, { language: english, to: "pl", budget: 300, forecast: false, mask: false, ...options });
const ofKind = ({ items }, kind) => items.filter((item) => item.kind === kind).map(({ source }) => source);

/** Sentences that have a phrase between changing neighbours. */
const around = (phrase, seed, count = 3) =>
  filler(700 + seed, count).map((text) => text.replace(/ \w+ \w+ \w+ (\w+ \w+ \w+ \w+\.)$/, ` ${phrase} $1`));
const leases = (more = () => []) =>
  contracts(8, (at) => [...around(at % 2 ? "the security deposit" : "all security deposits", at), ...more(at)]);

describe("terms", () => {
  test("come first, in the dictionary form, with a sentence and their counts in any inflection", async () => {
    const documents = leases();
    const { items } = await run(documents);
    expect(items[0]).toMatchObject({
      source: "security deposit",
      kind: "term",
      words: 2,
      documents: 8,
      occurrences: 24,
    });
    expect(items[0].context).toContain("security deposit");
    expect(documents.flat()).toContain(items[0].context);
    expect(items[0].saves.byTeaching).toBeGreaterThan(0);
    const kinds = items.map(({ kind }) => kind === "term");
    expect(kinds.lastIndexOf(true)).toBeLessThan(kinds.indexOf(false));
  });

  test("have the counts of all documents where the list is chosen on a draw", async () => {
    const { items, settings } = await run(leases(), { draw: 900 });
    expect(settings.documentsDrawn).toBeLessThan(8);
    expect(items[0]).toMatchObject({ source: "security deposit", documents: 8, occurrences: 24 });
  });

  test("take at most a fifth of the budget, and none in the papers' strategies", async () => {
    expect(ofKind(await run(leases(), { budget: 9 }), "term")).toEqual([]);
    for (const strategy of ["frequency", "random", "qt"])
      expect(ofKind(await run(leases(), { strategy }), "term")).toEqual([]);
  });

  test("are not bought again, in whatever form the glossary has them", async () => {
    expect(ofKind(await run(leases(), { terms: ["Security Deposits"] }), "term")).not.toContain("security deposit");
  });

  test("include a defined word, and no name or phrase that only points", async () => {
    const more = (at) => [
      `The flat is let to ${at + 1} people (the "Tenant").`,
      ...["the Tenant", "Kowalski", "the following sentence"].flatMap((one, k) => around(one, 10 * at + k + 100)),
    ];
    const terms = ofKind(await run(leases(more)), "term");
    expect(terms).toContain("Tenant");
    expect(terms.join()).not.toMatch(/kowalski|following/i);
  });

  test("stand in the nominative in Polish", async () => {
    const sentences = [
      "Najemca zapłaci karę umowną za każdy dzień zwłoki.",
      "Wykonawca może żądać obniżenia kary umownej przez sąd.",
      "Kara umowna nie wyłącza prawa do odszkodowania.",
      "Postanowienia o karze umownej stosuje się do podwykonawców.",
      "Sprzedawca obciąży przewoźnika karą umowną po upływie tygodnia.",
    ];
    const documents = sentences.map((text) => [text]);
    expect(ofKind(await run(documents, { language: polish, to: "en" }), "term")).toEqual(["kara umowna"]);
  });

  const polishTerms = async (frames) => {
    const subjects = ["Najemca", "Sprzedawca", "Przewoźnik", "Wykonawca", "Kupujący", "Dostawca"];
    const verbs = ["zna", "bada", "opisuje", "kwestionuje", "potwierdza", "pomija"];
    const ends = ["bez zwłoki", "na piśmie", "przed notariuszem", "w biurze", "po terminie", "za zgodą banku"];
    const sentence = (frame, at) => `${subjects[at]} ${verbs[at]} ${frame} ${ends[at]} w całości.`;
    const documents = subjects.map((_, at) => frames.map((frame, k) => sentence(frame, (at + k) % 6)));
    return ofKind(await run(documents, { language: polish, to: "en" }), "term");
  };

  test("include a word of law that nobody defines, and no free phrase, pointing phrase, country or everyday word", async () => {
    const terms = await polishTerms([
      "rachunek bankowy",
      "zadośćuczynienie",
      "wyrażenie zgody",
      "rozpoznawane sprawy",
      "Wielka Brytania",
      "pieniądze",
    ]);
    expect(terms).toEqual(expect.arrayContaining(["rachunek bankowy", "zadośćuczynienie"]));
    expect(terms.join()).not.toMatch(/wyrażenie|rozpoznawan|Brytania|pieni/);
  });

  test("are not cut short inside a compound preposition", async () => {
    const causes = ["wad", "zwłoki", "kradzieży", "pożaru", "rękojmi", "błędu"];
    const verbs = ["ponosi", "wyłącza", "ogranicza", "uznaje", "przejmuje", "kwestionuje"];
    const documents = causes.map((cause, at) => [`Strona ${verbs[at]} odpowiedzialność z tytułu ${cause} w całości.`]);
    expect(ofKind(await run(documents, { language: polish, to: "en" }), "term").join()).not.toContain("z tytułu");
  });

  const VERBS = ["Sąd zbadał", "Biegły pominął", "Powód opisał", "Pozwany zna", "Świadek widział", "Organ ocenił"];
  const ENDS = ["bez zwłoki", "na piśmie", "przed rozprawą", "w biurze", "po terminie", "za zgodą banku"];
  /** The terms of six documents, which have these wordings in turn. */
  const termsIn = async (wordings) => {
    const documents = VERBS.map((verb, at) => [`${verb} ${wordings[at % wordings.length]} ${ENDS[at]} w całości.`]);
    return ofKind(await run(documents, { language: polish, to: "en" }), "term");
  };

  test.each([
    ["akta sprawy", ["akta sprawy", "dowód z akt sprawy", "pismo w aktach sprawy"]],
    ["akta osobowe", ["akta osobowe", "dowód z akt osobowych", "pismo w aktach osobowych"]],
    ["akt notarialny", ["akt notarialny", "wypis z aktu notarialnego", "podpis w akcie notarialnym"]],
    ["Warunki Umowy", ["Warunki Umowy", "spór co do Warunków Umowy", "błąd w Warunkach Umowy", "Warunki Umów"]],
  ])("have a form that Polish has: %s", async (term, wordings) => {
    expect(await termsIn(wordings)).toContain(term);
  });

  test.each([
    ["zarzut naruszenia", false],
    ["wniosek o dopuszczenie", false],
    ["sposób sprzeczny", false],
    ["zarzut przedawnienia", true],
  ])("do not end on a word that waits for its object: %s", async (phrase, isTerm) => {
    expect((await termsIn([phrase])).includes(phrase)).toBe(isTerm);
  });

  test("include a defined phrase that mostly stands before another noun", async () => {
    const nouns = ["licence", "invoice", "drawing", "sample", "ledger", "parcel", "machine", "cable"];
    const more = (at) => [
      `The flat is let to ${at + 1} people (each an "End User").`,
      ...around("the End User", at + 100, 1),
      ...[0, 1, 2, 3].flatMap((k) => around(`the End User ${nouns[(at + k) % 8]}`, 10 * at + k + 200, 1)),
    ];
    expect(ofKind(await run(leases(more)), "term")).toContain("End User");
  });

  test("do not come from a filing legend", async () => {
    const legends = (at) => around("redacted under confidential treatment", at + 100);
    expect(ofKind(await run(leases(legends)), "term").join()).not.toMatch(/treatment/i);
  });

  test.each([
    'The words "security deposit" shall have the meaning given to them in the first schedule below.',
    "The tenant shall pay the non-security deposit to the landlord within ten days of the delivery.",
    "The tenant shall pay the security deposit to Wrzesniak within ten days of the first delivery.",
  ])("are not shown by %s", async (poor) => {
    const { items } = await run(
      leases(() => [poor]),
      { budget: 50 },
    );
    expect(items[0].source).toBe("security deposit");
    expect(items[0].context).not.toBe(poor);
  });

  test("of the glossary do not come back as headings", async () => {
    const documents = contracts(8, (at) => ["Security Deposit", ...filler(at + 50, 1)]);
    expect(ofKind(await run(documents), "heading")).toEqual(["Security Deposit"]);
    expect(ofKind(await run(documents, { terms: ["security deposit"] }), "heading")).toEqual([]);
  });

  test("are masked: a name in the sentence gets a stand-in, and a private term is left out", async () => {
    const documents = contracts(8, (at) => [
      ...around("the security deposit", at).map((text) => text.replace(/^The \w+/, "Mr Zbigniew Wrona")),
      ...around("Silver Birch Holdings Ltd", at + 50),
    ]);
    const list = await run(documents, { mask: true });
    expect(ofKind(list, "term")).toContain("security deposit");
    expect(JSON.stringify(list.items)).not.toMatch(/Wrona|Zbigniew|Birch/i);
  });
});

describe("every item of the default list stands alone", () => {
  const OWN = ["Powód wniósł pozew do sądu", "Pozwany nie zapłacił całej ceny", "Świadek widział ten wypadek"];
  const listed = async (lines, options) => {
    const documents = OWN.map((own) => [...lines, `${own}, a potem ${own.toLowerCase()} po raz drugi.`]);
    return (await run(documents, { language: polish, to: "en", ...options })).items;
  };
  const LEAD_IN = "Użytkownik ma prawo do:";

  test("a heading of two words is listed, by the default strategy alone, and a signature's label is not", async () => {
    const lines = ["Wynajmujący", "Jan Nowak", "POSTANOWIENIA KOŃCOWE"];
    expect((await listed(lines)).filter(({ kind }) => kind === "heading")).toMatchObject([
      { source: "POSTANOWIENIA KOŃCOWE", documents: 3, occurrences: 3 },
    ]);
    for (const strategy of ["frequency", "random", "qt"])
      expect((await listed(lines, { strategy })).filter(({ words }) => words < 3)).toEqual([]);
  });

  test.each([
    "ograniczenia przetwarzania w sytuacjach określonych w ustawie;",
    "publikować ani w inny sposób udostępniać aplikacji innym osobom;",
    "Wskazał, że umowa została zawarta na piśmie.",
    "W pkt. II zasądził od pozwanej kwotę 7217 zł.",
    "Nie wymaga też wcześniejszego powiadomienia Abonenta.",
    "Imię i nazwisko konsumenta: ...",
  ])("%s needs its neighbours, and so does the lead-in", async (piece) => {
    const sources = (await listed([LEAD_IN, piece])).map(({ source }) => source);
    expect(sources).not.toContain(piece);
    expect(sources).not.toContain(LEAD_IN);
  });

  test.each([
    ["Dnia 7 marca 2014 r.", "Dnia 18 grudnia 2013 r."],
    ["Sąd Okręgowy zważył, co następuje:", "Sąd Apelacyjny zważył, co następuje:"],
    ["Sygn. akt I C 1450/13", "Sygn. akt III KK 314/13"],
    ["Sygn. akt I C 1450/13", "sygn. akt IV P 382/12"],
    ["Niniejsza umowa wiąże strony.", "Umowa wiąże strony."],
  ])("%s and %s are one item", async (...pair) => {
    expect((await listed(pair)).filter(({ source }) => pair.includes(source))).toHaveLength(1);
  });

  test.each([
    "Prawa własności intelektualnej",
    "Przewodniczący:",
    "oddala powództwo w pozostałym zakresie;",
    "Powołała się tu skarżąca na stanowisko Sądu Apelacyjnego.",
    "Podział nie musi polegać na wydzieleniu części gruntu.",
    "Przedsiębiorca wystawi przy odbiorze dokument ,,dowód odbioru” z podpisem.",
    "Zleceniobiorca przekaże uzyskane świadczenia w terminie siedmiu dni od ich otrzymania na rachunek bankowy:",
  ])("%s is listed", async (line) => {
    expect((await listed([LEAD_IN, line])).map(({ source }) => source)).toContain(line);
  });

  test("a heading is listed though a lead-in stands between it and its prose", async () => {
    const sources = (await listed(["Obowiązki Użytkownika", LEAD_IN])).map(({ source }) => source);
    expect(sources).toContain("Obowiązki Użytkownika");
  });

  test.each([
    ["The meter measures the flow of gas.", true],
    ["The Agent reports to the Board.", true],
    ["We collect personal data.", true],
    ["The parties share the costs equally.", true],
    ["Google stores your password.", true],
    ["The security measures of the Company.", false],
    ["Security measures for personal data.", false],
  ])("an English verb is found by its place: %s %s", async (text, isListed) => {
    expect(ofKind(await run([[text, ...filler(1, 2)]]), "sentence").includes(text)).toBe(isListed);
  });

  test("two definitions that differ only in their term are one item", async () => {
    const pair = ['"Fee"', '"Books and Records of the Fund"'].map(
      (term) => `${term} has the meaning given in Annex 2.`,
    );
    const sources = ofKind(await run(contracts(5, () => pair)), "sentence");
    expect(sources.filter((source) => pair.includes(source))).toHaveLength(1);
  });

  test("a lone preposition is no heading", async () => {
    const documents = contracts(5, (at) => ["BETWEEN", ...filler(at + 50, 1), "RECITALS", ...filler(at + 60, 1)]);
    expect(ofKind(await run(documents), "heading")).toEqual(["RECITALS"]);
  });

  test("a negation makes another item", async () => {
    const pair = ["Apelacja jest zasadna.", "Apelacja nie jest zasadna."];
    expect((await listed(pair)).filter(({ source }) => pair.includes(source))).toHaveLength(2);
  });

  test.each([false, true])("no count has more documents than times (masked: %s)", async (mask) => {
    const wording = (at) => `${at < 2 ? "Anna Nowak" : "The Buyer"} shall pay the price within ${at} days of delivery.`;
    const { items } = await run(
      leases((at) => [wording(at)]),
      { mask },
    );
    const counts = items.flatMap((item) => [item, ...item.variants, item.verbatim ?? item]);
    expect(items.find(({ source }) => source.includes("pay the price"))).toMatchObject({
      documents: 8,
      occurrences: 8,
    });
    expect(counts.filter(({ documents, occurrences }) => documents < 1 || documents > occurrences)).toEqual([]);
  });
});

describe("an engine's doubt", () => {
  const [LAW, NOTICE] = [
    "The law of the state governs this whole lease.",
    "Every notice must be given by registered post here.",
  ];
  const documents = contracts(5, () => [LAW, NOTICE]);
  const unsureOf = (text) => ({
    maxExamples: 0,
    translate: async (requests) =>
      requests.map(({ source }) => [
        { text: "x", words: [{ start: 0, end: 1, confidence: source === text ? 0.2 : 0.9 }] },
      ]),
  });

  test.each([LAW, NOTICE])("puts first, of two as frequent, %s", async (text) => {
    const list = await run(documents, { translator: unsureOf(text) });
    expect(ofKind(list, "sentence")[0]).toBe(text);
    expect(list.settings.engine).toBe(true);
  });

  test("is asked for once, and changes nothing, where the engine tells no confidence", async () => {
    let calls = 0;
    const translate = async (requests) => ++calls && requests.map(() => [{ text: "x" }]);
    expect(await run(documents, { translator: { maxExamples: 0, translate } })).toEqual(await run(documents));
    expect(calls).toBe(1);
  });
});
