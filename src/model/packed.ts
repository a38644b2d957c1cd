/** FNV-1a. */
export function hashKey(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

const POOL = 2048;
let pool = new Uint32Array(0);
let pooled = 0;

/** Zeros. Short arrays are cut from a shared buffer, since a buffer of their own costs more than filling them. */
export function numbers(length: number): Uint32Array {
  if (length > POOL / 4) return new Uint32Array(length);
  if (pooled + length > pool.length) [pool, pooled] = [new Uint32Array(POOL), 0];
  pooled += length;
  return pool.subarray(pooled - length, pooled);
}

/** Where each part starts when parts of these sizes stand end to end; the last number is the total. */
export function runningTotals(sizes: readonly number[]): Uint32Array {
  const totals = new Uint32Array(sizes.length + 1);
  sizes.forEach((size, at) => {
    totals[at + 1] = totals[at]! + size;
  });
  return totals;
}

export function joined(parts: readonly ArrayLike<number>[]): Uint32Array {
  const starts = runningTotals(parts.map((part) => part.length));
  const whole = new Uint32Array(starts.at(-1)!);
  parts.forEach((part, at) => {
    whole.set(part, starts[at]);
  });
  return whole;
}

/** Named arrays in one buffer, from which `unpack` reads them without a copy. */
export function pack<Name extends string>(names: readonly Name[], arrays: Record<Name, Uint32Array>): Uint8Array {
  const sections = names.map((name) => arrays[name]);
  return new Uint8Array(joined([sections.map(({ length }) => length), ...sections]).buffer);
}

export function unpack<Name extends string>(names: readonly Name[], bytes: Uint8Array): Record<Name, Uint32Array> {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
  const starts = runningTotals([names.length, ...words.subarray(0, names.length)]);
  const sections = names.map((name, at) => [name, words.subarray(starts[at + 1], starts[at + 2])]);
  return Object.fromEntries(sections);
}

/** The first place from `low` up to `high` for which `isBefore` does not hold. */
export function bisect(low: number, high: number, isBefore: (place: number) => boolean): number {
  let [from, to] = [low, high];
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (isBefore(middle)) from = middle + 1;
    else to = middle;
  }
  return from;
}
