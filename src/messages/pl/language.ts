// Code prefixes: dictionary, rule, rule-file, style.
import type { language as english } from "../en/language.ts";
import type { Translated } from "../template.ts";

export const language: Translated<typeof english> = {
  "rule-file.unknown-line": "wiersz powinien zaczynać się od jednego ze słów: {keywords}",
  "rule-file.bad-table": "tabelę zacznij od „Table: nazwa in Polish”, z nazwą od małej litery",
  "rule-file.empty-table": "pod tym Table nie ma wierszy z wcięciem",
  "rule-file.bad-row": "wiersz „{row}” zapisz jako „wartość = forma | forma”",
  "rule-file.bad-status": "Status ma jedną z wartości: {statuses}",
  "rule-file.bad-style": "napisz „Style: klucz = wartość, klucz = wartość”",
  "rule-file.no-match": "nad tym {keyword} nie ma wiersza Match",
  "rule-file.bad-action": "Action to replace(tekst), entity(typ) albo write(szablon)",
  "rule-file.bad-direction": "podaj kierunek, na przykład „Polish to English”",
  "rule-file.bad-definition": "definicję zapisz jako „Define: nazwa = wzorzec”",
  "rule-file.bad-choice": "wybór zapisz jako „Choice: klucz = wartość | wartość”",
  "rule-file.empty-match": "ten Match jest pusty",
  "rule-file.no-direction": "nad tą regułą nie ma wiersza Direction",
  "rule-file.no-action": "pod tym Match nie ma wiersza Action",
  "rule-file.other-languages": "żadna reguła w nim nie ma wiersza Direction dla pary {from:language} – {to:language}",
  "rule-file.only-proposed":
    "jego reguły są tylko propozycjami; pod każdą potrzebną zmień „Status: proposed” na „Status: accepted”",
  "rule-file.all-rejected": "wszystkie jego reguły są odrzucone",
  "rule.undefined-name": "nic nie zdefiniowano jako {name}",
  "rule.stray-bracket": "znak > nie zamyka żadnej <grupy>; sam znak zapisz jako \\>",
  "rule.too-deep": "definicje są zagnieżdżone głębiej niż na {depth} poziomów albo tworzą pętlę",
  "rule.too-long": "po rozwinięciu definicji wzorzec jest za długi",
  "rule.open-group": "<grupa> nie jest zamknięta; sam znak zapisz jako \\<",
  "rule.unknown-group": "Action używa {reference}, ale Match nie ma takiej <grupy>",
  "rule.inner-group": "Action używa {reference}, ale wypisać można tylko najbardziej zewnętrzne grupy w obrębie encji",
  "rule.look-around":
    "wzorzec nie może patrzeć w przód ani wstecz; dopasuj także kontekst, a resztę oznacz jako <entity: …>",
  "rule.unknown-column": "tabela „{table}” nie ma kolumny „{column}”",
  "rule.unknown-type": "żadna wbudowana reguła nie dotyczy typu „{type}”; dostępne typy to {types}",
  "style.bad-value": "„{key}” nie może mieć wartości „{value}”; do wyboru są: {choices}",
  "style.both-languages": "{first} i {second}",
  "style.unknown-key": "nie ma ustawienia „{key}” (język: {languages}); dostępne ustawienia to {keys}",
  "style.bad-heading": "„{heading}” nie jest nazwą języka; napisz nagłówek taki jak [English]",
  "style.bad-setting": "ustawienie zapisz jako „klucz = wartość”",
  "style.empty": "nie ustawia niczego dla języka {first} ani {second}",
  "dictionary.unreadable-polish": "nie zawiera czytelnego słownika języka polskiego; zainstaluj go ponownie",
  "dictionary.unreadable-hungarian": "nie zawiera czytelnego słownika języka węgierskiego; zainstaluj go ponownie",
};
