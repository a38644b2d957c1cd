import { standInsFor } from "../generic/stand-ins.ts";
import {
  FOREIGN_ADDRESS_PARTS,
  INTERNATIONAL,
  KNOWN_BRANDS,
  type StandInRules,
  withCountries,
} from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

const TERMS = `adat adatkezelési adásvételi ajánlat alap alapító alkalmazás általános ár áru átadás bank bérlemény bérleti bíróság
  biztosíték cél cikk dátum díj dokumentum egyéb engedély eszköz felhasználási fejezet feltétel feltételek fizetési foglaló függelék
  gépjármű határidő határozat hatály hitel honlap igazgatóság ingatlan irányelv jármű jegyzőkönyv jelen jog jótállás kamat kár kaució
  keretszerződés kormány kölcsön költség könyv kötbér közgyűlés különös lakás létesítmény melléklet megbízási munka munkabér
  munkaszerződés nap nyilatkozat okirat óvadék összeg pont program projekt rendelet rendszer rész szabályzat számla személyes szerződés
  szerződési szerződő szoftver szolgáltatás taggyűlés tájékoztató tárgy termék terület titok törvény üzlet üzleti üzletrész
  vállalkozási vételár webáruház weboldal`;

const NAME_WORDS = `kovács szabó molnár varga farkas nagy kis fekete fehér balog papp takács juhász lakatos mészáros oláh simon
  török magyar német horvát király pintér szűcs kocsis bíró katona vörös halász vadász kertész pásztor bognár fodor
  sipos hegedűs kádár fazekas madár sas róka medve virág rózsa viola ibolya hajnal csillag arany zöld kék piros`;

const NAME = String.raw`\p{Lu}[\p{L}-]+`;
const STREET = "utc[aá]|út(?:j[aá])?|úton|t[eé]r|körút|köz|sor|sétány|rakpart|fasor|dűlő|lakótelep|tanya|u\\.|krt\\.";
const COURT =
  "[Jj]árásbíróság|[Tt]örvényszék|[Íí]télőtábl|Bíróság|Cégbíróság|Kormányhivatal|Hatóság|Minisztérium|Ügyészség|Kamar";
const INSTITUTION =
  "Alapítvány|Egyesület|Szövetkezet|Ügyvédi Irod|Bank|Hotel|Szálló|Étterem|Klinik|Kórház|Iskol|Óvod|Társasház";

