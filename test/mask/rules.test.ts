import { expect, test } from "vitest";
import { Usage } from "../../src/mask/collection.ts";
import { judgeNumbers, NUMBER_RULES } from "../../src/mask/details.ts";
import { findSecrets } from "../../src/mask/finder.ts";
import { Glossary } from "../../src/mask/glossary.ts";
import { Lexicon } from "../../src/mask/lexicon.ts";
import { NAME_RULES } from "../../src/mask/name-rules.ts";
import { judge } from "../../src/mask/names.ts";
import { buildCorpus } from "../../src/mine/indexing/corpus.ts";
import { analyzerOf } from "./support.ts";

// A case is a rule, a language, a sentence with ⟦ ⟧ around what that rule decides, and the rest of its document.
const NAME_CASES = [
  ["court, statute or country", "en", "It is void under the ⟦Sherman⟧ Act."],
  ["court, statute or country", "pl", "Towar trafi do ⟦Wielkiej⟧ Brytanii."],
  ["court, statute or country", "hu", "A pert a ⟦Kecskeméti⟧ Törvényszék tárgyalja."],
  ["title, role or legal form", "en", "It is sent to ⟦Judge⟧ Okafor."],
  ["title, role or legal form", "pl", "Płaci ⟦Najemca⟧ Drewmax."],
  ["introduced as a name", "pl", "Lokal odbierze p. ⟦Wrona⟧."],
  ["home town or seat", "pl", "Dłużnik mieszka w ⟦Lublinie⟧."],
  ["defined term", "en", "It shall paint the ⟦Kiosk⟧.", '"Kiosk" means the stall.'],
  ["defined term", "en", "It shall ask the ⟦JSC⟧.", 'The Joint Steering Committee ("JSC") meets.'],
  ["common name", "en", "The keys were given to ⟦Mark⟧ at noon."],
  ["common name", "en", "⟦Jordan⟧ denied the claim."],
  ["public word", "en", "The goods go to ⟦Jordan⟧ in June."],
  ["initialism", "en", "The goods go by ⟦UPS⟧ at noon."],
  ["string of terms with no article", "en", "It was sold by ⟦General⟧ Supply Services then."],
  ["word of contracts", "en", "It shall clean the ⟦Premises⟧."],
  ["not in the dictionary", "pl", "Towar odbierze ⟦Drewmax⟧."],
  ["not in the dictionary", "pl", "Towar odbierze ⟦Tomasz⟧."],
  ["not in the dictionary", "pl", "Kod jest w Aplikacji ⟦Drewmax⟧.", "Aplikacja Drewmax – program drewmax na telefon."],
  ["noun with a capital", "de", "Er zahlt nach ⟦Lieferung⟧ der Ware."],
  ["acts as a party", "en", "⟦Lantern⟧ reserves all rights."],
  ["word in a heading", "en", "IT IS NOT LIABLE FOR ⟦CONSEQUENTIAL⟧ LOSS."],
  ["first word", "en", "⟦Water⟧ charges are paid monthly."],
  ["first word", "pl", "⟦Dywidendę⟧ wypłaca się raz w roku."],
  ["in quotation marks", "pl", "Prowadzi lokal „⟦Zaufanie⟧” od roku."],
  ["common phrase", "en", "It shall pay the ⟦Storage⟧ Levy.", "A storage levy is due."],
  ["built as a term", "en", "It shall send a ⟦Rejection⟧ Notice."],
  ["built as a term", "pl", "Rzecz odbierze ⟦Przechowawca⟧."],
  ["name or word", "en", "⟦Baker⟧ denied the claim."],
  ["name or word", "pl", "⟦Wrona⟧ nie odebrał wezwania."],
  ["name or word", "en", "⟦Sharp⟧ and Okafor are liable."],
  ["name or word", "pl", "⟦Jutrzenka⟧ nie zapłaciła ceny."],
  ["name or word", "hu", "⟦Kovács⟧ nem fizette meg a díjat."],
  ["unexplained capital", "en", "It was aboard the ⟦Falcon⟧ at noon."],
  ["unexplained capital", "hu", "A kárt ⟦Szántó⟧ okozta."],
  ["unexplained capital", "pl", "Powód bywa przy ⟦Polnej⟧ od lat."],
  ["unexplained capital", "pl", "Lokal leży we wschodniej części ⟦Starej⟧ Wsi."],
];

const NUMBER_CASES = [
  ["number of an act", "en", "It follows Regulation No. ⟦2023/2831⟧."],
  ["announced number", "en", "The card has PIN ⟦2019⟧."],
  ["announced number", "pl", "Zapłacono fakturę nr ⟦12/05/2024⟧."],
  ["number with a series", "pl", "Pojazd ma tablice KR ⟦123⟧ z przodu."],
  ["amount, date or provision", "pl", "Cena to ⟦600 100 200⟧ zł."],
  ["citation", "en", "It files Form ⟦1099⟧."],
  ["small number", "en", "It has a ⟦30⟧-day term."],
  ["year", "en", "It ran through ⟦2019-2021⟧."],
  ["number of a clause", "en", "It is subject to ⟦12.3.1⟧ above."],
  ["range or fraction", "pl", "Naprawa trwa ⟦4-8⟧ godzin."],
  ["quantity", "en", "It sells ⟦1,250,000⟧ shares."],
  ["quantity", "pl", "Dostarczy ⟦1500⟧ sztuk."],
  ["public abbreviation", "en", "It is a ⟦B2B⟧ sale."],
  ["unexplained number", "pl", "Proszę dzwonić na ⟦600 100 200⟧ rano."],
  ["unexplained number", "en", "It came from ⟦192.168.1.10⟧ at noon."],
  ["unexplained number", "hu", "A ⟦4821⟧ a belépéshez kell."],
];

