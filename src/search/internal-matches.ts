import { boundsFor, floorOf, subsequenceBound } from "./candidates.ts";
import { EditCostBound } from "./edit-cost.ts";
import type { Measure } from "./measures.ts";
import { Overlap } from "./overlap.ts";
import type { IndexEntry, Shard } from "./shard.ts";
import { shardOf } from "./shard-builder.ts";
import { ID, LENGTH, RECORD } from "./shard-texts.ts";
import { featuresOfQuery, featuresOfTexts, type PricedFeatures } from "./value-features.ts";

/** Small shards let a good match among the latest texts raise the threshold for all the others. */
const TEXTS_IN_SHARD = 8192;
/** So few candidates are quicker to look at than to count again. */
const FEW_CANDIDATES = 32;

/** The same texts in the same places: as the measure encodes them, and by their features. */
interface ShardPair {
  readonly encoded: Shard;
  readonly features: Shard;
}

/** Matches each text of a job against those before it, as if they had been translated in order. */
export class InternalMatcher {
  readonly #texts: readonly string[];
  readonly #measure: Measure;
  readonly #entries: readonly IndexEntry[];
  readonly #shards: ShardPair[] = [];

  constructor(texts: readonly string[], measure: Measure) {
    this.#texts = texts;
    this.#measure = measure;
    this.#entries = texts.map((text, id) => ({ id, ...measure.encode(text) }));
    const features = featuresOfTexts(this.#entries);
    for (let at = 0; at < texts.length; at += TEXTS_IN_SHARD) {
      const some = this.#entries.slice(at, at + TEXTS_IN_SHARD);
      this.#shards.push({
        encoded: shardOf(some),
        features: shardOf(some.map(({ id, length }) => ({ id, length, tokens: features[id]!, traits: [] }))),
      });
    }
  }

  /**
   * The highest of some rising thresholds that an earlier text reaches, as scoring them all would show. It takes one
   * text to reach a threshold, so thousands of near-identical ones need not be told apart.
   */
  highestReached(id: number, thresholds: readonly number[]): number | undefined {
    const features = featuresOfQuery(this.#entries[id]!);
    let reached = -1;
    for (let shard = Math.floor(id / TEXTS_IN_SHARD); shard >= 0 && reached + 1 < thresholds.length; ) {
      const score = this.#anyScore(id, features, this.#shards[shard]!, floorOf(thresholds[reached + 1]!));
      if (score === undefined) shard--;
      else reached = thresholds.findLastIndex((threshold) => score >= floorOf(threshold));
    }
    return thresholds[reached];
  }

  /** The score of some earlier text of the shard that reaches `floor`. */
  #anyScore(id: number, features: readonly PricedFeatures[], shard: ShardPair, floor: number): number | undefined {
    const query = this.#entries[id]!;
    if (query.length === 0) return undefined;
    const { texts } = shard.encoded;
    let editCost: EditCostBound | undefined;
    for (const place of placesWith(features, query.length, shard.features, floor)) {
      const other = texts.records[place * RECORD + ID]!;
      if (other >= id || subsequenceBound(this.#measure, query, texts, place) < floor) continue;
      const limit = (1 - floor) * Math.max(query.length, texts.records[place * RECORD + LENGTH]!);
      editCost ??= new EditCostBound(query);
      if (editCost.to(texts, place, Math.floor(limit)) > limit) continue;
      const score = this.#measure.score(this.#texts[id]!, this.#texts[other]!);
      if (score >= floor) return score;
    }
    return undefined;
  }
}

/** The fewest places that any of the ways to count leaves. */
function placesWith(ways: readonly PricedFeatures[], length: number, shard: Shard, floor: number): Uint16Array {
  let fewest: Uint16Array | undefined;
  for (const features of ways) {
    if (fewest && fewest.length <= FEW_CANDIDATES) break;
    const overlap = new Overlap(features);
    const places = overlap.find(shard, boundsFor(length, overlap.words, features.cost, floor));
    if (!fewest || places.length < fewest.length) fewest = places.slice();
  }
  return fewest!;
}
