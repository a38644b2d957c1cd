// Fuzzy matching and concordance. The search is exact: it gives what scoring every unit would give. It works by filter
// and verify, and each filter gives an upper bound on the score. The filters' constants affect only speed and size.
//
//   closest.ts           scores the candidates with one of measures.ts, and reads units through batched.ts
//   precedence.ts        breaks ties, by what tie-breakers.ts reads and remembers
//   candidates.ts        runs the filters: overlap.ts, subsequence.ts and edit-cost.ts
//   overlap.ts           counts shared words, with coarse-bitmaps.ts and counters.ts
//   interchangeable.ts   tells which texts need only one bound between them
//   internal-matches.ts  matches the texts of a job against each other, by value-features.ts
//   concordance.ts       finds a phrase
//   related.ts           finds examples for an engine, and is not exact
//   unit-index.ts        a memory's index, as a chain of shards that shard-builder.ts makes
//   shard.ts             one shard: its texts (shard-texts.ts), and for each word the texts that have it (postings.ts)
//   encoding.ts          hashes texts for the index
import { sameText } from "../compare/match-score.ts";
import { type ClientScope, isVisible } from "../model/client.ts";
import { type NeighbourKeys, type Neighbours, neighbourKeys } from "../model/context.ts";
import type { Side, Unit } from "../model/unit.ts";
import type { TieBreakers } from "../store/store.ts";
import { type CandidateGroup, CandidateQueue, ROUNDING } from "./candidates.ts";
import type { Measure } from "./measures.ts";
import { byPrecedence, decidingRule, type PrecedenceRule, type Standing } from "./precedence.ts";
import { firstByPrecedence } from "./tie-breakers.ts";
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
}

/** A text to search for. Its neighbours choose among equal matches. */
export interface Query extends Neighbours {
  readonly text: string;
}

/** Queries are read side by side until they hold this many candidates. */
const MAX_HELD_CANDIDATES = 20_000;

interface Scored extends Standing {
  readonly unit: Unit;
  readonly score: number;
  readonly isIdentical: boolean;
  /** These two are read only where units tie. */
  sharedNeighbours: number | undefined;
  isClients: boolean | undefined;
}

const otherSide = (side: Side): Side => (side === "source" ? "target" : "source");

function byRank(a: Scored, b: Scored): number {
  return b.score - a.score || Number(b.isIdentical) - Number(a.isIdentical) || byPrecedence(a, b);
}

function matchAt(ranked: readonly Scored[], at: number, side: Side): Match {
  const first = ranked[at]!;
  const { unit, score } = first;
  if (score < 1) return { unit, score };
  const agrees = (other: Unit, on: Side): boolean => sameText(other[on].text, unit[on].text);
  const rival = ranked.find(
    (other, place) =>
      place > at && other.score === score && agrees(other.unit, side) && !agrees(other.unit, otherSide(side)),
  );
  return { unit, score, ...(rival && { outranks: { unit: rival.unit, by: decidingRule(first, rival) } }) };
}

/**
 * The best units for each query: exactly those that scoring every unit would give (docs/how-it-works/speed.md). Each
 * step is taken for all queries before the next, so that its data stays in the processor's cache, and its reads are
 * joined.
 */
export async function closestEach(
  index: UnitIndex,
  measure: Measure,
  queries: readonly Query[],
  search: Search,
): Promise<Match[][]> {
  const shards = await index.shards();
  const matches = queries.map((): Match[] => []);
  const readings: Promise<unknown>[] = [];
  let held = 0;
  for (const [at, encoded] of queries.map(({ text }) => measure.encode(text)).entries()) {
    const candidates = new CandidateQueue(shards, measure, encoded, search.min);
    if (candidates.size === 0) continue;
    const best = new BestMatches(index, measure, queries[at]!, search).among(candidates);
    readings.push(best.then((found) => (matches[at] = found)));
    held += candidates.size;
    if (held < MAX_HELD_CANDIDATES) continue;
    await Promise.all(readings.splice(0));
    held = 0;
  }
  await Promise.all(readings);
  return matches;
}

/** One query's reading and scoring of candidates. */
class BestMatches {
  readonly #index: UnitIndex;
  readonly #measure: Measure;
  readonly #query: Query;
  readonly #search: Search;
  /** A unit that was changed is a candidate once for each of its entries. */
  readonly #read = new Set<number>();
  #scored: Scored[] = [];
  #around: NeighbourKeys | undefined;

