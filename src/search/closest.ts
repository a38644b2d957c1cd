// Fuzzy matching and concordance. The search is exact: it gives what scoring every unit would give. It works by filter
// and verify, and each filter gives an upper bound on the score. The filters' constants affect only speed and size.
//
//   closest.ts      scores the candidates with one of measures.ts; precedence.ts breaks ties
//   candidates.ts   runs the filters: overlap.ts, subsequence.ts and edit-cost.ts
//   concordance.ts  finds a phrase
//   related.ts      finds examples for an engine, and is not exact
//   unit-index.ts   the index that they all read; shard-builder.ts and index-task.ts make its shards
//   shard.ts        one shard: its texts (shard-texts.ts), and for each word the texts that have it (postings.ts)
//   encoding.ts     hashes texts for the index
import { sameText } from "../compare/match-score.ts";
import { type ClientScope, clientKey, isVisible } from "../model/client.ts";
import { type NeighbourKeys, type Neighbours, neighbourKeys } from "../model/context.ts";
import type { Side, Unit } from "../model/unit.ts";
import { lazy } from "../util/cache.ts";
import { type CandidateGroup, CandidateQueue, ROUNDING } from "./candidates.ts";
import type { Measure } from "./measures.ts";
import { byPrecedence, decidingRule, type PrecedenceRule, type Standing } from "./precedence.ts";
import type { UnitIndex } from "./unit-index.ts";

export interface Match {
  readonly unit: Unit;
  readonly score: number;
  /**
   * Only at a score of 1: the best lower-ranked unit that has the same source and another translation, with the rule
   * that ranked this one above it.
   */
  readonly outranks?: { readonly unit: Unit; readonly by: PrecedenceRule };
}

export interface Search {
  readonly min: number;
  readonly limit: number;
  /** Hidden units are left out, and a client's own come first among equals. By default, only common ones count. */
  readonly scope?: ClientScope;
  readonly neighbours?: Neighbours;
}

interface Scored extends Standing {
  readonly unit: Unit;
  readonly score: number;
  readonly isIdentical: boolean;
}

function byRank(a: Scored, b: Scored): number {
  return b.score - a.score || Number(b.isIdentical) - Number(a.isIdentical) || byPrecedence(a, b);
}

function matchAt(ranked: readonly Scored[], at: number, side: Side): Match {
  const first = ranked[at]!;
  const { unit, score } = first;
  if (score < 1) return { unit, score };
  const agrees = (other: Unit, on: Side): boolean => sameText(other[on].text, unit[on].text);
  const otherSide = side === "source" ? "target" : "source";
  const rival = ranked.find(
    (other, place) => place > at && other.score === score && agrees(other.unit, side) && !agrees(other.unit, otherSide),
  );
  return { unit, score, ...(rival && { outranks: { unit: rival.unit, by: decidingRule(first, rival) } }) };
}

/** Reads the tie-breakers of the units, and leaves out those that the scope may not see. */
async function readVisibleStandings(
  { store, side }: UnitIndex,
  ids: readonly number[],
  scope: ClientScope,
  around?: NeighbourKeys,
): Promise<Standing[]> {
  return (await store.tieBreakers(ids, side, around))
    .filter((unit) => isVisible(scope, unit))
    .map((unit) => ({
      unit,
      sharedNeighbours: unit.sharedNeighbours,
      isClients: clientKey(unit.client) !== null,
    }));
}

/** The best units for a text: exactly those that scoring every unit would give (docs/how-it-works/speed.md). */
export async function closest(index: UnitIndex, measure: Measure, text: string, search: Search): Promise<Match[]> {
  const candidates = new CandidateQueue(await index.shards(), measure, measure.encode(text), search.min);
  const first = candidates.next(search.min);
  return first ? await scoredBest(index, measure, text, search, candidates, first) : [];
}

/** Reads and scores the units of the candidates, until none of the rest can be among the best. */
async function scoredBest(
  index: UnitIndex,
  measure: Measure,
  text: string,
  { min, limit, scope = {}, neighbours }: Search,
  candidates: CandidateQueue,
  first: CandidateGroup,
): Promise<Match[]> {
  const around = lazy(() => neighbourKeys(neighbours));
  const seen = new Set<number>();
  const standings = new Map<number, Standing>();
  let scored: Scored[] = [];
  let floor = min;

  /** Scores the units, and returns how many reach `bound`. */
  async function score(ids: readonly number[], bound: number): Promise<number> {
    let reaching = 0;
    for (const unit of await index.units(ids)) {
      if (!isVisible(scope, unit)) continue;
      const score = measure.score(text, unit[index.side].text);
      if (score === bound) reaching++;
      if (score > 0 && score >= floor - ROUNDING)
        scored.push({ unit, score, isIdentical: score === 1 && sameText(unit[index.side].text, text) });
    }
    return reaching;
  }

  async function standingsFor(ids: readonly number[]): Promise<Standing[]> {
    const found = await readVisibleStandings(index, ids, scope, around());
    for (const standing of found) standings.set(standing.unit.id, standing);
    return found;
  }

  for (let group: CandidateGroup | undefined = first; group; group = candidates.next(floor)) {
    const { bound } = group;
    const ids = group.ids.filter((id) => !seen.has(id) && seen.add(id));
    let wanted = limit - scored.filter((other) => other.score > bound).length;
    // Units that may be identical are all read, since their texts decide among them too.
    if (bound === 1 || ids.length <= wanted) await score(ids, bound);
    else {
      const inOrder = (await standingsFor(ids)).sort(byPrecedence).map(({ unit }) => unit.id);
      while (wanted > 0 && inOrder.length > 0) wanted -= await score(inOrder.splice(0, wanted), bound);
    }
    floor = scored.sort((a, b) => b.score - a.score)[limit - 1]?.score ?? min;
    scored = scored.filter((one) => one.score >= floor - ROUNDING);
  }

  const isTied = (at: number): boolean => [at - 1, at + 1].some((next) => scored[next]?.score === scored[at]!.score);
  const unplaced = scored.filter(({ unit }, at) => isTied(at) && !standings.has(unit.id));
  if (unplaced.length > 0) await standingsFor(unplaced.map(({ unit }) => unit.id));
  const ranked = scored
    .map(({ unit, score, isIdentical }): Scored => {
      const standing = standings.get(unit.id);
      return { unit, score, isIdentical, sharedNeighbours: standing?.sharedNeighbours, isClients: standing?.isClients };
    })
    .sort(byRank);
  return ranked.slice(0, limit).map((_, at) => matchAt(ranked, at, index.side));
}
