import { scramble } from "./hash.ts";
import { IntBuffer } from "./lists.ts";

/** A key remembers only its first holders, so boilerplate never makes all pairs meet. */
const HOLDERS_KEPT = 16;
const RIVALS_CHECKED = 6;

/** Finds the earlier documents that share most keys with a new one. In typed arrays, since a Map holds only 16 million. */
export class Rivals {
  readonly #countsWhenCommon: (key: number) => boolean;
  // An entry is a key, its holder, and the entry before it in its bucket.
  readonly #keys = new IntBuffer();
  readonly #holders = new IntBuffer();
  readonly #earlier = new IntBuffer();
  #latest = new Int32Array(1024).fill(-1);

  constructor(countsWhenCommon: (key: number) => boolean) {
    this.#countsWhenCommon = countsWhenCommon;
  }

  /** Files a document under its distinct keys. */
  meet(document: number, keys: Iterable<number>): number[] {
    const votes = new Map<number, number>();
    const holders = new Int32Array(HOLDERS_KEPT);
    for (const key of keys) {
      let count = 0;
      for (let entry = this.#latest[this.#bucketOf(key)]!; entry >= 0; entry = this.#earlier.values[entry]!) {
        if (this.#keys.values[entry] === key) holders[count++] = this.#holders.values[entry]!;
      }
      if (count < HOLDERS_KEPT) this.#file(key, document);
      else if (!this.#countsWhenCommon(key)) continue;
      for (let at = 0; at < count; at++) votes.set(holders[at]!, (votes.get(holders[at]!) ?? 0) + 1);
    }
    return [...votes]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, RIVALS_CHECKED)
      .map(([other]) => other);
  }

  #bucketOf(key: number): number {
    return scramble(key) & (this.#latest.length - 1);
  }

  #file(key: number, document: number): void {
    this.#keys.push(key);
    this.#holders.push(document);
    this.#earlier.push(-1);
    let entry = this.#keys.length - 1;
    if (entry > 2 * this.#latest.length) {
      this.#latest = new Int32Array(4 * this.#latest.length).fill(-1);
      entry = 0;
    }
    for (; entry < this.#keys.length; entry++) {
      const bucket = this.#bucketOf(this.#keys.values[entry]!);
      this.#earlier.values[entry] = this.#latest[bucket]!;
      this.#latest[bucket] = entry;
    }
  }
}
