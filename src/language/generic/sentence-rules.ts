import type { SentenceRules } from "../sentences/rules.ts";
import { wordSet } from "../words.ts";

/** Abbreviations that the legal writing of many languages shares. */
export const sentenceRules: SentenceRules = {
  abbreviations: wordSet(
    `art arts abs al bzw cf dr lit mr mrs ms no nr núm odst pag para pkt poz prof sec sr sra ul ust vgl vs ziff`,
  ),
  ambiguousAbbreviations: wordSet("co corp inc ltd"),
  closingAbbreviations: wordSet("etc"),
  openers: new Set(),
  connectives: new Set(),
  conjunctions: new Set(),
  divisions: new Set(),
  // With no openers to go by, no sentence could end with a figure.
  ordinalStops: false,
  provisionLabel: /Art\.\s?\d{1,4}[a-z]?\.(?=\s|$)/y,
};
