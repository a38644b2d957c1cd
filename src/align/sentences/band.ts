// The band of the alignment matrix that is searched, so that time grows with the length and not with its square.
import { addTo } from "../../util/lists.ts";
import { bisect } from "../../util/packed.ts";
import type { CluedSegment } from "./segments.ts";

/** A point of the search: how many source segments and target segments lie behind it. */
export type Point = readonly [row: number, column: number];

/** The points that a path may visit: in each row, the columns from `low` to `high`. Both only grow. */
export interface Band {
  readonly low: Int32Array;
  readonly high: Int32Array;
}

/** A clue is an anchor only if it stands in no more segments than this. */
const MAX_ANCHOR_FREQUENCY = 3;

/** The longest increasing subsequence of the points at which both documents have a rare clue. */
export function findAnchors(
  source: readonly CluedSegment[],
  matches: { placesOf(clue: number): readonly number[] },
): Point[] {
  const rows = new Map<number, number[]>();
  source.forEach(({ clues }, row) => {
    for (const clue of clues) addTo(rows, clue, row);
  });
  const points = [...rows].flatMap(([clue, clueRows]) => {
    const clueColumns = matches.placesOf(clue);
    return clueRows.length <= MAX_ANCHOR_FREQUENCY && clueRows.length === clueColumns.length
      ? clueRows.map((row, at): Point => [row, clueColumns[at]!])
      : [];
  });
  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const ends: number[] = [];
  const previous = points.map(([, column], at) => {
    const length = bisect(0, ends.length, (one) => points[ends[one]!]![1] <= column);
    ends[length] = at;
    return ends[length - 1];
  });
  const chain: Point[] = [];
  for (let at = ends.at(-1); at !== undefined; at = previous[at]) chain.push(points[at]!);
  return chain.reverse();
}

/** Follows the anchors, `margin` segments wide. A narrow gap between two is taken whole: an annex may be missing there. */
export function bandAround(anchors: readonly Point[], [rows, columns]: Point, margin: number): Band {
  const [low, high] = [new Int32Array(rows + 1).fill(columns), new Int32Array(rows + 1)];
  let [top, left] = [0, 0];
  for (const [bottom, right] of [...anchors, [rows, columns] as const]) {
    const [height, width] = [bottom - top, right - left];
    const slack = Math.ceil(4 * margin * Math.max(1, width / Math.max(1, height)));
    for (let row = top; row <= bottom; row++) {
      const middle = left + Math.round((width * (row - top)) / Math.max(1, height));
      low[row] = Math.min(low[row]!, Math.max(left, middle - slack));
      high[row] = Math.max(high[row]!, Math.min(right, middle + slack));
    }
    [top, left] = [bottom, right];
  }
  return {
    low: low.map((_, row) => Math.max(0, low[Math.max(0, row - margin)]! - margin)),
    high: high.map((_, row) => Math.min(columns, high[Math.min(rows, row + margin)]! + margin)),
  };
}

/** Whether a path comes so near the band's edge that a better one may lie outside. */
export function isNearEdge({ low, high }: Band, [row, column]: Point): boolean {
  const clearance = 2;
  return (
    (low[row]! > 0 && column - low[row]! < clearance) || (high[row]! < high.at(-1)! && high[row]! - column < clearance)
  );
}

/** The band, with `margin` more segments around each point. */
export function widened(band: Band, points: readonly Point[], margin: number): Band {
  const [low, high] = [band.low.slice(), band.high.slice()];
  const [rows, columns] = [low.length - 1, high.at(-1)!];
  for (const [row, column] of points) {
    const [top, bottom] = [Math.max(0, row - margin), Math.min(rows, row + margin)];
    low[bottom] = Math.min(low[bottom]!, Math.max(0, column - margin));
    high[top] = Math.max(high[top]!, Math.min(columns, column + margin));
  }
  for (let row = rows - 1; row >= 0; row--) low[row] = Math.min(low[row]!, low[row + 1]!);
  for (let row = 1; row <= rows; row++) high[row] = Math.max(high[row]!, high[row - 1]!);
  return { low, high };
}
