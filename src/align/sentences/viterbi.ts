// The Viterbi and forward-backward algorithms over beads, with affine gap costs.
import { runningTotals } from "../../util/packed.ts";
import type { Band } from "./band.ts";

/** How many source segments and target segments a bead takes. */
export type BeadShape = readonly [source: number, target: number];

/** One step of an alignment: a pair, or one segment that the other document lacks. */
export interface AlignmentStep {
  readonly row: number;
  readonly column: number;
  readonly shape: BeadShape;
  /** The posterior probability of this pair; 0 for a segment left alone. */
  readonly posterior: number;
}

/** Log weights of the steps. */
export interface StepModel {
  readonly shapes: readonly BeadShape[];
  pair(row: number, column: number, shape: number): number;
  /** Of leaving out a segment of one side; `goesOn` where the one before it was left out too. */
  gap(side: 0 | 1, segment: number, goesOn: boolean): number;
}

// The last step: a pair, a source segment left out, a target segment left out.
const [PAIRED, SOURCE_GAP, TARGET_GAP, STATES] = [0, 1, 2, 3];
const GAPS: readonly BeadShape[] = [
  [1, 0],
  [0, 1],
];
const NEGLIGIBLE = 25;

function logSum(a: number, b: number): number {
  const [high, low] = a > b ? [a, b] : [b, a];
  return high - low < NEGLIGIBLE ? high + Math.log1p(Math.exp(low - high)) : high;
}

type Visit = (from: number, to: number, weight: number, step: number) => void;

/** The likeliest alignment inside a band, with each pair's posterior by the forward-backward algorithm. */
export function bestPath({ low, high }: Band, weights: StepModel): AlignmentStep[] {
  const { shapes } = weights;
  const rows = low.length - 1;
  const starts = runningTotals(Array.from(low, (first, row) => high[row]! - first + 1));
  const size = starts.at(-1)! * STATES;
  const cellAt = (row: number, column: number): number =>
    row >= 0 && column >= low[row]! && column <= high[row]! ? (starts[row]! + column - low[row]!) * STATES : -1;
  const pairWeights = new Float32Array(starts.at(-1)! * shapes.length).fill(Number.NaN);

  /** Every step that ends at a point. Source gaps come before target gaps, so that no alignment is counted twice. */
  function stepsInto(row: number, column: number, visit: Visit): void {
    const to = cellAt(row, column);
    for (let step = 0; step < shapes.length; step++) {
      const [top, left] = [row - shapes[step]![0], column - shapes[step]![1]];
      const from = cellAt(top, left);
      if (from < 0) continue;
      const slot = (to / STATES) * shapes.length + step;
      if (Number.isNaN(pairWeights[slot])) pairWeights[slot] = weights.pair(top, left, step);
      if (pairWeights[slot] === -Infinity) continue;
      for (let state = 0; state < STATES; state++) visit(from + state, to + PAIRED, pairWeights[slot]!, step);
    }
    const [above, beside] = [cellAt(row - 1, column), cellAt(row, column - 1)];
    for (let state = PAIRED; above >= 0 && state <= SOURCE_GAP; state++)
      visit(above + state, to + SOURCE_GAP, weights.gap(0, row - 1, state === SOURCE_GAP), shapes.length);
    for (let state = PAIRED; beside >= 0 && state <= TARGET_GAP; state++)
      visit(beside + state, to + TARGET_GAP, weights.gap(1, column - 1, state === TARGET_GAP), shapes.length + 1);
  }

  const impossible = (): Float64Array => new Float64Array(size).fill(-Infinity);
  const [forward, backward, best] = [impossible(), impossible(), impossible()];
  const [cameFrom, cameBy] = [new Uint32Array(size), new Uint8Array(size)];
  forward[PAIRED] = best[PAIRED] = 0;
  const advance: Visit = (from, to, weight, step) => {
    forward[to] = logSum(forward[to]!, forward[from]! + weight);
    if (best[from]! + weight <= best[to]!) return;
    best[to] = best[from]! + weight;
    cameFrom[to] = from;
    cameBy[to] = step;
  };
  for (let row = 0; row <= rows; row++)
    for (let column = low[row]!; column <= high[row]!; column++) stepsInto(row, column, advance);

  backward.fill(0, size - STATES);
  const retreat: Visit = (from, to, weight) => {
    backward[from] = logSum(backward[from]!, backward[to]! + weight);
  };
  for (let row = rows; row >= 0; row--)
    for (let column = high[row]!; column >= low[row]!; column--) stepsInto(row, column, retreat);

  const path: AlignmentStep[] = [];
  const endings = best.subarray(size - STATES);
  let [row, column] = [rows, high[rows]!];
  for (let at = size - STATES + endings.indexOf(Math.max(...endings)); at >= STATES; at = cameFrom[at]!) {
    const step = cameBy[at]!;
    const shape = shapes[step] ?? GAPS[step - shapes.length]!;
    [row, column] = [row - shape[0], column - shape[1]];
    const from = cellAt(row, column);
    const reached = forward.subarray(from, from + STATES).reduce(logSum);
    const weight = step < shapes.length ? pairWeights[(at / STATES) * shapes.length + step]! : -Infinity;
    path.push({ row, column, shape, posterior: Math.exp(reached + weight + backward[at]! - backward[PAIRED]!) });
  }
  return path.reverse();
}
