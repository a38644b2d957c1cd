import { messages } from "../i18n/index.ts";

const namer =
  (known: Record<string, string>, internal: (band: string) => string) =>
  (item: string): string => {
    const band = `${item.replace("internal ", "").replace("-", "–")}%`;
    return known[item] ?? (item.startsWith("internal") ? internal(band) : band);
  };

/** What a band, or another item of a quote, is called on the screen. */
export const bandNames = messages({
  en: namer(
    { repetitions: "Repetitions", "no match": "No match", "sworn pages": "Sworn pages" },
    (band) => `Internal ${band}`,
  ),
  pl: namer(
    { repetitions: "Powtórzenia", "no match": "Nowe", "sworn pages": "Strony przysięgłe" },
    (band) => `Wewnętrzne ${band}`,
  ),
});
