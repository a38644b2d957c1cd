import { EditCostBound } from "./edit-cost.ts";
import type { EncodedText } from "./encoding.ts";
import type { Measure } from "./measures.ts";
import { found, Overlap, type OverlapBounds } from "./overlap.ts";
import type { Shard } from "./shard.ts";
import { ID, LENGTH, RECORD, START, WORDS } from "./shard-texts.ts";
import { commonSubsequence } from "./subsequence.ts";

export const ROUNDING = 1e-9;

/** Texts of which none scores above `bound`. */
export interface CandidateGroup {
  readonly bound: number;
  readonly ids: number[];
}

interface Candidate {
  readonly shard: Shard;
  readonly place: number;
  readonly bound: number;
}

/** The texts that may match a query, by falling upper bounds on their scores. Each filter is dearer than the last. */
export class CandidateQueue {
  readonly #measure: Measure;
  readonly #query: EncodedText;
  /** The candidates that passed the subsequence filter, and whose edit cost is not computed yet. The best is last. */
  readonly #waiting: Candidate[] = [];
  /** The candidates whose edit cost is computed, grouped by bound. The best is last. */
  readonly #groups: CandidateGroup[] = [];
  #editCost: EditCostBound | undefined;

  /** `endId` leaves out the texts from that id on. */
  constructor(
    shards: readonly Shard[],
    measure: Measure,
    query: EncodedText,
    min: number,
    endId = Number.POSITIVE_INFINITY,
  ) {
    this.#measure = measure;
    this.#query = query;
    if (query.length === 0) return;
    const floor = Math.max(min - ROUNDING, ROUNDING);
    const overlap = new Overlap(query);
    const bounds: OverlapBounds = {
      shortest: floor * query.length,
      longest: query.length / floor,
      wordsAt: (length) =>
        Math.ceil(overlap.words - (query.length - floor * Math.max(query.length, length)) / measure.substitutionCost),
    };
    for (const shard of shards) this.#filter(shard, overlap.find(shard, bounds), overlap.words, floor, endId);
    this.#waiting.sort((a, b) => a.bound - b.bound);
  }

  get isEmpty(): boolean {
    return this.#waiting.length + this.#groups.length === 0;
  }

  /** The next texts, unless their bound is below `min`, which must never fall from one call to the next. */
  next(min: number): CandidateGroup | undefined {
    const floor = Math.max(min - ROUNDING, ROUNDING);
    const [waiting, groups] = [this.#waiting, this.#groups];
    while (waiting.length > 0 && waiting.at(-1)!.bound >= Math.max(floor, groups.at(-1)?.bound ?? 0)) {
      const { shard, place } = waiting.pop()!;
      const { records } = shard.texts;
      const id = records[place * RECORD + ID]!;
      const length = Math.max(this.#query.length, records[place * RECORD + LENGTH]!);
      this.#editCost ??= new EditCostBound(this.#query);
      const cost = this.#editCost.to(shard.texts, place, Math.floor((1 - floor) * length));
      const bound = cost === 0 ? 1 : Math.min(this.#measure.bestUnequal, (length - cost) / length);
      if (bound < floor) continue;
      const at = groups.findLastIndex((group) => group.bound <= bound);
      if (groups[at]?.bound === bound) groups[at].ids.push(id);
      else groups.splice(at + 1, 0, { bound, ids: [id] });
    }
    return (groups.at(-1)?.bound ?? 0) >= floor ? groups.pop() : undefined;
  }

  #filter(shard: Shard, count: number, words: number, floor: number, endId: number): void {
    const { records, tokens } = shard.data;
    const query = this.#query;
    const { wordWeight, substitutionCost } = this.#measure;
    for (let at = 0; at < count; at++) {
      const place = found[at]!;
      const record = place * RECORD;
      if (records[record + ID]! >= endId) continue;
      const length = Math.max(query.length, records[record + LENGTH]!);
      const moreWords = records[record + WORDS]! - words;
      const moreMarks = records[record + LENGTH]! - query.length - wordWeight * moreWords;
      const shared = commonSubsequence(query, tokens, records[record + START]!, records[record + RECORD + START]!);
      const substituted = words + Math.min(0, moreWords) - shared;
      const cost = wordWeight * Math.abs(moreWords) + Math.abs(moreMarks) + substitutionCost * substituted;
      if (length - cost >= floor * length) this.#waiting.push({ shard, place, bound: (length - cost) / length });
    }
  }
}
