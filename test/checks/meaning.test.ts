import { expect, test } from "vitest";
import { check, kindsBothWays } from "./support.ts";

test.each([
  [
    "pl-en",
    "Umowa wygasa, o ile strony nie postanowią inaczej.",
    "The contract expires unless the parties agree otherwise.",
  ],
  ["pl-en", "Płatność nastąpi nie później niż w piątek.", "Payment shall be made by Friday."],
  ["pl-en", "Płatność nastąpi najpóźniej w piątek.", "Payment shall be made no later than Friday."],
  ["pl-en", "Jeżeli Najemca nie zapłaci, umowa wygasa.", "If the Tenant fails to pay, the contract expires."],
  ["pl-en", "Żadna ze stron nigdy nie ponosi żadnej odpowiedzialności.", "Neither party is ever liable."],
  ["pl-en", "Zmiana jest ważna tylko na piśmie.", "An amendment is not valid unless in writing."],
  ["pl-en", "Licencja jest niewyłączna.", "The licence is not exclusive."],
  ["pl-en", "Nie kopiuj, nie sprzedawaj i nie wynajmuj programu.", "Do not copy, sell or rent the program."],
  ["pl-en", "Koszty poniesione przez nie są zwracane.", "Costs borne by them are refunded."],
  ["pl-en", "Umowa nie narusza praw konsumenta.", "The contract is without prejudice to consumer rights."],
  ["pl-en", "Usługi, w tym hosting.", "Services, including but not limited to hosting."],
  ["pl-en", "Wykonawca dostarcza towar.", "The Contractor shall deliver the goods."],
  ["pl-en", "Najemca nie może podnająć lokalu.", "The Tenant shall not sublet the premises."],
  ["pl-en", "Kupujący może odstąpić od umowy.", "The Buyer shall be entitled to withdraw from the contract."],
  ["pl-en", "Umowa wygasa 5 maja 2020 r.", "The contract expires on 5 May 2020."],
  ["pl-en", "Kupujący zapłaci Sprzedawcy cenę.", "The Seller shall be paid the price by the Buyer."],
  ["pl-en", "Zamawiający zapłaci Wykonawcy.", "The Employer shall pay the Contractor."],
  ["pl-en", "Kupujący otrzyma towar od Sprzedawcy.", "The Seller shall deliver the goods to the Buyer."],
  ["pl-en", "Umowę zawarto z Janem Kowalskim.", "The contract was made with Jan Kowalski."],
  ["pl-en", "Stosuje się mutatis mutandis, pacta sunt servanda.", "It applies mutatis mutandis, pacta sunt servanda."],
  ["en-pl", 'Click "I agree with the terms of use".', 'Kliknij "I agree with the terms of use".'],
  ["en-pl", "Payable to Bank of New York and Trust Company.", "Płatne na rzecz Bank of New York and Trust Company."],
  ["en-hu", "Smoking shall not be permitted.", "A dohányzás tilos."],
  ["en-hu", "The notice is not valid.", "Az értesítés érvénytelen."],
  ["en-hu", "Nobody is liable for anything.", "Senki sem felel semmiért."],
  ["en-hu", "The Buyer may withdraw.", "A Vevő elállhat."],
])("%s: %s is rightly %s", async (pair, source, target) => {
  expect(await kindsBothWays(pair, source, target)).toEqual([[], []]);
});

