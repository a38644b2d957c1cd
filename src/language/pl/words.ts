import { functionWords, wordSet } from "../words.ts";

export const negations = wordSet(`
  nie ani bez beze nigdy nigdzie nikt nikogo nikomu nikim nic niczego niczemu niczym
  żaden żadna żadne żadni żadnego żadnej żadnemu żadną żadnym żadnych żadnymi
`);

/** Words that always get this reading, whatever else the dictionary has for them. */
export const fixedReadings = functionWords({
  ADP: `w:we z:ze od:ode nad:nade pod:pode przed:przede przez:przeze bez:beze na do o po za u ku dla przy między
    pomiędzy według wobec wśród oprócz poza podczas spośród ponad wraz przeciwko przeciw mimo pomimo wskutek`,
  CCONJ: "i a oraz lub albo ale lecz ani bądź czyli natomiast",
  SCONJ: "że iż aby żeby jeżeli jeśli gdy gdyby ponieważ gdyż bo choć chociaż jako niż jak więc",
  PART: "nie czy by też także również tylko już jeszcze nawet jednak niech",
  PRON: "się siebie:sobie,sobą on:go,jego,niego,mu,jemu,niemu,nim,ona,jej,niej,ją,nią,ono,je,oni,one,ich,nich,im,nimi ja:mnie,mi,mną my:nas,nam,nami co:czego,czym",
  ADV: "tak tam tu kiedy gdzie bardzo potem",
  AUX: "być:jest,są,był,była,było,były,byli,będzie,będą,em,eś,ś,śmy,ście",
  VERB: "mieć:ma,mają,miał,miała,miało,mam,mamy,mieli,mając móc:może stać:stoi leżeć:leży znaleźć:znajdzie",
  NOUN: "rok:lat,lata,latach,latami człowiek:ludzie,ludzi,ludziom,ludźmi dane:danych,danymi maj:maja imię:imieniu prawo",
  ADJ: "jeden:jedna,jednego,jednym,jednej",
});

/** Lemmas that the dictionary files with adjectives and nouns. */
export const determiners = wordSet(`
  ten tamten ów taki który jaki każdy żaden wszystek wszelki jakiś któryś jakikolwiek którykolwiek niektóry
  mój twój swój nasz wasz czyj kilka wiele tyle ile kilkanaście kilkadziesiąt
`);
export const pronouns = wordSet("to kto co nikt nic ktoś coś wszystko wszyscy ktokolwiek cokolwiek");

/** Lemmas that legal text is likelier to mean than another with the same forms: `kara` rather than `kar`. */
export const usualLemmas = wordSet(`
  kara strona umowa ustawa sprawa prawo forma praca cena kwota wada szkoda zasada podstawa ocena opłata zapłata
  wpłata rata data doba droga mowa uwaga potrzeba osoba firma karta gmina izba rada norma treść skarga wina teza
  dostawa usługa zmiana oferta faktura próba moc część akt sąd powód koszt termin okres zakres przepis dowód fakt
  cel punkt podmiot organ środek warunek wniosek wypadek przypadek związek stan sposób skutek wynik adres projekt
  pracownik użytkownik klient powódka poseł pan dzień miesiąc konto dobro pismo okoliczność tysiąc
  pojazd kod wymóg połów ryzyko aktywa system rynek port gaz centrum stawka wypłata metoda
  móc mieć musieć stanowić wynikać dotyczyć należeć znaleźć
`);

/** The cases that may follow a preposition. */
export const government: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    gen: "do od bez dla u według wobec wśród oprócz podczas spośród mimo pomimo wskutek",
    dat: "ku przeciwko przeciw",
    acc: "przez",
    loc: "przy",
    "loc acc": "w na o po",
    "gen inst": "z",
    "inst acc": "nad pod przed za między pomiędzy poza ponad",
  }).flatMap(([cases, prepositions]) => [...wordSet(prepositions)].map((word) => [word, cases.split(" ")] as const)),
);

/** Negations and modal verbs are left out: they decide what a clause means. */
export const stopWords = wordSet(`
  w we z ze na do o od po za u ku dla przy przez nad pod i a oraz lub albo bądź ale lecz czy że iż aby by żeby jak jako
  to ten ta te ci tego tej temu tę tą tym tych tymi taki taka takie takiego takiej takim takich
  który która które którzy którego której któremu którą którym których którymi co czego czym
  się siebie sobie on ona ono oni one go jego niego mu jemu nim jej niej ją nią je ich nich im nimi
  swój swoja swoje swojego swojej swoją swoim swoich swoimi być jest są był była było były byli będzie będą
  też także również już tak więc zaś jednak
`);
