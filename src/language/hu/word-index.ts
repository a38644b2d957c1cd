import { EMPTY_HASH, hashLetter } from "../../util/hash.ts";

const BUCKET_BITS = 18;
const START_BITS = 23;
const NEW_LINE = 0x0a;
const SPACE = 0x20;
const SLASH = 0x2f;

/** The letter whose UTF-8 starts at an offset. It takes three bytes at most. */
export function letterAt(bytes: Uint8Array, at: number): number {
  const first = bytes[at]!;
  if (first < 0x80) return first;
  const second = bytes[at + 1]! & 0x3f;
  return first < 0xe0
    ? ((first & 0x1f) << 6) | second
    : ((first & 0x0f) << 12) | (second << 6) | (bytes[at + 2]! & 0x3f);
}

/** An entry is where its line starts, the hash of its word, and the entry before it in its bucket. */
const ENTRY = 3;

/** Finds the lines of a `.dic` file by their word, with no string made for a line until it is asked for. */
export class WordIndex {
  readonly #bytes: Buffer;
  /** Entries are known by their places here, which start after 0, so that 0 ends a chain. */
  readonly #entries: Int32Array;
  readonly #buckets = new Int32Array(1 << BUCKET_BITS);
  /** A bit for the hash of each beginning of each word. */
  readonly #starts = new Int32Array(1 << (START_BITS - 5));

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    // A line has two bytes at least. Pages that are never written take no memory.
    this.#entries = new Int32Array(ENTRY * (1 + (bytes.length >>> 1)));
    fill(bytes, this.#entries, this.#buckets, this.#starts);
  }

  /** False only if no word starts with the letters that have this hash. */
  mayStart(hash: number): boolean {
    const bit = hash >>> (32 - START_BITS);
    return (this.#starts[bit >>> 5]! & (1 << bit)) !== 0;
  }

  /** The last entry with this hash, or 0. */
  find(hash: number): number {
    let entry = this.#buckets[hash >>> (32 - BUCKET_BITS)]!;
    while (entry !== 0 && this.#entries[entry + 1] !== hash) entry = this.#entries[entry + 2]!;
    return entry;
  }

  /** The lines that share an entry's hash, in the order of the file. */
  lines(last: number): string[] {
    const entries = this.#entries;
    const lines: string[] = [];
    for (let entry = last; entry !== 0; entry = entries[entry + 2]!) {
      if (entries[entry + 1] !== entries[last + 1]) continue;
      const end = this.#bytes.indexOf(NEW_LINE, entries[entry]);
      lines.unshift(this.#bytes.toString("utf8", entries[entry], end < 0 ? undefined : end));
    }
    return lines;
  }
}

function fill(bytes: Uint8Array, entries: Int32Array, buckets: Int32Array, starts: Int32Array): void {
  // The first line is the number of words.
  for (let at = bytes.indexOf(NEW_LINE) + 1, entry = ENTRY; at > 0 && at < bytes.length; at++) {
    const line = at;
    let hash = EMPTY_HASH;
    for (; at < bytes.length && bytes[at]! >= SPACE && bytes[at] !== SLASH; at++) {
      if ((bytes[at]! & 0xc0) === 0x80) continue;
      hash = hashLetter(hash, letterAt(bytes, at));
      const bit = hash >>> (32 - START_BITS);
      starts[bit >>> 5]! |= 1 << bit;
    }
    if (at > line) {
      const bucket = hash >>> (32 - BUCKET_BITS);
      entries[entry] = line;
      entries[entry + 1] = hash;
      entries[entry + 2] = buckets[bucket]!;
      buckets[bucket] = entry;
      entry += ENTRY;
    }
    while (at < bytes.length && bytes[at] !== NEW_LINE) at++;
  }
}
