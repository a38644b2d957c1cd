import type { KeyedPair, Side } from "./pair.ts";

import type { Table } from "./table.ts";
import type { Level } from "./terms.ts";

const LEAST_LINKS_KEPT = 0.05;

/** Gives so many bytes, which other threads can read where there are any. */
export type Allocate = (bytes: number) => ArrayBufferLike;

/** The keys of one side at one level, numbered in their sorted order. */
export class Vocabulary {
  readonly keys: Int32Array;
  /** The key number of every item of every pair, end to end. */
  readonly items: Int32Array;
  readonly occurrences: Float32Array;
  readonly links: Float64Array;

  constructor(sides: readonly Side[], level: Level, allocate: Allocate) {
    this.items = new Int32Array(sides.reduce((sum, { terms }) => sum + terms.length, 0));
    let at = 0;
    for (const { terms } of sides) for (const term of terms) this.items[at++] = term[level];
    this.keys = Int32Array.from(new Set(this.items)).sort();
    const numbers = new Map(Array.from(this.keys, (key, number) => [key, number]));
    this.occurrences = new Float32Array(this.keys.length);
    for (at = 0; at < this.items.length; at++) {
      this.items[at] = numbers.get(this.items[at]!)!;
      this.occurrences[this.items[at]!]!++;
    }
    this.links = new Float64Array(allocate(8 * this.keys.length));
  }
}

/** One level's keys during training, with a slot for every two keys that meet in some pair. */
export class Tally {
  readonly source: Vocabulary;
  readonly target: Vocabulary;
  slots = 0;
  /** The slots of one source key are neighbours, which keeps a row of cells in the processor's cache. */
  readonly #firstSlotOfSource: Int32Array;
  readonly #endSlotOfSource: Int32Array;
  readonly #latestSlotOfTarget: Int32Array;
  readonly #targetOfSlot: Int32Array;
  #currentSource = -1;

  constructor(pairs: readonly KeyedPair[], level: Level, mostSlots: number, allocate: Allocate) {
    this.source = new Vocabulary(
      pairs.map(({ source }) => source),
      level,
      allocate,
    );
    this.target = new Vocabulary(
      pairs.map(({ target }) => target),
      level,
      allocate,
    );
    this.#firstSlotOfSource = new Int32Array(this.source.keys.length);
    this.#endSlotOfSource = new Int32Array(this.source.keys.length);
    this.#latestSlotOfTarget = new Int32Array(this.target.keys.length).fill(-1);
    this.#targetOfSlot = new Int32Array(mostSlots);
  }

  /** All calls for one source key must come together. */
  slotOf(source: number, target: number): number {
    if (source !== this.#currentSource) {
      this.#currentSource = source;
      this.#firstSlotOfSource[source] = this.slots;
    }
    const latest = this.#latestSlotOfTarget[target]!;
    if (latest >= this.#firstSlotOfSource[source]!) return latest;
    this.#latestSlotOfTarget[target] = this.slots;
    this.#targetOfSlot[this.slots] = target;
    this.#endSlotOfSource[source] = this.slots + 1;
    return this.slots++;
  }

  toTable(linksOf: (slot: number) => number, total: number): Table {
    const { source, target } = this;
    const targetOfSlot = this.#targetOfSlot;
    const kept: number[] = [];
    const starts = new Int32Array(source.keys.length + 1);
    this.#firstSlotOfSource.forEach((first, key) => {
      const row: number[] = [];
      for (let slot = first; slot < this.#endSlotOfSource[key]!; slot++)
        if (linksOf(slot) >= LEAST_LINKS_KEPT) row.push(slot);
      for (const slot of row.sort((a, b) => targetOfSlot[a]! - targetOfSlot[b]!)) kept.push(slot);
      starts[key + 1] = kept.length;
    });
    return {
      sourceKeys: source.keys,
      sourceOccurrences: source.occurrences,
      sourceLinks: Float32Array.from(source.links),
      targetKeys: target.keys,
      targetOccurrences: target.occurrences,
      targetLinks: Float32Array.from(target.links),
      starts,
      partners: Int32Array.from(kept, (slot) => targetOfSlot[slot]!),
      links: Float32Array.from(kept, linksOf),
      total: Float32Array.of(total),
    };
  }
}
