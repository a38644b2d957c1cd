import type { formats as english } from "../en/formats.ts";
import type { Translated } from "../template.ts";

export const formats: Translated<typeof english> = {
  "place.line-byte": "linia {line}, bajt {byte}",
  "file.empty": "plik jest pusty",
  "file.binary": "to plik binarny, a nie tekst",
  "encoding.damaged": "tekstu nie da się odczytać jako {encoding}; sprawdź go w edytorze i zapisz jako UTF-8",
  "encoding.unclear":
    "tekst nie jest w UTF-8, a jego litery nie wskazują kodowania; podaj je opcją --encoding, na przykład --encoding windows-1250, albo zapisz plik jako UTF-8",
  "encoding.unclear.page": "tekst nie jest w UTF-8, a jego litery nie wskazują kodowania; zapisz plik jako UTF-8",
  "encoding.unknown": "„{name}” nie jest znanym kodowaniem; typowe to windows-1250, iso-8859-2, windows-1252 i utf-8",
  "doubt.marked": "w pliku ma oznaczenie „{mark}”",
  "doubt.machine-output": "w pliku jest oznaczona jako tłumaczenie maszynowe ({mark}), którego nikt nie zatwierdził",
  "doubt.unreviewed-alignment":
    "w pliku jest oznaczona jako wynik automatycznego dopasowania ({mark}), którego nikt nie sprawdził",
};
