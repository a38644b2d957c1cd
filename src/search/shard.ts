import { bisect, joined, pack, runningTotals, unpack } from "../model/packed.ts";

/** What the index knows of a text: a hashed key and a weight for each item. A collision only loosens a bound. */
export interface Keys {
  readonly keys: Uint32Array;
  readonly weights: Uint32Array;
}

export interface Entry extends Keys {
  readonly id: number;
}

export function weightByKey({ keys, weights }: Keys): Map<number, number> {
  const sums = new Map<number, number>();
  for (let at = 0; at < keys.length; at++) sums.set(keys[at]!, (sums.get(keys[at]!) ?? 0) + weights[at]!);
  return sums;
}

const SECTIONS = [
  "ids",
  "lengths",
  "starts",
  "keys",
  "weights",
  "terms",
  "termStarts",
  "holders",
  "heldWeights",
] as const;
type Sections = Record<(typeof SECTIONS)[number], Uint32Array>;

/** An inverted index of some thousands of texts in one buffer, which is used as it was stored. */
export class Shard {
  readonly bytes: Uint8Array;
  readonly #data: Sections;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.#data = unpack(SECTIONS, bytes);
  }

  static of(entries: readonly Entry[]): Shard {
    const postings = new Map<number, { holders: number[]; weights: number[] }>();
    entries.forEach((entry, place) => {
      for (const [key, weight] of weightByKey(entry)) {
        const list = postings.get(key) ?? { holders: [], weights: [] };
        postings.set(key, list);
        list.holders.push(place);
        list.weights.push(weight);
      }
    });
    const terms = Uint32Array.from(postings.keys()).sort();
    const lists = Array.from(terms, (term) => postings.get(term)!);
    const data: Sections = {
      ids: Uint32Array.from(entries, ({ id }) => id),
      lengths: Uint32Array.from(entries, ({ weights }) => weights.reduce((sum, weight) => sum + weight, 0)),
      starts: runningTotals(entries.map(({ keys }) => keys.length)),
      keys: joined(entries.map(({ keys }) => keys)),
      weights: joined(entries.map(({ weights }) => weights)),
      terms,
      termStarts: runningTotals(lists.map(({ holders }) => holders.length)),
      holders: joined(lists.map(({ holders }) => holders)),
      heldWeights: joined(lists.map(({ weights }) => weights)),
    };
    return new Shard(pack(SECTIONS, data));
  }

  get size(): number {
    return this.#data.ids.length;
  }

  /** The total weight of each text. */
  get lengths(): Uint32Array {
    return this.#data.lengths;
  }

  entry(place: number): Entry {
    const { ids, starts, keys, weights } = this.#data;
    const [start, end] = [starts[place], starts[place + 1]];
    return { id: ids[place]!, keys: keys.subarray(start, end), weights: weights.subarray(start, end) };
  }

  /** For each text, the weight that it shares with a bag of keys. */
  overlaps(bag: ReadonlyMap<number, number>): Uint32Array {
    const { termStarts, holders, heldWeights } = this.#data;
    const shared = new Uint32Array(this.size);
    for (const [key, weight] of bag) {
      const term = this.#termOf(key);
      if (term < 0) continue;
      for (let at = termStarts[term]!, end = termStarts[term + 1]!; at < end; at++) {
        shared[holders[at]!]! += Math.min(weight, heldWeights[at]!);
      }
    }
    return shared;
  }

  #termOf(key: number): number {
    const { terms } = this.#data;
    const term = bisect(0, terms.length, (place) => terms[place]! < key);
    return terms[term] === key ? term : -1;
  }
}
