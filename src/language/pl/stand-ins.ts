import { standInsFor } from "../generic/stand-ins.ts";
import {
  FOREIGN_ADDRESS_PARTS,
  INTERNATIONAL,
  KNOWN_BRANDS,
  type StandInRules,
  withCountries,
} from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";
import { AUTHORITY, JOURNAL_CITATIONS } from "./authorities.ts";

const MEN = ["Jan Kowalski", "Piotr Wiśniewski", "Adam Zieliński", "Tomasz Kamiński", "Robert Szymański"];
/** A woman's surname that ends in a consonant is not declined. */
const WOMEN = ["Anna Nowak", "Ewa Mazur", "Iwona Wójcik", "Halina Kowalczyk", "Karolina Woźniak"];

const men = (given: string, surname: string): string[] => MEN.map((name) => name.replace(" ", `${given} `) + surname);
const women = (given: string): string[] => WOMEN.map((name) => name.replace("a ", `${given} `));

const OF_THE_LAW = `RP UE WE EWG EOG ONZ RODO NIP REGON KRS PESEL CEIDG PKD PKWiU CPV PIT CIT ZUS KRUS FUS NFZ GUS NBP
  KNF BFG UFG UOKiK UODO PUODO GIODO UKE URE UZP KIO NIK PIP PFRON SN SA SO SR NSA WSA TK TSUE ETS ETPC SSN SSA SSO SSR
  OSN OSNC OSNCP OSNP OSNAP OSNAPiUS OSNKW OSNwSK OSP OTK LEX Legalis Dz Urz MP KC KPC KK KPK KPA KSH KP PZP SIWZ SWZ
  OPZ OWU OC AC NNW BHP RRSO WIBOR ODR ADR PKB KW JST Sejm
  JAMS PARP Attn CPI DMCA OWS BDO BIK KRD BLIK CEPiK Państwo Unia Europejski Gospodarczy Obszar Skarb Casco Autocasco Ty Ciebie Tobie Tobą Cię Wy Was Wam Abyśmy Abyś Żebyśmy Gdybyśmy EULA Twój Twojego Twoje Twoja Twoich Premium Konstytucja Parlament Rzeczpospolita Rzeczypospolitej Republika Europa Ameryka Anglia Walia Szkocja Schengen`;

const TERMS = `abonament abonencki administracyjny adres akademia akcja akt aktualizacja aneks aplikacja artykuł awaria bank baza
  bezpieczeństwo biuro błąd budynek cel cena cennik centrum cookie cookies cywilny czas część czynsz dane danych data decyzja
  depozyt dokument dokumentacja dostawa dostęp dni dnia dniu dzień dział działka dzieło elektroniczny email etap faktura formularz fundacja
  fundusz gmina grupa gwarancja handlowy harmonogram hasło hotel informacja instytucja internetowy inwestycja izba kancelaria kapitał kara
  karta karcie kaucja klub klucz kod kodeks komisja konkurs konsorcjum konto koncie korespondencja koszt koszyk kredyt kwota kwocie licencja
  limit lokal login mail materiał miasto miejsce mobilny nadzorczy najem najmu należność newsletter newsletterze nieruchomość numer
  obowiązek obsługa oddział odbiór odbioru odsetki oferta ofercie ogólny okres online opłata opłacie oprogramowanie organ osoba osobowy
  pakiet plan platforma plik płatność podatek pojazd polisa polityka pomoc portal poufny pożyczka praca prawo produkt produkcie profil
  program projekt projekcie protokół prywatność przedmiot przedmiocie przedsiębiorstwo przesyłka punkt rabat rachunek rachunku rada raport rata
  regulamin repertorium rejestr reklamacja roboczy rozdział rozporządzenie samochód sąd serwis siedziba siła sklep specyfikacja sprzedaż sprzęt
  spółdzielnia spór spory startup statut stowarzyszenie system szkoda szkoła szpital tabela taryfa techniczny termin towar towarzystwo
  transakcja treść trybunał uchwała uczelnia udział umowa uniwersytet urząd urzędu usługa usłudze ustawa utwór utworu wada walny
  warunek warunki wniosek wniosku wydział wynagrodzenie wyrok wyższa wzór zadatek zakład zakres zaliczka załącznik zamówienie zapłata
  zarząd zasada zgoda zgromadzenie zlecenie zmiana zwrot`;

