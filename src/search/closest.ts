import { sameText } from "../compare/match-score.ts";
import { clientKey, isOfferedTo } from "../model/client.ts";
import { type Neighbours, neighbourKeys } from "../model/context.ts";
import type { Side, Unit } from "../model/unit.ts";
import type { Measure } from "./measures.ts";
import { byPrecedence, decidingRule, type PrecedenceRule, type Standing } from "./precedence.ts";
import { type Keys, type Shard, weightByKey } from "./shard.ts";
import type { UnitIndex } from "./unit-index.ts";

export interface Match {
  readonly unit: Unit;
  readonly score: number;
  /** The best of the later units that translate this very source otherwise, and the rule that put this one first. */
  readonly outranks?: { readonly unit: Unit; readonly by: PrecedenceRule };
}

export interface Search {
  readonly min: number;
  readonly limit: number;
  /** Other clients' units are left out, and this client's come first among equals. */
  readonly client?: string;
  readonly neighbours?: Neighbours;
}

interface Scored extends Standing {
  readonly score: number;
  readonly isIdentical: boolean;
}

const ROUNDING = 1e-9;

function byRank(a: Scored, b: Scored): number {
  return b.score - a.score || Number(b.isIdentical) - Number(a.isIdentical) || byPrecedence(a, b);
}

function matchAt(ranked: readonly Scored[], at: number, side: Side): Match {
  const first = ranked[at]!;
  const { unit, score } = first;
  const agrees = (other: Unit, on: Side): boolean => sameText(other[on].text, unit[on].text);
  const otherSide = side === "source" ? "target" : "source";
  const rival = ranked.find(
    (other, place) => place > at && other.score === score && agrees(other.unit, side) && !agrees(other.unit, otherSide),
  );
  return { unit, score, ...(rival && { outranks: { unit: rival.unit, by: decidingRule(first, rival) } }) };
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
  { min, limit, client, neighbours }: Search,
): Promise<Match[]> {
  const query = measure.keysOf(text);
  const around = neighbours && neighbourKeys(neighbours);
  const seen = new Set<number>();
  const scored: Scored[] = [];
  const bestScores: number[] = [];
  for (const { shard, place, length, bound } of candidates(await index.shards(), query, measure.firmness, min)) {
    const floor = (bestScores[limit - 1] ?? min) - ROUNDING;
    if (bound < floor) break;
    const entry = shard.entry(place);
    const allowed = ((1 - floor) * length) / measure.firmness;
    if (seen.has(entry.id) || weightedEdits(query, entry, allowed) > allowed) continue;
    seen.add(entry.id);
    const unit = await index.store.get(entry.id);
    if (!unit || !isOfferedTo(client, unit)) continue;
    const score = measure.score(text, unit[index.side].text);
    if (score <= 0 || score < floor) continue;
    scored.push({
      unit,
      score,
      isIdentical: sameText(unit[index.side].text, text),
      sharedNeighbours: around && (await index.store.sharedNeighbours(unit.id, index.side, around)),
      isClients: client !== undefined && clientKey(unit.client) !== null,
    });
    bestScores.push(score);
    bestScores.sort((a, b) => b - a).splice(limit);
  }
  scored.sort(byRank);
  return scored.slice(0, limit).map((_, at) => matchAt(scored, at, index.side));
}
