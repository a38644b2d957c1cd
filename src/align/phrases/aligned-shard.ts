// Word-aligned units as they are stored: flat arrays for each side, with a suffix array and n-gram counts.
import type { Analysis } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import type { Side } from "../../model/unit.ts";
import { numbers, pack, runningTotals, type Sections, unpack } from "../../util/packed.ts";
import type { WordLink } from "../words/index.ts";
import { ngramTableOf } from "./language-model.ts";
import { type Symbols, symbolsOf } from "./symbols.ts";

/** One side of an aligned unit. */
export interface AlignedText extends Record<keyof Symbols, ArrayLike<number>> {
  readonly text: string;
  /** For each item, its offsets in the text. */
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
  /** For each item, what `reachOf` makes of its links. */
  readonly reach: ArrayLike<number>;
}

/** The most items, and characters, on a side of a unit that phrases are taken from. */
export const MAX_ITEMS = 1000;
export const MAX_CHARACTERS = 0xffff;
/** Suffixes are sorted by this many keys, so no longer phrase is found. */
const DEPTH = 48;
const BLOCK_BITS = 7;

/** The first and last item that an item is linked to, and its best link in hundredths. Zero means no link. */
const reachOf = (first: number, last: number, probability: number): number =>
  (first << 20) | (last << 8) | Math.max(1, Math.round(100 * probability));
export const firstOf = (reach: number): number => reach >>> 20;
export const lastOf = (reach: number): number => (reach >>> 8) & 0xfff;
export const strengthOf = (reach: number): number => (reach & 0xff) / 100;

const PER_ITEM = {
  keys: Uint32Array,
  forms: Uint32Array,
  kinds: Uint8Array,
  from: Uint16Array,
  to: Uint16Array,
  reach: Uint32Array,
};
const SIDE_SECTIONS = {
  starts: Uint32Array,
  ...PER_ITEM,
  order: Uint32Array,
  textStarts: Uint32Array,
  texts: Uint8Array,
  gramSlots: Int32Array,
  commonGrams: Int32Array,
};
const COLUMNS = Object.keys(PER_ITEM) as (keyof typeof PER_ITEM)[];

/** An interval of the suffix array, `order`, whose suffixes all start with the same keys. */
export interface SuffixRange {
  readonly low: number;
  readonly high: number;
}

function suffixArray(keys: Uint32Array): Uint32Array {
  const places: number[] = [];
  for (let at = 0; at < keys.length; at++) if (keys[at] !== 0) places.push(at);
  places.sort((a, b) => {
    let depth = 0;
    while (depth < DEPTH && keys[a + depth] === keys[b + depth] && keys[a + depth] !== 0) depth++;
    if (depth === DEPTH || keys[a + depth] === keys[b + depth]) return a - b;
    return keys[a + depth]! < keys[b + depth]! ? -1 : 1;
  });
  return new Uint32Array(places);
}

function unitsOfBlocks(starts: Uint32Array): Uint32Array {
  const units = new Uint32Array((starts.at(-1)! >> BLOCK_BITS) + 1);
  for (let block = 0, place = 0; block < units.length; block++) {
    while (place + 1 < starts.length && starts[place + 1]! <= block << BLOCK_BITS) place++;
    units[block] = place;
  }
  return units;
}

/** One language of many aligned units, end to end, with a suffix array over their keys. */
export class AlignedSide {
  readonly data: Sections<typeof SIDE_SECTIONS>;
  readonly #texts: Buffer;
  /** The unit that each block of positions starts in. */
  #unitsOfBlocks: Uint32Array | undefined;

  constructor(bytes: Uint8Array) {
    this.data = unpack(SIDE_SECTIONS, bytes);
    this.#texts = Buffer.from(this.data.texts.buffer, this.data.texts.byteOffset, this.data.texts.byteLength);
  }

