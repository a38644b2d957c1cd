import type { Revised, Store } from "../store/store.ts";

/** As many units as a look-up may index before it answers: about a second's work. */
export const LONGEST_BACKLOG = 500;

export interface BacklogPolicy {
  /** Whether a job may be saving caches, which a look-up's own must not replace. */
  isJobWriting(): boolean;
  /** Told of a long backlog, between two revisions. Says whether a job will see to it. */
  handOver(after: number, through: number): boolean;
}

/**
 * The store as a server's caches see it. A long backlog of units is left to a job: until the memory is opened again,
 * its caches go on with only those that people have just written, and so are never saved.
 */
export function withoutLongBacklog(store: Store, policy: BacklogPolicy): Store {
  let hasSkipped = false;
  const changed: Pick<Store, "since" | "saveCache"> = {
    async *since(revision) {
      const backlog: Revised[] = [];
      for await (const revised of store.since(revision)) if (backlog.push(revised) > LONGEST_BACKLOG) break;
      if (backlog.length <= LONGEST_BACKLOG) return yield* backlog;
      if (!policy.handOver(revision, await store.revision())) return yield* store.since(revision);
      hasSkipped = true;
      yield* await store.editedSince(revision, LONGEST_BACKLOG);
    },
    async saveCache(...part) {
      if (!hasSkipped && !policy.isJobWriting()) await store.saveCache(...part);
    },
  };
  return new Proxy(store, {
    get(_, name) {
      const value = Reflect.get(Object.hasOwn(changed, name) ? changed : store, name);
      return typeof value === "function" ? value.bind(store) : value;
    },
  });
}
