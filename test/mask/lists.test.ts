import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { textsOf } from "../../src/mask/index.ts";
import { mineFiles } from "../../src/operations/mine/index.ts";
import { scratch } from "../support/files.ts";
import { analyzerOf, masked } from "./support.ts";

const OPTIONS = { from: "pl", to: "en", budget: 100_000, strategy: "frequency", forecast: false };
const folderOf = (name) => fileURLToPath(new URL(`cases/${name}`, import.meta.url));
const listOf = (name, options) => mineFiles([folderOf(name)], { ...OPTIONS, ...options });
const textOf = ({ items }) => items.flatMap(textsOf).join("\n");

test("no figure of an account is listed, whatever its country", async () => {
  const list = await listOf("accounts");
  expect(list.items).toHaveLength(10);
  expect(textOf(list).replaceAll("14 dni", "")).not.toMatch(/[2-9]|1\d|NWBK|WBKPPLPP|Acme/);
});

test.each([
  ["a wrong check digit", "DE00 3704 0044 0532 0130 01", "XX00 0000 0000 0000 0000 01"],
  ["a figure too few", "DE89 3704 0044 0532 0130 0", "XX00 0000 0000 0000 0000 1"],
  ["letters at its end", "MU17 BOMM 0101 1010 3030 0200 000M UR", "XX00 XXXX 0000 0000 0000 0000 001X XX"],
  ["spaces that do not break", "61\u00a01090\u00a01014\u00a00000", "00\u00a00000\u00a00000\u00a00001"],
  ["a telephone's shape, but in use nowhere", "+48 (0) 99 999 99 99", "+00 (0) 00 000 00 01"],
])("a number with %s is private", async (_, number, standIn) => {
  expect(masked(await analyzerOf("pl"), `Wskazano ${number} w umowie.`)).toBe(`Wskazano ${standIn} w umowie.`);
});

test.each(["decomposed", "soft-hyphens"])("no part of a name is listed: %s", async (name) => {
  expect((await listOf(name)).items.map(({ source }) => source.normalize())).toEqual([
    "Pani Anna Nowak zapłaci czynsz na rachunek 00 0000 0000 0000 0000 0000 0001 w terminie 14 dni.",
    "Acme sp. z o.o. wyda lokal w dniu podpisania umowy.",
    "Wszelkie zawiadomienia należy kierować do pana Jana Kowalskiego na adres name@example.com lub pod numer tel. 000 000 001.",
    "Umowę sporządzono w 2 egzemplarzach.",
  ]);
});

test.each([
  ["decomposed letters", (text) => text.normalize("NFD")],
  ["soft hyphens", (text) => text.replace(/[\p{L}\d]{2}(?=[\p{L}\d])/gu, "$&\u00ad")],
  ["zero-width marks", (text) => text.replace(/[\p{L}\d]{3}(?=[\p{L}\d])/gu, "$&\u200b")],
])("%s give the mask of clean text", async (_, spoil) => {
  const pl = await analyzerOf("pl");
  const text = "Żółtańscy sp. z o.o., ul. Świętokrzyska 12, płaci Małgorzacie Węgrzyńskiej na konto 10901014000007.";
  expect(masked(pl, spoil(text))).toBe(masked(pl, text));
  expect(masked(pl, text)).not.toMatch(/Żółt|Święt|Małg|Węg|109/);
});

const OF_THE_LEASES =
  /Jerozolimsk|123A|Wron|Bogumi|\bKos\b|Star\S+ Wie|Łęczn|Zielon\S+ Dom|Krakowsk|Przedmie|Trzeciego Maja|Nowy Świat|Usługowe|Tysiąclec|Wolności|Świdnik|Dąbek|Wspólnicy|Baran|mBank|Wólka|Krasieni|Kamionka|145\/2|Rynek|Sroka|Kruk|Wilk|COBADE|(?!00)\d\d-\d{3}|[1-9]\d{5}/;

test.each(["coverage", "qt", "frequency"])("no name or address of the leases is listed by %s", async (strategy) => {
  const [list, open] = [await listOf("leases", { strategy }), await listOf("leases", { strategy, mask: false })];
  expect(textOf(open)).toMatch(OF_THE_LEASES);
  expect(textOf(list)).not.toMatch(OF_THE_LEASES);
  expect(list.settings.leftOut).toBeLessThan(0.05 * open.items.length);
  expect(open.settings).not.toHaveProperty("leftOut");
});

test.each([
  "Spory rozstrzyga Sąd Rejonowy Poznań – Nowe Miasto i Wilda w Poznaniu.",
  "Akta prowadzi Sąd Rejonowy dla Krakowa-Śródmieścia w Krakowie, XI Wydział Gospodarczy Krajowego Rejestru Sądowego.",
  "Akta prowadzi Sąd Rejonowy Poznań Nowe Miasto i Wilda.",
  "Właściwy jest sąd Poznań – Nowe Miasto i Wilda.",
])("a court is left alone: %s", async (text) => {
  expect(masked(await analyzerOf("pl"), text)).toBe(text);
});

test.each(["json", "tsv", "xlf", "xlsx"])(
  "a .%s list and its report name no party, document or folder",
  async (type) => {
    const text =
      "Drewmax sp. z o.o. wyda lokal w dniu podpisania umowy.\n\nNajemca zapłaci czynsz na konto 10901014000007.";
    const path = scratch({ "Drewmax-Zaręba.txt": text });
    const [out, report] = [path(`list.${type}`), path("report.html")];
    await mineFiles([path("Drewmax-Zaręba.txt")], { ...OPTIONS, out, report });
    const parts = type === "xlsx" ? Object.values(unzipSync(readFileSync(out))) : [readFileSync(out)];
    expect(Buffer.concat(parts).toString()).toContain("wyda lokal");
    const written = Buffer.concat([...parts, readFileSync(report)]).toString();
    expect(written).not.toMatch(/Drewmax|Zaręba|10901014/);
    expect(written).not.toContain(path(""));
  },
);

test.each([
  ['This Agreement is made between Pioneer Act Ltd ("PIONEER") and the Buyer.', "PIONEER shall maintain the software."],
  [
    "The Products are furnished by INLAND TOOL SUPPLY, INC. OF 12 ELM ROAD (ITS) to the Buyer.",
    "ITS will deliver the goods.",
  ],
])("a party's short name is hidden though it is an ordinary word: %s", async (opening, sentence) => {
  const en = await analyzerOf("en");
  expect(masked(en, sentence, opening)).toMatch(/^Acme /i);
  expect(masked(en, opening)).not.toMatch(/pioneer|inland|\bITS\b/i);
  expect(masked(en, "Its debts are paid by the Buyer.", opening)).toBe("Its debts are paid by the Buyer.");
});
