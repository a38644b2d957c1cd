import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadLanguage, PACKS } from "../../src/language/index.ts";
import { outsideData } from "../support/files.ts";

async function syntaxOf(context, code) {
  const { resources, syntax } = await loadLanguage(code);
  context.skip(resources.install !== undefined, `needs: ${resources.install}`);
  return syntax;
}

/** The text without its brackets, and the spans that they marked. */
function marked(sentence) {
  const spans = [...sentence.matchAll(/\[(.+?)\]/g)].map(({ index, 1: inside }, count) => {
    const start = index - 2 * count;
    return { start, end: start + inside.length };
  });
  return { text: sentence.replace(/[[\]]/g, ""), spans };
}

const plural = { number: "plural" };
const singular = { number: "singular" };

test.for([
  ["en", "[Microsoft Windows 2000] makes it possible to configure [hard disk drives] in [a variety] of [ways]."],
  ["en", "(b) [The Buyer's] [rights] under [Article 8(2)] of [Regulation No 474/67/EEC] remain."],
  ["pl", "[Parlament Europejski] przyjął [niniejsze rozporządzenie] w [terminie] [30 dni]."],
  ["pl", "[Zamawiający] uzyska [zgodę] [właściwego organu] zgodnie z [art. 7 ust. 2 i 3] [tej umowy]."],
  ["hu", "[Ez a rendelet] [a 3. cikkben] említett [intézkedésekre] és [az EU-ra] vonatkozik."],
])("%s: %s", async ([code, sentence], context) => {
  const { text, spans } = marked(sentence);
  const found = (await syntaxOf(context, code)).nounPhrases(text);
  const words = ({ start, end }) => text.slice(start, end);
  expect(found.map(words)).toEqual(spans.map(words));
});

test.for([
  ["pl", "Mowa o [karze umownej].", { case: "loc", ...singular, gender: "f" }],
  ["pl", "Termin zapłaty [kary umownej] upłynął.", { case: "gen", ...singular }],
  ["pl", "Rada przyjęła [rozporządzenie].", { case: "acc", ...singular }],
  ["pl", "[Rozporządzenie] wchodzi w życie.", { case: "nom", ...singular }],
  ["pl", "Spór o umowie [zawartej] w maju.", { case: "loc", gender: "f" }],
  ["pl", "Strony [zawarły] umowę.", { tense: "praet", ...plural }],
  ["hu", "Lehetővé teszi a beállítását [a merevlemezeknek].", { case: "DAT", ...plural, possessor: "none" }],
  ["hu", "A Bizottság [határozatában] szerepel.", { case: "INE", possessor: "SG_3" }],
  ["hu", "Ez [az EU-ban] érvényes.", { case: "INE" }],
  ["hu", "A díjat [állapítják meg].", { tense: "PRES_INDIC", object: "DEF", ...plural }],
  ["en", "[The Parties'] rights remain.", { case: "possessive", ...plural }],
  ["en", "It [makes] it possible.", { tense: "present", ...singular }],
  ["en", "The fee was [paid] late.", { tense: "participle" }],
  ["en", "The Buyer [paid] late.", { tense: "past" }],
])("%s: the form in %s", async ([code, sentence, form], context) => {
  const { text, spans } = marked(sentence);
  expect((await syntaxOf(context, code)).formOf(text, spans[0])).toMatchObject(form);
});

test.for([
  ["pl", "niniejszej rozporządzenie", { case: "gen" }, "niniejszego rozporządzenia"],
  ["pl", "rozporządzenie wykonawczej", { case: "loc" }, "rozporządzeniu wykonawczym"],
  ["pl", "Wspólnota Europejska", { case: "acc" }, "Wspólnotę Europejską"],
  ["pl", "zgoda właściwego organu", { case: "inst", ...plural }, "zgodami właściwego organu"],
  ["pl", "UMOWA NAJMU", { case: "loc" }, "UMOWIE NAJMU"],
  ["pl", "prawa i obowiązki", { case: "gen" }, "praw i obowiązków"],
  ["pl", "dane osobowe", { case: "gen", ...singular }, "danych osobowych"],
  ["pl", "jakakolwiek szkoda", { case: "gen" }, "jakiejkolwiek szkody"],
  ["pl", "dzień roboczy", { case: "gen", ...plural }, "dni roboczych"],
  ["pl", "pięciu latach", { case: "acc" }, "pięć lat"],
  ["pl", "2 latach", { case: "acc" }, "2 lata"],
  ["pl", "Jan Kowalski", { case: "dat" }, "Janowi Kowalskiemu"],
  ["pl", "Zamawiający", { case: "gen", ...singular, gender: "f" }, "Zamawiającego"],
  ["pl", "art. 5 ust. 2", { case: "loc" }, "art. 5 ust. 2"],
  ["pl", "niezapłacony", { case: "gen", ...singular, gender: "f" }, "niezapłaconej"],
  ["pl", "zapłacił", { gender: "f" }, "zapłaciła"],
  ["pl", "stosuje", plural, "stosują"],
  ["hu", "merevlemez", { case: "DAT", ...plural }, "merevlemezeknek"],
  ["hu", "kérelem", { case: "ACC", possessor: "SG_3" }, "kérelmét"],
  ["hu", "ez a rendelet", { case: "INSTR" }, "ezzel a rendelettel"],
  ["hu", "a alkalmazás", { case: "INE" }, "az alkalmazásban"],
  ["hu", "a szerződés megszűnése", { case: "ACC", possessor: "none" }, "a szerződés megszűnését"],
  ["hu", "három hónap", { case: "SUE", ...plural }, "három hónapon"],
  ["hu", "munkavállaló", plural, "munkavállalók"],
  ["hu", "Kovács János", { case: "INSTR" }, "Kovács Jánossal"],
  ["hu", "EGK-ban", { case: "ACC" }, "EGK-t"],
  ["hu", "Acme Kft.", { case: "DAT" }, "Acme Kft.-nek"],
  ["hu", "Windows 2000", { case: "INSTR" }, "Windows 2000-rel"],
  ["hu", "fizethet", plural, "fizethetnek"],
  ["hu", "megállapítja", { tense: "PAST_INDIC" }, "megállapította"],
  ["en", "An insurance company", plural, "Insurance companies"],
  ["en", "these terms of payment", singular, "this term of payment"],
  ["en", "a agreement", singular, "an agreement"],
  ["en", "the Party", { case: "possessive", ...plural }, "the Parties'"],
  ["en", "the children's", { case: "common", ...singular }, "the child"],
  ["en", "information", plural, "information"],
  ["en", "makes", { tense: "past" }, "made"],
  ["en", "undertook", { tense: "present", ...singular }, "undertakes"],
  ["en", "submit", { tense: "gerund" }, "submitting"],
])("%s: %s in the form %j is %s", async ([code, phrase, form, expected], context) => {
  expect((await syntaxOf(context, code)).inflect(phrase, form)).toBe(expected);
});