// Here ⟦ ⟧ stand around the whole secret.
const SECRET_CASES = [
  ["company", "en", "It binds ⟦Blue Heron⟧ Ltd. today."],
  ["business", "pl", "Lokalem zarządza ⟦Przedsiębiorstwo Usługowe Nowy Świat⟧."],
  ["person", "pl", "Lokal odbierze ⟦Marek Wilk⟧."],
  ["party", "pl", "Lokal wraca ⟦Zielonemu Domowi⟧.", "Stroną jest Zielony Dom sp. z o.o."],
  ["name in lower case", "pl", "Lokal odbierze ⟦jan kowalski⟧ osobiście."],
  ["name in lower case", "en", "It trades under the name ⟦fix⟧ it fox."],
  ["name in lower case", "pl", "Usługi świadczy ⟦e-kantorek⟧ s.c. od roku."],
  ["not in the dictionary", "en", "It was served on ⟦de la Cruz⟧ today."],
  ["number in words", "pl", "Należy dzwonić pod numer ⟦sześćset jeden dwieście trzy⟧ rano."],
  ["unknown word", "pl", "Lokal odbierze ⟦drewmax⟧ osobiście."],
  ["initials", "pl", "Sąd wysłuchał ⟦K.W.⟧ na rozprawie."],
  ["another script", "en", "It is signed for ⟦李明⟧ today."],
  ["not in the dictionary", "en", "It is signed by ⟦Will Okafor⟧ today."],
  ["not in the dictionary", "en", "They left ⟦Marlby-on-the-Wold⟧ at noon."],
  ["web address", "en", "Write to ⟦tom [at] velmora [dot] org⟧ today."],
  ["web address", "pl", "Tak pisał użytkownik ⟦@gniewny_sasiad77⟧ wczoraj."],
  ["web address", "en", "It runs ⟦velmora.shop⟧ alone."],
  ["account", "en", "It pays to ⟦GB00 NWBK 6016 1331 9268 19⟧ today."],
  ["telephone", "hu", "Hívja a ⟦+36 (1) 555 0123⟧ számot."],
  ["flat or plot", "pl", "Budynek stoi na działce nr ⟦7⟧."],
  ["announced code", "pl", "Bank ma kod SWIFT: ⟦WBKPPLPP⟧."],
  ["address", "pl", "Klucze są przy ⟦Alejach Jerozolimskich 123A⟧ od rana."],
  ["address", "pl", "Mieszka w miejscowości ⟦Stara Wieś 114A, 21-010 Łęczna⟧, sam."],
  ["address", "en", "It lets ⟦Flat 4B, 27 Larkspur Road, Nether Haddow, LS29 7QT⟧, monthly."],
  ["address", "hu", "A lakás a ⟦1051 Budapest, Nádor utca 7. II. em. 4⟧. alatt van."],
  ["date of birth", "en", "She was born on ⟦17 August 2009⟧."],
  ["date of birth", "pl", "W aktach podano ⟦03.02.1987⟧."],
];

async function read(code, marked, around) {
  const analyzer = await analyzerOf(code);
  const lexicon = new Lexicon(analyzer.language);
  const text = marked.replace(/[⟦⟧]/g, "");
  const span = { start: marked.indexOf("⟦"), end: marked.indexOf("⟧") - 1 };
  const sentences = [...around, text];
  return { analyzer, lexicon, text, span, sentences, corpus: buildCorpus([sentences]) };
}

test.each(NAME_CASES)("%s, in %s: %s", async (rule, code, marked, ...around) => {
  const { analyzer, lexicon, text, span, sentences, corpus } = await read(code, marked, around);
  const usage = new Usage([text], corpus, lexicon);
  const evidence = { analyzer, lexicon, usage, glossaries: [new Glossary(sentences, analyzer, lexicon)] };
  const sentence = { text, words: lexicon.wordsOf(text), entities: analyzer.entities(text), details: [] };
  expect(judge(sentence, [], evidence).judgements.find(({ word }) => word.start === span.start)?.rule).toBe(rule);
});

test.each(NUMBER_CASES)("%s, in %s: %s", async (rule, code, marked) => {
  const { analyzer, lexicon, text, span } = await read(code, marked, []);
  expect(judgeNumbers(text, analyzer.entities(text), lexicon)).toMatchObject([{ ...span, rule }]);
});

test.each(SECRET_CASES)("%s, in %s: %s", async (rule, code, marked, ...around) => {
  const { analyzer, lexicon, text, span, corpus } = await read(code, marked, around);
  expect(findSecrets(new Set([text]), corpus, analyzer, lexicon).get(text)).toMatchObject([{ ...span, rule }]);
});

test.each([
  ["names", NAME_RULES, NAME_CASES],
  ["numbers", NUMBER_RULES, NUMBER_CASES],
])("every rule for %s has a case", (_, rules, cases) => {
  expect([...new Set(cases.map(([rule]) => rule))]).toEqual(rules.map(({ name }) => name));
});
