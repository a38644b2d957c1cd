import { pack, unpack } from "../util/packed.ts";
import { CoarseBitmaps } from "./coarse-bitmaps.ts";
import type { EncodedText } from "./encoding.ts";
import { invert, POSTINGS, type Postings } from "./postings.ts";
import { COMPRESSED, compress, expand, ID, LENGTH, RECORD, START, TEXTS, type Texts } from "./shard-texts.ts";

export interface IndexEntry extends EncodedText {
  readonly id: number;
}

/** A place takes 16 bits, and the last is spare. */
export const SHARD_SIZE = 0xffff;

/**
 * A shard of no higher ids is stored as its texts alone, compressed, in a third of the bytes. Inverting that many
 * texts delays the first look-up by about 0.1 s. Later shards are stored as they are used, so a larger memory waits no
 * longer.
 */
const LAST_COMPRESSED_ID = 140_000;

/** A stored shard has either its compressed sections or the others. */
const SECTIONS = { ...COMPRESSED, ...TEXTS, ...POSTINGS };

export type ShardData = Texts & Postings;

/** An inverted index of some thousands of texts, shortest first. Each of its forms is made when it is first needed. */
export class Shard {
  readonly size: number;
  #texts: Texts | undefined;
  #bytes: Uint8Array | undefined;
  #data: ShardData | undefined;
  #coarse: CoarseBitmaps | undefined;

  constructor(source: Uint8Array | Texts) {
    if (source instanceof Uint8Array) {
      const stored = unpack(SECTIONS, source);
      this.#bytes = source;
      if (stored.records.length > 0) this.#texts = this.#data = stored;
      this.size = stored.counts[0] ?? stored.records.length / RECORD - 1;
    } else {
      this.#texts = source;
      this.size = source.records.length / RECORD - 1;
    }
  }

  get bytes(): Uint8Array {
    this.#bytes ??= pack(
      SECTIONS,
      this.ids().every((id) => id <= LAST_COMPRESSED_ID) ? compress(this.texts) : this.data,
    );
    return this.#bytes;
  }

  get texts(): Texts {
    this.#texts ??= expand(unpack(SECTIONS, this.#bytes!));
    return this.#texts;
  }

  get data(): ShardData {
    this.#data ??= { ...this.texts, ...invert(this.texts) };
    return this.#data;
  }

  get coarse(): CoarseBitmaps {
    this.#coarse ??= new CoarseBitmaps(this.data);
    return this.#coarse;
  }

  ids(): number[] {
    const { records } = this.texts;
    return Array.from({ length: this.size }, (_, place) => records[place * RECORD + ID]!);
  }

  entry(place: number): IndexEntry {
    const { records, tokens, traits } = this.texts;
    const at = place * RECORD;
    const start = records[at + START]!;
    const end = records[at + RECORD + START]!;
    return {
      id: records[at + ID]!,
      tokens: tokens.subarray(start, end),
      traits: traits.length > 0 ? traits.subarray(start, end) : traits,
      length: records[at + LENGTH]!,
    };
  }
}
