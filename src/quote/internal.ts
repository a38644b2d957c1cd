import type { Measure } from "../search/measures.ts";
import { Ranking, ROUNDING } from "../search/ranking.ts";
import { type Entry, SHARD_SIZE, type Shard } from "../search/shard.ts";
import { shardOf } from "../search/shard-builder.ts";

/** Matches each text of a job against those before it, as if they had been translated in order. */
export class EarlierTexts {
  readonly #texts: readonly string[];
  readonly #measure: Measure;
  readonly #entries: readonly Entry[];
  readonly #shards: Shard[] = [];

  constructor(texts: readonly string[], measure: Measure) {
    this.#texts = texts;
    this.#measure = measure;
    this.#entries = texts.map((text, id) => ({ id, ...measure.rowOf(text) }));
    for (let at = 0; at < texts.length; at += SHARD_SIZE)
      this.#shards.push(shardOf(this.#entries.slice(at, at + SHARD_SIZE)));
  }

  /** What scoring every earlier text would give; 0 where that is below `min`. */
  bestScore(place: number, min: number): number {
    const ranking = new Ranking(this.#shards, this.#measure, this.#entries[place]!, min, place);
    let best = 0;
    for (let group = ranking.next(min); group && group.bound > best; group = ranking.next(Math.max(min, best))) {
      for (let at = 0; at < group.ids.length && best < group.bound; at++) {
        const score = this.#measure.score(this.#texts[place]!, this.#texts[group.ids[at]!]!);
        if (score >= min - ROUNDING) best = Math.max(best, score);
      }
    }
    return best;
  }
}
