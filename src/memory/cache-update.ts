// Bringing a memory's indexes and alignments up to date after a write.

import { type CodedInEpoch, lastUnalignedRevision } from "../align/memory-alignment.ts";
import type { NewUnit } from "../model/unit.ts";
import { ThreadTeam } from "../parallel/team.ts";
import type { CacheStore } from "../store/store.ts";
import { MIN_BULK_UNITS, MIN_SHARED_UNITS, storedStamp } from "../store/stored-shards.ts";
import { lazy } from "../util/cache.ts";
import { type PackedTexts, TextPacker } from "../util/packed-texts.ts";
import type { Caches } from "./connection.ts";
import { type IndexingTask, indexInBulk, loadIndexing } from "./index-task.ts";

/** After so many units a helper's dictionaries and caches fill much RAM, and aligning needs none of them. */
const MIN_UNITS_TO_RESTART = 30_000;

/** One update, with the threads that all its steps share. Whoever makes it must stop it. */
export class CacheUpdate {
  readonly #caches: Caches;
  readonly #store: CacheStore;
  readonly #team = new ThreadTeam();
  readonly #indexing: () => Promise<IndexingTask>;

  constructor(caches: Caches, store: CacheStore) {
    this.#caches = caches;
    this.#store = store;
    this.#indexing = lazy(async () => {
      const [ours, theirs] = [await caches.analyzers.source(), await caches.analyzers.target()];
      const [source, target] = caches.own.isReversed ? [theirs, ours] : [ours, theirs];
      return loadIndexing(this.#team, { source, target });
    });
  }

  /** Passes an import's units on. Once they prove many, the helpers start, and warm up on the first ones meanwhile. */
  async *expecting<T extends NewUnit>(units: AsyncIterable<T>): AsyncGenerator<T> {
    let count = 0;
    const texts = new TextPacker();
    for await (const unit of units) {
      if (++count <= MIN_SHARED_UNITS) texts.add(unit.source.text);
      if (count === MIN_SHARED_UNITS) await this.#warmUp(texts.take());
      yield unit;
    }
  }

  async run(): Promise<void> {
    const { own, alignment } = this.#caches;
    const coded = await this.#indexInBulk();
    for (const index of await own.indexes()) await index.catchUp();
    await (await alignment()).update({ team: this.#team, coded });
  }

  stop(): Promise<void> {
    return this.#team.stop();
  }

  /** What fails here fails again in `run`, where it is reported and loses no import. */
  async #warmUp(texts: PackedTexts): Promise<void> {
    try {
      this.#team.startHelpers();
      (await this.#indexing()).warmUp({ side: "source", ids: texts.ends.map(() => 0), texts, firstCoded: 0 });
    } catch {}
  }

  async #indexInBulk(): Promise<CodedInEpoch | undefined> {
    const { own, progress } = this.#caches;
    const all = await own.indexes();
    const indexes = ["source", "target"].flatMap((side) => all.filter((index) => index.side === side));
    const { revision: latest, epoch, units } = await this.#store.state();
    const ends = await Promise.all(indexes.map(({ cache }) => this.#store.cacheEnd(cache.name, storedStamp(cache))));
    const length = latest - Math.min(...ends);
    if (length < MIN_BULK_UNITS) return undefined;
    if (length >= MIN_SHARED_UNITS) this.#team.startHelpers();
    const backlog = { indexes, ends, latest, epoch, codesAfter: lastUnalignedRevision(units) };
    const parts = await indexInBulk(this.#store, backlog, await this.#indexing(), progress);
    if (length >= MIN_UNITS_TO_RESTART) {
      await this.#team.stop();
      this.#team.startHelpers();
    }
    return { epoch, parts };
  }
}
