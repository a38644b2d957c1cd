// An item's reach: the first and last item that it is linked to, and its best link in hundredths. Zero means no link.
import type { Side } from "../../model/unit.ts";
import { VarintReader, writeVarint } from "../../util/varints.ts";
import type { WordLink } from "../words/index.ts";

const reachOf = (first: number, last: number, hundredths: number): number => (first << 20) | (last << 8) | hundredths;
export const firstOf = (reach: number): number => reach >>> 20;
export const lastOf = (reach: number): number => (reach >>> 8) & 0xfff;
const hundredthsOf = (reach: number): number => reach & 0xff;
export const strengthOf = (reach: number): number => hundredthsOf(reach) / 100;

/** Adds one side's links to the reaches of a text, which starts at `start`. */
export function addLinks(reaches: Uint32Array, start: number, links: readonly WordLink[], side: Side): void {
  for (const { source, target, probability } of links) {
    const own = start + (side === "source" ? source : target);
    const other = side === "source" ? target : source;
    const known = reaches[own] || reachOf(other, other, 1);
    const hundredths = Math.max(hundredthsOf(known), Math.round(100 * probability));
    reaches[own] = reachOf(Math.min(firstOf(known), other), Math.max(lastOf(known), other), hundredths);
  }
}

/** A byte of strength, and two bytes at most for each place. */
const MAX_BYTES = 5;

/** Mostly two bytes for a linked item, and one for any other. The bytes of several runs of items may be joined. */
export function packReaches(reaches: Uint32Array): Uint8Array {
  const bytes = new Uint8Array(MAX_BYTES * reaches.length);
  let end = 0;
  for (let at = 0; at < reaches.length; at++) {
    const reach = reaches[at]!;
    const further = lastOf(reach) - firstOf(reach);
    end = writeVarint(bytes, end, hundredthsOf(reach));
    if (reach !== 0) end = writeVarint(bytes, end, 2 * firstOf(reach) + (further > 0 ? 1 : 0));
    if (further > 0) end = writeVarint(bytes, end, further);
  }
  return bytes.slice(0, end);
}

export function unpackReaches(bytes: Uint8Array, length: number): Uint32Array {
  const reaches = new Uint32Array(length);
  const reader = new VarintReader(bytes);
  for (let at = 0; at < length; at++) {
    const hundredths = reader.next();
    if (hundredths === 0) continue;
    const twice = reader.next();
    reaches[at] = reachOf(twice >> 1, (twice >> 1) + (twice & 1 ? reader.next() : 0), hundredths);
  }
  return reaches;
}
