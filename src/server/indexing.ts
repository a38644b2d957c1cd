import { setTimeout as sleep } from "node:timers/promises";
import { message } from "../messages/index.ts";
import { type CacheStore, cacheStoreOf, type Store, type UnitRevision } from "../store/store.ts";
import { HttpError } from "./errors.ts";

/** As many units as a look-up may index before it answers: about a second's work. */
const LONGEST = 500;
const POLL_MS = 100;

/** Leaves a long backlog of indexing to a job, and knows when look-ups miss units meanwhile. */
export class BackgroundIndexing {
  /** Starts the job that brings the caches up to date. */
  startIndexing: () => void = () => undefined;
  /** Look-ups are owed every unit up to this revision. Later ones may be those of an import that has not ended. */
  owed: number | undefined;
  readonly #patience: number;
  #isJobWriting = false;
  #jobsEnded = 0;
  #indexing: { readonly revision: number; hasEnded: boolean } | undefined;
  /** Whether an open memory goes without units that it owes. */
  #hasHole = false;

  constructor(patienceMilliseconds: number) {
    this.#patience = patienceMilliseconds;
  }

  /**
   * The store as a server's caches see it. After a long backlog, and until the memory is opened again, they go on
   * with only the units that people have just written, and so are never saved.
   */
  cacheStore(store: Store): CacheStore {
    const backlog = this;
    let hasSkipped = false;
    return {
      ...cacheStoreOf(store),
      async *since(revision) {
        const units: UnitRevision[] = [];
        for await (const revised of store.since(revision)) if (units.push(revised) > LONGEST) break;
        if (units.length <= LONGEST) return yield* units;
        if (!backlog.#handOver(revision, (await store.state()).revision)) return yield* store.since(revision);
        hasSkipped = true;
        yield* await store.editedSince(revision, LONGEST);
      },
      async saveCache(...part) {
        // A job may be saving caches, which a look-up's own must not replace.
        if (!hasSkipped && !backlog.#isJobWriting) await store.saveCache(...part);
      },
    };
  }

  /** The answer of a look-up that has missed no unit for want of an index. It waits a little for one, and then fails. */
  async fullyIndexed<T>(lookUp: () => Promise<T>): Promise<T> {
    for (const until = Date.now() + this.#patience; ; await sleep(POLL_MS)) {
      const jobsEnded = this.#jobsEnded;
      const answer = this.#hasHole ? undefined : { value: await lookUp() };
      if (answer && !this.#hasHole && jobsEnded === this.#jobsEnded) return answer.value;
      if (Date.now() >= until && this.#hasHole) throw new HttpError("indexing", message("server.indexing"));
    }
  }

  jobStarted(): void {
    this.#isJobWriting = true;
  }

  /** The caller opens the memory again, with the job's caches. */
  jobEnded(): void {
    this.#isJobWriting = false;
    this.#hasHole = false;
    this.#jobsEnded++;
    this.owed = undefined;
    if (this.#indexing) this.#indexing.hasEnded = true;
  }

  /** Other rules need other caches. Look-ups keep to the old rules until a job has made those. */
  rulesChanged(): void {
    this.#indexing = undefined;
    this.startIndexing();
  }

  /** Says whether a job will see to the units between two revisions. */
  #handOver(after: number, through: number): boolean {
    if (!this.#isJobWriting && this.#indexing?.hasEnded !== false) {
      // A job has tried and could save nothing, as on a read-only disk.
      if (this.#indexing?.revision === through) return false;
      this.#indexing = { revision: through, hasEnded: false };
      this.startIndexing();
    }
    this.#hasHole ||= after === 0 || after < (this.owed ?? through) - LONGEST;
    return true;
  }
}
