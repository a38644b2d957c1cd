import { capitalised, isCapitalised } from "../../model/letter-case.ts";
import type { WordClass } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { Morfologik } from "./morfologik.ts";
import { determiners, pronouns, usualLemmas } from "./words.ts";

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
  /** A bit for each of its numbers, cases and genders. */
  readonly featureBits: number;
  /** How likely it is, whatever the words around. */
  readonly weight: number;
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

// The weights were adjusted with those of tagger.ts.

/** How likely a category is, other things being equal. The unlisted ones count 0. */
const CATEGORY_WEIGHTS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    prep: 3,
    comp: 3,
    conj: 2.5,
    qub: 2.5,
    ppron12: 3,
    ppron3: 3,
    siebie: 3,
    pred: 2,
    num: 2,
    adv: 1.5,
    fin: 1,
    praet: 1,
    inf: 1,
    ppas: 0.3,
    pact: 0.3,
    ger: -0.5,
    impt: -2,
    adjp: -1,
    adja: -2,
    adjc: -1,
    interj: -2,
    depr: -4,
    burk: -2,
    brev: -3,
  }),
);

const CASE_WEIGHTS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    nom: 0.4,
    gen: 0.3,
    acc: 0.2,
    inst: 0,
    dat: -0.6,
    loc: -1,
    voc: -3,
  }),
);

const FEATURES = "nom gen dat acc inst loc voc sg pl m1 m2 m3 f n1 n2 p1 p2 p3".split(" ");
export const CASE_BITS = 0x7f;
export const NUMBER_BITS = 0x180;
export const GENDER_BITS = 0x3fe00;

const parsedTag = cachedByWord((tag) => {
  const fields = tag.split(":");
  const feature = (pattern: RegExp): string[] => fields.find((field) => pattern.test(field))?.split(".") ?? [];
  const numbers = feature(/^(?:sg|pl)\b/);
  const cases = feature(/^(?:nom|gen|dat|acc|inst|loc|voc)\b/);
  const genders = feature(/^(?:[mnp]\d|f)\b/);
  const featureBits = [...numbers, ...cases, ...genders].reduce((bits, one) => bits | (1 << FEATURES.indexOf(one)), 0);
  const caseWeight = cases.length > 0 ? Math.max(...cases.map(weightOfCase)) : 0;
  return { fields, category: fields[fields[0] === "verb" ? 1 : 0]!, numbers, cases, genders, featureBits, caseWeight };
});

const weightOfCase = (name: string): number => CASE_WEIGHTS.get(name) ?? 0;

function ownWeight(
  { category, numbers, genders }: Pick<Reading, "category" | "numbers" | "genders">,
  lemma: string,
  wordClass: WordClass,
  caseWeight: number,
): number {
  const isClosed = wordClass === "DET" || wordClass === "PRON";
  const isPlural = (wordClass === "NOUN" || wordClass === "PROPN") && numbers[0] === "pl";
  // The dictionary lists many an ordinary plural a second time, as a noun with no singular.
  const pluralWeight = isPlural ? (genders[0]?.startsWith("p") ? -0.9 : -0.3) : 0;
  const usualWeight = usualLemmas.has(lemma) ? 0.8 : 0;
  return (CATEGORY_WEIGHTS.get(category) ?? 0) + caseWeight + (isClosed ? 2 : 0) + pluralWeight + usualWeight;
}

/** A reading's weight if it had only this case. */
export const weightInCase = (reading: Reading, name: string): number =>
  ownWeight(reading, reading.lemma, reading.wordClass, weightOfCase(name));

export function readingOf(lemma: string, wordClass: WordClass, tag: string, isName: boolean): Reading {
  const parsed = parsedTag(tag);
  const { category, numbers, cases, genders, featureBits } = parsed;
  const weight = ownWeight(parsed, lemma, wordClass, parsed.caseWeight);
  return { lemma, wordClass, tag, category, numbers, cases, genders, isName, featureBits, weight };
}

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
        const { fields } = parsedTag(tag);
        const lemma = lemmaOf(lower, listed, fields);
        readings.push(readingOf(lemma, wordClassOf(lemma, fields[0]!, isName), tag, isName));
      }
    }
  }
  return readings;
}
