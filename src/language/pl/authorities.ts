// What masking leaves alone in Polish: the names of public authorities, and citations of the journals of laws.
// Every word is listed whole, so that no given name or surname can pass for one: `Inspektor Stanisław Pracki`.

const anyOf = (list: string): string => `(?:${list.trim().split(/,\s+/).join("|")})`;

const ADJECTIVE = "(?:[yaeą]|i|ie|i?ego|i?emu|i?ej|[yi]mi?|[yi]ch)";
const NOUN = "(?:[aąeęiouy]|i?em|owi|ie)?";

const RANK = `${anyOf("Państwow, Główn, Generaln, Krajow, Naczeln, Wojewódzk, Powiatow, Okręgow")}${ADJECTIVE} `;
/** No firm calls itself one of these. */
const BODY = `${anyOf(`Urz[ąę]d, Urzędz, Komisj, Minister, Ministr, Ministrze, Ministerstw, Rzecznik, Inspekcj, Inspektor,
  Inspektorze, Inspektora[tc], Trybuna[łl], Parlamen[tc], Straż, Prokuratur, Prokuraturze, Prokuratori, Komend,
  Komendzie, Komendan[tc]`)}${NOUN}`;
const FIELD = anyOf(`Administracji, Budownictwa, Ceł, Cyfryzacji, Danych, Dziecka, Dziedzictwa, Edukacji, Energetyki,
  Energii, Finansów, Gminy, Gospodarki Morskiej, Gospodarki, Handlu, Informacji, Infrastruktury, Klimatu, Komunikacji,
  Konkurencji, Konsumentów, Kontroli, Kultury i Sztuki, Kultury, Leśnictwa, Łączności, Miasta?, Mieszkalnictwa, Nadzoru,
  Nasiennictwa, Nauki, Obrony, Ochrony, Opieki, Pacjenta, Państwa, Papierów Wartościowych, Policji, Polityki, Pracy,
  Prawa?, Przemysłu, Regulacji, Rodziny, Rolnictwa, Roślin, Rozwoju, Skarbu, Sportu, Spraw, Sprawiedliwości, Stanu,
  Szkolnictwa Wyższego, Środowiska, Transportu, Turystyki, Ubezpieczeń, Ubezpieczonych, Weterynarii, Wsi, Zamówień,
  Zasobów Naturalnych, Zdrowia`);
const KIND = `${anyOf(`Antymonopolow, Bankow, Budowlan, Celn, Cywiln, Drogow, Dyscyplinarn, Elektroniczn, Europejsk,
  Farmaceutyczn, Finansow, Fizyczn, Główn, Generaln, Graniczn, Handlow, Konstytucyjn, Krajow, Narodow, Nasienn,
  Obywatelsk, Odwoławcz, Okręgow, Osobow, Patentow, Pożarn, Przestrzenn, Publiczn, Regionaln, Rejonow, Sanitarn,
  Skarbow, Socjaln, Społeczn, Statystyczn, Weterynaryjn, Wewnętrzn, Wyborcz, Zagraniczn, Żywnościow`)}${ADJECTIVE}`;

/** A firm may be a council, an agency or a fund, so these are public only under their whole names. */
const WHOLE_NAMES = anyOf(`Rad(?:[ayęą]|zie) (?:Ministrów|Europy|Polityki Pieniężnej),
  Krajow~ Rad(?:[ayęą]|zie) (?:Sądownictwa|Radiofonii i Telewizji), Najwyższ~ Izb^ Kontroli, Krajow~ Izb^ Odwoławcz~,
  (?:Zakład^|Zakładzie|Fundusz^) Ubezpieczeń Społecznych, Kas^ Rolniczego Ubezpieczenia Społecznego, Fundusz^ Pracy,
  (?:Narodow|Wojewódzk)~ Fundusz^ Ochrony Środowiska(?: i Gospodarki Wodnej)?, Służb^ (?:Więzienn|Celn|Cywiln)~,
  (?:Generaln|Regionaln)~ Dyre(?:kcj|ktor)^ (?:Ochrony Środowiska|Dróg Krajowych i Autostrad),
  Instytu[tc]^ Pamięci Narodowej, Krajow~ Rejestr(?:ze|^) (?:Sądow|Karn)~, Prokurator(?:ze|^) (?:Generaln|Krajow)~,
  Agencj^ (?:Rynku Rolnego|Mienia Wojskowego|Bezpieczeństwa Wewnętrznego|Restrukturyzacji i Modernizacji Rolnictwa),
  Monitor(?:ze|^) (?:Polsk~|Sądow~ i Gospodarcz~), Prezyden[tc]^ Rzeczypospolitej(?: Polskiej)?,
  Rzecz(?:y|ą)?pospolit~ Polsk~, Marszał(?:ek|k^) (?:Sejmu|Senatu)`)
  .replaceAll("~", ADJECTIVE)
  .replaceAll("^", NOUN);

const WORD_END = String.raw`(?![\p{L}\d]|-\p{L})`;
const NO_LEGAL_FORM = String.raw`(?!["”]?,? (?:[Ss]p\.|S\. ?A|SA\b|s\.c\.|[Ss]półk\p{Ll}+ (?:z |[AaKkJjCc])))`;

export const AUTHORITY = String.raw`(?<!\p{L})(?:${WHOLE_NAMES}|(?:${RANK})?${BODY}(?:(?: i|,)? (?:${FIELD}|${KIND})${WORD_END}){1,8})${WORD_END}${NO_LEGAL_FORM}`;

/** The figure is whole, and no start of a telephone number or a postcode. */
const WHOLE = String.raw`(?![\p{L}\d]|[ ./–-]\d)`;
const YEAR = String.raw`(?:(?:z )?(?:19|20)\d\d(?: ?r\.?| roku)?[ ,]*)?`;
const ISSUE = String.raw`[Nn][Rr]\.? ?\d{1,3}${WHOLE}`;
const ITEMS = String.raw`${YEAR}(?:${ISSUE}[ ,]*)?poz\.? ?\d{1,5}${WHOLE}(?:(?:,| i| oraz) \d{1,4}${WHOLE})*`;
const AMENDED = String.raw`[ ,;]+(?:(?:i|oraz|(?:ze |z późn\. )?zm\.:?) )?`;
const JOURNAL = String.raw`(?:Dz\.? ?U\.?|Dziennik\p{Ll}{0,3} Ustaw)`;
/** `M.P.` may be the initials of a person, so an issue or a year must follow at once. */
const OTHER_JOURNAL = String.raw`(?:M\. ?P\.(?= ?(?:Nr|(?:z )?\d{4}))|Monitor\p{Ll}{0,3} Polsk\p{Ll}{1,4}|Dz\. ?Urz\.(?: \p{Lu}{2,5}\.?)?)`;

/** A citation must open with its journal: `faktura nr 123, poz. 4` has the same shape. */
export const JOURNAL_CITATIONS = new RegExp(
  String.raw`(?<!\p{L})(?:${[
    `(?:${JOURNAL}|${OTHER_JOURNAL})[ ,]*${ITEMS}(?:${AMENDED}${ITEMS})*`,
    String.raw`${JOURNAL} ?(?:(?:19|20)?\d\d(?:\.\d{1,3})?\.\d{1,4}${WHOLE}|${YEAR}${ISSUE})`,
  ].join("|")})`,
  "gu",
);
