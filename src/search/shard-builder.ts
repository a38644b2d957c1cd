import { pack } from "../util/packed.ts";
import { type EncodedText, TOKENS } from "./encoding.ts";
import {
  ID,
  IN_BITMAP,
  type IndexEntry,
  LENGTH,
  RECORD,
  SECTIONS,
  Shard,
  START,
  WORDS,
  writeFeatures,
} from "./shard.ts";

/** A feature that one text in this many has is kept as a bitmap. */
const RARITY_OF_BITMAPS = 48;

/** For each bucket of features, the texts that have one: as a list of places, or as a bitmap. */
function inverted(records: Int32Array, features: Uint16Array): Pick<Shard["data"], "listStarts" | "lists" | "bitmaps"> {
  const size = records.length / RECORD - 1;
  const blocks = Math.ceil(size / 32);
  const mask = Math.min(TOKENS, 2 ** Math.ceil(Math.log2(features.length + 2))) - 1;
  const counts = new Int32Array(mask + 1);
  for (let at = 0; at < features.length; at++) counts[features[at]! & mask]!++;

  const common: number[] = [];
  const listStarts = new Int32Array(mask + 2);
  for (let bucket = 0; bucket <= mask; bucket++) {
    const isCommon = counts[bucket]! >= Math.max(4, size / RARITY_OF_BITMAPS);
    if (isCommon) common.push(bucket);
    listStarts[bucket + 1] = listStarts[bucket]! + (isCommon ? 2 : counts[bucket]!);
  }
  const lists = new Uint16Array(listStarts[mask + 1]!);
  // Where a bucket's next place goes, or, below zero, where its bitmap starts.
  const next = listStarts.slice();
  for (const [number, bucket] of common.sort((a, b) => counts[a]! - counts[b]! || a - b).entries()) {
    lists.set([IN_BITMAP, number], listStarts[bucket]);
    next[bucket] = ~(number * blocks);
  }
  const bitmaps = new Int32Array((common.length + 1) * blocks).fill(-1, common.length * blocks);
  for (let place = 0, at = 0; place < size; place++) {
    for (const end = at + records[place * RECORD + WORDS]!; at < end; at++) {
      const bucket = features[at]! & mask;
      if (next[bucket]! < 0) bitmaps[~next[bucket]! + (place >> 5)]! |= 1 << (place & 31);
      else lists[next[bucket]!++] = place;
    }
  }
  return { listStarts, lists, bitmaps };
}

function grown(numbers: Uint16Array, length: number): Uint16Array {
  const larger = new Uint16Array(2 * length);
  larger.set(numbers);
  return larger;
}

/** Takes at most `SHARD_SIZE` texts, and keeps none of them as an object. */
export class ShardBuilder {
  readonly #ids: number[] = [];
  readonly #lengths: number[] = [];
  readonly #starts = [0];
  #tokens: Uint16Array = new Uint16Array(0);
  #traits: Uint16Array = new Uint16Array(0);

  add(id: number, { tokens, traits, length }: EncodedText): void {
    const start = this.#starts.at(-1)!;
    const end = start + tokens.length;
    if (end > this.#tokens.length) this.#tokens = grown(this.#tokens, end);
    if (end > this.#traits.length && traits.length > 0) this.#traits = grown(this.#traits, end);
    this.#tokens.set(tokens, start);
    if (traits.length > 0) this.#traits.set(traits, start);
    this.#ids.push(id);
    this.#lengths.push(length);
    this.#starts.push(end);
  }

  toBytes(): Uint8Array {
    const [ids, lengths, starts] = [this.#ids, this.#lengths, this.#starts];
    const order = ids.map((_, at) => at).sort((a, b) => lengths[a]! - lengths[b]! || ids[a]! - ids[b]!);
    const total = starts.at(-1)!;
    const records = new Int32Array((order.length + 1) * RECORD);
    const [tokens, features] = [new Uint16Array(total), new Uint16Array(total)];
    const traits = new Uint16Array(this.#traits.length > 0 ? total : 0);
    let end = 0;
    let words = 0;
    order.forEach((added, place) => {
      const start = end;
      for (let at = starts[added]!; at < starts[added + 1]!; at++, end++) {
        tokens[end] = this.#tokens[at]!;
        if (traits.length > 0) traits[end] = this.#traits[at]!;
      }
      const record = place * RECORD;
      records[record + ID] = ids[added]!;
      records[record + LENGTH] = lengths[added]!;
      records[record + START] = start;
      records[record + WORDS] = writeFeatures(tokens, start, end, features, words);
      words += records[record + WORDS]!;
    });
    records[order.length * RECORD + START] = end;
    const shortest = Int32Array.from(
      { length: Math.ceil(order.length / 32) },
      (_, block) => lengths[order[32 * block]!]!,
    );
    return pack(SECTIONS, { records, shortest, tokens, traits, ...inverted(records, features.subarray(0, words)) });
  }
}

export function shardOf(entries: readonly IndexEntry[]): Shard {
  const builder = new ShardBuilder();
  for (const entry of entries) builder.add(entry.id, entry);
  return new Shard(builder.toBytes());
}
