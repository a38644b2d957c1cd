import { Answers } from "./answers.ts";
import { anchorsOf, bandAround, grazes } from "./band.ts";
import type { Lexicon } from "./lexicon.ts";
import { bestPath } from "./trellis.ts";
import type { Passage } from "./vocabulary.ts";
import { type Both, StepWeights } from "./weights.ts";

/** Pieces that translate each other. One side is empty where the other document lacks them. */
export interface Pairing {
  readonly source: readonly Passage[];
  readonly target: readonly Passage[];
  readonly posterior: number;
  /** What the words and figures alone say of it, in log odds. */
  readonly clueOdds: number;
}

export interface PairModel {
  readonly lexicon: Lexicon;
  /** Target characters for one of the source. */
  readonly lengthRatio: number;
}

const MARGINS: readonly number[] = [4, 12, 36];

/** Aligns two documents in a band around their anchors, and in a wider one where the path touches its edge. */
export function pairUp(
  sides: Both<readonly Passage[]>,
  { lexicon, lengthRatio }: PairModel,
  margins = MARGINS,
): Pairing[] {
  const [source, target] = sides;
  const answers: Both<Answers> = [
    new Answers(source, target, lexicon[0], lexicon[1]),
    new Answers(target, source, lexicon[1], lexicon[0]),
  ];
  const anchors = anchorsOf(source, answers[0]);
  let pairings: Pairing[] = [];
  for (const margin of margins) {
    const band = bandAround(anchors, [source.length, target.length], margin);
    const weights = new StepWeights(sides, answers, lengthRatio, band);
    const beads = bestPath(band, weights);
    pairings = beads.map(({ row, column, shape, posterior }) => ({
      source: source.slice(row, row + shape[0]),
      target: target.slice(column, column + shape[1]),
      posterior,
      clueOdds: shape.includes(0) ? 0 : weights.clueOdds(row, column, shape),
    }));
    if (!beads.some(({ row, column }) => grazes(band, [row, column]))) break;
  }
  return pairings;
}
