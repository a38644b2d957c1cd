import type { KeyedPair, Side } from "./pair.ts";
import { PairIndex } from "./pair-index.ts";
import type { Table } from "./table.ts";
import type { Level } from "./terms.ts";
import { P } from "./tune.ts";

/** The keys of one side at one level, numbered in their sorted order. */
export class Vocabulary {
  readonly keys: Int32Array;
  /** The key number of every item of every pair, end to end. */
  readonly items: Int32Array;
  readonly occurrences: Float32Array;
  readonly links: Float64Array;

  constructor(sides: readonly Side[], level: Level) {
    this.items = new Int32Array(sides.reduce((sum, { terms }) => sum + terms.length, 0));
    let at = 0;
    for (const { terms } of sides) for (const term of terms) this.items[at++] = term[level];
    this.keys = Int32Array.from(new Set(this.items)).sort();
    const numbers = new Map(Array.from(this.keys, (key, number) => [key, number]));
    this.items = this.items.map((key) => numbers.get(key)!);
    this.occurrences = new Float32Array(this.keys.length);
    for (const number of this.items) this.occurrences[number]!++;
    this.links = new Float64Array(this.keys.length);
  }
}

/** One level's counts during training: a slot for every two keys that meet in some pair. */
export class Tally {
  readonly source: Vocabulary;
  readonly target: Vocabulary;
  readonly slots = new PairIndex();

  constructor(pairs: readonly KeyedPair[], level: Level) {
    this.source = new Vocabulary(
      pairs.map(({ source }) => source),
      level,
    );
    this.target = new Vocabulary(
      pairs.map(({ target }) => target),
      level,
    );
  }

  toTable(linksOf: (slot: number) => number, total: number): Table {
    const { source, target, slots } = this;
    const kept: number[] = [];
    for (let slot = 0; slot < slots.size; slot++) if (linksOf(slot) >= P.prune) kept.push(slot);
    kept.sort((a, b) => slots.first(a) - slots.first(b) || slots.second(a) - slots.second(b));
    const starts = new Int32Array(source.keys.length + 1);
    for (const slot of kept) starts[slots.first(slot) + 1]!++;
    for (let key = 1; key < starts.length; key++) starts[key]! += starts[key - 1]!;
    return {
      sourceKeys: source.keys,
      sourceOccurrences: source.occurrences,
      sourceLinks: Float32Array.from(source.links),
      targetKeys: target.keys,
      targetOccurrences: target.occurrences,
      targetLinks: Float32Array.from(target.links),
      starts,
      partners: Int32Array.from(kept, (slot) => slots.second(slot)),
      links: Float32Array.from(kept, linksOf),
      total: Float32Array.of(total),
    };
  }
}
