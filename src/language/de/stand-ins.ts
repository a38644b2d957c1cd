import { standInsFor } from "../generic/stand-ins.ts";
import { INTERNATIONAL, KNOWN_BRANDS, type StandInRules, withCountries } from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

/** What derives a noun, and the nouns of contracts that often stand with no article. Surnames are left out. */
const NOUN_ENDINGS = `ung heit keit schaft tion sion nis nisse tät ismus anz enz ment tum recht pflicht frist vertrag verträg gesetz schaden
  schäden ersatz satz sätz anspruch ansprüch kosten zins preis entgelt gebühr steuer betrag beträg gabe nahme trag schluss
  zweck grund gründ fall fäll höhe form schrift zeit tag monat jahr woche dauer ablauf beginn ende erhalt eingang zugang kraft
  verlangen wunsch bedarf verzug mangel mängel gefahr sitz ort stand teil daten ware dienst werk inhalt mittel name rahmen
  sinne weise gewalt verlust gewinn schutz anlage anhang ziffer nummer artikel abschnitt person dritte sache wert angebot
  gebrauch einsatz wahl rede frage lage treu glauben leben körper rücktritt widerruf konto post mail seite punkt bezug datei format auskunft
  netz hilfe norm einklang medien sprache verkehr system interesse sicht technik glied gruppe objekt maß`;
const ARTICLE =
  "[Dd](?:e[rsmn]|ie|as)|(?:[Kk]?[Ee]in|sein|[Ii]hr|unser|[Dd]ies|[Jj]ed|[Aa]ll|solch|welch)(?:e[rsmn]?)?|[AaIi]m|[Zz]u[mr]|vom|beim|ins";
const RUN = String.raw`\p{Lu}[\p{L}\d-]+(?: (?:& )?\p{Lu}[\p{L}\d-]+){0,3}`;

export const standIns: StandInRules = {
  ...standInsFor("de"),
  persons: [{ texts: ["Max Mustermann", "Erika Musterfrau", "Otto Beispiel", "Anna Probe", "Paul Muster"] }],
  addresses: [{ like: /\d{5} /, texts: ["Musterstraße #, 00000 Musterstadt"] }, { texts: ["Musterstraße #"] }],
  ending: /(?<=\p{L}{4})(?:e[nrs]?|[ns])$/u,
  roles: wordSet(`
    gesellschaft partei parteien verkäufer käufer auftraggeber auftragnehmer lieferant kunde anbieter nutzer verbraucher
    vermieter mieter arbeitgeber arbeitnehmer darlehensgeber darlehensnehmer lizenzgeber lizenznehmer gläubiger schuldner
    kläger beklagte versicherer bank vertrag`),
  titles: wordSet("herr herrn frau dr prof"),
  termEnding: /(?:geber|nehmer)(?:in)?$/u,
  ordinaryNoun: new RegExp(`(?:${[...wordSet(NOUN_ENDINGS)].join("|")})(?:e[ns]?|[ns])?$`, "u"),
  publicWords: withCountries(
    "de",
    `${INTERNATIONAL} Januar Februar März April Mai Juni Juli August September Oktober November Dezember Abs Nr Art
    Ziff UrhG TMG TKG UWG GWB InsO ABGB SGB BGH EuGH OLG BGB HGB ZPO StGB AktG GmbHG UStG AGB DSGVO BDSG MwSt USt EG EWG EWR Europa`,
  ),
  publicNames: /(?<=(?:gericht|Gerichtsstand ist|Sitz in|Bundesrepublik) )\p{Lu}\p{Ll}+/gu,
  privateNames: new RegExp(
    `${KNOWN_BRANDS}|(?<=\\b(?:Firma|Fa\\.|Stiftung|Kanzlei) „?)${RUN}|(?<=(?:zwischen|und)(?: der)? )${RUN}(?=,? mit Sitz)`,
    "gu",
  ),
  citesAnAct: /gesetz|verordnung|richtlinie/iu,
  beforeDefinition: /(?:nachfolgend|im Folgenden):? $/iu,
  tellsOfBirth: /geboren|geb\.|Geburtsdatum|verstorben/iu,
  beforeName: /(?<!\p{L})(?:Firma|Marke|Herrn?|Frau) „?$/u,
  beforeTerm: new RegExp(`(?<!\\p{L})(?:${ARTICLE})(?: \\p{Ll}+e[rsmn]?){0,2} $`, "u"),
  beforeAddress: /(?:Anschrift|Adresse|Sitz in|wohnhaft(?: in)?):? $/u,
  namesSomebody: /\b(?:GmbH|AG|KG|OHG|UG|GbR|SE|Inc|Ltd|LLC|Herrn?|Frau|nachfolgend)\b|\be\. ?V\./u,
  afterParty: /^ (?:verpflichtet sich|haftet|ist (?:nicht )?(?:berechtigt|verpflichtet)|behält sich)(?!\p{L})/u,
  endsInPerson: /(?<!\p{L})(?:Herrn?|Frau|Dr\.|Prof\.)(?:[ -]\p{Lu}[\p{L}.]*){1,4}$/u,
  beforeIdentifier: /(?:nr\.|nummer|tel\.?|telefon|fax|HR[AB]):? ?$/iu,
};
