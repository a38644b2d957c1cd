import { compare, LEAST_COST_OF_A_STRANGER } from "../compare/compare.ts";
import { matchScore } from "../compare/match-score.ts";
import { keyOf, weightOf } from "../compare/weights.ts";
import { wordScore } from "../compare/word-score.ts";
import type { Analysis } from "../entities/analyzer.ts";
import { hashKey } from "../model/packed.ts";
import { plainWords } from "../model/words.ts";
import type { Keys } from "./shard.ts";
import type { Keyer } from "./unit-index.ts";

/** A score that the index can bound. */
export interface Measure extends Keyer {
  /** The score is at most 1 − `firmness` × (weighted edits between the keys) / (the greater weight). */
  readonly firmness: number;
  score(query: string, text: string): number;
}

export function equalKeys(words: readonly string[]): Keys {
  return { keys: Uint32Array.from(words, hashKey), weights: new Uint32Array(words.length).fill(1) };
}

export const wordsMeasure: Measure = {
  name: "words",
  stamp: "1",
  firmness: 1,
  keysOf: (text) => equalKeys(plainWords(text)),
  score: (query, text) => wordScore(plainWords(query), plainWords(text)),
};

export function linguisticMeasure(name: string, stamp: string, analyze: (text: string) => Analysis): Measure {
  return {
    name,
    stamp,
    firmness: LEAST_COST_OF_A_STRANGER,
    keysOf(text) {
      const { items } = analyze(text);
      return {
        keys: Uint32Array.from(items, (item) => hashKey(keyOf(item))),
        weights: Uint32Array.from(items, weightOf),
      };
    },
    score: (query, text) => matchScore(compare(analyze(query), analyze(text))),
  };
}
