// One language of many aligned units. It is stored as a vocabulary, the numbers of the items' entries, a suffix array
// and n-gram counts, and each array of its items is spread out when it is first needed.
import { pack, runningTotals, type Sections, unpack } from "../../util/packed.ts";
import { MAX_VARINT_BYTES, VarintReader, writeVarint } from "../../util/varints.ts";
import { type NgramTable, ngramTableOf } from "./language-model.ts";
import { unpackReaches } from "./reach.ts";
import { DEPTH, suffixArray } from "./suffix-array.ts";
import type { Symbols } from "./symbols.ts";
import type { NumberedTexts } from "./vocabulary.ts";

/** One side of an aligned unit. */
export interface AlignedText extends Record<keyof Symbols, ArrayLike<number>> {
  readonly text: string;
  /** For each item, its offsets in the text. */
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
  /** For each item, what reach.ts makes of its links. */
  readonly reach: ArrayLike<number>;
}

const SECTIONS = {
  // The vocabulary. Its texts stand end to end, in UTF-8; their lengths count UTF-16 code units.
  keys: Uint32Array,
  forms: Uint32Array,
  kinds: Uint8Array,
  leads: Uint16Array,
  lengths: Uint16Array,
  texts: Uint8Array,
  starts: Uint32Array,
  /** Variable-length integers. */
  items: Uint8Array,
  // The suffix array, in three bytes for each place: 16,384 texts of 1,000 items have fewer than 2²⁴.
  orderLow: Uint16Array,
  orderHigh: Uint8Array,
  gramSlots: Int32Array,
  commonGrams: Int32Array,
};

/** The n-grams of up to so many items are not stored: counting them takes some 20 ms, and only one side's are read. */
const MOST_COUNTED_ON_USE = 400_000;

function formsOf(items: Uint32Array, formOfEntry: readonly number[]): Uint32Array {
  const forms = new Uint32Array(items.length);
  for (let at = 0; at < items.length; at++) forms[at] = formOfEntry[items[at]!]!;
  return forms;
}

/** The items' keys as dense ranks, and how many ranks there are. */
function keyRanks(keyOfEntry: Uint32Array, entryOfItem: Int32Array): [Int32Array, number] {
  const ranks = new Map<number, number>([[0, 0]]);
  for (const key of keyOfEntry.toSorted()) if (!ranks.has(key | 0)) ranks.set(key | 0, ranks.size);
  const rankOfEntry = Array.from(keyOfEntry, (key) => ranks.get(key | 0)!);
  const rankOfItem = new Int32Array(entryOfItem.length);
  for (let at = 0; at < entryOfItem.length; at++) rankOfItem[at] = rankOfEntry[entryOfItem[at]!]!;
  return [rankOfItem, ranks.size];
}

/** Only the entries that the texts use are kept, numbered as they first appear. */
export function packTexts({ entries, items, starts }: NumberedTexts): Uint8Array {
  const used: number[] = [];
  const newNumbers = new Int32Array(entries.texts.length).fill(-1);
  const entryOfItem = new Int32Array(items.length);
  const bytes = new Uint8Array(MAX_VARINT_BYTES * items.length);
  let end = 0;
  for (let at = 0; at < items.length; at++) {
    const entry = items[at]!;
    if (newNumbers[entry]! < 0) newNumbers[entry] = used.push(entry) - 1;
    entryOfItem[at] = newNumbers[entry]!;
    end = writeVarint(bytes, end, newNumbers[entry]!);
  }
  const ofUsed = <T>(column: readonly T[]): T[] => used.map((entry) => column[entry]!);
  const [keys, texts] = [new Uint32Array(ofUsed(entries.keys)), ofUsed(entries.texts)];
  const order = suffixArray(...keyRanks(keys, entryOfItem));
  const orderHigh = new Uint8Array(order.length);
  for (let rank = 0; rank < order.length; rank++) orderHigh[rank] = order[rank]! >> 16;
  return pack(SECTIONS, {
    keys,
    forms: new Uint32Array(ofUsed(entries.forms)),
    kinds: new Uint8Array(ofUsed(entries.kinds)),
    leads: new Uint16Array(ofUsed(entries.leads)),
    lengths: new Uint16Array(texts.map(({ length }) => length)),
    texts: Buffer.from(texts.join("")),
    starts,
    items: bytes.subarray(0, end),
    orderLow: new Uint16Array(order),
    orderHigh,
    ...(items.length > MOST_COUNTED_ON_USE && ngramTableOf(formsOf(items, entries.forms))),
  });
}

/** A value for each position. The one after a text's last item has a key and a form of zero. */
export interface ItemArrays {
  readonly starts: Uint32Array;
  readonly entries: Uint16Array | Uint32Array;
  readonly keys: Uint32Array;
  readonly forms: Uint32Array;
  readonly kinds: Uint8Array;
  readonly reach: Uint32Array;
}

function itemArraysOf(stored: Sections<typeof SECTIONS>, reaches: Uint8Array): ItemArrays {
  const { starts, keys: keyOfEntry, forms: formOfEntry, kinds: kindOfEntry } = stored;
  const length = starts.at(-1)!;
  const entries = keyOfEntry.length > 0x10000 ? new Uint32Array(length) : new Uint16Array(length);
  const keys = new Uint32Array(length);
  const forms = new Uint32Array(length);
  const kinds = new Uint8Array(length);
  const reader = new VarintReader(stored.items);
  for (let at = 0; at < length; at++) {
    const entry = reader.next();
    entries[at] = entry;
    keys[at] = keyOfEntry[entry]!;
    forms[at] = formOfEntry[entry]!;
    kinds[at] = kindOfEntry[entry]!;
  }
  return { starts, entries, keys, forms, kinds, reach: unpackReaches(reaches, length) };
}

