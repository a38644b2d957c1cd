import { bisect, joined, pack, runningTotals, unpack } from "../../model/packed.ts";
import type { Symbols } from "./symbols.ts";

/** One side of an aligned unit. */
export interface AlignedText extends Symbols {
  readonly text: string;
  /** For each item, its offsets in the text. */
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
  /** For each item, what `reachOf` makes of its links. */
  readonly reach: ArrayLike<number>;
}

/** The most items on a side of a unit that phrases are taken from. */
export const MOST_ITEMS = 1000;
const DEPTH = 48;

/** The first and last item that an item is linked to, and its best link in hundredths. Zero means no link. */
export const reachOf = (first: number, last: number, probability: number): number =>
  (first << 20) | (last << 8) | Math.max(1, Math.round(100 * probability));
export const firstOf = (reach: number): number => reach >>> 20;
export const lastOf = (reach: number): number => (reach >>> 8) & 0xfff;
export const strengthOf = (reach: number): number => (reach & 0xff) / 100;

const PER_ITEM = ["keys", "forms", "kinds", "from", "to", "reach"] as const;
const SECTIONS = ["starts", ...PER_ITEM, "order", "textStarts", "texts"] as const;

/** Places in `order`, which all start with the same keys. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/** One language of many aligned units, end to end, with a suffix array over their keys. */
export class AlignedSide {
  readonly data: Record<(typeof SECTIONS)[number], Uint32Array>;
  readonly #texts: Buffer;

  constructor(bytes: Uint8Array) {
    this.data = unpack(SECTIONS, bytes);
    this.#texts = Buffer.from(this.data.texts.buffer, this.data.texts.byteOffset, this.data.texts.byteLength);
  }

  static pack(texts: readonly AlignedText[]): Uint8Array {
    const columns = PER_ITEM.map((name) => [name, joined(texts.flatMap((text) => [text[name], [0]]))]);
    const perItem: Record<(typeof PER_ITEM)[number], Uint32Array> = Object.fromEntries(columns);
    const { keys } = perItem;
    const order = Uint32Array.from(keys.keys())
      .filter((at) => keys[at] !== 0)
      .sort((a, b) => {
        let depth = 0;
        while (depth < DEPTH && keys[a + depth] === keys[b + depth] && keys[a + depth] !== 0) depth++;
        return (depth < DEPTH ? keys[a + depth]! - keys[b + depth]! : 0) || a - b;
      });
    const encoded = texts.map(({ text }) => Buffer.from(text));
    const textStarts = runningTotals(encoded.map(({ length }) => length));
    const words = new Uint32Array(Math.ceil(textStarts.at(-1)! / 4));
    new Uint8Array(words.buffer).set(Buffer.concat(encoded));
    const starts = runningTotals(texts.map((text) => text.keys.length + 1));
    return pack(SECTIONS, { starts, ...perItem, order, textStarts, texts: words });
  }

  get everything(): Range {
    return { low: 0, high: this.data.order.length };
  }

  /** Those of a range whose key at `depth` is the given one. */
  narrow({ low, high }: Range, depth: number, key: number): Range {
    if (depth >= DEPTH) return { low, high: low };
    const { keys, order } = this.data;
    const first = bisect(low, high, (at) => keys[order[at]! + depth]! < key);
    return { low: first, high: bisect(first, high, (at) => keys[order[at]! + depth]! === key) };
  }

  /** The place of the unit that holds a position. */
  unitAt(position: number): number {
    const { starts } = this.data;
    return bisect(0, starts.length, (at) => starts[at]! <= position) - 1;
  }

  textOf(place: number): string {
    return this.#texts.toString("utf8", this.data.textStarts[place], this.data.textStarts[place + 1]);
  }

  entry(place: number): AlignedText {
    const [start, end] = [this.data.starts[place]!, this.data.starts[place + 1]! - 1];
    const columns = PER_ITEM.map((name) => [name, this.data[name].subarray(start, end)]);
    return { text: this.textOf(place), ...Object.fromEntries(columns) };
  }
}
