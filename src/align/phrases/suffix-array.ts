// Suffix sorting by prefix doubling (Manber and Myers 1993): each round sorts by twice as many keys, in linear time.

/** Suffixes are sorted by this many keys, so no longer phrase is found. */
export const DEPTH = 48;

/**
 * The places of all suffixes that start with a key, sorted by up to `DEPTH` keys and then by place. `keys` are dense
 * ranks below `keyCount`, and zero ends each text, the last one too. A suffix ends with its text.
 */
export function suffixArray(keys: Int32Array, keyCount: number): Int32Array {
  const { length } = keys;
  // A suffix's rank is where its group of equals starts in `order`. Each end of a text is a group of its own.
  let ranks: Int32Array = new Int32Array(length);
  let order: Int32Array = new Int32Array(length);
  let spare: Int32Array = new Int32Array(length);
  const next = new Int32Array(length);
  const firsts = new Int32Array(keyCount + 1);
  for (let at = 0; at < length; at++) firsts[keys[at]! + 1]!++;
  for (let key = 0; key < keyCount; key++) firsts[key + 1]! += firsts[key]!;
  let ends = 0;
  for (let at = 0; at < length; at++) ranks[at] = keys[at] === 0 ? ends++ : firsts[keys[at]!]!;
  sortByPlace(ranks, next, order);

  for (let depth = 1, groups = 0; depth < DEPTH && groups < length; ) {
    const step = Math.min(depth, DEPTH - depth);
    sortByNext(ranks, order, step, next, spare);
    groups = rankAgain(ranks, spare, step, order);
    [ranks, order, spare] = [order, spare, ranks];
    depth += step;
  }
  sortByPlace(ranks, next, order);
  return order.subarray(ends);
}

function startGroups(next: Int32Array): void {
  for (let at = 0; at < next.length; at++) next[at] = at;
}

function sortByPlace(ranks: Int32Array, next: Int32Array, sorted: Int32Array): void {
  startGroups(next);
  for (let at = 0; at < ranks.length; at++) sorted[next[ranks[at]!]!++] = at;
}

/** Sorts each group by the suffixes that start `step` further on. Those of the last places are alone in theirs. */
function sortByNext(ranks: Int32Array, order: Int32Array, step: number, next: Int32Array, sorted: Int32Array): void {
  startGroups(next);
  for (let at = Math.max(0, ranks.length - step); at < ranks.length; at++) sorted[ranks[at]!] = at;
  for (let rank = 0; rank < order.length; rank++) {
    const place = order[rank]! - step;
    if (place >= 0) sorted[next[ranks[place]!]!++] = place;
  }
}

/** Gives the number of groups. */
function rankAgain(ranks: Int32Array, order: Int32Array, step: number, newRanks: Int32Array): number {
  let [groups, start, lastFirst, lastSecond] = [0, 0, -1, -1];
  for (let rank = 0; rank < order.length; rank++) {
    const place = order[rank]!;
    const first = ranks[place]!;
    const second = place + step < ranks.length ? ranks[place + step]! : -1;
    if (first !== lastFirst || second !== lastSecond) {
      start = rank;
      groups++;
    }
    newRanks[place] = start;
    lastFirst = first;
    lastSecond = second;
  }
  return groups;
}
