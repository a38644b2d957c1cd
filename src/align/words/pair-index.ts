/** Numbers pairs of small integers in the order that they are first seen. */
export class PairIndex {
  size = 0;
  /** The two integers of each number, side by side. */
  #pairs = new Int32Array(1024);
  /** Open addressing; a bucket holds a number plus one. */
  #buckets = new Int32Array(1024);

  numberOf(first: number, second: number): number {
    const bucket = this.#bucketOf(first, second);
    if (this.#buckets[bucket]! > 0) return this.#buckets[bucket]! - 1;
    this.#pairs[2 * this.size] = first;
    this.#pairs[2 * this.size + 1] = second;
    this.#buckets[bucket] = ++this.size;
    if (2 * this.size === this.#buckets.length) this.#grow();
    return this.size - 1;
  }

  first(number: number): number {
    return this.#pairs[2 * number]!;
  }

  second(number: number): number {
    return this.#pairs[2 * number + 1]!;
  }

  #bucketOf(first: number, second: number): number {
    const buckets = this.#buckets;
    const pairs = this.#pairs;
    const mask = buckets.length - 1;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b);
    for (let bucket = (hash ^ (hash >>> 15)) & mask; ; bucket = (bucket + 1) & mask) {
      const at = 2 * buckets[bucket]! - 2;
      if (at < 0 || (pairs[at] === first && pairs[at + 1] === second)) return bucket;
    }
  }

  #grow(): void {
    const pairs = new Int32Array(2 * this.#pairs.length);
    pairs.set(this.#pairs);
    this.#pairs = pairs;
    this.#buckets = new Int32Array(pairs.length);
    for (let number = 0; number < this.size; number++) {
      this.#buckets[this.#bucketOf(this.first(number), this.second(number))] = number + 1;
    }
  }
}
