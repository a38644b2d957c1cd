import { messages } from "../i18n/index.ts";

/** The library names the stages of its work in English. */
export const stages = messages<{ other?: string; named: Record<string, string> }>({
  en: { named: {} },
  pl: {
    other: "Przetwarzanie",
    named: {
      Aligning: "Dopasowywanie zdań",
      "Aligning words": "Dopasowywanie słów",
      "Analysing sentences": "Analiza zdań",
      Checking: "Kontrola jakości",
      "Checking figures": "Sprawdzanie liczb",
      Choosing: "Wybieranie zdań",
      "Counting sentences": "Liczenie zdań",
      Drafting: "Tłumaczenie wstępne",
      "Examining units": "Sprawdzanie jednostek",
      "Finding sentences": "Podział na zdania",
      Erasing: "Wymazywanie",
      Exporting: "Eksportowanie",
      Forecasting: "Obliczanie prognozy",
      "Growing rules": "Tworzenie reguł",
      Importing: "Importowanie",
      Indexing: "Indeksowanie",
      "Learning word alignment": "Uczenie dopasowań słów",
      Masking: "Anonimizacja",
      Matching: "Wyszukiwanie dopasowań",
      "Pairing phrases": "Dopasowywanie fraz",
      Reading: "Czytanie dokumentów",
      "Reading units": "Czytanie jednostek",
      Reviewing: "Weryfikacja",
      Undoing: "Cofanie",
    },
  },
});
