export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T, at: number) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  let at = 0;
  for (const item of items) addTo(groups, keyOf(item, at++), item);
  return groups;
}

export function addTo<Key, T>(groups: Map<Key, T[]>, key: Key, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The first of the values that come most often. `undefined` does not count. */
export function commonest<T>(values: Iterable<T | undefined>): T | undefined {
  return byFrequency(values).find(([value]) => value !== undefined)?.[0];
}

export function countsOf<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Each value with its count, the commonest first. Equals come in the order in which they were first seen. */
export const byFrequency = <T>(values: Iterable<T>): [T, number][] => [...countsOf(values)].sort((a, b) => b[1] - a[1]);

export function commonPrefixLength<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  let length = 0;
  while (length < a.length && length < b.length && a[length] === b[length]) length++;
  return length;
}

/** The places of the highest values, the highest first. Of equals, the earlier comes first. Minus infinity is left out. */
export function highest(values: ArrayLike<number>, count: number): number[] {
  const places: number[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let place = 0; place < values.length; place++) {
    if (!(values[place]! > floor)) continue;
    let at = Math.min(places.length, count - 1);
    for (; at > 0 && values[places[at - 1]!]! < values[place]!; at--) places[at] = places[at - 1]!;
    places[at] = place;
    if (places.length === count) floor = values[places[count - 1]!]!;
  }
  return places;
}

/** The places of some lengths, the longest first. */
export const longestFirst = (lengths: readonly number[]): number[] =>
  [...lengths.keys()].sort((a, b) => lengths[b]! - lengths[a]!);
