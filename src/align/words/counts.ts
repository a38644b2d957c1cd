// The state of training, in flat arrays that threads can share: the pairs, and each cell's share of the expected links.
//
// No table of links is kept. evidence.ts adds up the shares of one source key at a time, which needs little memory and
// stays in the processor's cache. A cell is scored by the shares of the others alone (leave-one-out): otherwise a rare
// word would only ever confirm its first guess.
import { countingSort, runningTotals, sharedArray } from "../../util/packed.ts";
import { anchorsOf, type KeyedItem, type KeyedPair, type Level } from "./pair.ts";
import type { Spelling } from "./spelling.ts";

/** The keys of one side at one level, numbered in their sorted order. */
export interface KeyCounts {
  readonly keys: Int32Array;
  /** The key number of each item. */
  readonly items: Int32Array;
  readonly occurrences: Float32Array;
  readonly links: Float64Array;
}

/** The items of one side of all pairs, end to end. */
export interface SideCounts extends Record<Level, KeyCounts> {
  /** Where each pair's items start, and at last where they all end. */
  readonly starts: Uint32Array;
  readonly tags: Uint8Array;
  /** Each item's own share of its keys' links, and the one that is to replace it. */
  readonly shares: Float32Array;
  readonly nextShares: Float32Array;
  /** By lemma number. */
  readonly stemOfLemma: Int32Array;
  readonly spellings: readonly Spelling[];
}

/** The rows of all pairs' matrices, one for each source item, sorted by stem and then by lemma. */
export interface Rows {
  readonly rowOfItem: Int32Array;
  readonly items: Int32Array;
  readonly pairs: Int32Array;
  readonly lemmas: Int32Array;
  /** Each row has room for so many shares, and has `lengths` of them. */
  readonly capacity: number;
  readonly lengths: Uint16Array;
  /** For each share: its column, the target lemma there, and its size in units of `SHARE_UNIT`. */
  readonly columns: Uint16Array;
  readonly partners: Int32Array;
  readonly shares: Uint16Array;
}

export const SHARE_UNIT = 2 ** -15;
/** A row of a large training keeps only its greatest shares. Few have more than this after the first pass. */
const MIN_CAPACITY = 8;
const ROOM_FOR_SHARES = 2_000_000;

export interface ExpectedCounts {
  readonly source: SideCounts;
  readonly target: SideCounts;
  readonly rows: Rows;
  /** Each pair's anchors, as a row, a column and an agreement each. */
  readonly anchorStarts: Uint32Array;
  readonly anchors: Float32Array;
  /** The first estimate gives all cells of a pair one share. It is zero once the pair's rows have their own. */
  readonly evenShares: Float32Array;
  /** One number: all links. */
  readonly total: Float64Array;
}

function keyCountsOf(keyOfLemma: readonly number[], lemmaOfItem: Int32Array): KeyCounts {
  const keys = Int32Array.from(new Set(keyOfLemma)).sort();
  const numbers = new Map<number, number>();
  for (let number = 0; number < keys.length; number++) numbers.set(keys[number]!, number);
  const numberOfLemma = keyOfLemma.map((key) => numbers.get(key)!);
  const items = sharedArray(Int32Array, lemmaOfItem.length);
  const occurrences = new Float32Array(keys.length);
  for (let at = 0; at < items.length; at++) {
    items[at] = numberOfLemma[lemmaOfItem[at]!]!;
    occurrences[items[at]!]!++;
  }
  return { keys, items, occurrences, links: sharedArray(Float64Array, keys.length) };
}

function sideCountsOf(sides: readonly (readonly KeyedItem[])[]): SideCounts {
  const starts = runningTotals(sides.map(({ length }) => length));
  const tags = sharedArray(Uint8Array, starts.at(-1)!);
  const lemmaOfItem = new Int32Array(tags.length);
  const distinct: KeyedItem[] = [];
  const places = new Map<number, number>();
  let at = 0;
  for (const side of sides) {
    for (const item of side) {
      let place = places.get(item.lemma);
      if (place === undefined) {
        place = distinct.push(item) - 1;
        places.set(item.lemma, place);
      }
      tags[at] = item.tag;
      lemmaOfItem[at++] = place;
    }
  }
  const keysAt = (level: Level): number[] => distinct.map((item) => item[level]);
  const [lemma, stem] = [keyCountsOf(keysAt("lemma"), lemmaOfItem), keyCountsOf(keysAt("stem"), lemmaOfItem)];
  const stemOfLemma = new Int32Array(distinct.length);
  for (at = 0; at < tags.length; at++) stemOfLemma[lemma.items[at]!] = stem.items[at]!;
  const spellings = Array.from(lemma.keys, (key): Spelling => {
    const { sounds, length, pairs } = distinct[places.get(key)!]!;
    return { sounds, length, pairs };
  });
  const [shares, nextShares] = [sharedArray(Float32Array, tags.length), sharedArray(Float32Array, tags.length)];
  return { starts, tags, lemma, stem, shares, nextShares, stemOfLemma, spellings };
}

