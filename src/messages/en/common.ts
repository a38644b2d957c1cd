// Code prefixes: place, problem, text.
// The `place` codes here are the general ones; those of one format are in formats.ts.
export const common = {
  "text.as-given": "{text}",
  "problem.in-file": "{file}: {problem}",
  "problem.at-place": "{file}, {place}: {problem}",
  "problem.untranslated": "not translated yet: {reason}",
  "problem.skipped": "skipped: {reason}",
  "place.sentence": "sentence {number}",
  "place.line": "line {number}",
  "place.row": "row {number}",
  "place.unit": "unit {number}",
  "place.page-number": "page {number}",
} as const;