const TOWN = String.raw`\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+)?`;
const RUN = String.raw`\p{Lu}[\p{L}\d-]+(?: (?:i )?\p{Lu}[\p{L}\d-]+){0,4}`;
const INSTITUTION =
  "Fundacj|Stowarzyszeni|Spółdzielni|Towarzystw|Kancelari|Klini[kc]|Ośrod[ek]|Hotel|Szpital|Uniwersyte[tc]|Przedsiębiorstw|Przychodni|Restauracj|Wspólno[tc]|Gospodarstw|Pracowni";
const STREET = String.raw`(?:[Uu]l|[Aa]l|[Pp]l|[Oo]s)\.|[Uu]lic[ayąę]|[Aa]le(?:j[aeęą]|i|jach)|[Pp]lacu?|[Oo]siedl[eu]|[Rr]on(?:do|dzie)|Ryn(?:ek|ku)(?= .{0,20}\d)`;
const LEGAL_FORM = String.raw`[Ss]pół(?:k[aięą]|ce) (?:z [Oo]|[Aa]kcyjn|[Kk]omandytow|[Jj]awn|[Cc]ywiln|[Pp]artnersk)\p{Ll}*`;
const OFFICE = "Rejonow|Okręgow|Apelacyjn|Administracyjn|Skarbow|Sąd";

