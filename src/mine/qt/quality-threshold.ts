/** Rows of similarities are kept up to this many cells (64 MB), and worked out again beyond that. */
const CELLS_KEPT = 2 ** 23;

export interface Point {
  /** How many exact duplicates it stands for; above 0. */
  readonly weight: number;
}

/** Symmetric. Below the threshold, any value that is below it will do. */
type Similarity<T> = (a: T, b: T) => number;

export function weightOfAll(points: readonly Point[]): number {
  return points.reduce((sum, { weight }) => sum + weight, 0);
}

/**
 * Quality-threshold clustering: any two points of a cluster are at least `threshold` alike. A candidate grows from
 * every point, each time by the point that is most like its least like member; the heaviest candidate is taken out,
 * and all starts again. Ties go to the earlier point. Clusters come as they are taken, their points in input order.
 */
export function qualityThreshold<T extends Point>(
  points: readonly T[],
  similarity: Similarity<T>,
  threshold: number,
): T[][] {
  const rowOf = similarityRows(points, similarity);
  const weigh = (places: readonly number[]): number => weightOfAll(places.map((at) => points[at]!));
  let left = points.map((_, at) => at);
  const neighboursOf = (seed: number): number[] => {
    const row = rowOf(seed);
    return left.filter((other) => other !== seed && row[other]! >= threshold);
  };

  // A seed's candidate is grown only when it could win: until then, the weight of all its neighbours bounds its size.
  const bound = left.map((seed) => weigh([seed, ...neighboursOf(seed)]));
  const grownSize: (number | undefined)[] = [];
  const sizeBoundOf = (seed: number): number => grownSize[seed] ?? bound[seed]!;
  const mostPromising = (): number =>
    left.reduce((best, seed) => (sizeBoundOf(seed) > sizeBoundOf(best) ? seed : best));

  const clusters: T[][] = [];
  while (left.length > 0) {
    const seed = mostPromising();
    const members = grow(seed, neighboursOf(seed), rowOf, threshold);
    grownSize[seed] = weigh(members);
    if (mostPromising() !== seed) continue;
    clusters.push(members.sort((a, b) => a - b).map((at) => points[at]!));
    const taken = new Set(members);
    left = left.filter((at) => !taken.has(at));
    for (const member of members) {
      for (const neighbour of neighboursOf(member)) {
        bound[neighbour]! -= points[member]!.weight;
        // Losing a neighbour can make a greedy candidate larger, so its old size bounds nothing.
        grownSize[neighbour] = undefined;
      }
    }
  }
  return clusters;
}

function grow(seed: number, neighbours: number[], rowOf: (at: number) => Float64Array, threshold: number): number[] {
  const members: number[] = [];
  const minSimilarity = new Float64Array(neighbours.length).fill(Number.POSITIVE_INFINITY);
  let open = neighbours.length;
  for (let newest: number | undefined = seed; newest !== undefined; ) {
    members.push(newest);
    const row = rowOf(newest);
    let kept = 0;
    let best = 0;
    for (let at = 0; at < open; at++) {
      const other = neighbours[at]!;
      if (other === newest || row[other]! < threshold) continue;
      neighbours[kept] = other;
      minSimilarity[kept] = Math.min(minSimilarity[at]!, row[other]!);
      if (minSimilarity[kept]! > minSimilarity[best]!) best = kept;
      kept++;
    }
    open = kept;
    newest = open > 0 ? neighbours[best] : undefined;
  }
  return members;
}

function similarityRows<T>(points: readonly T[], similarity: Similarity<T>): (at: number) => Float64Array {
  const kept: Float64Array[] = [];
  let room = CELLS_KEPT;
  return (at) => {
    const known = kept[at];
    if (known) return known;
    const row = new Float64Array(points.length);
    for (let other = 0; other < row.length; other++) {
      if (other !== at) row[other] = kept[other]?.[at] ?? similarity(points[at]!, points[other]!);
    }
    room -= row.length;
    if (room >= 0) kept[at] = row;
    return row;
  };
}