function rowsOf({ lemma, stem, starts }: SideCounts, mostColumns: number): Rows {
  const sorted = countingSort(stem.items, stem.keys.length, countingSort(lemma.items, lemma.keys.length));
  const { length } = sorted;
  const capacity = Math.min(mostColumns, Math.max(MIN_CAPACITY, Math.floor(ROOM_FOR_SHARES / length)));
  const rows = {
    rowOfItem: sharedArray(Int32Array, length),
    items: sharedArray(Int32Array, length),
    pairs: sharedArray(Int32Array, length),
    lemmas: sharedArray(Int32Array, length),
    capacity,
    lengths: sharedArray(Uint16Array, length),
    columns: sharedArray(Uint16Array, capacity * length),
    partners: sharedArray(Int32Array, capacity * length),
    shares: sharedArray(Uint16Array, capacity * length),
  };
  const { rowOfItem, items, pairs, lemmas } = rows;
  items.set(sorted);
  for (let row = 0; row < length; row++) rowOfItem[sorted[row]!] = row;
  for (let item = 0, pair = 0; item < length; item++) {
    while (starts[pair + 1]! <= item) pair++;
    pairs[rowOfItem[item]!] = pair;
    lemmas[rowOfItem[item]!] = lemma.items[item]!;
  }
  return rows;
}

export const lengthOf = ({ starts }: SideCounts, pair: number): number => starts[pair + 1]! - starts[pair]!;

export function initialCounts(pairs: readonly KeyedPair[], evenShares: readonly number[]): ExpectedCounts {
  const source = sideCountsOf(pairs.map((pair) => pair.source));
  const target = sideCountsOf(pairs.map((pair) => pair.target));
  const anchors: number[] = [];
  const anchorStarts = new Uint32Array(pairs.length + 1);
  let mostColumns = 0;
  for (const [at, pair] of pairs.entries()) {
    for (const anchor of anchorsOf(pair)) anchors.push(anchor.source, anchor.target, anchor.agreement);
    anchorStarts[at + 1] = anchors.length;
    mostColumns = Math.max(mostColumns, pair.target.length);
    source.nextShares.fill(evenShares[at]! * pair.target.length, source.starts[at], source.starts[at + 1]);
    target.nextShares.fill(evenShares[at]! * pair.source.length, target.starts[at], target.starts[at + 1]);
  }
  const counts: ExpectedCounts = {
    source,
    target,
    rows: rowsOf(source, mostColumns),
    anchorStarts,
    anchors: new Float32Array(anchors),
    evenShares: sharedArray(Float32Array, pairs.length),
    total: sharedArray(Float64Array, 1),
  };
  replaceShares(counts, 0, pairs.length);
  counts.evenShares.set(evenShares);
  return counts;
}

/** Gives the change in all links. */
function replaceOnSide({ shares, nextShares, lemma, stem }: SideCounts, from: number, until: number): number {
  let sum = 0;
  for (let item = from; item < until; item++) {
    const change = nextShares[item]! - shares[item]!;
    shares[item] = nextShares[item]!;
    lemma.links[lemma.items[item]!]! += change;
    stem.links[stem.items[item]!]! += change;
    sum += change;
  }
  return sum;
}

/** The M-step for some pairs: their items' new shares of the keys' links take the place of the old ones. */
export function replaceShares({ source, target, total, evenShares }: ExpectedCounts, from: number, until: number) {
  total[0]! += replaceOnSide(source, source.starts[from]!, source.starts[until]!);
  replaceOnSide(target, target.starts[from]!, target.starts[until]!);
  evenShares.fill(0, from, until);
}
