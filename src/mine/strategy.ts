import type { Corpus } from "./corpus/corpus.ts";
import type { Sample } from "./corpus/sample.ts";
import type { Ground } from "./ground.ts";

/** Words `from` up to `to` of a distinct sentence: all of it, or whole clauses. */
export interface Piece {
  readonly sentence: number;
  readonly from: number;
  readonly to: number;
  /** The sentences that it stands for, where the strategy groups them itself; else those that match it. */
  readonly cluster?: readonly number[];
}

export interface Limits {
  /** In words. */
  readonly budget: number;
  readonly units: number;
}

/**
 * Picks pieces from a sample, best first and within the limits; the editor must have an excerpt for each. It is
 * called once for the worklist and again for each round of the forecast.
 */
export type Selector = (sample: Sample, limits: Limits) => Piece[];

/** Does the work that all samples share, and returns the selector. */
export type StrategyFactory = (ground: Ground) => Selector;

export function wholeSentence(corpus: Corpus, sentence: number): Piece {
  return { sentence, from: 0, to: corpus.sentences.lengthOf(sentence) };
}

export function wordsOf(corpus: Corpus, { sentence, from, to }: Piece): Int32Array {
  return corpus.sentences.at(sentence).subarray(from, to);
}

/** Goes down a ranking and takes each piece that is fit, not yet translated, and within what is left. */
export function takeInOrder(ground: Ground, ranking: Iterable<Piece>, { budget, units }: Limits): Piece[] {
  const taken: Piece[] = [];
  let left = budget;
  for (const piece of ranking) {
    if (taken.length === units || left === 0) break;
    if (piece.to - piece.from > left || ground.isCovered(piece) || !ground.editor.excerptOf(piece)) continue;
    taken.push(piece);
    left -= piece.to - piece.from;
  }
  return taken;
}
