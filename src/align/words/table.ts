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

/** Takes key numbers, where -1 is a key that was never seen. */
export function linksBetween({ starts, partners, links }: Table, source: number, target: number): number {
  if (source < 0 || target < 0) return 0;
  const at = placeOf(partners, target, starts[source]!, starts[source + 1]!);
  return at < 0 ? 0 : links[at]!;
}
