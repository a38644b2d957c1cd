import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyzerOf, needDictionaries } from "../support/memory.ts";

const valueIn = (entity) => Object.fromEntries(entity.fields.map(({ role, value }) => [role, value]));
const spaced = (text) => text?.replaceAll("\u00a0", " ");

describe.each([
  ["pl", "en", "1 000,50 zł", "amount", { number: "1000.50", currency: "PLN" }, "PLN 1,000.50"],
  ["pl", "en", "2,5 mln euro", "amount", { number: "2.5", scale: "million", currency: "EUR" }, "EUR 2.5 million"],
  ["pl", "en", "150 000", "number", { number: "150000" }, "150,000"],
  ["pl", "en", "150\u00a0000", "number", { number: "150000" }, "150,000"],
  ["pl", "en", "1.234.567,89", "number", { number: "1234567.89" }, "1,234,567.89"],
  ["pl", "en", "sto dwadzieścia trzy", "number", { words: "123" }, "one hundred twenty-three"],
  ["pl", "en", "3,00%", "percentage", { number: "3.00", unit: "%" }, "3.00%"],
  ["pl", "en", "5.3.2021", "date", { day: "5", month: "3", year: "2021" }, "5 March 2021"],
  ["pl", "en", "05.03.2021 r.", "date", { day: "5", month: "3", year: "2021" }, "5 March 2021"],
  ["pl", "hu", "5 marca 2021 r.", "date", { day: "5", month: "3", year: "2021" }, "2021. március 5."],
  [
    "pl",
    "en",
    "art. 82 ust. 1 lit. a)",
    "provision",
    { article: "82", paragraph: "1", letter: "a" },
    "Article 82(1)(a)",
  ],
  ["pl", "en", "art. 21¹", "provision", { article: "21¹" }, "Article 21¹"],
  [
    "pl",
    "en",
    "Dz.U. z 2004 r. Nr 19, poz. 177",
    "journal",
    { year: "2004", issue: "19", item: "177" },
    "Journal of Laws of 2004 No. 19, item 177",
  ],
  ["pl", "hu", "(WE) nr 889/2002", "act", { community: "EC", serial: "889", year: "2002" }, "889/2002/EK"],
  [
    "pl",
    "en",
    "ustawy z dnia 29 stycznia 2004 r.",
    "act",
    { day: "29", month: "1", year: "2004" },
    "Act of 29 January 2004",
  ],
  ["pl", "en", "III CZP 12/19", "case", { text: "III CZP 12/19" }, "III CZP 12/19"],
  ["pl", "en", "Sądu Najwyższego", "court", { body: "supreme court" }, "Supreme Court"],
  ["pl", "en", "Żółw Serwis sp. z o.o.", "company", { name: "Żółw Serwis sp. z o.o." }, "Żółw Serwis sp. z o.o."],
  ["pl", "en", "Jan Kowalski", "person", { name: "Jan Kowalski" }, "Jan Kowalski"],
  ["pl", "en", "Warszawie", "place", { place: "Warsaw" }, "Warsaw"],
  [
    "pl",
    "en",
    "ul. Długa 5, 00-001 Miasto",
    "address",
    { way: "street", street: "Długa", house: "5", postcode: "00-001", town: "Miasto" },
    "ul. Długa 5, 00-001 Miasto",
  ],
  ["pl", "en", "biuro@example.com", "email", { text: "biuro@example.com" }, "biuro@example.com"],
  ["pl", "en", "https://example.com/a?b=1", "url", { text: "https://example.com/a?b=1" }, "https://example.com/a?b=1"],
  ["pl", "en", "000-00-00-000", "identifier", { text: "000-00-00-000" }, "000-00-00-000"],
  ["pl", "en", "………..", "blank", { blank: "" }, "……….."],
  ["en", "pl", "3:15 p.m.", "time", { hour: "15", minute: "15", meridiem: "pm" }, "15:15"],
  ["en", "pl", "May 23, 2019", "date", { day: "23", month: "5", year: "2019" }, "23 maja 2019 r."],
  ["en", "pl", "1st day of June, 1999", "date", { day: "1", month: "6", year: "1999" }, "1 czerwca 1999 r."],
  ["en", "pl", "August 2012", "date", { month: "8", year: "2012" }, "sierpień 2012 r."],
  ["en", "hu", "HUF 1,250,000", "amount", { number: "1250000", currency: "HUF" }, "1 250 000 Ft"],
  ["en", "pl", "1 234 567,89", "number", { number: "1234567.89" }, "1 234 567,89"],
  [
    "en",
    "hu",
    "Article 82(1)(a)",
    "provision",
    { article: "82", paragraph: "1", letter: "a" },
    "82. cikk (1) bekezdés a) pont",
  ],
  ["en", "pl", "2009/12/EC", "act", { year: "2009", position: "12", community: "EC" }, "2009/12/WE"],
  ["en", "hu", "Act V of 2013", "act", { act: "V", year: "2013" }, "2013. évi V. törvény"],
  ["en", "pl", "C-131/12", "case", { text: "C-131/12" }, "C-131/12"],
  ["en", "pl", "Acme Holdings, Inc.", "company", { name: "Acme Holdings, Inc." }, "Acme Holdings, Inc."],
  ["en", "hu", "four million eight hundred thousand", "number", { words: "4800000" }, "négymillió-nyolcszázezer"],
  ["hu", "en", "2019. május 23.", "date", { day: "23", month: "5", year: "2019" }, "23 May 2019"],
  ["hu", "en", "45.000.000,- Ft", "amount", { number: "45000000", currency: "HUF" }, "HUF 45,000,000"],
  [
    "hu",
    "en",
    "82. cikk (1) bekezdésének a) pontja",
    "provision",
    { article: "82", paragraph: "1", letter: "a", ending: "ja" },
    "Article 82(1)(a)",
  ],
  [
    "hu",
    "en",
    "Magyar Közlöny 2012. évi 5. szám",
    "journal",
    { year: "2012", issue: "5" },
    "Hungarian Official Gazette No. 5 of 2012",
  ],
  ["hu", "en", "Pfv.III.20.123/2019/5", "case", { text: "Pfv.III.20.123/2019/5" }, "Pfv.III.20.123/2019/5"],
  ["hu", "en", "Minta Kft.", "company", { name: "Minta Kft." }, "Minta Kft."],
  ["fr", "en", "3 mars 2020", "date", { day: "3", month: "3", year: "2020" }, "3 March 2020"],
])("%s to %s: %s", (from, to, text, type, value, written) => {
  test(`is one ${type}, with a value and a translation`, async () => {
    const [source, target] = await Promise.all([analyzerOf(from), analyzerOf(to)]);
    const entities = source.entities(`oraz ${text} oraz`);
    expect(entities.map((entity) => [entity.type, entity.text, valueIn(entity)])).toEqual([[type, text, value]]);
    expect(spaced(target.write(entities[0], source))).toBe(written);
  });
});

