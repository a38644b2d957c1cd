import { cachedByWord, lazy } from "../util/cache.ts";
import { wordSet } from "./words.ts";

/** Stand-ins in one grammatical form. `#` in a text is its number within the item. */
export interface StandInForms {
  /** Tested on the private text. The first forms that fit are used, so the last have no condition. */
  readonly like?: RegExp;
  readonly texts: readonly string[];
}

/** What masking needs to know of a language. Lists of words hold one form of each; `ending` finds the others. */
export interface StandInRules {
  /** For a company, a brand or any name of unknown kind. They should need no inflection. */
  readonly names: readonly string[];
  /** The same place in each list is the same person. */
  readonly persons: readonly StandInForms[];
  readonly surnameFirst: boolean;
  /** An article whose form depends on the first sound of the next word. */
  readonly article?: { readonly beforeConsonant: string; readonly beforeVowel: string };
  readonly addresses: readonly StandInForms[];
  /** What inflection adds to a word in lower case. */
  readonly ending: RegExp;
  /** Words that stand for a party without naming it, and stay before its name: `Seller`. */
  readonly roles: ReadonlySet<string>;
  /** Words that stand before a person's name, or after it: `Mr`, `úr`. */
  readonly titles: ReadonlySet<string>;
  /** What contracts make their terms of, so that a few documents need not show it: `Premises`, `Effective`. */
  readonly terms: ReadonlySet<string>;
  /** The endings of roles and abstract nouns, which few names have: `Servicer`, `Completion`. */
  readonly termEnding: RegExp;
  /** Ordinary words that people, firms and places are often called by: `Baker`, `Green`. */
  readonly nameWords: ReadonlySet<string>;
  /** Whether the tagger knows from its dictionary, and not from the capital alone, that a word can be a name. */
  readonly taggerKnowsNames: boolean;
  /** Capitalised words that give nobody away: countries, months, public bodies, the law's abbreviations. Some are phrases. */
  readonly publicWords: Iterable<string>;
  /** Statutes, courts and public bodies, known by the words around them. Global. */
  readonly publicNames: RegExp;
  /** Whole citations of a journal of laws, with the issues that amend the act. Global. */
  readonly journalCitations?: RegExp;
  /** An address that opens with its town. The groups, with indices, are the town, a postcode and all the rest. */
  readonly townFirst?: RegExp;
  /** Those that have a longer form before some sounds, as the Polish `w` has in `we Wrocławiu`. */
  readonly prepositions?: readonly { readonly short: string; readonly long: string; readonly longBefore: RegExp }[];
  /** Names of any words, known by the words around them: `Fifth Third Bank`, `Fundacja Dobre Serce`. Global. */
  readonly privateNames: RegExp;
  /** Secrets with no capital or figure, so that their end cannot be seen: `trading as fix it`, `dot com`. Global. */
  readonly doubts: RegExp;
  /** Only where every noun has a capital. Tested in lower case, it tells an ordinary noun by its ending. */
  readonly ordinaryNoun?: RegExp;
  /** Whether a defined term takes an article and a name takes none. */
  readonly articleTellsTerm: boolean;
  /** Matches a sentence that gives the title of a statute. */
  readonly citesAnAct: RegExp;
  /** Matches the end of what introduces a defined term or a short name: `hereinafter`. */
  readonly beforeDefinition: RegExp;
  /** Matches the start of what follows a term that is being defined: `means`. */
  readonly afterDefinition: RegExp;
  /** A quick test for a sentence that may name a company or a person. */
  readonly namesSomebody: RegExp;
  /** Matches the start of what follows a party: `agrees`, `'s`. */
  readonly afterParty: RegExp;
  /** Matches the end of what introduces a name: `trading as`, `Mr`. */
  readonly beforeName: RegExp;
  /** Matches the end of what precedes a term but hardly ever a name: `the`. */
  readonly beforeTerm: RegExp;
  /** Matches the end of a text that ends in a name, where that is a person's. */
  readonly endsInPerson: RegExp;
  /** Matches the end of what precedes a private number: `No.`, `tel.` */
  readonly beforeIdentifier: RegExp;
  /** Numbers that are private however short, known by the words around them: `Flat 4`. Global. */
  readonly privateNumbers: RegExp;
  /** Matches the end of what precedes the number of a provision or a standard: `Rule`, `poz.` */
  readonly beforeCitation: RegExp;
  /** Matches a sentence in which a date may be that of a birth or a death. */
  readonly tellsOfBirth: RegExp;
  /** Matches the end of what introduces an address or a home town, of whatever country: `with offices at`. */
  readonly beforeAddress: RegExp;
  /** Any part that shows an address: a street, a postcode. The rest is found from it. Global. */
  readonly addressParts: RegExp;
  /** The words in lower case that an address runs on through: `lok`, `floor`. */
  readonly addressWords: ReadonlySet<string>;
}