test.each([
  ["negation", "pl-en", "Sprzedawca nie odpowiada za wady.", "The Seller is liable for defects."],
  ["negation", "pl-en", "Nie odpowiada, chyba że zawinił.", "He is liable unless at fault."],
  ["negation", "pl-en", "Odpowiada, o ile nie zawinił.", "He is not liable unless at fault."],
  ["negation", "pl-en", "Kara nie przekracza 10%.", "The penalty paid by him shall exceed 10%."],
  ["negation", "pl-en", "Zapłaci nie później niż w piątek.", "He shall pay later than Friday."],
  ["negation", "pl-en", "Licencja jest niewyłączna.", "The licence is exclusive."],
  ["negation", "pl-en", "Podnajem jest zabroniony.", "Subletting is permitted."],
  ["negation", "pl-en", "Działa bez zgody Wynajmującego.", "He acts with the consent of the Landlord."],
  ["negation", "pl-en", "Milczenie nie stanowi zrzeczenia się praw.", "Silence is a waiver of rights."],
  [
    "negation",
    "pl-en",
    "Nie kontrolujemy tych witryn i nie odpowiadamy za ich treść ani zasady.",
    "We control those sites and are not liable for their content or rules.",
  ],
  [
    "negation",
    "pl-en",
    "Spółka nie odpowiada za treści, które użytkownicy serwisu zamieszczą w nim samowolnie.",
    "The Company is liable for content that users of the service post there without asking.",
  ],
  ["negation", "en-hu", "The Seller is not liable.", "Az Eladó felel."],
  ["modal", "pl-en", "Najemca musi ubezpieczyć lokal.", "The Tenant may insure the premises."],
  ["modal", "pl-en", "Najemca może ubezpieczyć lokal.", "The Tenant shall insure the premises."],
  ["modal", "pl-en", "Najemca ubezpiecza lokal.", "The Tenant may insure the premises."],
  ["modal", "pl-en", "Najemca ma prawo ubezpieczyć lokal.", "The Tenant shall insure the premises."],
  ["modal", "pl-en", "Najemca nie musi ubezpieczać lokalu.", "The Tenant must not insure the premises."],
  ["modal", "pl-en", "Państwa mogą zezwolić na przywóz.", "States shall allow imports."],
  ["modal", "en-hu", "The Buyer shall pay.", "A Vevő fizethet."],
  ["modal", "en-hu", "The Buyer may pay.", "A Vevő köteles fizetni."],
  ["party", "pl-en", "Koszty ponosi Sprzedawca.", "The costs are borne by the Buyer."],
  ["party", "pl-en", "Koszty ponosi Sprzedawca.", "The costs are borne by the Lessor."],
  ["party", "pl-en", "Zamawiający zapłaci Wykonawcy karę.", "The Contractor shall pay the Ordering Party a penalty."],
  ["party", "pl-en", "Sprzedawcy zapłaci Kupujący.", "The Buyer shall be paid by the Seller."],
  ["party", "pl-en", "Alfa S.A. zapłaci spółce Beta S.A. karę.", "Beta S.A. shall pay Alfa S.A. a penalty."],
  ["party", "pl-en", "Umowę zawarto z Janem Kowalskim.", "The contract was made with Jan Nowak."],
  ["party", "pl-en", "Siedziba jest w Polsce.", "The seat is in Italy."],
  ["party", "en-hu", "The Seller shall notify the Buyer.", "A Vevő köteles értesíteni az Eladót."],
])("%s, %s: %s is not %s", async (kind, pair, source, target) => {
  expect(await kindsBothWays(pair, source, target)).toEqual([[kind], [kind]]);
});

test("the warning points at the negation that was lost", async () => {
  const source = "Sprzedawca nie odpowiada za wady towaru. Kupujący nie zapłaci kary.";
  expect(await check("pl-en", source, "The Seller is not liable for defects. The Buyer shall pay a penalty.")).toEqual([
    { kind: "negation", message: 'the negation in "nie zapłaci" is not in the translation', source: "nie" },
  ]);
});

test("decomposed letters and no-break spaces hide nothing", async () => {
  const source = "Kupujący\u00a0może zapłacić.".normalize("NFD");
  expect(await check("pl-en", source, "The Buyer shall pay.")).toMatchObject([
    { kind: "modal", source: "może".normalize("NFD"), target: "shall" },
  ]);
});

test("words left in the source language are marked", async () => {
  const source = "The Buyer pays the costs that arise from the delay.";
  expect(await check("en-pl", source, "Kupujący ponosi koszty that arise from the delay.")).toMatchObject([
    { kind: "untranslated", target: "that arise from the delay" },
  ]);
});

test("a copy of the source gets one warning", async () => {
  const source = "Sprzedawca nie może żądać zapłaty przed wydaniem rzeczy.";
  expect(await check("pl-en", source, source)).toMatchObject([{ message: "the translation is a copy of the source" }]);
  expect(await check("pl-en", "Alfa S.A.", "Alfa S.A.")).toEqual([]);
});

test("a draft's gap is neither untranslated text nor a lost negation", async () => {
  const gap = "nie może żądać zapłaty, która jest sporna";
  expect(await check("pl-en", `Sprzedawca ${gap}.`, `The Seller ⟦${gap}⟧.`)).toEqual([]);
});

test("the generic pack stays silent on meaning", async () => {
  const pair = ["Sprzedawca nie może odstąpić.", "The Buyer shall withdraw."];
  expect(await check("pl-en", ...pair)).not.toEqual([]);
  expect(await check("pl-en", ...pair, { generic: true })).toEqual([]);
});