test("a date that is May in America and June in Britain is not written by guess", async () => {
  const [english, polish] = await Promise.all([analyzerOf("en"), analyzerOf("pl")]);
  expect(polish.write(english.entities("05/06/2019")[0], english)).toBeUndefined();
  expect(polish.write(english.entities("05/13/2019")[0], english)).toBe("13 maja 2019 r.");
});

test("a name never swallows the capitals before it, or a negation", async () => {
  const english = await analyzerOf("en");
  const names = (text) => english.entities(text).map((entity) => entity.text);
  expect(names("Neither Acme Ltd. nor it may pay.")).toEqual(["Acme Ltd."]);
  expect(names("IT IS NOT LIABLE TO ACME INC. AT ALL")).toEqual(["ACME INC."]);
});

test.each(["pl", "en", "hu", "de", "fr"])(
  "in %s, every digit is in exactly one field, and items keep their offsets",
  async (code) => {
    const analyzer = await analyzerOf(code);
    const piece = fc.constantFrom(
      ..."1 20 2019 000 , . / - ( ) ¹ art. Article cikk zł % May maja EC x".split(" "),
      " ",
      " ",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
        const text = pieces.join("");
        const { entities, items } = analyzer.analyze(text);
        const fields = entities.flatMap((entity) => entity.fields);
        for (const { index } of text.matchAll(/\p{N}/gu)) {
          expect(fields.filter(({ start, end }) => start <= index && index < end)).toHaveLength(1);
        }
        expect(
          items
            .map(({ start, end }) => text.slice(start, end))
            .join("")
            .replace(/\s/g, ""),
        ).toBe(text.replace(/\s/g, ""));
      }),
      { numRuns: 400 },
    );
  },
);

test.each(["pl", "en", "hu"])("in %s, a number in words reads back as itself", async (code) => {
  const { codec, language } = await analyzerOf(code);
  fc.assert(
    fc.property(fc.oneof(fc.integer({ min: 1, max: 2500 }), fc.integer({ min: 1, max: 999_999_999_999 })), (value) => {
      expect(codec.read("words", language.conventions.spell(value))).toBe(String(value));
    }),
  );
});

test.for([
  ["pl", "Płaci Beta Nova GmbH z góry.", "Beta Nova GmbH"],
  ["pl", "2. Odpowiada Beta sp. z o.o. w całości.", "Beta sp. z o.o."],
  ["pl", "Komunikat PKO Banku Polskiego SA", "PKO Banku Polskiego SA"],
  ["pl", "Bank Handlowy SA płaci.", "Bank Handlowy SA"],
  ["pl", "Polskie Linie Lotnicze SA płacą.", "Polskie Linie Lotnicze SA"],
  ["pl", "Buduj sp. z o.o. płaci.", "Buduj sp. z o.o."],
  ["en", "Dear Acme Ltd.,", "Acme Ltd."],
  ["en", "United Widgets Inc. shall pay.", "United Widgets Inc."],
  ["en", "Applied Widgets Inc. shall pay.", "Applied Widgets Inc."],
])("in %s, the name in %j is %j", async ([code, text, name], context) => {
  await needDictionaries(context, code);
  const companies = (await analyzerOf(code)).entities(text).filter(({ type }) => type === "company");
  expect(companies.map((entity) => entity.text)).toEqual([name]);
});
