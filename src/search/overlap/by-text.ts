import { SHARD_SIZE, type Shard } from "../shard.ts";
import type { Demand, Plan } from "./plan.ts";

/** A counter stops here, and its text passes. */
const MOST = 255;
const counters = new Uint8Array(SHARD_SIZE + 1);

/** For a plan that only texts in several lists can meet: those few are then looked up in the bitmaps one by one. */
export function countByText({ data }: Shard, plan: Plan, demand: Demand, found: Uint16Array): number {
  const { shortest, lists, bitmaps } = data;
  const { starts, ends, offsets, common, firm } = plan;
  const endPlace = 32 * plan.end;
  let reached = 0;
  for (let list = 0; list < plan.listed; list++) {
    for (let at = starts[list]!, end = ends[list]!; at < end; at++) {
      const place = lists[at]!;
      if (place >= endPlace) break;
      const count = counters[place]! + 1;
      if (count <= MOST) counters[place] = count;
      if (count === firm) found[reached++] = place;
    }
  }
  let total = 0;
  for (let at = 0; at < reached; at++) {
    const place = found[at]!;
    const block = place >> 5;
    let spare = counters[place]! + plan.granted + common - demand.wordsAt(shortest[block]!);
    for (let word = 0; word < common && spare >= 0; word++) spare -= (~bitmaps[offsets[word]! + block]! >>> place) & 1;
    if (spare >= 0 || counters[place] === MOST) found[total++] = place;
  }
  counters.fill(0, 32 * plan.first, endPlace);
  return total;
}
