import { anchorsOf, bandAround, grazes, type Point, widened } from "./band.ts";
import { Answers, StepWeights } from "./bead-weights.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Both, CluedSegment } from "./segments.ts";
import { bestPath } from "./viterbi.ts";

/** Pieces that translate each other. One side is empty where the other document lacks them. */
export interface Bead {
  readonly source: readonly CluedSegment[];
  readonly target: readonly CluedSegment[];
  readonly posterior: number;
  /** What the words and figures alone say of it, in log odds. */
  readonly clueOdds: number;
}

export interface PairModel {
  readonly lexicon: Lexicon;
  /** Target characters for one of the source. */
  readonly lengthRatio: number;
}

const MARGINS: readonly number[] = [4, 24, 72];

/** Aligns two documents in a band around their anchors, which is widened where the path touches its edge. */
export function pairUp(
  sides: Both<readonly CluedSegment[]>,
  { lexicon, lengthRatio }: PairModel,
  margins = MARGINS,
): Bead[] {
  const [source, target] = sides;
  const answers: Both<Answers> = [
    new Answers(source, target, lexicon[0], lexicon[1]),
    new Answers(target, source, lexicon[1], lexicon[0]),
  ];
  const anchors = anchorsOf(source, answers[0]);
  let band = bandAround(anchors, [source.length, target.length], margins[0]!);
  let atEdge: Point[] = [];
  let pairings: Bead[] = [];
  for (const margin of margins) {
    band = widened(band, atEdge, margin);
    const weights = new StepWeights(sides, answers, lengthRatio, band);
    const beads = bestPath(band, weights);
    pairings = beads.map(({ row, column, shape, posterior }) => ({
      source: source.slice(row, row + shape[0]),
      target: target.slice(column, column + shape[1]),
      posterior,
      clueOdds: shape.includes(0) ? 0 : weights.clueOdds(row, column, shape),
    }));
    atEdge = beads.map(({ row, column }): Point => [row, column]).filter((point) => grazes(band, point));
    if (atEdge.length === 0) break;
  }
  return pairings;
}
