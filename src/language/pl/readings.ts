import { capitalised, isCapitalised } from "../../model/letter-case.ts";
import type { WordClass } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { Morfologik } from "./morfologik.ts";
import { determiners, pronouns } from "./words.ts";

/** One way to read a form. A feature lists every value that the reading allows, and is empty if it has none. */
export interface Reading {
  /** In lower case. A negated form keeps its `nie`, which the dictionary drops. */
  readonly lemma: string;
  readonly wordClass: WordClass;
  /** Morfologik's whole tag, such as `subst:sg:gen:f`. */
  readonly tag: string;
  /** The first field of the tag; `verb` gives way to the second, such as `fin` or `praet`. */
  readonly category: string;
  readonly numbers: readonly string[];
  readonly cases: readonly string[];
  readonly genders: readonly string[];
  /** The dictionary has it only with a capital. */
  readonly isName: boolean;
}

const CLASSES: Readonly<Record<string, WordClass>> = {
  subst: "NOUN",
  depr: "NOUN",
  ger: "NOUN",
  brev: "NOUN",
  adj: "ADJ",
  adja: "ADJ",
  adjc: "ADJ",
  adjp: "ADJ",
  ppas: "ADJ",
  pact: "ADJ",
  adv: "ADV",
  num: "NUM",
  prep: "ADP",
  conj: "CCONJ",
  comp: "SCONJ",
  qub: "PART",
  interj: "INTJ",
  ppron12: "PRON",
  ppron3: "PRON",
  siebie: "PRON",
  verb: "VERB",
  pred: "VERB",
  pcon: "VERB",
  pant: "VERB",
  winien: "VERB",
};

function wordClassOf(lemma: string, kind: string, isName: boolean): WordClass {
  const wordClass = CLASSES[kind] ?? "X";
  if (wordClass === "NOUN") return isName ? "PROPN" : pronouns.has(lemma) ? "PRON" : wordClass;
  if (wordClass === "VERB") return lemma === "być" || lemma === "zostać" ? "AUX" : wordClass;
  return (wordClass === "ADJ" || wordClass === "NUM") && determiners.has(lemma) ? "DET" : wordClass;
}

const VERBAL_NOUN_ENDING = /(?<=[nc])(?:ie|ia|iu|iem|iom|iach|iami)$/;

function lemmaOf(form: string, listed: string, fields: readonly string[]): string {
  if (fields[0] === "ger") return form.replace(VERBAL_NOUN_ENDING, "ie").replace(/ń$/, "nie").replace(/ć$/, "cie");
  const lostNegation =
    form.startsWith("nie") && (fields.includes("neg") || (listed !== "on" && !listed.startsWith("ni")));
  return lostNegation ? `nie${listed}` : listed;
}

const parsedTag = cachedByWord((tag) => {
  const fields = tag.split(":");
  const feature = (pattern: RegExp): string[] => fields.find((field) => pattern.test(field))?.split(".") ?? [];
  return {
    fields,
    numbers: feature(/^(?:sg|pl)\b/),
    cases: feature(/^(?:nom|gen|dat|acc|inst|loc|voc)\b/),
    genders: feature(/^(?:[mnp]\d|f)\b/),
  };
});

/** Every reading of a word, in whatever letter case it is written. */
export function readingsOf(word: string, dictionary: Morfologik): Reading[] {
  const lower = word.toLowerCase();
  const spellings = new Set(isCapitalised(word) ? [lower, capitalised(lower), word] : [lower, word]);
  const readings: Reading[] = [];
  for (const spelling of spellings) {
    const isName = spelling !== lower;
    for (const entry of dictionary.lookUp(spelling)) {
      const listed = entry.lemma.toLowerCase();
      for (const tag of entry.tags) {
        const { fields, numbers, cases, genders } = parsedTag(tag);
        const lemma = lemmaOf(lower, listed, fields);
        const [wordClass, category] = [wordClassOf(lemma, fields[0]!, isName), fields[fields[0] === "verb" ? 1 : 0]!];
        readings.push({ lemma, wordClass, tag, category, numbers, cases, genders, isName });
      }
    }
  }
  return readings;
}
