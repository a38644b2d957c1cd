import {
  FOREIGN_ADDRESS_PARTS,
  INTERNATIONAL,
  KNOWN_BRANDS,
  NOTHING,
  type StandInRules,
  withCountries,
} from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

export function standInsFor(code: string): StandInRules {
  return {
    names: ["Acme", "Globex", "Initech", "Contoso", "Fabrikam", "Exemplo", "Fictiva", "Specimo", "Modelco", "Dummyco"],
    persons: [{ texts: ["John Doe", "Jane Roe", "Richard Moe", "Mary Loe", "Peter Noe", "Susan Voe"] }],
    surnameFirst: false,
    addresses: [{ texts: ["# Main Street"] }],
    ending: NOTHING,
    roles: new Set(),
    titles: wordSet("dr prof"),
    terms: new Set(),
    termEnding: NOTHING,
    nameWords: new Set(),
    taggerKnowsNames: false,
    publicWords: withCountries(code, INTERNATIONAL),
    publicNames: NOTHING,
    privateNames: new RegExp(KNOWN_BRANDS, "gu"),
    doubts: NOTHING,
    articleTellsTerm: false,
    citesAnAct: NOTHING,
    beforeDefinition: NOTHING,
    afterDefinition: NOTHING,
    namesSomebody:
      /\b(?:Inc|Ltd|Corp|LL[CP]|Limited|PLC|GmbH|AG|SE|SA|AB|BV|Oy|UAB|Kft|Zrt)\b|\b[BNSs]\.[\p{L} ]|o\.o/u,
    afterParty: NOTHING,
    beforeName: NOTHING,
    beforeTerm: NOTHING,
    endsInPerson: /(?<!\p{L})(?:Dr|Prof)\.?(?:[ -]\p{Lu}[\p{L}.]*){1,4}$/u,
    beforeIdentifier: /(?:\b(?:n[or°º]|tel|fax|swift|bic)\.?|#):? ?$/iu,
    privateNumbers: NOTHING,
    beforeCitation: /(?:§|\b(?:art\.|ISO)) ?$/iu,
    tellsOfBirth: NOTHING,
    beforeAddress: NOTHING,
    addressParts: new RegExp(FOREIGN_ADDRESS_PARTS, "gu"),
    addressWords: wordSet("ave rue"),
  };
}
