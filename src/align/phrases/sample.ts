// An even sample of an n-gram's occurrences, and the translations that they vote for. A sentence asks for hundreds of
// n-grams, so a sample is flat lists of numbers, and the votes are counted in working space.
import { extendHash } from "../../util/hash.ts";
import type { AlignedShard } from "./aligned-shard.ts";
import type { AlignedSide } from "./aligned-side.ts";
import { extractPhrase } from "./extract.ts";
import type { Symbols } from "./symbols.ts";

/** A shard, read in one direction. */
export interface DirectedShard {
  readonly shard: AlignedShard;
  readonly source: AlignedSide;
  readonly target: AlignedSide;
}

/** What speaks for one translation of an n-gram. */
export interface Support {
  /** Of the occurrences that were looked at, how many have this translation, and how many have any. */
  readonly support: number;
  readonly seen: number;
  /** The share that this translation has, where occurrences with the input's very forms and neighbours count for more. */
  readonly share: number;
  /** How many forms differ from the input's, at the best occurrence. */
  readonly otherForms: number;
  readonly strength: number;
  readonly isWholeUnit: boolean;
}

/** A translation at its best occurrence. */
export interface Translation extends Support {
  readonly directed: DirectedShard;
  /** Where the n-gram stands in the source side, and its translation in the target side; `to` is exclusive. */
  readonly position: number;
  readonly from: number;
  readonly to: number;
}

export const MAX_EXTRACTED = 24;
const TRANSLATIONS_KEPT = 6;

// An occurrence's row: the keys before and after it, its shard, its position, its place in the spans, and its forms.
const BEFORE = 0;
const AFTER = 1;
const SHARD = 2;
const POSITION = 3;
const SPANS = 4;
const FORMS = 5;
// Its spans: their strength, whether they are a whole unit, where they end, and for each a hash and two positions.
const STRENGTH = 0;
const IS_WHOLE = 1;
const END = 2;
const FIRST_SPAN = 3;
const NOT_EXTRACTED = -1;

/** The occurrences that suit the input best. */
const best = {
  rows: new Int32Array(MAX_EXTRACTED),
  weights: new Float64Array(MAX_EXTRACTED),
  otherForms: new Int32Array(MAX_EXTRACTED),
};

/** The votes for one translation. Its best occurrence is a place in `best`, and one in the spans. */
class Votes {
  hash = 0;
  support = 0;
  weight = 0;
  strength = 0;
  occurrence = 0;
  span = 0;
}

const votes: Votes[] = [];

export class Sample {
  readonly #shards: readonly DirectedShard[];
  readonly #length: number;
  readonly #rows: number[] = [];
  readonly #spans: number[] = [];

  /** `length` is the n-gram's. */
  constructor(shards: readonly DirectedShard[], length: number) {
    this.#shards = shards;
    this.#length = length;
  }

  /** How many numbers its rows have. */
  get size(): number {
    return this.#rows.length;
  }

