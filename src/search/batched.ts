/** Gives what there is for the ids, in their order. */
export type ReadById<T> = (ids: readonly number[]) => Promise<T[]>;

type IdLists = readonly (readonly number[])[];

/** Joins the reads of one tick into one, as a data loader does. A query costs as much as several rows. */
export function batchedById<T>(read: (lists: IdLists) => Promise<T[][]>): ReadById<T> {
  let next: { readonly lists: (readonly number[])[]; readonly found: Promise<T[][]> } | undefined;
  async function readSoon(lists: IdLists): Promise<T[][]> {
    await new Promise((resolve) => process.nextTick(resolve));
    next = undefined;
    return read(lists);
  }
  return (ids) => {
    if (!next) {
      const lists: (readonly number[])[] = [];
      next = { lists, found: readSoon(lists) };
    }
    const at = next.lists.push(ids) - 1;
    return next.found.then((found) => found[at]!);
  };
}

/** Missing ids are skipped. */
export function valuesAt<T>(byId: ReadonlyMap<number, T>, ids: readonly number[]): T[] {
  const values: T[] = [];
  for (const id of ids) {
    const value = byId.get(id);
    if (value !== undefined) values.push(value);
  }
  return values;
}
