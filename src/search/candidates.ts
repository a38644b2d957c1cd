import { EditCostBound } from "./edit-cost.ts";
import type { EncodedText } from "./encoding.ts";
import { areInterchangeable } from "./interchangeable.ts";
import type { Measure } from "./measures.ts";
import { Overlap, type OverlapBounds } from "./overlap.ts";
import type { Shard } from "./shard.ts";
import { ID, LENGTH, RECORD, START, type Texts, WORDS } from "./shard-texts.ts";
import { commonSubsequence, wordCount } from "./subsequence.ts";

export const ROUNDING = 1e-9;

/** The lowest score that counts as reaching `min`. A score of 0 is no match. */
export const floorOf = (min: number): number => Math.max(min - ROUNDING, ROUNDING);

/** What a text needs to reach `floor`, if each of the query's words that it lacks costs `cost` or more. */
export function boundsFor(queryLength: number, words: number, cost: number, floor: number): OverlapBounds {
  return {
    shortest: floor * queryLength,
    longest: queryLength / floor,
    words: words - ((1 - floor) * queryLength) / cost,
    length: queryLength,
    slope: floor / cost,
  };
}

/** The best score that a text can have, by its numbers of words and marks and by the order of its words. */
export function subsequenceBound(measure: Measure, query: EncodedText, texts: Texts, place: number): number {
  const { records, tokens } = texts;
  const { wordWeight, substitutionCost } = measure;
  const record = place * RECORD;
  const words = wordCount(query);
  const length = Math.max(query.length, records[record + LENGTH]!);
  const moreWords = records[record + WORDS]! - words;
  const moreMarks = records[record + LENGTH]! - query.length - wordWeight * moreWords;
  const shared = commonSubsequence(query, tokens, records[record + START]!, records[record + RECORD + START]!);
  const substituted = words + Math.min(0, moreWords) - shared;
  const cost = wordWeight * Math.abs(moreWords) + Math.abs(moreMarks) + substitutionCost * substituted;
  return (length - cost) / length;
}

/** Texts of which none scores above `bound`. */
export interface CandidateGroup {
  readonly bound: number;
  readonly ids: number[];
}

/** How many kinds of interchangeable texts a new text is compared with. */
const KINDS_TRIED = 8;

/** A text, with those that are interchangeable with it. */
interface Candidate {
  readonly ids: number[];
  readonly texts: Texts;
  readonly place: number;
  readonly bound: number;
}

/** The texts that may match a query, by falling upper bounds on their scores. Each filter is dearer than the last. */
export class CandidateQueue {
  /** How many texts it began with. */
  size = 0;
  readonly #measure: Measure;
  readonly #query: EncodedText;
  /** The candidates that passed the subsequence filter, and whose edit cost is not computed yet. The best is last. */
  readonly #waiting: Candidate[] = [];
  /** The candidates whose edit cost is computed, grouped by bound. The best is last. */
  readonly #groups: CandidateGroup[] = [];
  #editCost: EditCostBound | undefined;

  constructor(shards: readonly Shard[], measure: Measure, query: EncodedText, min: number) {
    this.#measure = measure;
    this.#query = query;
    if (query.length === 0) return;
    const floor = floorOf(min);
    const overlap = new Overlap(query);
    const bounds = boundsFor(query.length, overlap.words, measure.substitutionCost, floor);
    for (const shard of shards) this.#filter(shard.texts, overlap.find(shard, bounds), floor);
    if (this.#waiting.length > 1) this.#waiting.sort((a, b) => a.bound - b.bound);
  }

  /** The next texts, unless their bound is below `min`, which must never fall from one call to the next. */
  next(min: number): CandidateGroup | undefined {
    const floor = floorOf(min);
    const [waiting, groups] = [this.#waiting, this.#groups];
    while (waiting.length > 0 && waiting.at(-1)!.bound >= Math.max(floor, groups.at(-1)?.bound ?? 0)) {
      const { texts, place, ids } = waiting.pop()!;
      const length = Math.max(this.#query.length, texts.records[place * RECORD + LENGTH]!);
      this.#editCost ??= new EditCostBound(this.#query);
      const cost = this.#editCost.to(texts, place, Math.floor((1 - floor) * length));
      const bound = cost === 0 ? 1 : Math.min(this.#measure.bestUnequal, (length - cost) / length);
      if (bound < floor) continue;
      const at = groups.findLastIndex((group) => group.bound <= bound);
      if (groups[at]?.bound === bound) for (const id of ids) groups[at].ids.push(id);
      else groups.splice(at + 1, 0, { bound, ids });
    }
    return (groups.at(-1)?.bound ?? 0) >= floor ? groups.pop() : undefined;
  }

  #filter(texts: Texts, places: Uint16Array, floor: number): void {
    const query = this.#query;
    const kinds: Candidate[] = [];
    for (let at = 0, length = 0; at < places.length; at++) {
      const place = places[at]!;
      const id = texts.records[place * RECORD + ID]!;
      if (texts.records[place * RECORD + LENGTH] !== length) {
        length = texts.records[place * RECORD + LENGTH]!;
        while (kinds.length > 0) kinds.pop();
      }
      let kind = 0;
      while (kind < kinds.length && !areInterchangeable(query, texts, kinds[kind]!.place, place)) kind++;
      if (kind < kinds.length) {
        kinds[kind]!.ids.push(id);
        // A kind that recurs moves forward, and the last gives way to a new one.
        if (kind > 0) [kinds[kind - 1], kinds[kind]] = [kinds[kind]!, kinds[kind - 1]!];
      } else {
        const bound = subsequenceBound(this.#measure, query, texts, place);
        if (bound < floor) continue;
        const candidate = { ids: [id], texts, place, bound };
        this.#waiting.push(candidate);
        kinds[Math.min(kind, KINDS_TRIED - 1)] = candidate;
      }
      this.size++;
    }
  }
}
