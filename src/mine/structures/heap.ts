/** Integers by falling priority; among equals, the smallest first. */
export class Heap {
  readonly #entries: Int32Array;
  readonly #priorities: Float64Array;
  size = 0;

  /** Holds each integer below `capacity` at most once. */
  constructor(capacity: number) {
    this.#entries = new Int32Array(capacity);
    this.#priorities = new Float64Array(capacity);
  }

  get topPriority(): number {
    return this.size > 0 ? this.#priorities[this.#entries[0]!]! : 0;
  }

  push(entry: number, priority: number): void {
    this.#priorities[entry] = priority;
    let at = this.size++;
    while (at > 0 && this.#precedes(entry, this.#entries[(at - 1) >> 1]!)) {
      this.#entries[at] = this.#entries[(at - 1) >> 1]!;
      at = (at - 1) >> 1;
    }
    this.#entries[at] = entry;
  }

  pop(): number {
    const entries = this.#entries;
    const top = entries[0]!;
    const last = entries[--this.size]!;
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && this.#precedes(entries[child + 1]!, entries[child]!)) child++;
      if (!this.#precedes(entries[child]!, last)) break;
      entries[at] = entries[child]!;
      at = child;
    }
    entries[at] = last;
    return top;
  }

  #precedes(a: number, b: number): boolean {
    const difference = this.#priorities[a]! - this.#priorities[b]!;
    return difference > 0 || (difference === 0 && a < b);
  }
}
