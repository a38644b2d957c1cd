import { expect, test } from "vitest";
import { loadLanguage } from "../../src/index.ts";
import { NameMasker } from "../../src/workbench/lists/name-masker.ts";

const hide = async (code, names, texts, taken = []) =>
  NameMasker.for(await loadLanguage(code)).hide(texts, names, taken);

test.each([
  ["pl", "Velmora", "Velmora płaci Velmorze, a VELMORY i Velmorą nie.", "Acme płaci Acme, a Acme i Acme nie."],
  ["pl", "Zielińskiego", "Zieliński ufa Zielinskiemu i Zielińskiej.", "Acme ufa Acme i Acme."],
  ["pl", "Bór", "Bór i Borowi, ale nie wybory.", "Acme i Acme, ale nie wybory."],
  ["pl", "Złoty Róg", "Pałac Złotego Rogu kosztuje jeden złoty.", "Pałac Acme kosztuje jeden złoty."],
  ["pl", "123 456 789", "tel. 123-456-789 lub 123456789, nie 123 456", "tel. 000 000 001 lub 000 000 001, nie 123 456"],
  ["en", "Lantern", "See a Lantern's page, mylantern.io or LanternPay.", "See an Acme's page, Acme.io or Acme."],
  ["en", "AT&T", "AT & T pays at the end.", "Acme pays at the end."],
  ["en", "Coca-Cola", "CocaCola and Coca Cola", "Acme and Acme"],
])("in %s, %s is hidden in all its forms", async (code, name, text, expected) => {
  expect((await hide(code, [name], [text])).texts).toEqual([expected]);
});

test("a stand-in is never one that the item has, nor a hidden name", async () => {
  const { texts } = await hide(
    "en",
    ["Lantern", "Globex", "555-1234"],
    ["Acme rings Lantern on 555-1234, not 000-0001."],
    ["Acme", "000-0001"],
  );
  expect(texts[0]).toMatch(/^Acme rings Initech on 000-000[2-9], not 000-0001\.$/);
});

test("one more name leaves the earlier stand-ins as they were", async () => {
  const texts = ["Orchard pays Lantern.", "Lantern agrees."];
  expect((await hide("en", ["Lantern"], texts)).texts).toEqual(["Orchard pays Acme.", "Acme agrees."]);
  expect((await hide("en", ["Lantern", "Orchard"], texts)).texts).toEqual(["Globex pays Acme.", "Acme agrees."]);
});

test("no part is left of names that overlap", async () => {
  const { texts } = await hide("en", ["Blue Orchard", "Orchard Partners"], ["Ask Blue Orchard Partners."]);
  expect(texts).toEqual(["Ask Acme."]);
});

test("the numbers that are still shown are suspects, and a stand-in's are not", async () => {
  const masker = NameMasker.for(await loadLanguage("pl"));
  const [shown, original] = [
    "Na konto 0001 wpłaca się 12 500 zł w 14 dni.",
    "Na konto 4821 wpłaca się 12 500 zł w 14 dni.",
  ];
  expect(masker.suspects([shown], [original])).toEqual([{ word: "12 500", isOrdinary: false, isNumber: true }]);
  expect(masker.hide([shown], ["12 500"], ["0001"]).texts).toEqual(["Na konto 0001 wpłaca się 00 002 zł w 14 dni."]);
});

test("a name is hidden through its soft hyphens", async () => {
  const masker = NameMasker.for(await loadLanguage("pl"));
  expect(masker.hide(["Płaci Wę\u00adgrzyń\u00adska."], ["Węgrzyńska"], []).texts).toEqual(["Płaci Acme."]);
});
