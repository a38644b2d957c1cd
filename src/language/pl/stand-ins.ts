import { INTERNATIONAL, KNOWN_BRANDS, type StandInRules, withCountries } from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

const MEN = ["Jan Kowalski", "Piotr Wiśniewski", "Adam Zieliński", "Tomasz Kamiński", "Robert Szymański"];
/** A woman's surname that ends in a consonant is not declined. */
const WOMEN = ["Anna Nowak", "Ewa Mazur", "Iwona Wójcik", "Halina Kowalczyk", "Karolina Woźniak"];

const men = (given: string, surname: string): string[] => MEN.map((name) => name.replace(" ", `${given} `) + surname);
const women = (given: string): string[] => WOMEN.map((name) => name.replace("a ", `${given} `));

const OF_THE_LAW = `RP UE WE EWG EOG ONZ RODO NIP REGON KRS PESEL CEIDG PKD PKWiU CPV PIT CIT ZUS KRUS FUS NFZ GUS NBP
  KNF BFG UFG UOKiK UODO PUODO GIODO UKE URE UZP KIO NIK PIP PFRON SN SA SO SR NSA WSA TK TSUE ETS ETPC SSN SSA SSO SSR
  OSN OSNC OSNCP OSNP OSNAP OSNAPiUS OSNKW OSNwSK OSP OTK LEX Legalis Dz Urz MP KC KPC KK KPK KPA KSH KP PZP SIWZ SWZ
  OPZ OWU OC AC NNW BHP RRSO WIBOR ODR ADR PKB KW JST Sejm
  JAMS PARP Attn CPI DMCA B2B OWS Pan Pani Państwo Casco Autocasco Ty Ciebie Tobie Tobą Cię Wy Was Wam EULA Twój Twojego Twoje Twoja Twoich Premium Konstytucja Parlament Rzeczpospolita Rzeczypospolitej Europa Ameryka Anglia Walia Szkocja Schengen`;

const TOWN = String.raw`\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+)?`;
const RUN = String.raw`\p{Lu}[\p{L}\d-]+(?: (?:i )?\p{Lu}[\p{L}\d-]+){0,4}`;
const INSTITUTION =
  "Fundacj|Stowarzyszeni|Spółdzielni|Towarzystw|Kancelari|Klini[kc]|Ośrod[ek]|Hotel|Szpital|Uniwersyte[tc]";
const LEGAL_FORM = String.raw`[Ss]pół(?:k[aięą]|ce) (?:z [Oo]|[Aa]kcyjn|[Kk]omandytow|[Jj]awn|[Cc]ywiln|[Pp]artnersk)\p{Ll}*`;
const OFFICE = "Rejonow|Okręgow|Apelacyjn|Administracyjn|Wojewódzk|Powiatow|Skarbow|Społeczn|Handlow|Oddzia";

