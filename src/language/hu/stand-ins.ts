import { standInsFor } from "../generic/stand-ins.ts";
import { INTERNATIONAL, type StandInRules, withCountries } from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

export const standIns: StandInRules = {
  ...standInsFor("hu"),
  persons: [{ texts: ["Minta András", "Példa Anna", "Próba Béla", "Teszt Éva", "Gipsz Gábor"] }],
  surnameFirst: true,
  article: { beforeConsonant: "a", beforeVowel: "az" },
  addresses: [{ like: /^\d{4} /, texts: ["0000 Mintaváros, Minta utca #"] }, { texts: ["Minta utca #"] }],
  ending: /(?<=\p{L}{3})(?:n[ae]k|v[ae]l|b[ae]n?|[btr][óő]l|r[ae]|n[áé]l|h[oeö]z|ért|[oeö]?t)$/u,
  roles: wordSet(`
    társaság cég fél felek eladó vevő megrendelő vállalkozó szolgáltató felhasználó ügyfél fogyasztó előfizető megbízó
    megbízott bérlő bérbeadó munkáltató munkavállaló adatkezelő bank biztosító hitelező adós felperes alperes szerződés`),
  roleEnding: /[óő]$|[oeö]tt$/u,
  publicWords: withCountries("hu", `${INTERNATIONAL} Ptk Btk Pp Mt ÁSZF ÁFA NAV MNB NAIH EK EGK EGT Ft Európa`),
  citesAnAct: /törvény|rendelet|irányelv/iu,
  beforeShortName: /továbbiakban:? $/iu,
  beforeAddress: /(?:székhely|lakóhely|cím)e?: $/iu,
  namesSomebody: /\b(?:Kft|Zrt|Nyrt|Bt|Kkt|Rt|Inc|Ltd|LLC|GmbH)\b|[Tt]ársaság|továbbiakban/iu,
  afterParty: /^ (?:nem )?(?:vállalja|vállal|kijelenti|fenntartja|jogosult|köteles|felel)(?!\p{L})/u,
  beforeIdentifier: /(?:szám\p{L}{0,2}|tel\.?|telefon|fax):? ?$/iu,
};