test.for([
  ["pl", "qwertowa umowa", { case: "gen" }],
  ["pl", "umowa", { case: "INE" }],
  ["pl", "zapłacić", { case: "gen" }],
  ["hu", "Xyzzy", { case: "DAT" }],
  ["hu", "rendelet", { case: "gen" }],
  ["en", "each party", plural],
  ["en", "child", { tense: "past" }],
  ["en", "Kowalski", plural],
  ["en", "bring into", plural],
  ["en", "or", plural],
  ["en", "shall be adopted", plural],
])("%s: %s in the form %j is not guessed", async ([code, phrase, form], context) => {
  expect((await syntaxOf(context, code)).inflect(phrase, form)).toBeUndefined();
});

test.for([
  ["pl", "kar umownych", "kara umowna"],
  ["pl", "danych osobowych", "dane osobowe"],
  ["pl", "Państwom Członkowskim", "Państwo Członkowskie"],
  ["pl", "wszystkich umów", "wszystkie umowy"],
  ["pl", "qwertów", "qwertów"],
  ["hu", "illetékes hatóságainak", "illetékes hatóság"],
  ["hu", "szerződés megszűnésekor", "szerződés megszűnése"],
  ["en", "Member States", "Member State"],
  ["en", "Microsoft Windows 2000", "Microsoft Windows 2000"],
])("%s: %s is cited as %s", async ([code, phrase, expected], context) => {
  expect((await syntaxOf(context, code)).citationForm(phrase)).toBe(expected);
});

test.each([
  ["de", {}],
  ["pl", { dictionaries: false }],
  ["hu", { generic: true }],
])("%s with %j has no grammar, and says so", async (code, options) => {
  const { syntax } = await loadLanguage(code, options);
  expect(syntax.nounPhrases("kara umowna")).toEqual([]);
  expect(syntax.inflect("kara", plural)).toBeUndefined();
  expect(syntax.citationForm("kary")).toBe("kary");
});

describe.each(PACKS)("%s, on any text", (code) => {
  const pieces = `
    the a Party 's of made No Article art . ust 5 r nr i kara umownej dwie Jan polsko zapłaci ez az rendelet EU nak Kft
    említett constructor - ( ) / , % '
  `.match(/\S+/g);
  const texts = fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(" ", " ", "")), { maxLength: 8 })
    .map((pairs) => pairs.flat().join(""));

  test("phrases are in order, apart, and hold their heads", async (context) => {
    const syntax = await syntaxOf(context, code);
    const check = (text) => {
      const offsets = syntax.nounPhrases(text).flatMap(({ start, head, end }) => [start, head.start, head.end, end]);
      expect([0, ...offsets, text.length]).toEqual([0, ...offsets, text.length].sort((a, b) => a - b));
    };
    fc.assert(fc.property(texts, check), { numRuns: 2000 });
  });

  test("inflection keeps the figures", async (context) => {
    const syntax = await syntaxOf(context, code);
    const check = (text) => {
      const form = syntax.formOf(text, { start: 0, end: text.length });
      for (const made of [syntax.citationForm(text), syntax.inflect(text, { ...form, ...plural }) ?? text]) {
        expect(made.match(/\d+/g)).toEqual(text.match(/\d+/g));
      }
    };
    fc.assert(fc.property(texts, check), { numRuns: 2000 });
  });
});

test.for([
  ["pl_pdb", 86, 93],
  ["hu_szeged", 79, 95],
  ["en_pud", 78, 95],
])(
  "%s: chunks reach %i per cent, and generated forms %i",
  { timeout: 120_000 },
  async ([name, chunks, forms], context) => {
    await syntaxOf(context, name.slice(0, 2));
    const path = outsideData(context, `data/gold/ud/${name}-ud-test.conllu`);
    const figures = (bench, pattern) =>
      [...execFileSync(process.execPath, ["--import", "tsx", bench, path], { encoding: "utf8" }).matchAll(pattern)].map(
        ([, share]) => Number(share),
      );
    const atLeast = (least) => [0, 1].map(() => expect.toSatisfy((share) => share >= least));
    expect(figures("bench/chunks.ts", /(?:precision|recall) ([\d.]+)%/g)).toEqual(atLeast(chunks));
    expect(figures("bench/generation.ts", /right ([\d.]+)%/g)).toEqual(atLeast(forms));
  },
);
