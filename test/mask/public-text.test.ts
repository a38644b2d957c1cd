import { expect, test } from "vitest";
import { analyzerOf, item, mask, masked } from "./support.ts";

const polish = await analyzerOf("pl");

test.each([
  "Dz. U. Nr 16, poz. 93",
  "Dz. U. Nr 116, poz. 93",
  "Dz U Nr 116 poz 93",
  "Dz.U. Nr 88, poz. 553 i Nr 128, poz. 840",
  "Dz.U. Nr 16, poz. 74, z 1997 r. Nr 141, poz. 943 oraz z 1998 r. Nr 106, poz. 668",
  "Dz.U. z 2009r. , Nr 153, poz.1227 ze zm.",
  "Dz. U. z 2016 r. poz. 380, 1579 i 2255",
  "Dz. U. z 1997 r. Nr 141",
  "Dz.U.2013.907",
  "M.P. Nr 112, poz. 1234",
])("the citation %s stays", (citation) => {
  const text = `Stosuje się przepisy ustawy (${citation}).`;
  expect(masked(polish, text)).toBe(text);
});

test.each([
  "Inspekcji Ochrony Środowiska",
  "Głównego Inspektora Ochrony Środowiska",
  "Państwowej Straży Pożarnej",
  "Ministra Ochrony Środowiska, Zasobów Naturalnych i Leśnictwa",
  "Ministra Transportu i Gospodarki Morskiej",
  "Prezesa Rady Ministrów",
  "Prezesa Urzędu Ochrony Konkurencji i Konsumentów",
  "Marszałka Sejmu",
  "Najwyższej Izby Kontroli",
  "Zakładu Ubezpieczeń Społecznych",
  "Prezydenta Rzeczypospolitej Polskiej",
])("the authority %s stays", (authority) => {
  const text = `Wniosek składa się do ${authority} w terminie miesiąca.`;
  expect(masked(polish, text)).toBe(text);
});

test.each([
  ["Towar opisuje faktura nr 731, poz. 4.", /731/],
  ["Stosuje się ustawę (Dz.U. Nr 16, poz. 93) i fakturę nr 731, poz. 4.", /731/],
  ["Informacje: Dz.U. Nr 16, poz. 93, 601 234 567.", /601|234|567/],
  ["Informacje: Dz.U. Nr 16, poz. 93, 53-012 Wrocław.", /53|Wrocław/],
  ["Pismo podpisał w terminie M.P., nr 731, poz. 4.", /731/],
  ["Kontrolę przeprowadził Inspektor Ochrony Środowiska Marek Wrona.", /Marek|Wrona/],
  ["Kontrolę przeprowadził Inspektor Stanisław Pracki.", /Stanisław|Pracki/],
  ["Pismo podpisała Rzecznik Danuta Gminna.", /Danuta|Gminna/],
  ["Umowę zawarła Inspekcja Ochrony Roślin sp. z o.o. w terminie.", /Roślin/],
  ["Umowę zawarła Agencja Ochrony Środowiska w terminie.", /Środowiska/],
])("what is private in %s is still hidden", (text, secret) => {
  expect(mask(polish, [item(text)])[0]?.source ?? "left out").not.toMatch(secret);
});

test.each([
  ["we Wrocławiu", "w Anytown"],
  ["we Wrocławiu 53-012", "w Anytown 00-001"],
  ["we Wrocławiu 53-012, ul. Wyścigowa 58", "w Anytown 00-001, ul. Kowalskiego 1"],
  ["w Zielonej Górze 65-001, ul. Długa 5", "w Anytown 00-001, ul. Kowalskiego 1"],
  ["we Wrocławiu, ul. Wyścigowa 58", "w Anytown, ul. Kowalskiego 1"],
  ["we Wrocławiu, 53-012 Wrocław", "w Anytown, 00-001 Miasto"],
])("a seat %s is still a town", (seat, expected) => {
  const sentence = (place) => `Odwołanie wniosła spółka z siedzibą ${place}.`;
  expect(masked(polish, sentence(seat))).toBe(sentence(expected));
});

test.each(["M.P.", "A.M.", "M.D.", "U.K."])("%s is a person's initials in Polish", (initials) => {
  expect(masked(polish, `Świadek ${initials} potwierdził odbiór towaru.`)).not.toContain(initials);
});
