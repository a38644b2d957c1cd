/** Population count: how many of the 32 bits are set. */
export function bitCount(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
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
export function runningTotals(sizes: ArrayLike<number>): Uint32Array {
  const totals = new Uint32Array(sizes.length + 1);
  for (let at = 0; at < sizes.length; at++) totals[at + 1] = totals[at]! + sizes[at]!;
  return totals;
}

type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array;
type SectionTypes = Record<
  string,
  { new (buffer: ArrayBufferLike, offset: number, length: number): Numbers; readonly prototype: Numbers }
>;
export type Sections<L extends SectionTypes> = { readonly [Name in keyof L]: L[Name]["prototype"] };

const padded = (bytes: number): number => 4 * Math.ceil(bytes / 4);

/** Named arrays in one buffer, after their lengths. `unpack` reads them without a copy, and a missing one as empty. */
export function pack<L extends SectionTypes>(layout: L, arrays: Partial<Sections<L>>): Uint8Array {
  const sections: Numbers[] = Object.keys(layout).map((name) => arrays[name] ?? new Uint8Array(0));
  const parts = [Uint32Array.from(sections, ({ length }) => length), ...sections];
  const starts = runningTotals(parts.map(({ byteLength }) => padded(byteLength)));
  const bytes = new Uint8Array(starts.at(-1)!);
  parts.forEach(({ buffer, byteOffset, byteLength }, at) => {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), starts[at]);
  });
  return bytes;
}

export function unpack<L extends SectionTypes>(layout: L, bytes: Uint8Array): Sections<L> {
  const { buffer, byteOffset } = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const lengths = new Uint32Array(buffer, byteOffset, Object.keys(layout).length);
  let offset = byteOffset + lengths.byteLength;
  const sections = Object.entries(layout).map(([name, Kind], at) => {
    const section = new Kind(buffer, offset, lengths[at]!);
    offset += padded(section.byteLength);
    return [name, section];
  });
  return Object.fromEntries(sections);
}

/** Binary search: the first place from `low` up to `high` for which `isBefore` does not hold. */
export function bisect(low: number, high: number, isBefore: (place: number) => boolean): number {
  let [from, to] = [low, high];
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (isBefore(middle)) from = middle + 1;
    else to = middle;
  }
  return from;
}

/** Zeros that other threads see and change, and that are sent to them without a copy. */
export function sharedArray<T>(
  Kind: { new (buffer: SharedArrayBuffer): T; BYTES_PER_ELEMENT: number },
  length: number,
): T {
  return new Kind(new SharedArrayBuffer(length * Kind.BYTES_PER_ELEMENT));
}

/** The places of `keys`, which are below `keyCount`, sorted by their keys. Equals stay as they are in `places`. */
export function countingSort(keys: Int32Array, keyCount: number, places?: Int32Array): Int32Array {
  const next = new Int32Array(keyCount + 1);
  for (let at = 0; at < keys.length; at++) next[keys[at]! + 1]!++;
  for (let key = 0; key < keyCount; key++) next[key + 1]! += next[key]!;
  const sorted = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const place = places ? places[at]! : at;
    sorted[next[keys[place]!]!++] = place;
  }
  return sorted;
}
