import { expect, test } from "vitest";
import { check, kindsBothWays } from "./support.ts";

test.each([
  ["pl-en", "art. 5 ust. 2", "Article 5(2)"],
  ["pl-en", "art. 5 pkt 2", "Article 5(2)"],
  ["pl-en", "art. 5 ust. 2", "paragraph 2 of Article 5"],
  ["pl-en", "w roku 1989/1990", "in 1989/90"],
  ["pl-en", "w roku 1999/2000", "in 1999/00"],
  ["pl-en", "art. 11–13", "Articles 11, 12 and 13"],
  ["pl-en", "2,5 mln zł", "PLN 2,500,000"],
  ["pl-en", "1,1 mln sztuk", "1,100,000 items"],
  ["pl-en", "od 2 do 3 mln sztuk", "from 2 million to 3 million items"],
  ["pl-en", "od 5 do 10%", "from 5% to 10%"],
  ["pl-en", "w terminie 14 dni", "within two weeks"],
  ["pl-en", "przez 12 miesięcy", "for a year"],
  ["pl-en", "dwudziestego pierwszego dnia", "on the 21st day"],
  ["pl-en", "okres trzymiesięczny", "a period of 3 months"],
  ["pl-en", "w terminie 30 dni", "within thirty (30) days"],
  ["pl-en", "rozdział II", "Chapter 2"],
  ["pl-en", "temperatura -18 °C", "a temperature of minus 18 °C"],
  ["pl-en", "100,50 zł (słownie: sto złotych 50/100)", "PLN 100.50 (in words: one hundred zlotys and fifty groszy)"],
  [
    "pl-en",
    "1 200 000 zł (słownie: milion dwieście tysięcy złotych)",
    "PLN 1,200,000 (say: one million, two hundred thousand zlotys)",
  ],
  ["en-hu", "CN code 0802 50 00", "a 08025000 KN-kód"],
  ["en-hu", "from 1 January to 31 December 1979", "1979. január 1. és december 31. között"],
  [
    "en-hu",
    "HUF 4,800,000 (in words: four million eight hundred thousand forints)",
    "4 800 000 Ft, azaz négymillió-nyolcszázezer forint",
  ],
])("%s: %s is rightly %s", async (pair, source, target) => {
  expect(await kindsBothWays(pair, source, target)).toEqual([[], []]);
});

test.each([
  ["pl-en", "art. 5 ust. 2", "Article 2(5)"],
  ["pl-en", "§ 5 pkt 2", "Section 2(5)"],
  ["pl-en", "ust. 1, w jednym lub drugim państwie", "paragraph 2, in one State or another"],
  ["pl-en", "art. 5 ust. 2 i art. 6 ust. 1", "Article 5(1) and Article 6(2)"],
  ["pl-en", "art. 5 lit. a)", "Article 5(b)"],
  ["pl-en", "załącznik II", "Annex III"],
  ["pl-en", "art. 1–6", "Articles 1 and 6"],
  ["pl-en", "dnia 3.05.2019 r.", "on 5 March 2019"],
  ["pl-en", "100 zł w ciągu 14 dni", "PLN 14 within 100 days"],
  ["pl-en", "w roku 1989/1990", "in 1989/91"],
  ["pl-en", "2,5 mln zł", "PLN 2.5 billion"],
  ["pl-en", "2,5 mln sztuk", "2.5 items"],
  ["pl-en", "masa 2,5 kg", "a mass of 5.2 kg"],
  ["pl-en", "masa 1,500 kg", "a mass of 1,500 kg"],
  ["pl-en", "stawka 5%", "a rate of 5"],
  ["pl-en", "stawka -0,5%", "a rate of 0.5%"],
  ["pl-en", "kwota 100 zł", "a sum of EUR 100"],
  ["pl-en", "kwota 100 zł", "a sum of 100"],
  ["pl-en", "100 zł i 200 EUR", "EUR 100 and PLN 200"],
  ["pl-en", "w terminie 14 dni", "within 14 months"],
  ["pl-en", "w terminie 14 dni roboczych", "within 14 days"],
  ["pl-en", "w terminie 30 dni", "within thirty (30) years"],
  ["pl-en", "trzeciego dnia", "on the twentieth day"],
  ["pl-en", "w ciągu trzech miesięcy", "within four months"],
  ["en-hu", "within 3 months", "3 éven belül"],
  ["en-hu", "Article 5(2)", "2. cikk (5) bekezdése"],
])("%s: %s is not %s", async (pair, source, target) => {
  expect(await kindsBothWays(pair, source, target)).toEqual([["figure"], ["figure"]]);
});

test("a missing date gets one warning, though its figures stand elsewhere", async () => {
  expect(await check("pl-en", "Od 1 maja 2019 r. do 1 czerwca 2019 r.", "To 1 June 2019.")).toEqual([
    { kind: "figure", message: '"1 maja 2019 r." is not in the translation', source: "1 maja 2019 r." },
  ]);
});

