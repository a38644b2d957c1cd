import { describe, expect, test } from "vitest";
import { starterTerms } from "../../../src/align/terms/glossary.ts";
import { Glossary, loadLanguage } from "../../../src/index.ts";
import { textAt } from "../../../src/model/segment.ts";
import { reversedTerm, termKey } from "../../../src/model/term.ts";
import { analyzerOf, needDictionaries } from "../../support/memory.ts";

async function glossaryOf(pair, rows) {
  const [source, target] = await Promise.all(pair.split("-").map(analyzerOf));
  const terms = rows.map(([from, to, status = "accepted"]) => ({ source: from, target: to, status }));
  const glossary = new Glossary(terms, source, target);
  const found = (text) => {
    const analysis = source.analyze(text);
    const { items } = analysis;
    return glossary
      .find(analysis)
      .map(({ first, last, term }) => [text.slice(items[first].start, items[last].end), term.target]);
  };
  return { glossary, source, target, terms, found };
}

describe("a term is found", () => {
  test.for([
    ["pl-en", "kara umowna", "Wykonawca zapłaci kary umowne.", "kary umowne"],
    ["pl-en", "kara umowna", "Mowa o karze umownej.", "karze umownej"],
    ["pl-en", "osoba trzecia", "Nie ujawni ich osobom trzecim.", "osobom trzecim"],
    ["pl-en", "dobra wiara", "Strony działają w dobrej wierze.", "dobrej wierze"],
    ["pl-en", "dni robocze", "Ma na to jeden dzień roboczy.", "dzień roboczy"],
    ["pl-en", "Kodeks cywilny", "Stosuje się przepisy Kodeksu cywilnego.", "Kodeksu cywilnego"],
    ["hu-en", "bérleti szerződés", "A bérleti szerződésben foglaltak szerint.", "bérleti szerződésben"],
    ["en-pl", "third party", "NO THIRD PARTIES BENEFIT.", "THIRD PARTIES"],
    ["en-pl", "third party", "No third-party rights arise.", "third-party"],
    ["en-pl", "breach of the contract", "Any breaches of a contract count.", "breaches of a contract"],
  ])("%s: %s in %s", async ([pair, term, text, words], context) => {
    await needDictionaries(context, ...pair.split("-"));
    expect((await glossaryOf(pair, [[term, "x"]])).found(text)).toEqual([[words, "x"]]);
  });

  test("with the generic pack", async () => {
    const { found } = await glossaryOf("de-fr", [["Vertrag", "contrat"]]);
    expect(found("Die Kündigung des Vertrages")).toEqual([["Vertrages", "contrat"]]);
  });

  test("inside another, with accepted terms first and refused ones left out", async () => {
    const { found } = await glossaryOf("en-pl", [
      ["notice", "zawiadomienie", "proposed"],
      ["notice", "notatka", "proposed"],
      ["notices", "notatka", "rejected"],
      ["period", "kropka", "forbidden"],
      ["notice period", "okres wypowiedzenia"],
    ]);
    expect(found("The notice period runs.")).toEqual([
      ["notice period", "okres wypowiedzenia"],
      ["notice", "zawiadomienie"],
    ]);
  });
});

test.for([
  ["en-pl", "goods", "They act in good faith."],
  ["en-pl", "employer liability", "It covers employee liability."],
  ["en-pl", "third party", "The third, party to it, signs."],
  ["pl-en", "kupujący", "Spółka kupuje towar."],
  ["pl-en", "licencja wyłączna", "Udziela licencji niewyłącznej."],
])("%s: %s is not in %s", async ([pair, term, text], context) => {
  await needDictionaries(context, ...pair.split("-"));
  expect((await glossaryOf(pair, [[term, "x"]])).found(text)).toEqual([]);
});

test("a target is placed wherever it stands", async () => {
  const { glossary, terms, target } = await glossaryOf("pl-en", [["kara umowna", "contractual penalty"]]);
  const text = "Contractual penalties add up, and no contractual penalty lapses.";
  const places = glossary.placesOf(terms[0], target.analyze(text));
  expect(places.map((place) => textAt(text, place))).toEqual(["Contractual penalties", "contractual penalty"]);
});

test("a translation is refused for its own source, or for all where it names none", async () => {
  const { glossary, source } = await glossaryOf("pl-en", [
    ["umowa", "deal", "forbidden"],
    ["umowa", "pact", "rejected"],
    ["", "gadget", "forbidden"],
  ]);
  const forbids = (from, to) => glossary.forbids(source.analyze(from).items, to);
  expect([forbids("umowy", "deals"), forbids("umowa", "pact"), forbids("towar", "gadgets")]).toEqual([
    true,
    true,
    true,
  ]);
  expect([forbids("transakcja", "deal"), forbids("umowa", "agreement")]).toEqual([false, false]);
});

test("a forbidden wording forbids nothing in the other direction", async () => {
  const [english, polish] = await Promise.all(["en", "pl"].map(analyzerOf));
  const term = { source: "umowa", target: "deal", status: "forbidden" };
  expect(new Glossary([reversedTerm(term)], english, polish).forbids(english.analyze("deal").items, "umowa")).toBe(
    false,
  );
  expect(reversedTerm(reversedTerm(term))).toEqual(term);
});

test("hints are the lemmas of usable terms", async () => {
  const { glossary } = await glossaryOf("en-en", [
    ["third parties", "outsiders"],
    ["party", "feast", "rejected"],
  ]);
  expect(glossary.hints()).toEqual([[["third", "party"], ["outsider"]]]);
});

test.for(["pl", "hu"])("the %s starter glossary is well formed, proposed, and serves both directions", async (code) => {
  const [own, english] = await Promise.all([loadLanguage(code), loadLanguage("en")]);
  const terms = await starterTerms(own, english);
  expect(new Set(terms.map(termKey)).size).toBe(terms.length);
  expect(terms.length).toBeGreaterThan(250);
  const isWording = (text) => /^\p{L}[\p{L} -]*\p{L}$/u.test(text);
  expect(
    terms.filter((term) => term.status !== "proposed" || !isWording(term.source) || !isWording(term.target)),
  ).toEqual([]);
  expect(await starterTerms(english, own)).toEqual(terms.map(reversedTerm));
  expect(await starterTerms(own, await loadLanguage("de"))).toEqual([]);
});
