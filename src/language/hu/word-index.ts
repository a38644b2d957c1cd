import { EMPTY_HASH, hashLetter } from "../../util/hash.ts";

const BUCKET_BITS = 18;
const START_BITS = 23;
const SLASH = 0x2f;
const SPACE = 0x20;

/** Finds the lines of a `.dic` file by their word, with no string made for a line until it is asked for. */
export class WordIndex {
  readonly #text: string;
  /** Entries count from 1, so that 0 ends a chain. */
  readonly #offsets: number[] = [0];
  readonly #hashes: number[] = [0];
  readonly #next: number[] = [0];
  readonly #buckets = new Int32Array(1 << BUCKET_BITS);
  /** A bit for the hash of each beginning of each word. */
  readonly #starts = new Int32Array(1 << (START_BITS - 5));

  constructor(text: string) {
    this.#text = text;
    // The first line is the number of words.
    for (let offset = text.indexOf("\n") + 1; offset > 0; offset = text.indexOf("\n", offset) + 1) {
      let hash = EMPTY_HASH;
      for (
        let at = offset, letter = text.charCodeAt(at);
        letter >= SPACE && letter !== SLASH;
        letter = text.charCodeAt(++at)
      ) {
        hash = hashLetter(hash, letter);
        const bit = hash >>> (32 - START_BITS);
        this.#starts[bit >>> 5]! |= 1 << bit;
      }
      if (hash === EMPTY_HASH) continue;
      const bucket = hash >>> (32 - BUCKET_BITS);
      this.#next.push(this.#buckets[bucket]!);
      this.#buckets[bucket] = this.#offsets.length;
      this.#offsets.push(offset);
      this.#hashes.push(hash);
    }
  }

  /** False only if no word starts with the letters that have this hash. */
  mayStart(hash: number): boolean {
    const bit = hash >>> (32 - START_BITS);
    return (this.#starts[bit >>> 5]! & (1 << bit)) !== 0;
  }

  /** The last entry with this hash, or 0. */
  find(hash: number): number {
    let entry = this.#buckets[hash >>> (32 - BUCKET_BITS)]!;
    while (entry !== 0 && this.#hashes[entry] !== hash) entry = this.#next[entry]!;
    return entry;
  }

  /** The lines that share an entry's hash, in the order of the file. */
  lines(last: number): string[] {
    const lines: string[] = [];
    for (let entry = last; entry !== 0; entry = this.#next[entry]!) {
      if (this.#hashes[entry] !== this.#hashes[last]) continue;
      const end = this.#text.indexOf("\n", this.#offsets[entry]);
      lines.unshift(this.#text.slice(this.#offsets[entry], end < 0 ? undefined : end));
    }
    return lines;
  }
}
