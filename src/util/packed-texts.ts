// Many texts in one buffer. It is quick to send to a thread, and the garbage collector has no strings to move.

export interface PackedTexts {
  /** In UTF-8. */
  readonly bytes: Uint8Array;
  readonly ends: readonly number[];
  /** By their places, the texts with surrogates: UTF-8 could not hold one that lacks its other half. */
  readonly odd: ReadonlyMap<number, string>;
}

const MAX_BYTES_PER_CODE_UNIT = 3;

export class TextPacker {
  #bytes = Buffer.alloc(0);
  #ends: number[] = [];
  #odd = new Map<number, string>();

  add(text: string): void {
    const start = this.#ends.at(-1) ?? 0;
    const most = start + MAX_BYTES_PER_CODE_UNIT * text.length;
    if (most > this.#bytes.length) {
      const larger = Buffer.allocUnsafeSlow(2 * most);
      this.#bytes.copy(larger, 0, 0, start);
      this.#bytes = larger;
    }
    if (/[\ud800-\udfff]/.test(text)) this.#odd.set(this.#ends.length, text);
    this.#ends.push(start + this.#bytes.write(text, start));
  }

  /** The texts that were added since the last call. */
  take(): PackedTexts {
    const bytes = new Uint8Array(this.#bytes.subarray(0, this.#ends.at(-1) ?? 0));
    const packed = { bytes, ends: this.#ends, odd: this.#odd };
    [this.#bytes, this.#ends, this.#odd] = [Buffer.alloc(0), [], new Map()];
    return packed;
  }
}

export function* unpackTexts({ bytes, ends, odd }: PackedTexts): Generator<string> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < ends.length; at++) yield odd.get(at) ?? buffer.toString("utf8", ends[at - 1] ?? 0, ends[at]);
}