export const NOTHING = /(?!)/g;

/** The names of all countries by their codes, as the runtime spells them in a language. */
export const countryNames = cachedByWord((code): ReadonlyMap<string, string> => {
  const names = new Intl.DisplayNames([code, "en"], { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const regions = letters.flatMap((first) => letters.map((second) => first + second));
  return new Map(regions.map((region) => [region, names.of(region) ?? ""] as const).filter(([, name]) => name));
});

/** A list's words and the countries, which are slow to come by, and so are looked up only when they are read. */
export function withCountries(code: string, list: string): Iterable<string> {
  const words = lazy(() => [...wordSet(list), ...countryNames(code).values()]);
  return { [Symbol.iterator]: () => words().values() };
}

/** Brands of the whole world that are ordinary words, in mid-sentence. */
export const KNOWN_BRANDS = String.raw`(?<=\p{Ll},? )(?:Apple|Amazon|Oracle|Windows|Twitter|Uber|Zoom|Slack|Stripe|Shell|Orange|Android|Chrome|Safari|Excel|Internet Explorer|Master Card|(?:Federal|American) Express|Western Union)(?!\p{L})`;

/** Streets and postcodes that turn up in documents of any language. */
export const FOREIGN_ADDRESS_PARTS = String.raw`(?<!\p{L})(?:(?:[Rr]ue|Via|Viale|Piazza|Calle|Avenida|Rua) (?:d\p{Ll}{1,4} (?:la )?)?\p{Lu}\p{L}+|\p{Lu}[\p{L}-]+(?:stra(?:ß|ss)e|str\.|gasse|weg|platz|straat|laan|gatan) \d+)|(?<=, [A-Z]{2} )\d{5}(?:-\d{4})?\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b`;

/** Abbreviations that legal texts use in every language. */
export const INTERNATIONAL = `
  EU EEA EC EEC UK US USA UN NATO OECD WTO WHO WIPO ICC LCIA UNCITRAL CISG ISO IEC IEEE ANSI IFRS IAS GDPR VAT
  EUR USD GBP CHF PLN HUF JPY CNY RMB CAD AUD LIBOR EURIBOR SEPA SWIFT IBAN BIC Incoterms EXW FCA FOB CIF CIP CPT DAP DDP
  IT IP ID PC TV CD DVD USB PDF HTML XML HTTP HTTPS SSL TLS URL WWW API SDK SMS MMS GSM LTE GPS SIM PIN VPN DNS FAQ
  KB MB GB TB GMT UTC CET CEST Internet Wi Fi WiFi SaaS SLA OEM NDA CEO CFO Euro Ltd Inc LLC LLP PLC GmbH SARL Corp Co Sp
  AAA AML KYC CMR CV DNA VIN GPL UI UX SA NA BV NV LP AG SE B2B B2C P2P CO2 MP3 AI HR PR CRM ERP CMS SEO QR RSS FTP VoIP
  U.S.A. U.S.C. C.F.R. U.C.C. F.O.B.
  initio mutatis mutandis passu alia forma facto bona fide prima facie conveniens quantum meruit`;