export const standIns: StandInRules = {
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
  surnameFirst: false,
  addresses: [
    { like: /^\d\d-\d{3}/, texts: ["00-00# Miasto"] },
    { like: /^ulicy.*\d\d-\d{3}/i, texts: ["ulicy Przykładowej #, 00-000 Miasto"] },
    { like: /^(?:ulicy|alei|placu)/i, texts: ["ulicy Przykładowej #"] },
    // A street named after a person reads the same in every case.
    { like: /\d\d-\d{3}/, texts: ["ul. Kowalskiego #, 00-000 Miasto"] },
    { texts: ["ul. Kowalskiego #"] },
  ],
  ending: /(?<=\p{L}{3})(?:['’]\p{L}+|i?(?:ego|emu|ami|ach|owie?|em|ej|om|ów|[aąeęou])|[iy](?:mi?|ch)?)$/u,
  roles: wordSet(`
    spółka spółce firma przedsiębiorca przedsiębiorstwo strona wspólnik partner partnerze członek członka podmiot grupa
    wykonawca podwykonawca zamawiający sprzedawca sprzedający kupujący nabywca dostawca odbiorca klient kliencie konsument
    użytkownik abonent usługodawca usługobiorca zleceniodawca zleceniobiorca licencjodawca licencjobiorca najemca
    wynajmujący dzierżawca pracodawca pracownik pożyczkodawca pożyczkobiorca kredytobiorca wierzyciel dłużnik poręczyciel
    cedent cesjonariusz bank ubezpieczyciel ubezpieczony towarzystwo fundacja stowarzyszenie spółdzielnia kancelaria
    administrator operator organizator uczestnik właściciel posiadacz przewoźnik pośrednik agent autor twórca wydawca
    inwestor gość gospodarz pasażer kierowca kurier pacjent uczeń student uczelnia szkoła hotel biuro zarząd prezes
    powód powódka pozwany odwołujący oskarżony wnioskodawca sąd izba organ prokurator sędzia gmina miasto urząd skarb
    umowa regulamin serwis sklep portal platforma aplikacja usługa produkt towar konto system program polityka
    producent ubezpieczający pomysłodawca kandydat abonencki wydział centrum instytucja trybunał uniwersytet akademia szpital zakład oddział konsorcjum klub startup programista projektant cookie cookies newsletter newsletterze mail email online`),
  roleEnding: /(?:ąc|[ao]n|ow)(?:y|a|e|ego|emu|ej|ym|ych)$|(?:[cw]a|nik|[ae]nt|[eo]r|iel|ość|nie|cja|ista)$/u,
  publicWords: withCountries("pl", `${INTERNATIONAL} ${OF_THE_LAW}`),
  publicNames: new RegExp(
    [
      `(?<=(?:(?:${OFFICE})\\p{Ll}*|siedzibą|zamieszkał\\p{Ll}+|r\\.|roku) (?:we?|dla)(?: m\\. ?st\\.)? )${TOWN}(?: we? ${TOWN})?`,
      `(?:Główn\\p{Ll}+ )?(?:Urz[ąę]d|Komisj|Komite[tc]|Minist|Rzecznik|Inspektor|Trybunał|Parlament)\\p{Ll}{0,6}(?: (?:i )?\\p{Lu}\\p{Ll}+){1,4}`,
      `(?:[Gg]min|[Mm]iast|[Pp]owia[tc]|[Ww]ojewództw|[Ss]tan|Republi[kc]|[Kk]onwencj|Trakta[tc]|[Hh]rabstw|[Pp]rowincj)\\p{Ll}{0,3} ${TOWN}`,
      String.raw`(?<=\()(?:(?:\p{Lu}\p{Ll}+|and|of) ){1,5}Act(?=\))`,
      LEGAL_FORM,
    ].join("|"),
    "gu",
  ),
  privateNames: new RegExp(
    [
      KNOWN_BRANDS,
      `(?<=(?<!\\p{L})(?:${INSTITUTION})\\p{Ll}{0,3} „?)${RUN}`,
      `(?<=(?:między|przez|jest|a|oraz):? )${RUN}(?=,? z siedzibą)`,
      `(?<!\\p{L})${RUN}(?= ${LEGAL_FORM})`,
    ].join("|"),
    "gu",
  ),
  articleTellsTerm: false,
  citesAnAct: /(?<!\p{L})(?:ustaw|rozporządzeni|dyrektyw|kodeks)/iu,
  beforeShortName: /(?<!\p{L})dalej(?: jako| zwan\p{Ll}+)?:? $/iu,
  beforeAddress: /(?<!\p{L})(?:adres(?:em)?|siedzib[aąy](?: we?| przy)?|zamieszkał\p{Ll}+(?: we?)?):? $/iu,
  namesSomebody:
    /\b(?:[Ss]p\.|S\. ?A|SA\b|s\.c\.|Inc|Ltd|LLC|Limited|GmbH|AB\b|B\.V|UAB|Pan|SS[NAOR]|[Aa]dw\.)|[Ss]półk\p{L}+ (?:z |[AaKkJjCc])|zwan|przez \p{Lu}\p{Ll}+ \p{Lu}/u,
  afterParty:
    /^ (?:nie )?(?:zastrzega|zobowiązuje|oświadcza|udziela|ponosi|odpowiada|gwarantuje|dokłada|dołoży|przetwarza|świadczy|poinformuje|ma prawo)(?!\p{L})/u,
  beforeName: /(?<!\p{L})(?:spół[kc]|firm|kapitałow|mar[kc]|nazw)\p{Ll}{1,3} „?$/u,
  beforeTerm: /(?<!\p{L})(?:każd|niniejsz|dan|żadn)\p{Ll}{1,3} $/iu,
  endsInPerson:
    /(?<!\p{L})(?:Pan(?:a|u|em|i|ią)?|SS[NAOR]|[Aa]dw\.|mec\.|dr|prof\.|(?<!\.)\p{Lu}\.|[Ss]ędzi\p{Ll}+|Protokolant:?)(?:[ -]?\p{Lu}\p{Ll}+){1,3}$|(?:sk|ck|dzk)(?:i|iego|iemu|im|a|iej|ą)$|(?:wicz|czyk|czak|czuk)\p{Ll}{0,3}$/u,
  beforeIdentifier:
    /(?<!\p{L})(?:nr|numer\p{Ll}{0,2}|tel|telefon\p{Ll}?|faks|fax|konto|konta|rachun\p{Ll}+|NIP|REGON|KRS|PESEL|KW|seri[ai])\.?:? ?$/iu,
  streets:
    /(?<!\p{L})(?:[Uu]l\.|[Aa]l\.|ulic[ay]) ?(?:\d{1,2} )?\p{Lu}[\p{L}.-]+(?: \p{Lu}[\p{L}-]+){0,2}(?: ?(?:nr )?\d{1,4}[A-Za-z]?(?:\/\d{1,4})?)?/gu,
  postcodes: /(?<![\d-])\d\d[-‑–]\d{3}(?=,? \p{Lu}|\))|(?<=(?:kod|\p{Lu}\p{Ll}+,?) )\d\d[-‑–]\d{3}(?![\d-])/gu,
};