test("a changed figure is shown on both sides", async () => {
  expect(await check("pl-en", "z dnia 26 lipca 1990 r.", "of 26 June 1990")).toEqual([
    { kind: "figure", message: '"26 lipca 1990 r." has become "26 June 1990"', source: "lipca", target: "June" },
  ]);
});

test.each([
  ["100 zł (słownie: dwieście złotych)", "PLN 100 (in words: one hundred zlotys)", "in the source"],
  ["100 zł (słownie: sto złotych)", "PLN 100 (in words: two hundred zlotys)", "in the translation"],
  ["100,50 zł (słownie: sto złotych 40/100)", "PLN 100.50 (say: one hundred zlotys 50/100)", "in the source"],
  ["w terminie 30 dni", "within forty (30) days", "in the translation"],
  ["100 zł (słownie: sto złotych)", "PLN 100", "but not in the translation"],
])("the words of %s against %s are at fault", async (source, target, cause) => {
  expect(await check("pl-en", source, target)).toMatchObject([
    { kind: "in-words", message: expect.stringContaining(cause) },
  ]);
});

test("the generic pack checks digits, and does not guess at words", async () => {
  expect(await check("pl-nl", "2,5 mln zł w 14 dni", "2,5 miljoen PLN in 14 dagen")).toEqual([]);
  expect(await check("pl-nl", "100 zł (słownie: sto złotych)", "100 PLN (zegge: honderd zloty)")).toEqual([]);
  expect(await check("pl-nl", "w 14 dni", "in 15 dagen")).toMatchObject([{ kind: "figure", target: "15" }]);
});

test.each([
  ["pl-en", "500 zł (słownie: pięćset złotych)", "PLN 500 (in words: five hundred euros)"],
  ["pl-en", "5 000 EUR (słownie: pięć tysięcy złotych)", "EUR 5,000 (in words: five thousand euros)"],
  ["pl-en", "700 EUR (siedemset euro)", "EUR 700 (seven hundred zlotys)"],
  ["pl-en", "700 EUR (słownie złotych: siedemset)", "EUR 700 (seven hundred euros)"],
  ["pl-en", "700 EUR (siedemset euro)", "seven hundred dollars (EUR 700)"],
  ["pl-en", "700 USD (siedemset dolarów)", "USD 700 (say: seven hundred Canadian dollars)"],
  ["en-hu", "HUF 700 (seven hundred forints)", "700 Ft, azaz hétszáz euró"],
])("%s: the words of %s or %s name another currency", async (pair, source, target) => {
  expect(await check(pair, source, target)).toMatchObject([
    { kind: "in-words", message: expect.stringContaining("the currency differs") },
  ]);
});

test.each([
  ["pl-en", "700 CAD (słownie: siedemset dolarów)", "CAD 700 (in words: seven hundred dollars)"],
  ["pl-en", "pięćset złotych", "five hundred Polish zlotys"],
  ["pl-en", "29 lutego 2020 r.", "29 February 2020"],
  ["pl-en", "do 29 lutego", "by 29 February"],
  ["pl-en", "50 m²", "50 square metres"],
  ["pl-en", "50 m2 w 2 pokojach", "50 sq. m in 2 rooms"],
  ["pl-en", "5 kg i 5 ton", "5 tonnes and 5 kilograms"],
  ["en-hu", "50 m³", "50 köbméter"],
  ["pl-en", "Kara 100 zł, a kaucja 200 zł", "Deposit PLN 200, and penalty PLN 100"],
  ["pl-en", "100 zł kary i 200 zł kaucji", "a penalty of PLN 100 and a deposit of PLN 200"],
])("%s: %s agrees with %s", async (pair, source, target) => {
  expect(await kindsBothWays(pair, source, target)).toEqual([[], []]);
});

test.each([
  ["pl-en", "pięćset złotych", "five hundred euros", "the currency differs"],
  ["pl-en", "31 lutego 2021", "31 February 2021", "no such date"],
  ["en-hu", "29 February 2100", "2100. február 29.", "no such date"],
  ["pl-en", "5 kg", "5 tonnes", "kilograms are not tonnes"],
  ["en-hu", "5 hectares", "5 négyzetméter", "hectares are not square metres"],
  ["pl-en", "Kara 100 zł, a kaucja 200 zł", "Penalty PLN 200, and deposit PLN 100", "changed places"],
  ["pl-en", "100 zł netto (123 zł brutto)", "PLN 123 net (PLN 100 gross)", "changed places"],
])("%s: %s against %s: %s", async (pair, source, target, cause) => {
  expect(await check(pair, source, target)).toMatchObject([
    { kind: "figure", message: expect.stringContaining(cause) },
  ]);
});
