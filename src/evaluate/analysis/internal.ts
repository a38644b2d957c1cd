import type { Measure } from "../../search/measures.ts";
import { type Keys, Shard, weightByKey } from "../../search/shard.ts";

const ROUNDING = 1e-9;

/** The greatest weight of keys that two rows have in the same order. */
function weightInOrder(a: Keys, b: Keys): number {
  const row = new Uint32Array(b.keys.length + 1);
  for (let i = 0; i < a.keys.length; i++) {
    let diagonal = 0;
    for (let j = 0; j < b.keys.length; j++) {
      const kept = a.keys[i] === b.keys[j] ? diagonal + Math.min(a.weights[i]!, b.weights[j]!) : 0;
      diagonal = row[j + 1]!;
      row[j + 1] = Math.max(kept, diagonal, row[j]!);
    }
  }
  return row[b.keys.length]!;
}

/** Matches each text of a job against those before it, as if they had been translated in order. */
export class EarlierTexts {
  readonly #texts: readonly string[];
  readonly #measure: Measure;
  readonly #index: Shard;

  constructor(texts: readonly string[], measure: Measure) {
    this.#texts = texts;
    this.#measure = measure;
    this.#index = Shard.of(texts.map((text, id) => ({ id, ...measure.keysOf(text) })));
  }

  /** What scoring every earlier text would give; 0 where that is below `min`. */
  bestScore(place: number, min: number): number {
    const query = this.#index.entry(place);
    const shared = this.#index.overlaps(weightByKey(query));
    const { lengths } = this.#index;
    const boundOf = (other: number, kept: number): number =>
      1 - this.#measure.firmness * (1 - kept / Math.max(lengths[place]!, lengths[other]!));
    const candidates: { other: number; bound: number }[] = [];
    for (let other = 0; other < place; other++) {
      const bound = boundOf(other, shared[other]!);
      if (bound >= min - ROUNDING) candidates.push({ other, bound });
    }
    let best = 0;
    for (const { other, bound } of candidates.sort((a, b) => b.bound - a.bound)) {
      const floor = Math.max(best, min) - ROUNDING;
      if (bound < floor) break;
      if (boundOf(other, weightInOrder(query, this.#index.entry(other))) < floor) continue;
      const score = this.#measure.score(this.#texts[place]!, this.#texts[other]!);
      if (score >= floor) best = score;
    }
    return best;
  }
}
