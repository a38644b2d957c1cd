// The units that together say most about how to translate a text, by feature decay (Biçici and Yuret 2011). A unit is
// worth the text's words and phrases that it has, the rare ones most, and each is worth less once a chosen unit has it.
// So the closest matches come first, and then units for the words that those lack.
import type { Unit } from "../model/unit.ts";
import { highest, sum } from "../util/lists.ts";
import { TOKENS } from "./encoding.ts";
import { IN_BITMAP } from "./postings.ts";
import type { Shard } from "./shard.ts";
import { LENGTH, RECORD, START } from "./shard-texts.ts";
import type { UnitIndex } from "./unit-index.ts";

// Chosen by reading the units that were found, and not fitted.
const DECAY = 0.5;
/** The choice is made among so many of the units that share most with the text, and a few for each of its words. */
const CANDIDATES = 64;
const CANDIDATES_PER_WORD = 2;
/** Where most units are hidden, the search goes this deep for the visible ones. */
const DEEPEST = 4096;
/** Longer units are whole paragraphs, which cost an engine much and teach it little. */
const MAX_WORDS = 120;

/** A long unit shares more words by chance. */
const lengthPenalty = (words: number): number => Math.sqrt(words + 10);

export interface Candidate<T> {
  readonly unit: T;
  /** Its source, as the index encodes it. */
  readonly tokens: ArrayLike<number>;
  /** Multiplies its worth. */
  readonly weight: number;
}

/** The places of the texts that have a token's bucket. */
function placesInBucket({ size, data: { listStarts, lists, bitmaps, shortest } }: Shard, token: number): Uint16Array {
  const bucket = token & (listStarts.length - 2);
  const list = lists.subarray(listStarts[bucket], listStarts[bucket + 1]);
  if (list[0] !== IN_BITMAP) return list.filter((place, at) => place !== list[at - 1]);
  const places = new Uint16Array(size);
  let count = 0;
  for (let block = 0; block < shortest.length; block++)
    for (let bits = bitmaps[list[1]! * shortest.length + block]!; bits !== 0; bits &= bits - 1)
      places[count++] = 32 * block + 31 - Math.clz32(bits & -bits);
  return places.subarray(0, count);
}

/** A small shard has fewer buckets than there are tokens, so its texts are looked at. */
function placesWith(shard: Shard, token: number): Uint16Array {
  const { listStarts, records, tokens } = shard.data;
  const places = placesInBucket(shard, token);
  if (listStarts.length > TOKENS) return places;
  return places.filter((place) => {
    for (let at = records[place * RECORD + START]!; at < records[(place + 1) * RECORD + START]!; at++)
      if (tokens[at] === token) return true;
    return false;
  });
}

function addAt(scores: Float32Array, places: Uint16Array, worth: number): void {
  for (let at = 0; at < places.length; at++) scores[places[at]!]! += worth;
}

/** Divides the scores of a shard's texts by their penalties, and rules out those that share nothing or are too long. */
function penalize(scores: Float32Array, { size, data: { records } }: Shard): void {
  for (let place = 0; place < size; place++) {
    const words = records[place * RECORD + LENGTH]!;
    const isOpen = scores[place]! > 0 && words <= MAX_WORDS;
    scores[place] = isOpen ? scores[place]! / lengthPenalty(words) : Number.NEGATIVE_INFINITY;
  }
}

/** Calls `visit` with a number for each run of one to three tokens, and with the run's end and length. */
function visitNgrams(tokens: ArrayLike<number>, visit: (ngram: number, last: number, length: number) => void): void {
  for (let last = 0; last < tokens.length; last++) {
    for (let ngram = 0, length = 1; length <= Math.min(3, last + 1); length++) {
      ngram = ngram * 0x10000 + tokens[last + 1 - length]!;
      visit(ngram, last, length);
    }
  }
}

/** A text's query of one index. */
export class RelatedUnits {
  /** The number of texts in the index. */
  readonly size: number;
  readonly #index: UnitIndex;
  readonly #shards: readonly Shard[];
  readonly #tokens: readonly number[];
  /** For each distinct token, its inverse document frequency, and its places in each shard. */
  readonly #postings = new Map<number, { idf: number; places: Uint16Array[] }>();