  static pack(texts: readonly AlignedText[]): Uint8Array {
    const starts = runningTotals(texts.map((text) => text.keys.length + 1));
    const columns = COLUMNS.map((name) => {
      const column = new PER_ITEM[name](starts.at(-1)!);
      texts.forEach((text, place) => {
        column.set(text[name], starts[place]);
      });
      return [name, column];
    });
    const perItem: Sections<typeof PER_ITEM> = Object.fromEntries(columns);
    const order = suffixArray(perItem.keys);
    const encoded = texts.map(({ text }) => Buffer.from(text));
    const textStarts = runningTotals(encoded.map(({ length }) => length));
    return pack(SIDE_SECTIONS, {
      starts,
      ...perItem,
      order,
      textStarts,
      texts: Buffer.concat(encoded),
      ...ngramTableOf(perItem.forms),
    });
  }

  get everything(): SuffixRange {
    return { low: 0, high: this.data.order.length };
  }

  /** Those of a range whose key at `depth` is the given one. */
  narrow({ low, high }: SuffixRange, depth: number, key: number): SuffixRange {
    if (depth >= DEPTH) return { low, high: low };
    const first = this.#firstFrom(low, high, depth, key);
    return { low: first, high: this.#firstFrom(first, high, depth, key + 1) };
  }

  /** The place of the unit that holds a position. */
  unitAt(position: number): number {
    const { starts } = this.data;
    this.#unitsOfBlocks ??= unitsOfBlocks(starts);
    let place = this.#unitsOfBlocks[position >> BLOCK_BITS]!;
    while (starts[place + 1]! <= position) place++;
    return place;
  }

  textOf(place: number): string {
    return this.#texts.toString("utf8", this.data.textStarts[place], this.data.textStarts[place + 1]);
  }

  entry(place: number): AlignedText {
    const [start, end] = [this.data.starts[place]!, this.data.starts[place + 1]! - 1];
    const columns = COLUMNS.map((name) => [name, this.data[name].subarray(start, end)]);
    return { text: this.textOf(place), ...Object.fromEntries(columns) };
  }

  #firstFrom(low: number, high: number, depth: number, key: number): number {
    const { keys, order } = this.data;
    let from = low;
    for (let to = high; from < to; ) {
      const middle = (from + to) >>> 1;
      if (keys[order[middle]! + depth]! < key) from = middle + 1;
      else to = middle;
    }
    return from;
  }
}

export interface AlignedUnit extends Record<Side, AlignedText> {
  readonly id: number;
  readonly revision: number;
}

export function alignedText(
  { text, items }: Analysis,
  language: Language,
  links: readonly WordLink[],
  side: Side,
): AlignedText {
  const reach = numbers(items.length);
  for (const link of links) {
    const own = link[side];
    const other = side === "source" ? link.target : link.source;
    const known = reach[own] || reachOf(other, other, 0);
    const strength = Math.max(strengthOf(known), link.probability);
    reach[own] = reachOf(Math.min(firstOf(known), other), Math.max(lastOf(known), other), strength);
  }
  return {
    text,
    ...symbolsOf(items, language),
    from: items.map(({ start }) => start),
    to: items.map(({ end }) => end),
    reach,
  };
}

const SECTIONS = { ids: Uint32Array, revisions: Uint32Array, source: Uint8Array, target: Uint8Array };

/** Some thousands of aligned units in one buffer. Phrases are extracted from it when they are asked for. */
export class AlignedShard {
  readonly bytes: Uint8Array;
  readonly ids: Uint32Array;
  readonly revisions: Uint32Array;
  readonly source: AlignedSide;
  readonly target: AlignedSide;

  constructor(bytes: Uint8Array) {
    const { ids, revisions, source, target } = unpack(SECTIONS, bytes);
    this.bytes = bytes;
    this.ids = ids;
    this.revisions = revisions;
    this.source = new AlignedSide(source);
    this.target = new AlignedSide(target);
  }

  static of(units: readonly AlignedUnit[]): AlignedShard {
    return new AlignedShard(
      pack(SECTIONS, {
        ids: Uint32Array.from(units, ({ id }) => id),
        revisions: Uint32Array.from(units, ({ revision }) => revision),
        source: AlignedSide.pack(units.map(({ source }) => source)),
        target: AlignedSide.pack(units.map(({ target }) => target)),
      }),
    );
  }

  get size(): number {
    return this.ids.length;
  }

  entry(place: number): AlignedUnit {
    const [id, revision] = [this.ids[place]!, this.revisions[place]!];
    return { id, revision, source: this.source.entry(place), target: this.target.entry(place) };
  }
}
