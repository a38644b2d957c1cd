// The sentences here are model-written.
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLanguage } from "../../src/index.ts";
import { stem } from "../../src/language/de/stemmer.ts";
import { snowballStemmer } from "../../src/language/morphology.ts";
import { analyzerOf, memoryOf } from "../support/memory.ts";

const PAIRS = [
  ["Der Kaufpreis beträgt 12.500,50 EUR netto.", "The purchase price is EUR 12,500.50 net."],
  ["Dieser Vertrag tritt am 3. März 2024 in Kraft.", "This Agreement enters into force on 3 March 2024."],
  [
    "Es gilt Artikel 5 Absatz 2 der Verordnung (EG) Nr. 889/2002.",
    "Article 5(2) of Regulation (EC) No 889/2002 applies.",
  ],
  ["Der Mieter darf die Wohnung nicht untervermieten.", "The Tenant may not sublet the flat."],
  ["Die Frist beträgt 14 (vierzehn) Tage.", "The period is 14 (fourteen) days."],
  [
    "Die Ware wird von der Muster Bau GmbH nach Wien geliefert.",
    "The goods are delivered to Vienna by Muster Bau GmbH.",
  ],
  ["Der Käufer muss mindestens 10 % des Preises zahlen.", "The Buyer must pay at least 10% of the price."],
  ["Der Verkäufer haftet nicht für mittelbare Schäden.", "The Seller is not liable for indirect damage."],
  ["Mündliche Nebenabreden sind unwirksam.", "Oral side agreements are invalid."],
];

test.each([
  ["Der Kaufpreis beträgt 1.980,00 EUR netto.", "The purchase price is EUR 1,980.00 net."],
  ["Dieser Vertrag tritt am 21. Oktober 2025 in Kraft.", "This Agreement enters into force on 21 October 2025."],
  ["Es gilt Artikel 7 Absatz 1 der Verordnung (EWG) Nr. 12/91.", "Article 7(1) of Regulation (EEC) No 12/91 applies."],
  ["Die Frist beträgt 45 (fünfundvierzig) Tage.", "The period is 45 (forty-five) days."],
  [
    "Die Ware wird von der Probe Holz AG nach Warschau geliefert.",
    "The goods are delivered to Warsaw by Probe Holz AG.",
  ],
])("%s is repaired in both directions", async (german, english) => {
  const there = await memoryOf("de-en", PAIRS);
  const back = await memoryOf(
    "en-de",
    PAIRS.map((pair) => pair.toReversed()),
  );
  expect(await there.suggest(german)).toMatchObject({ target: english, warnings: [] });
  expect(await back.suggest(english)).toMatchObject({ target: german, warnings: [] });
});

test("right translations pass the checks, and wrong ones do not", async () => {
  const memory = await memoryOf("de-en", []);
  const kinds = async (source, target) => (await memory.check(source, target)).map(({ kind }) => kind);
  for (const [source, target] of PAIRS) expect([source, await kinds(source, target)]).toEqual([source, []]);
  const spoilt = [
    [0, "net", "gross", "opposite"],
    [0, "EUR", "USD", "figure"],
    [3, "may not", "may", "negation"],
    [4, "days", "months", "figure"],
    [6, "must", "may", "modal"],
    [6, "Buyer", "Seller", "party"],
    [6, "at least", "at most", "opposite"],
    [7, "is not", "is", "negation"],
    [8, "invalid", "valid", "negation"],
  ];
  for (const [at, right, wrong, kind] of spoilt) {
    expect(await kinds(PAIRS[at][0], PAIRS[at][1].replace(right, wrong)), wrong).toContain(kind);
  }
});

test("a number that is spelt is read back", async () => {
  const [{ conventions }, analyzer] = [await loadLanguage("de"), await analyzerOf("de")];
  expect([21, 101, 2_001_345].map((value) => conventions.spell(value))).toEqual([
    "einundzwanzig",
    "einhunderteins",
    "zwei Millionen eintausenddreihundertfünfundvierzig",
  ]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 99_999_999 }), (value) => {
      const entities = analyzer.entities(`in Worten: ${conventions.spell(value)}`);
      expect(entities.flatMap(({ fields }) => fields.map((field) => field.value))).toEqual([`${value}`]);
    }),
  );
});

test("ordinals and abbreviations end no sentence", async () => {
  const sentences = [
    "Die Miete ist bis zum 3. Werktag zzgl. Umsatzsteuer zu zahlen.",
    "Es gilt § 5 Abs. 2 Nr. 1.",
    "Der Vertrag endet am 31. Dezember 2026.",
    "Sie kann z. B. Ersatz verlangen.",
  ];
  const text = sentences.join(" ");
  expect((await loadLanguage("de")).sentences(text).map(({ start, end }) => text.slice(start, end))).toEqual(sentences);
});

test.each([
  ["Änderungen des ", "Vertrags", "Vertrag"],
  ["eines solchen ", "Vertrages", "Vertrag"],
  ["des ", "VERTRAGS", "VERTRAG"],
  ["des „", "Gebäudes", "Gebäude"],
  ["des ", "Erzeugnisses", "Erzeugnis"],
  ["des ", "Kaufpreises", "Kaufpreis"],
  ["des ", "Neubaus", "Neubau"],
  ["des ", "Fonds", "Fonds"],
  ["dem ", "Kunden", "Kunde"],
  ["des ", "Unterlieferanten", "Unterlieferant"],
  ["der ", "Mietzins", "Mietzins"],
  ["bei ", "Siemens", "Siemens"],
])("the dictionary form of %s%s is %s", async (before, noun, cited) => {
  expect((await loadLanguage("de")).syntax.citationForm(noun, before)).toBe(cited);
});

test("stems are those of the Snowball stemmer", () => {
  const snowball = snowballStemmer("German")!;
  const pieces = "a e i u y ä ö ü ß b n r s t z ver trag niss em ern er en es est st end ung ig ik isch lich heit keit";
  const words = fc.sample(fc.string({ unit: fc.constantFrom(...pieces.split(" ")), maxLength: 6 }), 20_000);
  expect(words.filter((word) => stem(word) !== snowball(word))).toEqual([]);
  expect(["ergebnisse", "häuser", "kündigungen"].map(stem)).toEqual(["ergebnis", "haus", "kundig"]);
});
