import type { Phrases } from "./phrasebook.ts";

/** The errors and notes on files that daily work meets. Any other stays in English. */
export const ERRORS: Phrases = {
  "no document could be read; {*a}": "nie udało się odczytać żadnego dokumentu; {*a}",
  "skipped: only {endings} files are read": "pominięto: odczytywane są tylko pliki {endings}",
  "skipped: {*a}": "pominięto: {*a}",
  "kept for review: {*a}": "do weryfikacji: {*a}",
  "{*a}; {*b}": "{*a}; {*b}",
  "no partner was found for it": "nie znaleziono pliku do pary",
  "the source is empty": "źródło jest puste",
  "the target is empty": "tłumaczenie jest puste",
  "the unit has no text in {language}": "jednostka nie ma tekstu w języku {language}",
  "the unit is marked as not to be translated": "jednostkę oznaczono jako niepodlegającą tłumaczeniu",
  "it holds no translation": "nie ma w nim żadnego tłumaczenia",
  "the file is empty": "plik jest pusty",
  "the file has no text that can be read": "w pliku nie ma tekstu, który da się odczytać",
  "the file has no text to translate": "w pliku nie ma tekstu do tłumaczenia",
  "the document has no text to translate": "w dokumencie nie ma tekstu do tłumaczenia",
  "the file is protected by a password; save a copy without one": "plik jest chroniony hasłem; zapisz kopię bez hasła",
  "the file is a ZIP archive, but holds no Word document": "plik jest archiwum ZIP, ale nie zawiera dokumentu Worda",
  "the file is damaged, or is not the ZIP archive that its name promises":
    "plik jest uszkodzony albo ma inny format, niż wskazuje nazwa",
  "this is a binary file, not text": "to plik binarny, a nie tekst",
  "this is not a Word document; save it again as .docx": "to nie jest dokument Worda; zapisz go ponownie jako .docx",
  "this is not a readable XLSX workbook; save it again as .xlsx":
    "nie można odczytać tego skoroszytu; zapisz go ponownie jako .xlsx",
  "the file is over the limit of {n} MB": "plik przekracza limit {n} MB",
  "the file is over the limit of {n} pages": "plik przekracza limit {n} stron",
  "the file is a scan": "plik jest skanem",
  "the page is a scan, and is left out": "strona jest skanem i została pominięta",
  "the sheet has no header that names a source and a target": "arkusz nie ma nagłówka ze źródłem i tłumaczeniem",
  "all {n} segments are finished, locked or not to be translated":
    "wszystkie segmenty ({n}) są ukończone, zablokowane albo nie podlegają tłumaczeniu",
  "nothing to list: the memory covers these documents, or no sentence fits the budget":
    "lista byłaby pusta: pamięć pokrywa te dokumenty albo żadne zdanie nie mieści się w budżecie",
  "nothing to import in {paths}: only {endings} are read": "nie ma czego importować: odczytywane są tylko {endings}",
  "a name to hide needs two letters or digits at least": "nazwa do ukrycia musi mieć co najmniej dwie litery lub cyfry",
  "an item needs a source; drop it instead": "pozycja musi mieć źródło; możesz ją odrzucić",
  "a split needs text on both of its sides": "po obu stronach podziału musi być tekst",
  "only segments of one paragraph can be joined": "łączyć można tylko segmenty jednego akapitu",
  "no rule can be learned: an example needs a fixed part, and a figure or name that both of its sides have":
    "nie da się utworzyć reguły: przykład musi mieć część stałą oraz liczbę lub nazwę obecną po obu stronach",
  "somebody else has changed this item": "ktoś inny zmienił tę pozycję",
  "somebody else has changed this translation": "ktoś inny zmienił to tłumaczenie",
  "the document has been deleted": "dokument został usunięty",
  "the list has been deleted": "lista została usunięta",
  "there is no such document": "nie ma takiego dokumentu",
  "there is no such list": "nie ma takiej listy",
  "there is no such job; the server may have been started again":
    "nie ma takiego zadania; serwer mógł zostać uruchomiony ponownie",
  "you have {n} unfinished jobs; wait for one, or cancel it":
    "niezakończone zadania: {n}; poczekaj na któreś albo je anuluj",
  "this token is not known here, or has been revoked": "ten token jest nieznany albo został unieważniony",
  "without the right to manage, you can undo only your own recent changes":
    "bez prawa zarządzania możesz cofać tylko własne ostatnie zmiany",
  "the memory is being indexed; try again soon": "trwa indeksowanie pamięci; spróbuj za chwilę",
  "the server's disk is full": "dysk serwera jest pełny",
  "the upload broke off or is not well formed; nothing of it was kept":
    "wysyłanie przerwano albo dane są uszkodzone; niczego nie zapisano",
  "line {#n}": "wiersz {#n}",
  "row {#n}": "wiersz {#n}",
  "page {#n}": "strona {#n}",
  "unit {#n}, line {#m}": "jednostka {#n}, wiersz {#m}",
  "entry {#n}, line {#m}": "hasło {#n}, wiersz {#m}",
  "{file}: {*a}": "{file}: {*a}",
};
