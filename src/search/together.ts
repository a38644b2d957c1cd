import type { Unit } from "../model/unit.ts";
import type { Store } from "../store/store.ts";

/** Reads in one go the units that searches ask for before they have all come to a halt. A query costs as much as several rows. */
export function readingTogether(store: Store): Store["getMany"] {
  let next: { readonly ids: number[]; readonly units: Promise<Map<number, Unit>> } | undefined;
  async function read(ids: readonly number[]): Promise<Map<number, Unit>> {
    await new Promise((resolve) => process.nextTick(resolve));
    next = undefined;
    return new Map((await store.getMany(ids)).map((unit) => [unit.id, unit]));
  }
  return async (ids) => {
    if (!next) {
      const all: number[] = [];
      next = { ids: all, units: read(all) };
    }
    for (const id of ids) next.ids.push(id);
    const units = await next.units;
    return ids.filter((id) => units.has(id)).map((id) => units.get(id)!);
  };
}