export const standIns: StandInRules = {
  ...standInsFor("hu"),
  persons: [{ texts: ["Minta András", "Példa Anna", "Próba Béla", "Teszt Éva", "Gipsz Gábor"] }],
  surnameFirst: true,
  article: { beforeConsonant: "a", beforeVowel: "az" },
  addresses: [{ like: /^\d{4} /, texts: ["0000 Mintaváros, Minta utca #"] }, { texts: ["Minta utca #"] }],
  ending: /(?<=\p{L}{3})(?:n[ae]k|v[ae]l|b[ae]n?|[btr][óő]l|r[ae]|n[áé]l|h[oeö]z|ért|[oeö]?t)$/u,
  roles: wordSet(`
    társaság cég fél felek eladó vevő megrendelő vállalkozó szolgáltató felhasználó ügyfél fogyasztó előfizető megbízó
    megbízott bérlő bérbeadó munkáltató munkavállaló adatkezelő biztosító hitelező adós felperes alperes
    kezes tulajdonos szállító alvállalkozó ügyvezető meghatalmazott meghatalmazó örökös örökhagyó tanú érintett tag`),
  titles: wordSet("dr prof ifj id özv úr asszony úrnő tisztelt alulírott néhai kiskorú"),
  terms: wordSet(TERMS),
  termEnding: /(?:..[óő]|[oeö]tt|..[áé]si?|s[áé]gi?|[mv][áé]ny|...[ae]t|[ae]l[oe]m)(?:[aeoö]?k|j?[aáeé]i?)?$/u,
  nameWords: wordSet(NAME_WORDS),
  taggerKnowsNames: true,
  publicWords: withCountries(
    "hu",
    `${INTERNATIONAL} Ptk Btk Pp Mt ÁSZF ÁFA NAV MNB NAIH EK EGK EGT Ft Európa Európai Unió Kúria Kft Zrt Nyrt Bt Kkt Áfa TAJ Infotv Ctv Szja Alaptörvény`,
  ),
  publicNames: new RegExp(
    `(?<=[Aa]z? )(?:${NAME},? (?:és )?){1,5}(?:${COURT})\\p{Ll}*|(?:Polgári|Büntető|Munka) [Tt]örvénykönyv\\p{Ll}*|Magyar (?:Nemzeti Bank|Állam|Közlöny)\\p{Ll}*|Nemzeti Adó- és Vámhivatal\\p{Ll}*`,
    "gu",
  ),
  privateNames: new RegExp(
    [
      KNOWN_BRANDS,
      `(?<![\\p{L}-])(?!Az? )(?:${NAME} ){1,4}(?:${INSTITUTION}|és (?:Társa|Fia))\\p{Ll}*`,
      `(?<![\\p{L}-])(?!Az? )${NAME}(?= (?:úr|úrnak|úrral|urat|asszony\\p{Ll}*|nevű|elnevezésű)(?!\\p{L}))`,
    ].join("|"),
    "gu",
  ),
  doubts:
    /(?<!\p{L})\p{Ll}{3,}(?=”? (?:nevű|fantázianev|márkanev|felhasználónev))|(?<!\p{L})(?:kukac|(?!magyar|[kb][üe]lföldi|helyi)\p{Ll}+i(?= (?:lakos|születésű|székhelyű)))/gu,
  beforeTerm: /(?<!\p{L})(?:az?|jelen|egy) $/iu,
  citesAnAct: /törvény|rendelet|irányelv/iu,
  beforeDefinition: /továbbiakban(?: együtt)?:? (?:az? )?$/iu,
  beforeName: /(?<!\p{L})(?:dr|ifj|özv)\. $/iu,
  endsInPerson: /(?<!\p{L})(?:[Dd]r|ifj|özv)\.(?:[ -]\p{Lu}\p{L}*){1,4}$|\p{Ll}né(?: \p{Lu}\p{L}+){0,2}$/u,
  tellsOfBirth: /szül(?:\.|et)|világra|elhunyt/iu,
  beforeAddress: /(?:székhely|lakóhely|születési hely|cím)e?:? $/iu,
  namesSomebody: /\b(?:Kft|Zrt|Nyrt|Bt|Kkt|Rt|Inc|Ltd|LLC|GmbH)\b|[Tt]ársaság|továbbiakban/iu,
  afterParty: /^ (?:nem )?(?:vállalja|vállal|kijelenti|fenntartja|jogosult|köteles|felel)(?!\p{L})/u,
  beforeIdentifier: /(?:szám\p{L}{0,2}|tel\.?|telefon|fax|swift|bic|kód\p{L}{0,2}):? ?$/iu,
  privateNumbers: /(?<=hrsz\.?:? )\d[\d/A-Z]*|\d[\d/A-Z]*(?=\.? (?:hrsz|helyrajzi|ajtó|emelet|(?:számú )?lakás))/gu,
  addressParts: new RegExp(
    [
      FOREIGN_ADDRESS_PARTS,
      String.raw`(?<![\p{L}-])(?!Az? )${NAME} (?:${STREET})(?:[aeá]?n|b[ae]n?|[btr][óő]l|i|r[ae])?(?!\p{L})`,
      String.raw`(?<![\d./-])(?:H-)?[1-9]\d{3} (?!Kft|Zrt|Nyrt|Kkt|Forint)\p{Lu}\p{Ll}{2,}`,
    ].join("|"),
    "gu",
  ),
  addressWords: wordSet("utca út útja tér körút köz sor u krt em emelet ajtó fszt ép ker kerület pf"),
};