  add(shard: number, position: number): void {
    const { keys, forms } = this.#shards[shard]!.source.data;
    const before = position > 0 ? keys[position - 1]! | 0 : 0;
    this.#rows.push(before, keys[position + this.#length]! | 0, shard, position, NOT_EXTRACTED);
    for (let item = 0; item < this.#length; item++) this.#rows.push(forms[position + item]! | 0);
  }

  /** The likeliest translations of the n-gram at `start` in the input, the likeliest first. */
  translations(input: Symbols, start: number): Translation[] {
    const count = this.#chooseBest(input, start);
    let distinct = 0;
    let seen = 0;
    let total = 0;
    for (let occurrence = 0; occurrence < count; occurrence++) {
      const at = this.#spansOf(best.rows[occurrence]!);
      const end = this.#spans[at + END]!;
      // An occurrence with no consistent span counts a little against every translation.
      total += end > at + FIRST_SPAN ? best.weights[occurrence]! : best.weights[occurrence]! / 2;
      if (end > at + FIRST_SPAN) seen++;
      for (let span = at + FIRST_SPAN; span < end; span += 3) distinct = this.#vote(occurrence, span, distinct);
    }
    const translations: Translation[] = [];
    for (let rank = 0; rank < Math.min(distinct, TRANSLATIONS_KEPT); rank++) {
      // A selection sort that keeps equals in their order.
      let top = rank;
      for (let other = rank + 1; other < distinct; other++) if (votes[other]!.weight > votes[top]!.weight) top = other;
      const chosen = votes[top]!;
      for (; top > rank; top--) votes[top] = votes[top - 1]!;
      votes[rank] = chosen;
      const row = best.rows[chosen.occurrence]!;
      translations.push({
        directed: this.#shards[this.#rows[row + SHARD]!]!,
        position: this.#rows[row + POSITION]!,
        from: this.#spans[chosen.span + 1]! | 0,
        to: this.#spans[chosen.span + 2]! | 0,
        support: chosen.support,
        seen,
        share: chosen.weight / total,
        otherForms: best.otherForms[chosen.occurrence]!,
        strength: chosen.strength / chosen.support,
        isWholeUnit: this.#spans[this.#rows[row + SPANS]! + IS_WHOLE] === 1,
      });
    }
    return translations;
  }

  /** Fills `best` with the occurrences whose forms and neighbours are most like the input's, and gives their number. */
  #chooseBest({ keys, forms }: Symbols, start: number): number {
    const rows = this.#rows;
    const length = this.#length;
    const before = start > 0 ? keys[start - 1]! | 0 : 0;
    const after = start + length < keys.length ? keys[start + length]! | 0 : 0;
    const mustRank = rows.length > MAX_EXTRACTED * (FORMS + length);
    let kept = 0;
    for (let row = 0; row < rows.length; row += FORMS + length) {
      let otherForms = 0;
      for (let item = 0; item < length; item++)
        if (rows[row + FORMS + item] !== (forms[start + item]! | 0)) otherForms++;
      const contextWeight = 1 + (rows[row + BEFORE] === before ? 1 : 0) + (rows[row + AFTER] === after ? 1 : 0);
      const weight = (otherForms === 0 ? 1 : 0.3 / otherForms) * contextWeight;
      if (kept === MAX_EXTRACTED && best.weights[kept - 1]! >= weight) continue;
      let to = kept === MAX_EXTRACTED ? kept - 1 : kept++;
      for (; mustRank && to > 0 && best.weights[to - 1]! < weight; to--) {
        best.rows[to] = best.rows[to - 1]!;
        best.weights[to] = best.weights[to - 1]!;
        best.otherForms[to] = best.otherForms[to - 1]!;
      }
      best.rows[to] = row;
      best.weights[to] = weight;
      best.otherForms[to] = otherForms;
    }
    return kept;
  }

  /** Where a row's spans start. They are extracted once: the linked words, with and without the loose ones beside them. */
  #spansOf(row: number): number {
    const rows = this.#rows;
    if (rows[row + SPANS] !== NOT_EXTRACTED) return rows[row + SPANS]!;
    const spans = this.#spans;
    const { source, target } = this.#shards[rows[row + SHARD]!]!;
    const position = rows[row + POSITION]!;
    const found = extractPhrase(source, target, source.unitAt(position), position, this.#length);
    const at = spans.length;
    spans.push(found?.strength ?? 0, Number(found?.isWholeUnit === true), 0);
    if (found) {
      const { forms } = target.data;
      for (let from = found.start - found.looseBefore; from <= found.start; from++) {
        let hash = 0;
        for (let to = from; to <= found.end + found.looseAfter; hash = extendHash(hash, forms[to++]!))
          if (to >= found.end) spans.push(hash, from, to);
      }
    }
    spans[at + END] = spans.length;
    rows[row + SPANS] = at;
    return at;
  }

  #strengthOf(occurrence: number): number {
    return this.#spans[this.#rows[best.rows[occurrence]! + SPANS]! + STRENGTH]!;
  }

  /** Counts one span of an occurrence, and gives the number of distinct translations after it. */
  #vote(occurrence: number, span: number, distinct: number): number {
    const hash = this.#spans[span]! | 0;
    let known = 0;
    while (known < distinct && votes[known]!.hash !== hash) known++;
    if (known === votes.length) votes.push(new Votes());
    const counts = votes[known]!;
    const isNew = known === distinct;
    const strength = this.#strengthOf(occurrence);
    const fewerChanges = isNew ? 1 : best.otherForms[counts.occurrence]! - best.otherForms[occurrence]!;
    if (fewerChanges > 0 || (fewerChanges === 0 && strength > this.#strengthOf(counts.occurrence))) {
      counts.occurrence = occurrence;
      counts.span = span;
    }
    counts.hash = hash;
    counts.support = (isNew ? 0 : counts.support) + 1;
    counts.weight = (isNew ? 0 : counts.weight) + best.weights[occurrence]!;
    counts.strength = (isNew ? 0 : counts.strength) + strength;
    return isNew ? distinct + 1 : distinct;
  }
}
