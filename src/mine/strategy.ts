// What a strategy is, and the two baselines, `frequency` and `random`. coverage/ and qt/ hold the others.

import { seededRandom, shuffle } from "../util/random.ts";
import { MIN_WORDS } from "./collection/fingerprint.ts";
import type { MiningContext } from "./context.ts";
import { type Corpus, type SentenceSpan, wholeSentence } from "./indexing/corpus.ts";
import { IntBuffer } from "./structures/lists.ts";

export interface Limits {
  /** In words. */
  readonly budget: number;
  readonly units: number;
}

/** What need not be bought again: the sources of the memory's units, and of the glossary's accepted terms. */
export interface Known {
  readonly covered: readonly string[];
  readonly terms: readonly string[];
}

/** How unsure an engine is of some texts, where 1 is the average. Only the default strategy heeds it. */
export type Doubts = ReadonlyMap<string, number>;

/**
 * Picks spans, best first and within the limits; the filter must have an excerpt for each. Given a `part` of the
 * documents, it must pick as if it had never seen the others: the forecast tries the list on those.
 */
export type Selector = (limits: Limits, doubts?: Doubts, part?: MiningContext) => SentenceSpan[];

/** Does the work that depends neither on the limits nor on the part, and returns the selector. */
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
export const frequency: StrategyFactory =
  (whole) =>
  (limits, _, mining = whole) => {
    const { familiesOfSentence } = mining.corpus;
    const ranking = Int32Array.from({ length: familiesOfSentence.count }, (_, sentence) => sentence).sort(
      (a, b) => familiesOfSentence.lengthOf(b) - familiesOfSentence.lengthOf(a) || a - b,
    );
    return takeInOrder(mining, distinctSpans(mining.corpus, ranking), limits);
  };

/** Sentences drawn at random, each in proportion to the families that have it. */
export const random: StrategyFactory =
  (whole) =>
  (limits, _, mining = whole) => {
    const { familiesOfSentence } = mining.corpus;
    const population = new IntBuffer();
    for (let sentence = 0; sentence < familiesOfSentence.count; sentence++) {
      if (mining.corpus.sentences.lengthOf(sentence) < MIN_WORDS) continue;
      for (let times = familiesOfSentence.lengthOf(sentence); times > 0; times--) population.push(sentence);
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
