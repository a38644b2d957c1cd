import { type EncodedText, FIRST_WORD } from "./encoding.ts";
import { type IndexEntry, Shard } from "./shard.ts";
import { ID, LENGTH, RECORD, START, WORDS } from "./shard-texts.ts";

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

  toShard(): Shard {
    const [ids, lengths, starts] = [this.#ids, this.#lengths, this.#starts];
    const order = ids.map((_, at) => at).sort((a, b) => lengths[a]! - lengths[b]! || ids[a]! - ids[b]!);
    const records = new Int32Array((order.length + 1) * RECORD);
    const tokens = new Uint16Array(starts.at(-1)!);
    const traits = new Uint16Array(this.#traits.length > 0 ? tokens.length : 0);
    order.forEach((added, place) => {
      const record = place * RECORD;
      let end = records[record + START]!;
      let words = 0;
      for (let at = starts[added]!, last = starts[added + 1]!; at < last; at++, end++) {
        tokens[end] = this.#tokens[at]!;
        if (traits.length > 0) traits[end] = this.#traits[at]!;
        if (tokens[end]! >= FIRST_WORD) words++;
      }
      records[record + ID] = ids[added]!;
      records[record + LENGTH] = lengths[added]!;
      records[record + WORDS] = words;
      records[record + RECORD + START] = end;
    });
    return new Shard({ records, tokens, traits });
  }

  toBytes(): Uint8Array {
    return this.toShard().bytes;
  }
}

export function shardOf(entries: readonly IndexEntry[]): Shard {
  const builder = new ShardBuilder();
  for (const entry of entries) builder.add(entry.id, entry);
  return builder.toShard();
}
