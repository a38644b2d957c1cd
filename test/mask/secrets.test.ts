import { describe, expect, test } from "vitest";
import { maskItems } from "../../src/mask/index.ts";
import { buildCorpus } from "../../src/mine/indexing/corpus.ts";
import { needDictionaries } from "../support/memory.ts";
import { analyzerOf, item, mask, masked } from "./support.ts";

const en = await analyzerOf("en");
const pl = await analyzerOf("pl");

describe("English", () => {
  const preamble =
    'This Agreement is between Velmora Biotech, Inc. ("Velmora"), Blue Heron Ltd. ("Blue Heron" or the "Distributor"), Orchard Corporation ("Orchard") and Mr. Tom Baker.';

  test.each([
    ["Velmora Biotech, Inc. shall pay Velmora's costs.", "Acme, Inc. shall pay Acme's costs."],
    ["The Velmora Technology stays with Blue Heron.", "The Acme Technology stays with Globex."],
    ["IN NO EVENT SHALL ORCHARD BE LIABLE.", "IN NO EVENT SHALL ACME BE LIABLE."],
    ["Orchard may inspect the orchard.", "Acme may inspect the orchard."],
    ["Goods are sent to QRZX by the Distributor.", "Goods are sent to Acme by the Distributor."],
    ["It is signed for Kobuta Trading Co., Ltd. today.", "It is signed for Acme Co., Ltd. today."],
    ["Notice goes to Mr. Tom Baker, and Baker shall answer.", "Notice goes to Mr. John Doe, and Doe shall answer."],
    ["It is a Velmora Product, not an Orchard one.", "It is an Acme Product, not a Globex one."],
    ['It binds General Widget Makers Inc. ("GWM") today.', 'It binds Acme Inc. ("Acme") today.'],
    ["It binds Farmer's Tools Western U.S. Operations, Inc. today.", "It binds Acme's Globex, Inc. today."],
    ["Books are sold on Readwell.com alone.", "Books are sold on Acme alone."],
    [
      "Write to tom@velmora.com or see https://velmora.com/terms.",
      "Write to name@example.com or see https://www.example.com.",
    ],
    [
      "Its office is at 88 Harbor Road, Salem, Oregon 97301.",
      "Its office is at 1 Main Street, Anytown, Anystate 00000.",
    ],
    [
      "Pay to account no. 4417 9921 05 or call (503) 555-7788.",
      "Pay to account no. 0000 0000 01 or call (000) 000-0002.",
    ],
    ["The Member Bank shall be Fifth Harbor Bank today.", "The Member Bank shall be Acme today."],
    ["Notices go by UPS or by Federal Express.", "Notices go by Acme or by Globex."],
    ["Cards of Velmora, Orchard, Summit and others are taken.", "Cards of Acme, Globex, Initech and others are taken."],
    ["The Buyer shall use Suite 1413 alone.", "The Buyer shall use Suite 0001 alone."],
    ['It shall use "braxtovi" as its mark.', 'It shall use "Acme" as its mark.'],
    ["Samples of QRZ-3327 go to Velmora Partners 2, a fund.", "Samples of XXX-0001 go to Acme, a fund."],
    ["The Buyer shall give Orchard 30 days.", "The Buyer shall give Acme 30 days."],
    [
      "It is on the list of E.velmora, Inc. and E.velmora's alone.",
      "It is on the list of Acme, Inc. and Acme's alone.",
    ],
    ["It is reached on (852) 3111 0222 or +44 20 7946 0111.", "It is reached on (000) 0000 0001 or +00 00 0000 0002."],
    ["Post goes to the mill, Salem, Oregon 97301.", "Post goes to the mill, 1 Main Street, Anytown, Anystate 00000."],
    ["It shall book [***] Jungle Noise shows.", "It shall book [***] Acme shows."],
    ["It filed form no. 321\u00ad765432 today.", "It filed form no. 000000001 today."],
    ["It is paid by T-Bone each month.", "It is paid by Acme each month."],
    ["It owns Patent No. 7,654,321 alone.", "It owns Patent No. 0,000,001 alone."],
  ])("%s", (source, expected) => {
    expect(masked(en, source, preamble)).toBe(expected);
  });

  test.each([
    "The Company, the Seller, Licensor and each Sublicensee shall keep the Confidential Information in the Territory.",
    "Distributor shall pay $1,250,000 by January 5, 2020 under Section 4.2 and Exhibit B.",
    "The laws of the State of Texas, Japan and England apply, as do the Sarbanes-Oxley Act and FDA rules.",
    "The courts of Multnomah County and the Federal Deposit Insurance Corporation are told on Monday.",
    "The Court of Chancery of the State of Delaware decides.",
    "The Surviving Party may complain at https://ec.europa.eu/consumers/odr.",
    'The Joint Steering Committee ("JSC") meets, and the JSC shall vote.',
  ])("stays: %s", (source) => {
    expect(masked(en, source, preamble)).toBe(source);
  });

  test("an ordinary word is a name where it acts as a party, and a role is not", () => {
    const around = [
      "Zoom reserves all rights.",
      "Zoom's prices may change.",
      'Fine Print Ltd. ("Printer") agrees to this.',
      "Printer shall print.",
    ];
    expect(masked(en, "You and Printer must tell Zoom at once.", ...around)).toBe(
      "You and Printer must tell Acme at once.",
    );
  });

  test("a party may be called as a country or a preposition is", () => {
    const around = 'It is made by Sierra Tools Inc. ("Sierra") and Upon.com, Inc. ("Upon").';
    expect(masked(en, "Then Sierra shall pay Upon, upon request.", around)).toBe(
      "Then Acme shall pay Globex, upon request.",
    );
  });

  test("a party of ordinary words is known by how the preamble presents it", () => {
    const around = "It is made between the Buyer and Green Valley Farms, a Texas partnership, for apples.";
    expect(masked(en, "The Green Valley Farms name stays.", around)).toBe("The Acme name stays.");
  });

  test("an abbreviation of a name is a name", () => {
    expect(masked(en, "The TVC Patents stay.", 'They belong to Trans Velmora Carriers ("TVC").')).toBe(
      "The Acme Patents stay.",
    );
  });

  test("so is an abbreviation of a company that is named in ordinary words", () => {
    expect(masked(en, "The BNP may end it.", "It serves the Bank of North Pacific Limited (BNP).")).toBe(
      "The Acme may end it.",
    );
  });

  test("a company's name may start with a role", () => {
    const term = "It has an Issuer Approved Notice.";
    expect(masked(en, term, "It is an Issuer Approved Limited Use Notice.")).toContain("Issuer ");
    expect(masked(en, "The Investors Circle Indemnitees stay.", "It binds Investors Circle Corporation today.")).toBe(
      "The Acme Indemnitees stay.",
    );
  });

  test("a state is a party where it opens a party's name and acts", () => {
    const around = "It binds Montana Gas Lines, Inc. today.";
    expect(masked(en, "If Montana terminates, the laws of the State of Montana apply.", around)).toBe(
      "If Acme terminates, the laws of the State of Montana apply.",
    );
  });

  test("a context loses a word that may be a name, and keeps the rest", () => {
    const context = "Tranquil denies that the Green Valley name is used in Texas, and the fee is due.";
    expect(mask(en, [item("the fee is due.", { context })])[0].context).toBe(
      "… denies that the Acme name is used in Texas, and the fee is due.",
    );
  });

  test("a name that one sentence shows up is hidden at the start of another", () => {
    const sources = ["The first tool will be Magic Keys for all.", "Magic Keys can track a user."];
    const items = sources.map((source) => item(source));
    expect(mask(en, items, ["It has magic keys."]).map(({ source }) => source)).toEqual([
      "The first tool will be Acme for all.",
      "Acme can track a user.",
    ]);
  });

  test("a list item's context is masked by what its document knows", () => {
    const [leadIn, source] = ["It is agreed that the Orchard plant will:", "send a report each month;"];
    const corpus = buildCorpus([[preamble, leadIn, source, "Orchard hereby agrees."]]);
    const items = [item(source, { context: `${leadIn} ${source}` })];
    expect(maskItems(items, corpus, en, { budget: 100 }).items[0].context).toBe(
      `It is agreed that the Acme plant will: ${source}`,
    );
  });

  test("an ordinary word is a name where the document has its web address", () => {
    expect(masked(en, "You must tell Lantern at once.", "Write to help@lantern.io today.")).toBe(
      "You must tell Acme at once.",
    );
  });

  test("the name of one client is hidden although all documents have it", () => {
    const shared = "The Buyer shall send Velmora and Orchard a report.";
    const topics = "apples ships loans films roads books drugs coats lamps tools seeds maps".split(" ");
    const documents = topics.map((topic) => [`Orchard Inc. ("Orchard") sells ${topic} and ${topic} only.`, shared]);
    expect(maskItems([item(shared)], buildCorpus(documents), en, { budget: 100 }).items[0].source).toBe(
      "The Buyer shall send Acme and Globex a report.",
    );
  });

  test("a word that names a party in one document stays in another", () => {
    const documents = [
      ['Target Corporation ("Target") buys the goods.'],
      ["The bonus depends on the Target for the year.", '"Target" means the sales that are planned.'],
    ];
    expect(maskItems([item(documents[1][0])], buildCorpus(documents), en, { budget: 100 }).items[0].source).toBe(
      documents[1][0],
    );
  });
});

