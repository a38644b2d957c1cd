import { wordSet } from "../words.ts";

const NEGATIONS: Readonly<Record<string, string>> = {
  cs: "ne ani bez nikdy není nejsou nesmí žádný žádná žádné",
  da: "ikke ingen intet aldrig uden hverken",
  de: "nicht kein keine keinem keinen keiner keines nie niemals ohne weder",
  en: "not no never neither nor none without cannot",
  es: "no ni nunca sin ningún ninguno ninguna nadie nada",
  fr: "ne n pas ni non jamais sans aucun aucune nul nulle",
  hu: "nem ne sem se nincs nincsenek nélkül soha",
  it: "non né mai senza nessun nessuno nessuna",
  nl: "niet geen nooit zonder noch",
  pl: "nie ani bez nigdy żaden żadna żadne żadnych żadnej żadnego",
  pt: "não nem nunca sem nenhum nenhuma",
  ro: "nu nici niciodată fără niciun nicio",
  ru: "не ни нет без никогда",
  sk: "nie ani bez nikdy nesmie žiadny žiadna žiadne",
  sv: "inte ej ingen inget inga aldrig utan varken",
  uk: "не ні ані без ніколи немає",
};

/** The commonest negations of a language; none where the table lacks it. */
export function negationsOf(code: string): ReadonlySet<string> {
  return wordSet(NEGATIONS[code] ?? "");
}
