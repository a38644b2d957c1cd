import { sameText } from "../compare/match-score.ts";
import type { Unit } from "../model/unit.ts";
import type { Measure } from "./measures.ts";
import { type Keys, type Shard, weightByKey } from "./shard.ts";
import type { UnitIndex } from "./unit-index.ts";

export interface Match {
  readonly unit: Unit;
  readonly score: number;
}

export interface Search {
  readonly min: number;
  readonly limit: number;
}

const ROUNDING = 1e-9;

/** Among equals: a confirmed unit first, then the newest. */
export function byPrecedence(a: Unit, b: Unit): number {
  const newer = Number(b.changedAt > a.changedAt) - Number(b.changedAt < a.changedAt);
  return Number(b.status === "confirmed") - Number(a.status === "confirmed") || newer || b.id - a.id;
}

/** Edits between two rows of keys, where an item costs its weight; gives up above `limit`. */
function weightedEdits(a: Keys, b: Keys, limit: number): number {
  const row = new Uint32Array(b.keys.length + 1);
  for (let j = 0; j < b.keys.length; j++) row[j + 1] = row[j]! + b.weights[j]!;
  for (let i = 0; i < a.keys.length; i++) {
    const key = a.keys[i]!;
    const weight = a.weights[i]!;
    let diagonal = row[0]!;
    let least = diagonal + weight;
    row[0] = least;
    for (let j = 0; j < b.keys.length; j++) {
      const other = b.weights[j]!;
      const replace = key === b.keys[j] ? Math.abs(weight - other) : Math.max(weight, other);
      const best = Math.min(diagonal + replace, row[j + 1]! + weight, row[j]! + other);
      diagonal = row[j + 1]!;
      row[j + 1] = best;
      if (best < least) least = best;
    }
    if (least > limit) return least;
  }
  return row[b.keys.length]!;
}

interface Candidate {
  readonly shard: Shard;
  readonly place: number;
  readonly length: number;
  readonly bound: number;
}

function candidates(shards: readonly Shard[], query: Keys, firmness: number, min: number): Candidate[] {
  const bag = weightByKey(query);
  const queryLength = query.weights.reduce((sum, weight) => sum + weight, 0);
  const found: Candidate[] = [];
  for (const shard of shards) {
    const shared = shard.overlaps(bag);
    const { lengths } = shard;
    for (let place = 0; place < shared.length; place++) {
      const length = Math.max(queryLength, lengths[place]!);
      const bound = 1 - (firmness * (length - shared[place]!)) / length;
      if (bound >= min - ROUNDING && bound > 0) found.push({ shard, place, length, bound });
    }
  }
  return found.sort((a, b) => b.bound - a.bound);
}

/**
 * The best units for a text: exactly those that scoring every unit would give. Two upper bounds, on shared keys and
 * on their order, spare most units the score, and tighten as better matches turn up.
 */
export async function closest(
  index: UnitIndex,
  measure: Measure,
  text: string,
  { min, limit }: Search,
): Promise<Match[]> {
  const query = measure.keysOf(text);
  const identical = ({ unit }: Match): number => Number(sameText(unit[index.side].text, text));
  const seen = new Set<number>();
  const best: Match[] = [];
  for (const { shard, place, length, bound } of candidates(await index.shards(), query, measure.firmness, min)) {
    const floor = (best[limit - 1]?.score ?? min) - ROUNDING;
    if (bound < floor) break;
    const entry = shard.entry(place);
    const allowed = ((1 - floor) * length) / measure.firmness;
    if (seen.has(entry.id) || weightedEdits(query, entry, allowed) > allowed) continue;
    seen.add(entry.id);
    const unit = await index.store.get(entry.id);
    const score = unit ? measure.score(text, unit[index.side].text) : 0;
    if (!unit || score <= 0 || score < floor) continue;
    best.push({ unit, score });
    best.sort((a, b) => b.score - a.score || identical(b) - identical(a) || byPrecedence(a.unit, b.unit));
    best.length = Math.min(best.length, limit);
  }
  return best;
}