describe("Polish", () => {
  const preamble = "Umowę zawiera Drewmax sp. z o.o., zwana dalej „Drewmax”, oraz Sowa S.A., zwana dalej „Sowa”.";

  test.each([
    ["Drewmax sp. z o.o. przekaże towar Sowie.", "Acme sp. z o.o. przekaże towar Contoso."],
    ["Wykonawca zapłaci Drewmaxowi za usługi Drewmaxu.", "Wykonawca zapłaci Acme za usługi Acme."],
    ["Spółkę reprezentuje Marek Borsuk.", "Spółkę reprezentuje Jan Kowalski."],
    ["Spółka działa przez Marka Borsuka i Ewę Lisowską.", "Spółka działa przez Jana Kowalskiego i Iwonę Wójcik."],
    ["Spółkę zastępuje Pani Xenia Sikora.", "Spółkę zastępuje Pani Anna Nowak."],
    ["Zgodę przyjmuje sowa s.a. jako strona.", "Zgodę przyjmuje Acme s.a. jako strona."],
    ["Dane otrzyma Sowa i żadna sowa więcej.", "Dane otrzyma Acme i żadna sowa więcej."],
    ["Wskazuje się Wspólną Kasę Bank Polski Spółkę Akcyjną.", "Wskazuje się Acme Spółkę Akcyjną."],
    ["Spółkę zastępuje Ksenia Młynarczyk.", "Spółkę zastępuje Anna Nowak."],
    ["Dane trafią do grupy kapitałowej Jaskółka.", "Dane trafią do grupy kapitałowej Acme."],
    ["Umowę zawarto z Pawłem Górskim.", "Umowę zawarto z Janem Kowalskim."],
    ["Lokal wydano Monice Lis i Pawłowi Górskiemu.", /i (?:Janowi Kowalskiemu|Piotrowi Wiśniewskiemu)\.$/],
    ["Biuro mieści się przy ul. Lipowej 7, 61-001 Poznań.", "Biuro mieści się przy ul. Kowalskiego 1, 00-000 Miasto."],
    ["Spółka ma siedzibę we Wrocławiu 53-012, od roku.", "Spółka ma siedzibę w Anytown 00-001, od roku."],
    ["Biuro jest pod adresem Gedimino ave. 21B, 08130 Vilnius.", "Biuro jest pod adresem ul. Kowalskiego 1."],
    ["Dane otrzyma Fundacja Dobre Serce w całości.", "Dane otrzyma Acme w całości."],
    ["Data i cena z systemu DAT wiążą, a data też.", "Data i cena z systemu Acme wiążą, a data też."],
    ["Spółka ma NIP 778-123-45-67 i stronę drewmax.pl.", "Spółka ma NIP 000-000-00-01 i stronę www.example.com."],
    ["Płaci się na PL61 1090 1014 0000 0712 1981 2874.", "Płaci się na XX00 0000 0000 0000 0000 0000 0001."],
  ])("%s", (source, expected) => {
    expect(masked(pl, source, preamble)).toMatch(expected);
  });

  test.each([
    "Zamawiający zapłaci Wykonawcy 120 000 zł zgodnie z art. 647 k.c. i RODO.",
    "Spory rozstrzyga Sąd Rejonowy w Olsztynie według prawa obowiązującego w Polsce.",
    "W hrabstwie Santa Clara stosuje się ustawę o arbitrażu (Federal Arbitration Act).",
  ])("stays: %s", (source) => {
    expect(masked(pl, source, preamble)).toBe(source);
  });

  test("the abbreviation of a statute stays", () => {
    const source = "Dane przetwarza się zgodnie z UŚUDE i umową.";
    const around = "UŚUDE - Ustawa z dnia 18 lipca 2002 r. o świadczeniu usług drogą elektroniczną.";
    expect(masked(pl, source, around)).toBe(source);
  });

  test("a company that is an ordinary word in many documents is hidden in its own", () => {
    const source = "Sowa Connect przekazuje dane do Sowa oraz do nas.";
    const topics = ["las i pole", "dom nad rzeką", "stary młyn", "nowy most w mieście", "sad za górą"];
    const others = topics.map((topic) => [`Sowa lubi ${topic}.`, `Ta sowa zna ${topic}.`]);
    const corpus = buildCorpus([["Dane zbiera Sowa Inc. z USA.", "Sowa - portal z danymi.", source], ...others]);
    expect(maskItems([item(source)], corpus, pl, { budget: 100 }).items[0].source).toBe(
      "Acme przekazuje dane do Acme oraz do nas.",
    );
  });

  test("a brand that its owner also writes in lower case is hidden in both spellings", () => {
    const sources = ["Kod jest w Aplikacji Drewmax.", "Program drewmax trwa do końca roku."];
    const items = mask(
      pl,
      sources.map((source) => item(source)),
      ["Aplikacja Drewmax – program na telefon."],
    );
    expect(items.map(({ source }) => source)).toEqual([
      "Kod jest w Aplikacji Acme.",
      "Program Acme trwa do końca roku.",
    ]);
  });

  test("names are hidden with no dictionary too", async () => {
    const bare = await analyzerOf("pl", { dictionaries: false });
    expect(masked(bare, "Wykonawca zapłaci Drewmaxowi i firmie Kortex.", preamble)).toBe(
      "Wykonawca zapłaci Acme i firmie Contoso.",
    );
  });
});

