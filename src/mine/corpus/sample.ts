import type { Corpus } from "./corpus.ts";

/** The documents that a strategy may learn from: all of them, or those that a forecast has not held out. */
export interface Sample {
  /** 1 for each family in the sample. */
  readonly families: Uint8Array;
  /** For each sentence, how many of those families have it; one counts in part if only some of its versions do. */
  readonly weights: Float32Array;
}

export function sampleOf(corpus: Corpus, includes: (family: number) => boolean = () => true): Sample {
  const families = Uint8Array.from({ length: corpus.documentsOfFamily.count }, (_, family) => Number(includes(family)));
  const { starts, values } = corpus.familiesOfSentence;
  const weights = new Float32Array(corpus.sentences.count);
  for (let sentence = 0; sentence < weights.length; sentence++) {
    for (let at = starts[sentence]!; at < starts[sentence + 1]!; at++) {
      if (families[values[at]!]) weights[sentence]! += corpus.familyShares[at]!;
    }
  }
  return { families, weights };
}
