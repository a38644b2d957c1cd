// The expected counts of training, in flat arrays that threads can share, and the M-step that changes them.
//
// Any two keys that meet in some pair have a slot for their links, and each cell of each pair knows its slot. A cell's
// own share of those links is remembered, so that it can be scored by the evidence of the others alone: otherwise a
// rare word would only ever confirm its first guess.
import { runningTotals, sharedArray } from "../../util/packed.ts";
import { columnOf, rowOf } from "./matrix.ts";
import { anchorsOf, cellsOf, type KeyedItem, type KeyedPair, type Level } from "./pair.ts";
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
  /** Each item's own share of its keys' links. */
  readonly shares: Float64Array;
  /** By lemma number. */
  readonly spellings: readonly Spelling[];
}

/** The slots of one level. Those of one source key are neighbours, which keeps a row of cells in the processor's cache. */
export interface Slots {
  readonly firstOfSource: Int32Array;
  readonly endOfSource: Int32Array;
  readonly targetOfSlot: Int32Array;
}

// The record of a lemma slot: its links, its spelling similarity, and its stem slot.
export const RECORD = 3;
export const SIMILARITY = 1;
export const STEM_SLOT = 2;

/** The cells that have a share, with their shares, as lists for each pair. */
export interface ShareLists {
  readonly places: Int32Array;
  readonly shares: Float32Array;
  /** For each pair, the start and the end of the list that is in the counts, and of the one that is to replace it. */
  readonly current: Int32Array;
  readonly next: Int32Array;
  /** One number: where the next list goes. */
  readonly end: Int32Array;
}

export interface ExpectedCounts {
  readonly source: SideCounts;
  readonly target: SideCounts;
  readonly firstCells: Uint32Array;
  /** Each pair's anchors, as a row, a column and an agreement each. */
  readonly anchorStarts: Uint32Array;
  readonly anchors: Float32Array;
  readonly slots: Record<Level, Slots>;
  readonly recordOfCell: Int32Array;
  /** For each lemma slot, side by side so that one read from memory brings all. */
  readonly records: Float32Array;
  readonly recordIntegers: Int32Array;
  /** By stem slot. */
  readonly stemLinks: Float32Array;
  /** The first estimate gives all cells of a pair one share. It is zero once the pair has a list instead. */
  readonly evenShares: Float32Array;
  readonly lists: ShareLists;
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
  const countsAt = (level: Level): KeyCounts =>
    keyCountsOf(
      distinct.map((item) => item[level]),
      lemmaOfItem,
    );
  const [lemma, stem] = [countsAt("lemma"), countsAt("stem")];
  const spellings = Array.from(lemma.keys, (key): Spelling => {
    const { sounds, length, pairs } = distinct[places.get(key)!]!;
    return { sounds, length, pairs };
  });
  return { starts, tags, lemma, stem, shares: sharedArray(Float64Array, tags.length), spellings };
}

