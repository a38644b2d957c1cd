/** Integers by falling priority; among equals, the smallest first. */
export class Heap {
  readonly #entries: Int32Array;
  /** Beside `#entries`. */
  readonly #priorities: Float64Array;
  size = 0;

  /** Holds each integer below `capacity` at most once. */
  constructor(capacity: number) {
    this.#entries = new Int32Array(capacity);
    this.#priorities = new Float64Array(capacity);
  }

  get topPriority(): number {
    return this.size > 0 ? this.#priorities[0]! : 0;
  }

  push(entry: number, priority: number): void {
    this.#rise(this.size++, entry, priority);
  }

  /** The gap at the top sinks to a leaf, and the last entry rises from there, which is seldom far (Floyd's method). */
  pop(): number {
    const [entries, priorities] = [this.#entries, this.#priorities];
    const top = entries[0]!;
    const size = --this.size;
    let gap = 0;
    for (let child = 1; child < size; child = 2 * gap + 1) {
      if (child + 1 < size && !this.#precedes(child, entries[child + 1]!, priorities[child + 1]!)) child++;
      entries[gap] = entries[child]!;
      priorities[gap] = priorities[child]!;
      gap = child;
    }
    this.#rise(gap, entries[size]!, priorities[size]!);
    return top;
  }

  #rise(from: number, entry: number, priority: number): void {
    let at = from;
    for (; at > 0 && !this.#precedes((at - 1) >> 1, entry, priority); at = (at - 1) >> 1) {
      this.#entries[at] = this.#entries[(at - 1) >> 1]!;
      this.#priorities[at] = this.#priorities[(at - 1) >> 1]!;
    }
    this.#entries[at] = entry;
    this.#priorities[at] = priority;
  }

  #precedes(place: number, entry: number, priority: number): boolean {
    const own = this.#priorities[place]!;
    return own > priority || (own === priority && this.#entries[place]! < entry);
  }
}
