import { cheapSimilarity } from "../../compare/similarity.ts";
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import { groupBy } from "../../util/lists.ts";
import { Heap } from "../structures/heap.ts";
import { findComponents } from "./components.ts";
import { type Point, qualityThreshold, weightOfAll } from "./quality-threshold.ts";
import { bagsOf, similarityOfTexts, type Thresholds } from "./similarity.ts";

export interface Member extends Point {
  /** A place in the list of texts. */
  readonly text: number;
}

/** Takes members in rising order of `text`. Yields the heaviest cluster first; among equals, the one that starts first. */
type Clusterer = (members: readonly Member[]) => Iterable<readonly Member[]>;

/** Jaworski and Jassem's two passes over distinct texts. What does not depend on the weights is done here, once. */
export function twoPasses(
  texts: readonly string[],
  analyzer: Analyzer,
  thresholds: Thresholds,
  progress?: Progress,
): Clusterer {
  const bags = bagsOf(texts, analyzer, progress);
  const components = findComponents(texts, bags, thresholds);
  const similarity = similarityOfTexts(texts, bags, analyzer, thresholds.expensive);

  return function* (members) {
    const lengthClusters = clusterLengths(texts, members, thresholds.cheap);
    const groups = groupBy(
      members,
      ({ text }) => lengthClusters.get(texts[text]!.length)! * texts.length + components[text]!,
    );

    // A group outranks every cluster that it holds, so its second pass can wait until it comes to the top.
    const queue = new Heap(texts.length);
    const waiting = new Map<number, { members: Member[]; isCluster: boolean }>();
    const enqueue = (own: Member[], isCluster: boolean): void => {
      waiting.set(own[0]!.text, { members: own, isCluster });
      queue.push(own[0]!.text, weightOfAll(own));
    };
    for (const group of groups.values()) enqueue(group, group.length === 1);
    while (queue.size > 0) {
      const top = waiting.get(queue.pop())!;
      if (top.isCluster) yield top.members;
      else {
        const clusters = qualityThreshold(top.members, (a, b) => similarity(a.text, b.text), thresholds.expensive);
        for (const cluster of clusters) enqueue(cluster, true);
      }
    }
  };
}

/** The first pass sees only lengths, so texts of one length are its exact duplicates. Gives each length's cluster. */
function clusterLengths(texts: readonly string[], members: readonly Member[], threshold: number): Map<number, number> {
  const weights = new Map<number, number>();
  for (const { text, weight } of members) {
    const { length } = texts[text]!;
    weights.set(length, (weights.get(length) ?? 0) + weight);
  }
  const points = [...weights].map(([length, weight]) => ({ length, weight })).sort((a, b) => a.length - b.length);
  const clusters = qualityThreshold(points, (a, b) => cheapSimilarity(a.length, b.length), threshold);
  return new Map(clusters.flatMap((cluster, at) => cluster.map(({ length }) => [length, at] as const)));
}