test("Hungarian names have the surname first", async () => {
  expect(masked(await analyzerOf("hu"), "A szerződést a Fenyves Kft. nevében Szalai Péter írja alá.")).toBe(
    "A szerződést az Acme Kft. nevében Minta András írja alá.",
  );
});

test("German nouns stay, although they have capitals", async () => {
  const around = "Der Käufer prüft den Motor und die Maschine.";
  const source = "Nach Lieferung zahlt Lindner den Kaufpreis für Motor und Waschmaschine an die Falke GmbH.";
  expect(masked(await analyzerOf("de"), source, around)).toBe(
    "Nach Lieferung zahlt Acme den Kaufpreis für Motor und Waschmaschine an die Globex GmbH.",
  );
});

test("a language with no pack has its companies and addresses hidden", async () => {
  expect(masked(await analyzerOf("fr"), "Le contrat lie Boisvert S.A., joignable à info@boisvert.fr.")).toBe(
    "Le contrat lie Acme S.A., joignable à name@example.com.",
  );
});

test.for([
  ["pl", "Dobra Nuta wypowiedziała umowę agencyjną, nie wypłacając powodowi należnej prowizji."],
  ["pl", "Garaż na Starym Rynku 11 strony wyłączają z podziału majątku."],
  ["pl", "Wywłaszczeniem objęto grunt o identyfikatorze 141207_2.0015.388/4, przeznaczony pod drogę."],
  ["en", "The respondent gave his address as 12 bis, rue des Tanneurs, 21200 Beaune, when he was interviewed."],
  ["hu", "A térfigyelő kamera szerint az MXT 906 tilos jelzésen hajtott be a kereszteződésbe."],
])("a text that would be masked by half is left out: %s, %s", async ([code, text], context) => {
  await needDictionaries(context, code);
  expect(mask(await analyzerOf(code), [item(text)])).toEqual([]);
});