export const standIns: StandInRules = {
  ...standInsFor("pl"),
  // Polish does not decline foreign names that end in -e or -o.
  names: ["Acme", "Contoso", "Exemplo", "Fabrico", "Specimo", "Modelco", "Fictivo", "Proformo", "Firmeo", "Wzoreo"],
  persons: [
    { like: /owi(?: |$)|emu$/iu, texts: men("owi", "emu") },
    { like: /^\S+em(?: |$)|k[iy]m$/iu, texts: men("em", "m") },
    // `Marka Borsuka` is a man in the genitive; the endings left out are those of women, as in `Anna Sikora`.
    { like: /ego$|^\S+(?<!i|nn|at|zk|ew|ot|et|yn|en)a .*(?<![scz]k)a$/iu, texts: men("a", "ego") },
    { like: /^\S+ę /iu, texts: women("ę") },
    { like: /^\S+ą(?: |$)/iu, texts: women("ą") },
    { like: /^\S+ie /iu, texts: women("ie") },
    { like: /^(?!Jerzy|Antoni|Cezary|Ignacy)\S+[yi] |iej$/iu, texts: women("y") },
    { like: /^\S+a |[scz]ka$/iu, texts: WOMEN },
    { texts: MEN },
  ],
  addresses: [
    { like: /^(?:\p{Lu}\S+ )?\d\d-\d{3}/u, texts: ["00-00# Miasto"] },
    { like: /^ulicy.*\d\d-\d{3}/i, texts: ["ulicy Przykładowej #, 00-000 Miasto"] },
    { like: /^(?:ulicy|alei|placu)/i, texts: ["ulicy Przykładowej #"] },
    // A street named after a person reads the same in every case.
    { like: /\d\d-\d{3}/, texts: ["ul. Kowalskiego #, 00-000 Miasto"] },
    { texts: ["ul. Kowalskiego #"] },
  ],
  townFirst:
    /^(\p{Lu}[\p{L} -]+?)(?:,? (\d\d-\d{3}))?(?:,? ((?:(?<!\d,? )\d\d-\d{3}|(?:ul|al|pl|os)\.|ulic|ale[ij]|plac).*))?$/du,
  prepositions: [
    { short: "w", long: "we", longBefore: /^[wf][^aeiouy]/i },
    { short: "z", long: "ze", longBefore: /^(?:sz|[sz])[^aeiouyz]/i },
  ],
  ending: /(?<=\p{L}{3})(?:['’]\p{L}+|i?(?:ego|emu|ami|ach|owie?|em|ej|om|ów|[aąeęou])|[iy](?:mi?|ch)?)$/u,
  roles: wordSet(`
    spółka spółce firma przedsiębiorca strona wspólnik partner partnerze członek członka podmiot
    wykonawca podwykonawca zamawiający sprzedawca sprzedający kupujący nabywca dostawca odbiorca klient kliencie konsument
    użytkownik abonent usługodawca usługobiorca zleceniodawca zleceniobiorca licencjodawca licencjobiorca najemca
    wynajmujący dzierżawca pracodawca pracownik pożyczkodawca pożyczkobiorca kredytobiorca wierzyciel dłużnik poręczyciel
    cedent cesjonariusz ubezpieczyciel ubezpieczony pełnomocnik świadek notariusz komornik dyrektor kierownik
    administrator operator organizator uczestnik uczestnicy właściciel posiadacz przewoźnik pośrednik agent autor twórca wydawca
    inwestor gość gospodarz pasażer kierowca kurier pacjent uczeń student prezes
    małżonek małżonkowie małoletni spadkodawca spadkobierca darczyńca obdarowany cudzoziemiec starosta biegły
    powód powódka pozwany odwołujący oskarżony wnioskodawca prokurator sędzia
    producent ubezpieczający pomysłodawca kandydat programista projektant`),
  titles: wordSet("pan pani panią państwo mec mecenas adw adwokat dr prof mgr inż"),
  terms: wordSet(TERMS),
  termEnding:
    /(?:ąc|[ao]n|ow|[jlz]n)(?:y|a|e|ego|emu|ej|ymi?|ych|ą)$|(?:[aor][cw]c|nik|[ae]nt|[eo]r|iel|oś[ćc]|[ae]ni|ęci|[cs]j|ist|[sc]tw)(?:[aąeęiouy]|i?em|owi|ów|om|ami|ach)?$|[ae]ń$/u,
  nameWords: wordSet("dominika jordan czech"),
  taggerKnowsNames: true,
  publicWords: withCountries("pl", `${INTERNATIONAL} ${OF_THE_LAW}`),
  publicNames: new RegExp(
    [
      // A court's district, as in `Sąd Rejonowy Poznań – Nowe Miasto i Wilda w Poznaniu`.
      `(?<=Rejonow\\p{Ll}+ (?:dla )?)${TOWN}(?:(?: ?[-–—] ?| )${TOWN})?(?: i ${TOWN})?(?: we? ${TOWN})?`,
      `(?<=(?:${OFFICE})\\p{Ll}* (?:we?|dla)(?: m\\. ?st\\.)? )${TOWN}(?: we? ${TOWN})?`,
      `(?<=[Ss]ąd.{0,40})${TOWN} [–—-] ${TOWN} i ${TOWN}`,
      `(?:Wojewódzk\\p{Ll}+ )?Sąd\\p{Ll}{0,3}(?: \\p{Lu}\\p{Ll}+(?:[nwz](?:y|ego|emu|ym)))+|Wydzia\\p{Ll}+(?: (?:Gospodarcz|Cywiln|Karn|Rodzinn|Prac|Ksiąg|Wieczyst)\\p{Ll}*)+`,
      `(?<!\\p{L})(?:Kodeks|Praw|Ordynacj)\\p{Ll}{0,3}(?= \\p{Ll})|Narodow\\p{Ll}+ (?:Bank|Fundusz)\\p{Ll}* (?:Polsk|Zdrowi)\\p{Ll}+|Centraln\\p{Ll}+ Ewidencj\\p{Ll} i Informacj\\p{Ll} o Działalności Gospodarczej|Dziennik\\p{Ll}* (?:Ustaw|Urzędow\\p{Ll}+)`,
      AUTHORITY,
      `(?<!\\p{L})(?:[Ww]ojewództw|[Ss]tan|Republi[kc]|[Kk]onwencj|Trakta[tc]|[Hh]rabstw|[Pp]rowincj)\\p{Ll}{0,3} ${TOWN}`,
      String.raw`(?<=\()(?:(?:\p{Lu}\p{Ll}+|and|of) ){1,5}Act(?=\))`,
      LEGAL_FORM,
    ].join("|"),
    "gu",
  ),
  journalCitations: JOURNAL_CITATIONS,
  privateNames: new RegExp(
    // The look-ahead spares most places all the alternatives.
    `(?=\\p{Lu})(?:${[
      KNOWN_BRANDS,
      `(?<!\\p{L})(?:${INSTITUTION})(?:[aąeęiouy]|ie|em|owi|k[au])? ${RUN}`,
      `(?<!\\p{L})${RUN} i (?:Syn|Synowie|Wspólnicy|Partnerzy)(?!\\p{L})`,
      `(?<=(?:między|przez|jest|a|oraz):? )${RUN}(?=,? z siedzibą)`,
      `(?<!\\p{L})${RUN}(?= ${LEGAL_FORM})`,
    ].join("|")})`,
    "gu",
  ),
  doubts:
    /(?<=pod (?:nazwą|firmą|marką|pseudonimem|nickiem|loginem) „?)\p{Ll}{2,}|(?<= )(?:małpa|kropka (?:pl|com))(?!\p{L})/gu,
  citesAnAct: /(?<!\p{L})(?:ustaw|rozporządzeni|dyrektyw|kodeks)/iu,
  beforeDefinition:
    /(?<!\p{L})(?:dalej(?: łącznie| także| również)?(?: jako| zwan\p{Ll}+)?|zwan\p{Ll}+(?: łącznie)?):? $/iu,
  afterDefinition: /^ (?:oznacza|należy (?:przez to )?rozumieć|rozumie się|to )/u,
  beforeAddress:
    /(?<!\p{L})(?:adres(?:em)?|siedzib[aąyę](?: we?| przy)?|(?:zamieszkał\p{Ll}+|zam\.|mieszka|urodz\p{Ll}+(?: się)?|położon\p{Ll}+)(?: we?)?|miejscowoś\p{Ll}+|wsi|gmin\p{Ll}{1,2}|gm\.|obręb\p{Ll}*):? $/u,
  namesSomebody:
    /\b(?:[Ss]p\.|S\. ?A|SA\b|s\.c\.|Inc|Ltd|LLC|Limited|GmbH|AB\b|B\.V|UAB|Pan|SS[NAOR]|[Aa]dw\.)|[Ss]półk\p{L}+ (?:z |[AaKkJjCc])|zwan|przez \p{Lu}\p{Ll}+ \p{Lu}/u,
  afterParty:
    /^ (?:nie )?(?:zastrzega|zobowiązuje|oświadcza|udziela|ponosi|odpowiada|gwarantuje|dokłada|dołoży|przetwarza|świadczy|poinformuje|ma prawo)(?!\p{L})/u,
  beforeName:
    /(?<!\p{L})(?:(?:spół[kc]|firm|kapitałow|mar[kc]|nazw|nazwisk|pseudonim)\p{Ll}{1,3}|[Pp]an(?:a|u|em|i|ią)?|p\.|mec\.|z domu) „?$/u,
  beforeTerm: /(?<!\p{L})(?:każd|niniejsz|dan|żadn)\p{Ll}{1,3} $/iu,
  endsInPerson:
    /(?<!\p{L})(?:[Pp]an(?:a|u|em|i|ią)?|p\.|SS[NAOR]|[Aa]dw\.|mec\.|dr|prof\.|(?<!\.)\p{Lu}\.|[Ss]ędzi\p{Ll}+|Protokolant:?)(?:[ -]?\p{Lu}\p{Ll}+){1,3}$|(?:sk|ck|dzk)(?:i|iego|iemu|im|a|iej|ą)$|(?:wicz|czyk|czak|czuk)\p{Ll}{0,3}$/u,
  beforeIdentifier:
    /(?<!\p{L})(?:nr|numer\p{Ll}{0,2}|tel|telefon\p{Ll}?|faks|fax|konto|konta|rachun\p{Ll}+|NIP|REGON|KRS|PESEL|KW|seri[ai]|sygn|akt|SWIFT|BIC|PIN|końców\p{Ll}+|kod\p{Ll}{0,2})\.?:? ?$/iu,
  privateNumbers:
    /(?<=(?<!\p{L})(?:(?:lokal|mieszkani|dział[kc]|pok[oó]j|garaż|postojow|mieszkaln|użytkow|ewidencyjn)\p{Ll}* (?:o )?(?:nr|numer\p{Ll}*)|dział[kc]\p{Ll}+|lok\.|wew\.) )\d[\d/]*\p{L}?/giu,
  beforeCitation: /(?:§|(?<!\p{L})(?:art\.|poz\.|ISO|IEC|EN)) ?$/iu,
  tellsOfBirth: /(?<!\p{L})(?:urodz|ur\.|na świat|zmarł)/iu,
  addressParts: new RegExp(
    [
      FOREIGN_ADDRESS_PARTS,
      String.raw`(?<![\p{L}.])(?:${STREET}) ?(?:(?:\d{1,2}(?:-go)?|\p{Ll}{2,4}\.) )?(?!Budowy)\p{Lu}[\p{L}-]*`,
      String.raw`(?<![\d-])\d\d[-–]\d{3}(?=,? \p{Lu})`,
    ].join("|"),
    "gu",
  ),
  addressWords: wordSet("ul al pl os lok lokal m nr bud ave"),
};