  constructor(index: UnitIndex, shards: readonly Shard[], text: string) {
    this.#index = index;
    this.#shards = shards;
    // A figure in common teaches nothing.
    this.#tokens = Array.from(index.encoder.encode(text.replace(/\p{N}+/gu, " ")).tokens);
    this.size = sum(shards.map(({ size }) => size));
    for (const token of new Set(this.#tokens)) {
      const places = shards.map((shard) => placesWith(shard, token));
      const holders = sum(places.map(({ length }) => length));
      this.#postings.set(token, { idf: Math.log((this.size + 1) / (holders + 0.5)), places });
    }
  }

  /** The index's units that are worth choosing among, of those that are wanted. */
  async candidates(isWanted: (unit: Unit) => boolean): Promise<Candidate<Unit>[]> {
    const shards = this.#shards;
    const starts = shards.map((_, at) => sum(shards.slice(0, at).map(({ size }) => size)));
    const scores = new Float32Array(this.size);
    const postings = [...this.#postings.values()];
    for (const [at, shard] of shards.entries()) {
      const own = scores.subarray(starts[at]);
      for (const { idf, places } of postings) addAt(own, places[at]!, idf);
      penalize(own, shard);
    }
    const forWords = postings.flatMap(({ places }) => {
      const count = sum(places.map(({ length }) => length));
      if (count > DEEPEST) return [];
      const [all, theirs] = [new Int32Array(count), new Float32Array(count)];
      let next = 0;
      for (const [at, some] of places.entries()) {
        for (let place = 0; place < some.length; place++, next++) {
          all[next] = starts[at]! + some[place]!;
          theirs[next] = scores[all[next]!]!;
        }
      }
      return highest(theirs, CANDIDATES_PER_WORD).map((at) => all[at]!);
    });
    const entryAt = (all: number) => {
      const at = starts.findLastIndex((start) => start <= all);
      return shards[at]!.entry(all - starts[at]!);
    };

    for (let depth = CANDIDATES; ; depth *= 4) {
      const best = highest(scores, depth);
      // A unit that was changed has several entries, of which the last is its present one.
      const latest = new Map(
        [...best, ...forWords]
          .sort((a, b) => a - b)
          .map(entryAt)
          .map((entry) => [entry.id, entry]),
      );
      const units = (await this.#index.units([...latest.keys()])).filter(isWanted);
      if (units.length < CANDIDATES / 2 && best.length === depth && depth < DEEPEST) continue;
      return units
        .sort((a, b) => b.id - a.id)
        .map((unit) => ({ unit, tokens: latest.get(unit.id)!.tokens, weight: 1 }));
    }
  }

  /** The best of the candidates, in the order of their choice. Of those with one source, only the first can be chosen. */
  choose<T>(candidates: readonly Candidate<T>[], limit: number): T[] {
    const idfAt = (at: number): number => this.#postings.get(this.#tokens[at]!)!.idf;
    const features = new Map<number, { worth: number }>();
    visitNgrams(this.#tokens, (ngram, last, length) => {
      const worth = length === 1 ? idfAt(last) : length === 2 ? 0.5 + (idfAt(last) + idfAt(last - 1)) / 4 : 1;
      features.set(ngram, { worth });
    });
    const bySource = new Map(candidates.toReversed().map((one) => [Array.from(one.tokens).join(), one]));
    const open = [...bySource.values()]
      .map(({ unit, tokens, weight }) => {
        const shared = new Set<{ worth: number }>();
        visitNgrams(tokens, (ngram) => features.has(ngram) && shared.add(features.get(ngram)!));
        return { unit, shared: [...shared], scale: weight / lengthPenalty(tokens.length) };
      })
      .filter(({ shared }) => shared.length > 0);
    const chosen: T[] = [];
    while (chosen.length < limit && open.length > 0) {
      const worths = open.map(({ shared, scale }) => scale * shared.reduce((total, { worth }) => total + worth, 0));
      const [{ unit, shared }] = open.splice(highest(worths, 1)[0]!, 1) as [(typeof open)[number]];
      for (const feature of shared) feature.worth *= DECAY;
      chosen.push(unit);
    }
    return chosen;
  }
}
