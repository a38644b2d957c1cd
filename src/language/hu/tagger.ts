// Gives each word the reading that scores best by its simplicity and its neighbours' classes. The weights were adjusted
// on the treebank's development and training files (bench/lemmas.ts).
import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken, Token, WordClass } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import { LONGEST_WORD, tagged, taggedNonWord } from "../morphology.ts";
import { fold, normalize } from "../words.ts";
import type { Analyser } from "./hunspell.ts";
import { type Reading, readingOf } from "./readings.ts";
import { fixedReadings } from "./words.ts";

const CLASS_WEIGHTS: Partial<Record<WordClass, number>> = {
  PRON: 1.5,
  ADP: 1.5,
  CCONJ: 1.5,
  ADV: 1,
  NUM: 0.7,
  VERB: 0.6,
  ADJ: 0.2,
  X: -2,
  INTJ: -1,
};
/** The second person, and possessors other than the third, hardly occur in formal writing. */
const RARE_ENDING = /_2$|POSS_SG_1|POSSESSEE|FAMILIAR|TEMP/;

/** The simplest reading is the likeliest. */
function ownWeight({ lemma, wordClass, derivations, inflections, isCompound }: Reading): number {
  // `képviselői` is far more often "its representatives" than an adjective.
  const mimicsPlural = lemma.endsWith("ői") || lemma.endsWith("ói");
  const rare =
    inflections.filter((ending) => RARE_ENDING.test(ending)).length + (mimicsPlural && inflections.length > 0 ? 1 : 0);
  return (
    (CLASS_WEIGHTS[wordClass] ?? 0) -
    0.7 * derivations.length -
    0.5 * inflections.length -
    1.5 * rare -
    (isCompound ? 2 : 0) -
    0.01 * lemma.length
  );
}

export interface Tagger {
  /** Every reading of a word, the likeliest first. */
  readings(word: string): readonly Reading[];
  /** The likeliest reading of each token of a sentence, where the dictionary has one. */
  choose(tokens: readonly Token[]): (Reading | undefined)[];
  tag(tokens: readonly Token[]): TaggedToken[];
  tagAlone(word: Token): TaggedToken;
}

export function createTagger(analyse: Analyser): Tagger {
  const allReadings = (word: string): Reading[] => {
    if (word.length > LONGEST_WORD) return [];
    const lower = fold(word);
    const all = analyse(normalize(word)).map((analysis) => readingOf(lower, analysis));
    return all.length > 1 ? all.sort((a, b) => ownWeight(b) - ownWeight(a)) : all;
  };
  const read = (word: string): readonly Reading[] => {
    const fixed = fixedReadings.get(fold(word));
    if (!fixed) return allReadings(word);
    const isSame = (one: Reading): boolean => one.lemma === fixed.lemma && one.wordClass === fixed.wordClass;
    const features = allReadings(word).find(isSame)?.features ?? [];
    const { lemma, wordClass } = fixed;
    return [{ lemma, wordClass, derivations: [], inflections: [], features, isCompound: false, isName: false }];
  };
  const readings = cachedByWord(read, 50_000);

  const choose = (tokens: readonly Token[], optionsOf = readings): (Reading | undefined)[] => {
    const options = tokens.map((token) => (token.kind === "word" ? optionsOf(token.text) : []));
    const firstWord = tokens.findIndex((token) => token.kind === "word");
    return options.map((own, index) => {
      if (own.length < 2) return own[0];
      const before = options[index - 1]?.[0]?.wordClass;
      const after = options[index + 1]?.[0]?.wordClass;
      const beforeNominal = after === "NOUN" || after === "ADJ" || after === "PROPN" || after === "NUM";
      const weights = own.map((reading) => {
        let sum = ownWeight(reading);
        if (reading.isName) sum += index > firstWord ? 1 : -1;
        if (reading.wordClass === "VERB" && before === "DET") sum -= 3;
        // A past participle is spelt as the past tense, and stands before its noun.
        if (reading.wordClass === "ADJ" && reading.inflections.length === 0) sum += beforeNominal ? 0.8 : -0.4;
        return sum;
      });
      return own[weights.indexOf(Math.max(...weights))];
    });
  };

  const tagBy = (tokens: readonly Token[], optionsOf: typeof read): TaggedToken[] =>
    choose(tokens, optionsOf).map((reading, index) => {
      const token = tokens[index]!;
      if (token.kind !== "word") return taggedNonWord(token);
      // An ending after a figure, as in `25-én`, is no word of its own.
      if (
        tokens[index - 1]?.text === "-" &&
        tokens[index - 2]?.kind === "number" &&
        tokens[index - 1]!.end === token.start
      ) {
        return tagged(token, fold(token.text), "PART");
      }
      if (reading) return tagged(token, reading.lemma, reading.wordClass);
      return tagged(token, fold(token.text), isCapitalised(token.text) ? "PROPN" : "NOUN");
    });

  return { readings, choose, tag: (tokens) => tagBy(tokens, readings), tagAlone: (word) => tagBy([word], read)[0]! };
}
