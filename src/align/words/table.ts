/** The expected links between the keys of one level, pruned. A key's number is its place in the sorted keys. */
export interface Table {
  readonly sourceKeys: Int32Array;
  readonly sourceOccurrences: Float32Array;
  readonly sourceLinks: Float32Array;
  readonly targetKeys: Int32Array;
  readonly targetOccurrences: Float32Array;
  readonly targetLinks: Float32Array;
  /** Where each source key's partners start, and at last where they all end. */
  readonly starts: Int32Array;
  /** Numbers of target keys, sorted within each source key. */
  readonly partners: Int32Array;
  readonly links: Float32Array;
  /** One number: all links, before pruning. */
  readonly total: Float32Array;
}

/** The place of `value` in a sorted stretch, or -1. */
export function placeOf(sorted: Int32Array, value: number, start = 0, end = sorted.length): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low < end && sorted[low] === value ? low : -1;
}

/** Finds the links between two keys by hashing. A source key's row is hashed when it is first asked for. */
export class LinkFinder {
  readonly #table: Table;
  /** A row has twice as many slots as partners. A slot holds a place in `partners`, plus one. */
  readonly #slots: Int32Array;
  readonly #isHashed: Uint8Array;

  constructor(table: Table) {
    this.#table = table;
    this.#slots = new Int32Array(2 * table.partners.length);
    this.#isHashed = new Uint8Array(table.sourceKeys.length);
  }

  /** Takes key numbers, where -1 is a key that was never seen. */
  between(source: number, target: number): number {
    const { starts, links } = this.#table;
    if (source < 0 || target < 0) return 0;
    const start = starts[source]!;
    const end = starts[source + 1]!;
    if (start === end) return 0;
    if (this.#isHashed[source] === 0) this.#hash(source, start, end);
    const held = this.#slots[this.#slotOf(target, 2 * start, 2 * end)]!;
    return held === 0 ? 0 : links[held - 1]!;
  }

  #hash(source: number, start: number, end: number): void {
    for (let at = start; at < end; at++)
      this.#slots[this.#slotOf(this.#table.partners[at]!, 2 * start, 2 * end)] = at + 1;
    this.#isHashed[source] = 1;
  }

  #slotOf(target: number, start: number, end: number): number {
    const slots = this.#slots;
    const { partners, targetKeys } = this.#table;
    // Keys are hashes, so their numbers are spread evenly already.
    let slot = start + (((target * (end - start)) / targetKeys.length) | 0);
    while (slots[slot] !== 0 && partners[slots[slot]! - 1] !== target) slot = slot + 1 < end ? slot + 1 : start;
    return slot;
  }
}