  constructor(index: UnitIndex, measure: Measure, query: Query, search: Search) {
    this.#index = index;
    this.#measure = measure;
    this.#query = query;
    this.#search = search;
  }

  /** Goes on until none of the rest can be among the best. */
  async among(candidates: CandidateQueue): Promise<Match[]> {
    const { min, limit } = this.#search;
    let floor = min;
    for (let group = candidates.next(floor); group; group = candidates.next(floor)) {
      const { bound, ids } = group;
      const wanted = limit - this.#scored.filter(({ score }) => score > bound).length;
      if (ids.length > wanted) await this.#scoreByPrecedence(group, wanted);
      else for (const unit of await this.#index.units(this.#unread(ids))) this.#score(unit);
      floor = Math.max(floor, this.#scored.sort((a, b) => b.score - a.score)[limit - 1]?.score ?? min);
      this.#scored = this.#scored.filter(({ score }) => score >= floor - ROUNDING);
    }
    const ranked = this.#scored;
    const isTied = (at: number): boolean =>
      ranked[at - 1]?.score === ranked[at]!.score || ranked[at + 1]?.score === ranked[at]!.score;
    const unplaced = ranked.filter((one, at) => isTied(at) && one.sharedNeighbours === undefined);
    if (unplaced.length > 0) {
      const tied = await this.#index.tieBreakers(unplaced.map(({ unit }) => unit.id));
      place(unplaced, this.#firstOf(tied, tied.length));
    }
    ranked.sort(byRank);
    return ranked.slice(0, limit).map((_, at) => matchAt(ranked, at, this.#index.side));
  }

  /** Of more units than are wanted, reads only as many as it takes for the first by precedence to reach the bound. */
  async #scoreByPrecedence({ bound, ids }: CandidateGroup, wanted: number): Promise<void> {
    const tied = await this.#index.tieBreakers(ids);
    const reaching: Scored[] = [];
    // An identical unit's rival is wanted too: the next one that has another translation.
    const isEnough = (): boolean =>
      bound < 1
        ? reaching.length >= wanted
        : reaching.slice(wanted).some((one) => this.#differ(one, reaching[wanted - 1]!));
    for (let start = 0, end = bound < 1 ? wanted : wanted + 1; !isEnough(); end *= 2) {
      const next = this.#firstOf(tied, end).slice(start);
      if (next.length === 0) return;
      const units = await this.#index.units(this.#unread(next.map(({ unit }) => unit.id)));
      const scored = units.flatMap((unit) => this.#score(unit) ?? []);
      place(scored, next);
      for (const one of scored) if (bound < 1 ? one.score === bound : one.isIdentical) reaching.push(one);
      start = end;
    }
  }

  #differ(a: Scored, b: Scored): boolean {
    const side = otherSide(this.#index.side);
    return !sameText(a.unit[side].text, b.unit[side].text);
  }

  #unread(ids: readonly number[]): number[] {
    return ids.filter((id) => !this.#read.has(id) && this.#read.add(id));
  }

  /** Keeps the unit if it is visible and scores at all. */
  #score(unit: Unit): Scored | undefined {
    if (!isVisible(this.#search.scope ?? {}, unit)) return undefined;
    const [ours, theirs] = [this.#query.text, unit[this.#index.side].text];
    const score = this.#measure.score(ours, theirs);
    if (score === 0) return undefined;
    const isIdentical = score === 1 && sameText(theirs, ours);
    const scored = { unit, score, isIdentical, sharedNeighbours: undefined, isClients: undefined };
    this.#scored.push(scored);
    return scored;
  }

  #firstOf(units: readonly TieBreakers[], count: number): Standing[] {
    this.#around ??= neighbourKeys(this.#query);
    return firstByPrecedence(units, count, this.#search.scope ?? {}, this.#around);
  }
}

function place(scored: readonly Scored[], standings: readonly Standing[]): void {
  const byId = new Map(standings.map((standing) => [standing.unit.id, standing]));
  for (const one of scored) {
    one.sharedNeighbours = byId.get(one.unit.id)?.sharedNeighbours;
    one.isClients = byId.get(one.unit.id)?.isClients;
  }
}
