// Code prefixes: mine.
import type { mine as english } from "../en/mine.ts";
import type { Translated } from "../template.ts";

export const mine: Translated<typeof english> = {
  "mine.bad-budget": "budżet musi być całkowitą liczbą słów większą od 0, a podano {value}",
  "mine.bad-draw": "wielkość próby musi być całkowitą liczbą słów większą od 0, a podano {value}",
  "mine.bad-units": "liczba jednostek musi być liczbą całkowitą większą od 0, a podano {value}",
  "mine.no-sentence":
    "nie ma z czego utworzyć listy: dokumenty nie zawierają żadnego pełnego zdania w tym języku ({language:language})",
  "mine.unknown-strategy": "„{strategy}” nie jest strategią; do wyboru: {strategies}",
  "mine.other-language":
    "nie ma z czego utworzyć listy: język tekstu to raczej {code:language}, a nie {language:language}",
};