const BLOCK_BITS = 7;

function unitsOfBlocks(starts: Uint32Array): Uint32Array {
  const units = new Uint32Array((starts.at(-1)! >> BLOCK_BITS) + 1);
  for (let block = 0, place = 0; block < units.length; block++) {
    while (place + 1 < starts.length && starts[place + 1]! <= block << BLOCK_BITS) place++;
    units[block] = place;
  }
  return units;
}

/** An interval of the suffix array whose suffixes all start with the same keys. */
export interface SuffixRange {
  readonly low: number;
  readonly high: number;
}

export class AlignedSide {
  readonly #stored: Sections<typeof SECTIONS>;
  readonly #reaches: Uint8Array;
  #data: ItemArrays | undefined;
  #ngrams: NgramTable | undefined;
  #vocabulary: { readonly text: string; readonly starts: Uint32Array } | undefined;
  /** The unit that each block of positions starts in. */
  #unitsOfBlocks: Uint32Array | undefined;

  /** Takes what `packTexts` and `packReaches` have made. */
  constructor(texts: Uint8Array, reaches: Uint8Array) {
    this.#stored = unpack(SECTIONS, texts);
    this.#reaches = reaches;
  }

  get data(): ItemArrays {
    this.#data ??= itemArraysOf(this.#stored, this.#reaches);
    return this.#data;
  }

  /** The n-grams of the forms, and the number of positions that they were counted in. */
  get ngrams(): NgramTable & { readonly positions: number } {
    const { gramSlots, commonGrams, starts } = this.#stored;
    this.#ngrams ??= gramSlots.length > 0 ? { gramSlots, commonGrams } : ngramTableOf(this.data.forms);
    return { ...this.#ngrams, positions: starts.at(-1)! };
  }

  get everything(): SuffixRange {
    return { low: 0, high: this.#stored.orderLow.length };
  }

  /** Where the suffix of a rank starts. */
  positionAt(rank: number): number {
    return (this.#stored.orderHigh[rank]! << 16) | this.#stored.orderLow[rank]!;
  }

  /** Those of a range whose key at `depth` is the given one. */
  narrow({ low, high }: SuffixRange, depth: number, key: number): SuffixRange {
    if (depth >= DEPTH || low === high) return { low, high: low };
    const first = this.#firstFrom(low, high, depth, key);
    return { low: first, high: this.#firstFrom(first, high, depth, key + 1) };
  }

  /** The place of the unit that holds a position. */
  unitAt(position: number): number {
    const { starts } = this.#stored;
    this.#unitsOfBlocks ??= unitsOfBlocks(starts);
    let place = this.#unitsOfBlocks[position >> BLOCK_BITS]!;
    while (starts[place + 1]! <= position) place++;
    return place;
  }

  /** The text from the end of the item before `start` to the end of the item before `end`. */
  textBetween(start: number, end: number): string {
    const { texts, lengths } = this.#stored;
    this.#vocabulary ??= {
      text: Buffer.from(texts.buffer, texts.byteOffset, texts.length).toString(),
      starts: runningTotals(lengths),
    };
    const { text, starts } = this.#vocabulary;
    const { entries } = this.data;
    let joined = "";
    for (let at = start; at < end; at++) joined += text.slice(starts[entries[at]!], starts[entries[at]! + 1]);
    return joined;
  }

  /** The items from `start` up to `end`, as they are written. */
  wordsBetween(start: number, end: number): string {
    return end > start ? this.textBetween(start, end).slice(this.#leadAt(start)) : "";
  }

  /** All that its unit has before the item at a position. */
  textBefore(position: number): string {
    const { starts } = this.#stored;
    const lead = this.textBetween(position, position + 1).slice(0, this.#leadAt(position));
    return this.textBetween(starts[this.unitAt(position)]!, position) + lead;
  }

  entry(place: number): AlignedText {
    const { starts, entries, keys, forms, kinds, reach } = this.data;
    const [start, end] = [starts[place]!, starts[place + 1]! - 1];
    const [from, to]: [number[], number[]] = [[], []];
    for (let at = start, offset = 0; at < end; at++) {
      from.push(offset + this.#leadAt(at));
      offset += this.#stored.lengths[entries[at]!]!;
      to.push(offset);
    }
    return {
      text: this.textBetween(start, end + 1),
      keys: keys.subarray(start, end),
      forms: forms.subarray(start, end),
      kinds: kinds.subarray(start, end),
      from,
      to,
      reach: reach.subarray(start, end),
    };
  }

  #leadAt(position: number): number {
    return this.#stored.leads[this.data.entries[position]!]!;
  }

  #firstFrom(low: number, high: number, depth: number, key: number): number {
    const { keys } = this.data;
    const { orderLow, orderHigh } = this.#stored;
    let from = low;
    for (let to = high; from < to; ) {
      const middle = (from + to) >>> 1;
      if (keys[((orderHigh[middle]! << 16) | orderLow[middle]!) + depth]! < key) from = middle + 1;
      else to = middle;
    }
    return from;
  }
}
