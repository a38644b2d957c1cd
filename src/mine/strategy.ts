// What a strategy is, and the two baselines, `frequency` and `random`. coverage/ and qt/ hold the others.

import { seededRandom, shuffle } from "../util/random.ts";
import type { MiningContext } from "./context.ts";
import { type Corpus, type Sample, type SentenceSpan, wholeSentence } from "./indexing/corpus.ts";
import { IntBuffer } from "./structures/lists.ts";

export interface Limits {
  /** In words. */
  readonly budget: number;
  readonly units: number;
}

/**
 * Picks spans from a sample, best first and within the limits; the filter must have an excerpt for each. It is
 * called once for the worklist and again for each round of the forecast.
 */
export type Selector = (sample: Sample, limits: Limits) => SentenceSpan[];

/** Does the work that all samples share, and returns the selector. */
export type StrategyFactory = (mining: MiningContext) => Selector;

/** Goes down a ranking and takes each span that is fit, not yet translated, and within what is left. */
export function takeInOrder(
  mining: MiningContext,
  ranking: Iterable<SentenceSpan>,
  { budget, units }: Limits,
): SentenceSpan[] {
  const taken: SentenceSpan[] = [];
  let left = budget;
  for (const span of ranking) {
    if (taken.length === units || left === 0) break;
    if (span.to - span.from > left || mining.isCovered(span) || !mining.filter.bestExcerpt(span)) continue;
    taken.push(span);
    left -= span.to - span.from;
  }
  return taken;
}

/** The sentences that most families have; among equals, the first in the documents. */
export const frequency: StrategyFactory = (mining) => (sample, limits) => {
  const { familiesOfSentence } = mining.corpus;
  const counts = new Int32Array(familiesOfSentence.count);
  const held = new IntBuffer();
  for (let sentence = 0; sentence < counts.length; sentence++) {
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      counts[sentence]! += sample.families[familiesOfSentence.values[at]!]!;
    }
    if (counts[sentence]! > 0) held.push(sentence);
  }
  const ranking = held.toArray().sort((a, b) => counts[b]! - counts[a]! || a - b);
  return takeInOrder(mining, distinctSpans(mining.corpus, ranking), limits);
};

/** Sentences drawn at random, each in proportion to the families that have it. */
export const random: StrategyFactory = (mining) => (sample, limits) => {
  const { familiesOfSentence } = mining.corpus;
  const population = new IntBuffer();
  for (let sentence = 0; sentence < familiesOfSentence.count; sentence++) {
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      if (sample.families[familiesOfSentence.values[at]!]) population.push(sentence);
    }
  }
  const ranking = shuffle(population.toArray(), seededRandom(mining.seed));
  return takeInOrder(mining, distinctSpans(mining.corpus, ranking), limits);
};

function* distinctSpans(corpus: Corpus, sentences: Int32Array): Generator<SentenceSpan> {
  const seen = new Uint8Array(corpus.sentences.count);
  for (const sentence of sentences) {
    if (!seen[sentence]) yield wholeSentence(corpus, sentence);
    seen[sentence] = 1;
  }
}