/** The counts of the first estimate, but for their slots, which slots.ts fills in. */
export function initialCounts(pairs: readonly KeyedPair[], evenShares: readonly number[]): ExpectedCounts {
  const source = sideCountsOf(pairs.map((pair) => pair.source));
  const target = sideCountsOf(pairs.map((pair) => pair.target));
  const firstCells = runningTotals(pairs.map(cellsOf));
  const anchors: number[] = [];
  const anchorStarts = new Uint32Array(pairs.length + 1);
  for (const [at, pair] of pairs.entries()) {
    for (const anchor of anchorsOf(pair)) anchors.push(anchor.source, anchor.target, anchor.agreement);
    anchorStarts[at + 1] = anchors.length;
  }
  // There is room for a slot and a listed share for every cell. Pages that are never written take no memory.
  const cells = firstCells.at(-1)!;
  const slotsAt = (level: Level): Slots => ({
    firstOfSource: sharedArray(Int32Array, source[level].keys.length),
    endOfSource: sharedArray(Int32Array, source[level].keys.length),
    targetOfSlot: sharedArray(Int32Array, cells),
  });
  const records = sharedArray(Float32Array, RECORD * cells);
  const counts: ExpectedCounts = {
    source,
    target,
    firstCells,
    anchorStarts,
    anchors: new Float32Array(anchors),
    slots: { lemma: slotsAt("lemma"), stem: slotsAt("stem") },
    recordOfCell: sharedArray(Int32Array, cells),
    records,
    recordIntegers: new Int32Array(records.buffer),
    stemLinks: sharedArray(Float32Array, cells),
    evenShares: sharedArray(Float32Array, pairs.length),
    lists: {
      places: sharedArray(Int32Array, 2 * cells),
      shares: sharedArray(Float32Array, 2 * cells),
      current: sharedArray(Int32Array, 2 * pairs.length),
      next: sharedArray(Int32Array, 2 * pairs.length),
      end: sharedArray(Int32Array, 1),
    },
    total: sharedArray(Float64Array, 1),
  };
  counts.evenShares.set(evenShares);
  for (let pair = 0; pair < pairs.length; pair++) addEvenlyToItems(counts, pair, counts.evenShares[pair]!);
  return counts;
}

export const lengthOf = ({ starts }: SideCounts, pair: number): number => starts[pair + 1]! - starts[pair]!;

function addToItem({ shares, lemma, stem }: SideCounts, item: number, change: number): void {
  shares[item]! += change;
  lemma.links[lemma.items[item]!]! += change;
  stem.links[stem.items[item]!]! += change;
}

function addEvenlyToItems({ source, target, total }: ExpectedCounts, pair: number, share: number): void {
  const [rows, columns] = [lengthOf(source, pair), lengthOf(target, pair)];
  for (let row = 0; row < rows; row++) addToItem(source, source.starts[pair]! + row, share * columns);
  for (let column = 0; column < columns; column++) addToItem(target, target.starts[pair]! + column, share * rows);
  total[0]! += share * rows * columns;
}

function addList(counts: ExpectedCounts, pair: number, bounds: Int32Array, sign: number): void {
  const { source, target, recordOfCell, records, recordIntegers, stemLinks } = counts;
  const { places, shares } = counts.lists;
  const firstSource = source.starts[pair]!;
  const firstTarget = target.starts[pair]!;
  const firstCell = counts.firstCells[pair]!;
  const columns = lengthOf(target, pair);
  let sum = 0;
  for (let at = bounds[2 * pair]!, end = bounds[2 * pair + 1]!; at < end; at++) {
    const row = rowOf(places[at]!);
    const column = columnOf(places[at]!);
    const change = sign * shares[at]!;
    const record = recordOfCell[firstCell + row * columns + column]!;
    records[record]! += change;
    stemLinks[recordIntegers[record + STEM_SLOT]!]! += change;
    addToItem(source, firstSource + row, change);
    addToItem(target, firstTarget + column, change);
    sum += change;
  }
  counts.total[0]! += sum;
}

function removeEvenShare(counts: ExpectedCounts, pair: number): void {
  const { recordOfCell, records, recordIntegers, stemLinks, firstCells, evenShares } = counts;
  const share = evenShares[pair]!;
  for (let cell = firstCells[pair]!, end = firstCells[pair + 1]!; cell < end; cell++) {
    const record = recordOfCell[cell]!;
    records[record]! -= share;
    stemLinks[recordIntegers[record + STEM_SLOT]!]! -= share;
  }
  addEvenlyToItems(counts, pair, -share);
  evenShares[pair] = 0;
}

/** The M-step for one pair: its new shares of the counts take the place of its old ones. */
export function replaceShares(counts: ExpectedCounts, pair: number): void {
  const { current, next } = counts.lists;
  if (counts.evenShares[pair]! > 0) removeEvenShare(counts, pair);
  addList(counts, pair, current, -1);
  addList(counts, pair, next, 1);
  current[2 * pair] = next[2 * pair]!;
  current[2 * pair + 1] = next[2 * pair + 1]!;
}
