// Code prefixes: place, problem, text.
// The `place` codes here are the general ones; those of one format are in formats.ts.
import type { common as english } from "../en/common.ts";
import type { Translated } from "../template.ts";

export const common: Translated<typeof english> = {
  "text.as-given": "{text}",
  "problem.in-file": "{file}: {problem}",
  "problem.at-place": "{file}, {place}: {problem}",
  "problem.untranslated": "jeszcze nie przetłumaczono: {reason}",
  "problem.skipped": "pominięto: {reason}",
  "place.sentence": "zdanie {number}",
  "place.line": "wiersz {number}",
  "place.row": "wiersz {number}",
  "place.unit": "jednostka {number}",
  "place.page-number": "strona {number}",
};
