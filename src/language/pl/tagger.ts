// A greedy tagger, from left to right: each word gets the reading that scores best by its own likelihood, agreement and
// government. The weights were adjusted on the treebanks' development and training files (bench/lemmas.ts).
import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken, Token } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import { LONGEST_WORD, tagged, taggedNonWord } from "../morphology.ts";
import { fold, normalize } from "../words.ts";
import type { Morfologik } from "./morfologik.ts";
import { CASE_BITS, GENDER_BITS, NUMBER_BITS, type Reading, readingOf, readingsOf } from "./readings.ts";
import { fixedReadings, government } from "./words.ts";

const overlap = (a: readonly string[], b: readonly string[]): boolean => a.some((value) => b.includes(value));
export const isNoun = ({ wordClass }: Reading): boolean => wordClass === "NOUN" || wordClass === "PROPN";
export const isModifier = ({ wordClass }: Reading): boolean => wordClass === "ADJ" || wordClass === "DET";

export function agree(a: Reading, b: Reading): boolean {
  const shared = a.featureBits & b.featureBits;
  return (shared & CASE_BITS) !== 0 && (shared & NUMBER_BITS) !== 0 && (shared & GENDER_BITS) !== 0;
}

function agreesWithOne(reading: Reading, others: readonly Reading[], isFit: (other: Reading) => boolean): boolean {
  for (const other of others) if (agree(reading, other) && isFit(other)) return true;
  return false;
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
  let sum = reading.weight;
  if (reading.isName) sum += around.nameWeight;
  if (reading.category === "brev" && (around.beforeStop || reading.tag.endsWith("npun"))) sum += 4;
  if (reading.category === "adja" && around.beforeHyphen) sum += 5;
  if (governed && overlap(reading.cases, governed)) sum += 3;
  if (isNoun(reading)) {
    if (before && isModifier(before) && agree(before, reading)) sum += 1.5;
    else if (before && isNoun(before) && reading.cases.includes("gen")) sum += 0.8;
    if (agreesWithOne(reading, after, isModifier)) sum += 0.7;
  } else if (isModifier(reading)) {
    if (agreesWithOne(reading, after, isNoun)) sum += 2;
    else if (before && isNoun(before) && agree(before, reading)) sum += 1.5;
    else if (reading.lemma === "ten") sum -= 1;
  }
  return sum;
}

/** The first of those that weigh most. */
function heaviest(readings: readonly Reading[], around: TaggingContext): Reading | undefined {
  let best: Reading | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const reading of readings) {
    const sum = weight(reading, around);
    if (sum <= most) continue;
    best = reading;
    most = sum;
  }
  return best;
}

export interface Tagger {
  /** Every reading of a word. */
  readings(word: string): readonly Reading[];
  /** The likeliest reading of each token of a sentence, where the dictionary has one. */
  choose(tokens: readonly Token[]): (Reading | undefined)[];
  tag(tokens: readonly Token[]): TaggedToken[];
  tagAlone(word: Token): TaggedToken;
}

export function createTagger(dictionary: Morfologik): Tagger {
  const read = (word: string): readonly Reading[] => {
    if (word.length > LONGEST_WORD) return [];
    // A capital on its own is an initial or a label, whatever it might abbreviate.
    const isLetter = word.length <= 2 && /^\p{Lu}$/u.test(word);
    const listed = readingsOf(normalize(word), dictionary);
    const all = isLetter ? listed.filter(({ category }) => category !== "brev") : listed;
    const fixed = fixedReadings.get(fold(word));
    if (!fixed) return all;
    const fitting = all.filter(({ lemma }) => lemma === fixed.lemma);
    const isExact = (reading: Reading): boolean => reading.wordClass === fixed.wordClass;
    if (fitting.some(isExact)) return fitting.filter(isExact);
    return [readingOf(fixed.lemma, fixed.wordClass, fitting[0]?.tag ?? "", fitting[0]?.isName ?? false)];
  };
  const readings = cachedByWord(read, 40_000);

  const choose = (tokens: readonly Token[], optionsOf = readings): (Reading | undefined)[] => {
    const options = tokens.map((token) => (token.kind === "word" ? optionsOf(token.text) : []));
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
        const isMarked =
          index > firstWord && own.some(({ isName }) => isName) && token.text !== token.text.toUpperCase();
        const around: TaggingContext = {
          before,
          after: options[index + 1] ?? [],
          governed,
          nameWeight: isMarked ? 0.6 : -2,
          beforeStop: next === "." && (index + 2 < tokens.length || token.text.length < 3),
          beforeHyphen: next === "-",
        };
        best = heaviest(own, around);
      }
      if (best?.wordClass === "ADP") governed = government.get(best.lemma) ?? best.cases;
      else if (!best || !isModifier(best)) governed = undefined;
      before = best;
      return best;
    });
  };

  const tagBy = (tokens: readonly Token[], optionsOf: typeof read): TaggedToken[] =>
    choose(tokens, optionsOf).map((reading, index) => {
      const token = tokens[index]!;
      if (token.kind !== "word") return taggedNonWord(token);
      if (reading) return tagged(token, reading.lemma, reading.wordClass);
      return tagged(token, fold(token.text), isCapitalised(token.text) ? "PROPN" : "X");
    });

  return { readings, choose, tag: (tokens) => tagBy(tokens, readings), tagAlone: (word) => tagBy([word], read)[0]! };
}
