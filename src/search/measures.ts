import { SAME_CLASS_COST, WORD_WEIGHT } from "../compare/compare.ts";
import { wordScore } from "../compare/edit-distance.ts";
import { ALMOST_IDENTICAL, matchScoreOf } from "../compare/match-score.ts";
import type { Analysis } from "../entities/analyzer.ts";
import { plainWords } from "../model/words.ts";
import type { Encoder } from "./encoding.ts";
import { encodeWords, itemEncoder } from "./encoding.ts";

/** A score that the index can bound: 1 − the cost of the differences / the greater weight. */
export interface Measure extends Encoder {
  readonly wordWeight: number;
  /** The minimum cost of replacing one word with another. */
  readonly substitutionCost: number;
  /** The best score of two texts whose encodings differ. */
  readonly bestUnequal: number;
  score(query: string, text: string): number;
}

export const wordsMeasure: Measure = {
  name: "words",
  stamp: "2",
  wordWeight: 1,
  substitutionCost: 1,
  bestUnequal: 1,
  encode: encodeWords,
  score: (query, text) => wordScore(plainWords(query), plainWords(text)),
};

export function linguisticMeasure(name: string, stamp: string, analyze: (text: string) => Analysis): Measure {
  const encodeItems = itemEncoder();
  return {
    name,
    stamp,
    wordWeight: WORD_WEIGHT,
    substitutionCost: SAME_CLASS_COST,
    bestUnequal: ALMOST_IDENTICAL,
    encode: (text) => encodeItems(analyze(text)),
    score: (query, text) => matchScoreOf(analyze(query), analyze(text)),
  };
}
