// A greedy tagger, from left to right: each word gets the reading that scores best by its own likelihood, agreement and
// government. The weights were adjusted on the treebanks' development and training files (bench/lemmas.ts).
import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken, Token } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import { LONGEST_WORD, tagged, taggedNonWord } from "../morphology.ts";
import { fold, normalize } from "../words.ts";
import type { Morfologik } from "./morfologik.ts";
import { type Reading, readingsOf } from "./readings.ts";
import { fixedReadings, government, usualLemmas } from "./words.ts";

/** How likely a category is, other things being equal. The unlisted ones count 0. */
const CATEGORY_WEIGHTS: Readonly<Record<string, number>> = {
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
};

const CASE_WEIGHTS: Readonly<Record<string, number>> = {
  nom: 0.4,
  gen: 0.3,
  acc: 0.2,
  inst: 0,
  dat: -0.6,
  loc: -1,
  voc: -3,
};

const UNINFLECTED = { tag: "", category: "", numbers: [], cases: [], genders: [], isName: false } as const;

const overlap = (a: readonly string[], b: readonly string[]): boolean => a.some((value) => b.includes(value));
export const isNoun = ({ wordClass }: Reading): boolean => wordClass === "NOUN" || wordClass === "PROPN";
export const isModifier = ({ wordClass }: Reading): boolean => wordClass === "ADJ" || wordClass === "DET";

export function agree(a: Reading, b: Reading): boolean {
  return overlap(a.cases, b.cases) && overlap(a.numbers, b.numbers) && overlap(a.genders, b.genders);
}

export function ownWeight(reading: Reading): number {
  const { category, cases, numbers, genders, wordClass } = reading;
  let caseWeight = cases.length > 0 ? Number.NEGATIVE_INFINITY : 0;
  for (const one of cases) caseWeight = Math.max(caseWeight, CASE_WEIGHTS[one] ?? 0);
  const isClosed = wordClass === "DET" || wordClass === "PRON";
  const isPlural = isNoun(reading) && numbers[0] === "pl";
  // The dictionary lists many an ordinary plural a second time, as a noun with no singular.
  const pluralWeight = isPlural ? (genders[0]?.startsWith("p") ? -0.9 : -0.3) : 0;
  return (
    (CATEGORY_WEIGHTS[category] ?? 0) +
    caseWeight +
    (isClosed ? 2 : 0) +
    pluralWeight +
    (usualLemmas.has(reading.lemma) ? 0.8 : 0)
  );
}

interface TaggingContext {
  /** The reading chosen for the word before. */
  readonly before: Reading | undefined;
  readonly after: readonly Reading[];
  /** The cases that a preposition still asks for. */
  readonly governed: readonly string[] | undefined;
  readonly nameWeight: number;
  readonly beforeStop: boolean;
  readonly beforeHyphen: boolean;
}

function weight(reading: Reading, around: TaggingContext): number {
  const { before, after, governed } = around;
  let sum = ownWeight(reading);
  if (reading.isName) sum += around.nameWeight;
  if (reading.category === "brev" && (around.beforeStop || reading.tag.endsWith("npun"))) sum += 4;
  if (reading.category === "adja" && around.beforeHyphen) sum += 5;
  if (governed && overlap(reading.cases, governed)) sum += 3;
  if (isNoun(reading)) {
    if (before && isModifier(before) && agree(before, reading)) sum += 1.5;
    else if (before && isNoun(before) && reading.cases.includes("gen")) sum += 0.8;
    if (after.some((next) => isModifier(next) && agree(reading, next))) sum += 0.7;
  } else if (isModifier(reading)) {
    if (after.some((next) => isNoun(next) && agree(reading, next))) sum += 2;
    else if (before && isNoun(before) && agree(before, reading)) sum += 1.5;
    else if (reading.lemma === "ten") sum -= 1;
  }
  return sum;
}

export interface Tagger {
  /** Every reading of a word. */
  readings(word: string): readonly Reading[];
  /** The likeliest reading of each token of a sentence, where the dictionary has one. */
  choose(tokens: readonly Token[]): (Reading | undefined)[];
  tag(tokens: readonly Token[]): TaggedToken[];
}

export function createTagger(dictionary: Morfologik): Tagger {
  const readings = cachedByWord((word): readonly Reading[] => {
    if (word.length > LONGEST_WORD) return [];
    // A capital on its own is an initial or a label, whatever it might abbreviate.
    const isLetter = /^\p{Lu}$/u.test(word);
    const all = readingsOf(normalize(word), dictionary).filter(({ category }) => !isLetter || category !== "brev");
    const fixed = fixedReadings.get(fold(word));
    if (!fixed) return all;
    const fitting = all.filter(({ lemma }) => lemma === fixed.lemma);
    const isExact = (reading: Reading): boolean => reading.wordClass === fixed.wordClass;
    return fitting.some(isExact) ? fitting.filter(isExact) : [{ ...(fitting[0] ?? UNINFLECTED), ...fixed }];
  }, 40_000);

  const choose = (tokens: readonly Token[]): (Reading | undefined)[] => {
    const options = tokens.map((token) => (token.kind === "word" ? readings(token.text) : []));
    const firstWord = tokens.findIndex((token) => token.kind === "word");
    let before: Reading | undefined;
    let governed: readonly string[] | undefined;
    return tokens.map((token, index) => {
      const own = options[index]!;
      // A letter, or a piece of an address, is an abbreviation only with its stop.
      const lacksStop = own.length === 1 && own[0]!.tag === "brev:pun" && tokens[index + 1]?.text !== ".";
      let best = lacksStop ? undefined : own[0];
      if (own.length > 1) {
        const next = tokens[index + 1]?.text;
        const isMarked = index > firstWord && token.text !== token.text.toUpperCase();
        const around: TaggingContext = {
          before,
          after: options[index + 1] ?? [],
          governed,
          nameWeight: isMarked ? 0.6 : -2,
          beforeStop: next === "." && (index + 2 < tokens.length || token.text.length < 3),
          beforeHyphen: next === "-",
        };
        const weights = own.map((reading) => weight(reading, around));
        best = own[weights.indexOf(Math.max(...weights))];
      }
      if (best?.wordClass === "ADP") governed = government.get(best.lemma) ?? best.cases;
      else if (!best || !isModifier(best)) governed = undefined;
      before = best;
      return best;
    });
  };

  const tag = (tokens: readonly Token[]): TaggedToken[] =>
    choose(tokens).map((reading, index) => {
      const token = tokens[index]!;
      if (token.kind !== "word") return taggedNonWord(token);
      if (reading) return tagged(token, reading.lemma, reading.wordClass);
      return tagged(token, fold(token.text), isCapitalised(token.text) ? "PROPN" : "X");
    });

  return { readings, choose, tag };
}
