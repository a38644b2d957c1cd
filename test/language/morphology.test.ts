import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../src/language/index.ts";
import { Automaton, openMorfologik } from "../../src/language/pl/morfologik.ts";
import { createTagger } from "../../src/language/pl/tagger.ts";
import { outsideData } from "../support/files.ts";

async function withDictionary(context, code) {
  const language = await loadLanguage(code);
  context.skip(language.resources.install !== undefined, `needs: ${language.resources.install}`);
  return language;
}

const tag = (language, text) => language.tag(language.tokenize(text));
const lemmas = (language, text) => tag(language, text).map(({ lemma }) => lemma);

test.for([
  [
    "pl",
    "Wykonawca zapłaci kary umowne w terminie",
    "wykonawca/NOUN zapłacić/VERB kara/NOUN umowny/ADJ w/ADP termin/NOUN",
  ],
  ["pl", "KOSZTY UMOWY z art. 5", "koszt/NOUN umowa/NOUN z/ADP artykuł/NOUN ./PUNCT 5/NUM"],
  [
    "hu",
    "A tagállamok megállapítják a szerződésszegést",
    "a/DET tagállam/NOUN megállapít/VERB a/DET szerződésszegés/NOUN",
  ],
  ["en", "The Parties won't pay 5 fees", "the/DET party/PROPN will/AUX not/PART pay/VERB 5/NUM fee/NOUN"],
  ["en", "ALL WARRANTIES ARE EXCLUDED", "all/DET warranty/NOUN be/AUX exclude/VERB"],
])("%s: %s", async ([code, text, expected], context) => {
  const tagged = tag(await withDictionary(context, code), text);
  expect(tagged.map(({ lemma, wordClass }) => `${lemma}/${wordClass}`).join(" ")).toBe(expected);
});

describe.each([true, false])("with dictionaries: %s", (dictionaries) => {
  test.for([
    [
      "pl",
      "niezapłacony niezapłaconej nieprzestrzeganie nieważna niezgodnie niebędący",
      "zapłacony zapłaconej przestrzeganie ważna zgodnie będący",
    ],
    ["hu", "érvénytelen fizetetlenül korlátlanok jogtalanul elfogadhatatlan", "érvény fizet korlátok jog elfogadható"],
    ["en", "unpaid unlawful undone unlimited cannot", "paid lawful done limited can"],
  ])("%s: a negated form never has the lemma of its positive form", async ([code, negated, positive], context) => {
    const language = dictionaries ? await withDictionary(context, code) : await loadLanguage(code, { dictionaries });
    const positives = lemmas(language, positive);
    expect(lemmas(language, negated).filter((lemma) => positives.includes(lemma))).toEqual([]);
  });
});

test.each([
  ["pl", "umowa umowy umowie umowami"],
  ["hu", "szerződés szerződést szerződések"],
])("%s: without its dictionary, forms still meet in one stem", async (code, forms) => {
  const language = await loadLanguage(code, { dictionaries: false });
  expect(new Set(lemmas(language, forms)).size).toBe(1);
  expect(language.resources.install).toContain("apt-get install");
  expect(language.isCommonWord("umowa")).toBeUndefined();
});

test.for([
  ["pl", "Wykonawca", "Poznaniowi"],
  ["hu", "Szerződés", "Debrecen"],
  ["en", "Agreement", "Kowalski"],
])("%s: %s is an ordinary word, and %s only a name", async ([code, word, name], context) => {
  const language = await withDictionary(context, code);
  expect([language.isCommonWord(word), language.isCommonWord(name)]).toEqual([true, false]);
});

test("Polish readings keep case, number and gender, chosen by the words around", async (context) => {
  const { tokenize } = await withDictionary(context, "pl");
  const chosen = createTagger(openMorfologik()).choose(tokenize("o karze umownej"));
  expect(chosen[1]).toMatchObject({ lemma: "kara", cases: ["loc"], numbers: ["sg"], genders: ["f"] });
});

test("Hungarian numbers in words keep lemmas of their own", async (context) => {
  const hungarian = await withDictionary(context, "hu");
  expect(lemmas(hungarian, "öt huszonöt ötvenötöt tizenhárom")).toEqual(["öt", "huszonöt", "ötvenöt", "tizenhárom"]);
});

test("a file of another format is not read as an automaton", () => {
  expect(() => new Automaton(Buffer.from("\\fsa\x05 older format"))).toThrow("CFSA2");
});

test.for([
  ["pl_pdb", 92],
  ["hu_szeged", 90],
  ["en_ewt", 96],
])("%s: at least %i per cent of lemmas are right", async ([treebank, least], context) => {
  await withDictionary(context, treebank.slice(0, 2));
  const path = outsideData(context, `data/gold/ud/${treebank}-ud-test.conllu`);
  const report = execFileSync(process.execPath, ["--import", "tsx", "bench/lemmas.ts", path], { encoding: "utf8" });
  expect(Number(/lemmas ([\d.]+)%/.exec(report)[1])).toBeGreaterThanOrEqual(least);
});

test("an English word on its own gets its likeliest lemma", async () => {
  const english = await loadLanguage("en");
  const words = ["made", "makes", "parties", "paid", "undertaken", "criteria", "annexes", "undertaking"];
  expect(words.flatMap((word) => lemmas(english, word))).toEqual([
    "make",
    "make",
    "party",
    "pay",
    "undertake",
    "criterion",
    "annex",
    "undertaking",
  ]);
});
