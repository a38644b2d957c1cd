import { bandAround, findAnchors, isNearEdge, type Point, widened } from "./band.ts";
import { ClueMatches, StepWeights } from "./bead-weights.ts";
import type { ClueLexicon } from "./lexicon.ts";
import type { Both, CluedSegment } from "./segments.ts";
import { bestPath } from "./viterbi.ts";

/** Segments that translate each other. One side is empty where the other document lacks them. */
export interface Bead {
  readonly source: readonly CluedSegment[];
  readonly target: readonly CluedSegment[];
  readonly posterior: number;
  /** What the words and figures alone say of it, in log odds. */
  readonly clueOdds: number;
}

export interface PairModel {
  readonly lexicon: ClueLexicon;
  /** Target characters for one of the source. */
  readonly lengthRatio: number;
}

/** How far the band reaches beyond the anchors, in segments, at each attempt. */
const MARGINS: readonly number[] = [4, 24, 72];

/** Aligns two documents in a band around their anchors, which is widened where the path touches its edge. */
export function alignPair(
  sides: Both<readonly CluedSegment[]>,
  { lexicon, lengthRatio }: PairModel,
  margins = MARGINS,
): Bead[] {
  const [source, target] = sides;
  const matches: Both<ClueMatches> = [
    new ClueMatches(source, target, lexicon[0], lexicon[1]),
    new ClueMatches(target, source, lexicon[1], lexicon[0]),
  ];
  const anchors = findAnchors(source, matches[0]);
  let band = bandAround(anchors, [source.length, target.length], margins[0]!);
  let atEdge: Point[] = [];
  let beads: Bead[] = [];
  for (const margin of margins) {
    band = widened(band, atEdge, margin);
    const weights = new StepWeights(sides, matches, lengthRatio, band);
    const steps = bestPath(band, weights);
    beads = steps.map(({ row, column, shape, posterior }) => ({
      source: source.slice(row, row + shape[0]),
      target: target.slice(column, column + shape[1]),
      posterior,
      clueOdds: shape.includes(0) ? 0 : weights.clueOdds(row, column, shape),
    }));
    atEdge = steps.map(({ row, column }): Point => [row, column]).filter((point) => isNearEdge(band, point));
    if (atEdge.length === 0) break;
  }
  return beads;
}
