import type { Corpus } from "./corpus/corpus.ts";
import { IntBuffer } from "./corpus/lists.ts";
import { seededRandom, shuffle } from "./random.ts";
import { type Piece, type StrategyFactory, takeInOrder, wholeSentence } from "./strategy.ts";

/** The sentences that most families have; among equals, the first in the documents. */
export const frequency: StrategyFactory = (ground) => (sample, limits) => {
  const { familiesOfSentence } = ground.corpus;
  const counts = new Int32Array(familiesOfSentence.count);
  const held = new IntBuffer();
  for (let sentence = 0; sentence < counts.length; sentence++) {
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      counts[sentence]! += sample.families[familiesOfSentence.values[at]!]!;
    }
    if (counts[sentence]! > 0) held.push(sentence);
  }
  const ranking = held.toArray().sort((a, b) => counts[b]! - counts[a]! || a - b);
  return takeInOrder(ground, distinctPieces(ground.corpus, ranking), limits);
};

/** Sentences drawn by lot, with one ticket for each family that has them. */
export const random: StrategyFactory = (ground) => (sample, limits) => {
  const { familiesOfSentence } = ground.corpus;
  const tickets = new IntBuffer();
  for (let sentence = 0; sentence < familiesOfSentence.count; sentence++) {
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      if (sample.families[familiesOfSentence.values[at]!]) tickets.push(sentence);
    }
  }
  return takeInOrder(
    ground,
    distinctPieces(ground.corpus, shuffle(tickets.toArray(), seededRandom(ground.seed))),
    limits,
  );
};

function* distinctPieces(corpus: Corpus, sentences: Int32Array): Generator<Piece> {
  const seen = new Uint8Array(corpus.sentences.count);
  for (const sentence of sentences) {
    if (!seen[sentence]) yield wholeSentence(corpus, sentence);
    seen[sentence] = 1;
  }
}
