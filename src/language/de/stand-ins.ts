import { standInsFor } from "../generic/stand-ins.ts";
import { countryWords, INTERNATIONAL, type StandInRules } from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

export const standIns: StandInRules = {
  ...standInsFor("de"),
  persons: [{ texts: ["Max Mustermann", "Erika Musterfrau", "Otto Beispiel", "Anna Probe", "Paul Muster"] }],
  addresses: [{ like: /\d{5} /, texts: ["Musterstraße #, 00000 Musterstadt"] }, { texts: ["Musterstraße #"] }],
  ending: /(?<=\p{L}{4})(?:e[nrs]?|[ns])$/u,
  roles: wordSet(`
    gesellschaft partei parteien verkäufer käufer auftraggeber auftragnehmer lieferant kunde anbieter nutzer verbraucher
    vermieter mieter arbeitgeber arbeitnehmer darlehensgeber darlehensnehmer lizenzgeber lizenznehmer gläubiger schuldner
    kläger beklagte versicherer bank vertrag`),
  roleEnding: /(?:geber|nehmer)(?:in)?$/u,
  publicWords: wordSet(
    `${INTERNATIONAL} ${countryWords("de")} BGB HGB ZPO StGB AktG GmbHG UStG AGB DSGVO BDSG MwSt USt EG EWG EWR Europa`,
  ),
  namesSomebody: /\b(?:GmbH|AG|KG|OHG|UG|GbR|SE|Inc|Ltd|LLC|Herrn?|Frau|nachfolgend)\b|\be\. ?V\./u,
  afterParty: /^ (?:verpflichtet sich|haftet|ist (?:nicht )?(?:berechtigt|verpflichtet)|behält sich)(?!\p{L})/u,
  endsInPerson: /(?<!\p{L})(?:Herrn?|Frau|Dr\.|Prof\.)(?:[ -]\p{Lu}[\p{L}.]*){1,4}$/u,
  beforeIdentifier: /(?:nr\.|nummer|tel\.?|telefon|fax|HR[AB]):? ?$/iu,
};
