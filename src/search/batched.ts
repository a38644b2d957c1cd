/** Gives what there is for the ids, in their order. */
export type ReadById<T> = (ids: readonly number[]) => Promise<T[]>;

/** Joins the reads of one tick into one, as a data loader does. A query costs as much as several rows. */
export function batchedById<T>(read: (ids: readonly number[]) => Promise<ReadonlyMap<number, T>>): ReadById<T> {
  let next: { readonly ids: number[]; readonly found: Promise<ReadonlyMap<number, T>> } | undefined;
  async function readSoon(ids: readonly number[]): Promise<ReadonlyMap<number, T>> {
    await new Promise((resolve) => process.nextTick(resolve));
    next = undefined;
    return read(ids);
  }
  return (ids) => {
    if (!next) {
      const all: number[] = [];
      next = { ids: all, found: readSoon(all) };
    }
    for (const id of ids) next.ids.push(id);
    return next.found.then((byId) => ids.map((id) => byId.get(id)).filter((one) => one !== undefined));
  };
}
