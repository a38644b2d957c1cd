// A cache that is stored as a chain of immutable shards, as in a log-structured merge tree. Each shard covers a range of
// revisions, so any process can take up the chain where it ends.
import { endianness } from "node:os";
import type { Progress } from "../model/progress.ts";
import { serialQueue } from "../util/queue.ts";
import type { CachePart, CacheStore, UnitRevision } from "./store.ts";

export interface Shard<Entry> {
  readonly bytes: Uint8Array;
  readonly size: number;
  entry(place: number): Entry;
}

/** Where a cache is kept, and how it is cut into shards. */
export interface CacheName {
  readonly name: string;
  /** Identifies what the entries were computed with. A cache with another stamp is rebuilt. */
  readonly stamp: string;
  readonly maxEntries: number;
  /** Units up to this revision get no entry. */
  readonly skipsThrough?: number;
}

/** One kind of cache that is computed unit by unit. */
export interface ShardKind<Entry, S extends Shard<Entry>> extends CacheName {
  /** What to call the work, while it is shown. */
  readonly stage: string;
  entryOf(revised: UnitRevision): Entry;
  build(entries: readonly Entry[]): S;
  open(bytes: Uint8Array): S;
}

interface LoadedPart<S> {
  readonly after: number;
  readonly through: number;
  readonly shard: S;
}

/** A shard also ends at this many characters for each entry that it may have, so long units fill it sooner. */
const CHARACTERS_PER_ENTRY = 488;
const LARGEST_MERGED_BYTES = 16_000_000;
/** For fewer writes than this, computing their entries is quicker than looking for somebody else's. */
const FEW_WRITES = 64;

/** From this many new units on, all caches are built together, with one analysis of each text. */
export const MIN_BULK_UNITS = 64;
/** Below this many, starting threads costs more than it saves. */
export const MIN_SHARED_UNITS = 1500;

export const isShardFull = (entries: number, characters: number, maxEntries: number): boolean =>
  entries >= maxEntries || characters >= maxEntries * CHARACTERS_PER_ENTRY;

export interface AddOptions {
  /** Whether it may absorb the stored shards before it, which must then be read. */
  readonly mayMerge: boolean;
  /** Whether a shard that starts the chain is kept, with those that follow it, and so serves even if it is not saved. */
  readonly keeps?: boolean;
}

const endOf = (parts: readonly LoadedPart<unknown>[]): number => parts.at(-1)?.through ?? 0;

const entriesOf = <Entry>(shard: Shard<Entry>): Entry[] =>
  Array.from({ length: shard.size }, (_, place) => shard.entry(place));

export const storedStamp = ({ stamp }: CacheName): string => `${endianness()} ${stamp}`;

/** The units after a revision, each turned into an item, a shard's worth at a time. The last batch reaches `latest`. */
export async function* batchesSince<Item>(
  store: CacheStore,
  { maxEntries, skipsThrough = 0 }: CacheName,
  { after: first, latest }: { after: number; latest: number },
  itemOf: (revised: UnitRevision) => Item,
): AsyncGenerator<Omit<CachePart, "bytes"> & { items: Item[] }> {
  let [after, through, characters, items]: [number, number, number, Item[]] = [first, first, 0, []];
  for await (const revised of store.since(Math.max(first, skipsThrough))) {
    items.push(itemOf(revised));
    characters += revised.unit.source.text.length + revised.unit.target.text.length;
    through = revised.revision;
    if (!isShardFull(items.length, characters, maxEntries)) continue;
    yield { after, through, items };
    [after, characters, items] = [through, 0, []];
  }
  through = Math.max(through, latest);
  if (through > after) yield { after, through, items };
}

/** A cache that only grows: a changed unit gets a new entry, and its readers must allow for the old one. */
export class StoredShards<Entry, S extends Shard<Entry>> {
  readonly kind: ShardKind<Entry, S>;
  readonly #store: CacheStore;
  readonly #inTurn = serialQueue();
  #loaded:
    | { readonly epoch: number; readonly parts: readonly LoadedPart<S>[]; readonly shards: readonly S[] }
    | undefined;

  constructor(store: CacheStore, kind: ShardKind<Entry, S>) {
    this.#store = store;
    this.kind = kind;
  }

  /** The shards, updated with all that any process has written since the last call. */
  async current(progress?: Progress): Promise<readonly S[]> {
    const revision = (await this.#store.state()).revision;
    if (this.#loaded && revision <= endOf(this.#loaded.parts)) return this.#loaded.shards;
    return this.#inTurn(async () => {
      const { revision: latest, epoch } = await this.#store.state();
      // Parts from before an erasure would carry its text back into the store when they are merged.
      const isLoaded = this.#loaded?.epoch === epoch;
      const parts = isLoaded ? [...this.#loaded!.parts] : [];
      if (!isLoaded || latest - endOf(parts) > FEW_WRITES) await this.#load(parts);
      await this.#extend(parts, latest, epoch, progress);
      this.#loaded = { epoch, parts, shards: parts.map(({ shard }) => shard) };
      return this.#loaded.shards;
    });
  }

  /** Brings the stored cache up to date. Unless it is in use, only the shards that a new one may absorb are loaded. */
  async catchUp(progress?: Progress): Promise<void> {
    if (this.#loaded) return void (await this.current(progress));
    await this.#inTurn(async () => {
      const { revision: latest, epoch } = await this.#store.state();
      const end = await this.#store.cacheEnd(this.kind.name, storedStamp(this.kind));
      if (end >= latest) return;
      await this.#extend(await this.#lastParts(end), latest, epoch, progress, { keepsAll: false });
    });
  }

  /** The last revision that it has a shard for, here or in the store. */
  async end(): Promise<number> {
    const stored = await this.#store.cacheEnd(this.kind.name, storedStamp(this.kind));
    return Math.max(stored, endOf(this.#loaded?.parts ?? []));
  }

  /** Saves a shard that was built elsewhere, and that follows the stored ones. */
  add(part: CachePart, epoch: number, { mayMerge, keeps = false }: AddOptions): Promise<void> {
    return this.#inTurn(async () => {
      const loaded = this.#loaded?.epoch === epoch ? this.#loaded.parts : keeps ? [] : undefined;
      const isKept = loaded !== undefined && endOf(loaded) === part.after;
      const parts = isKept ? [...loaded] : mayMerge ? await this.#lastParts(part.after) : [];
      const added = this.#opened(part);
      const last = parts.at(-1);
      if (mayMerge && last?.through === part.after && this.#absorbs(added.shard.size, last.shard))
        this.#append(parts, entriesOf(added.shard), part.through);
      else parts.push(added);
      await this.#save(parts.at(-1)!, epoch);
      if (isKept) this.#loaded = { epoch, parts, shards: parts.map(({ shard }) => shard) };
    });
  }

  /** The stored parts up to `end` that a new shard may absorb. */
  async #lastParts(end: number): Promise<LoadedPart<S>[]> {
    const { name, maxEntries } = this.kind;
    const last = end === 0 ? [] : await this.#store.loadCache(name, storedStamp(this.kind), end - maxEntries);
    return last.filter(({ through }) => through <= end).map((part) => this.#opened(part));
  }

  #save({ after, through, shard }: LoadedPart<S>, epoch: number): Promise<void> {
    return this.#store.saveCache(this.kind.name, storedStamp(this.kind), { after, through, bytes: shard.bytes }, epoch);
  }

  #opened({ after, through, bytes }: CachePart): LoadedPart<S> {
    return { after, through, shard: this.kind.open(bytes) };
  }

  /** Loads further stored parts, for as long as each starts where an earlier one ends. */
  async #load(parts: LoadedPart<S>[]): Promise<void> {
    for (const part of await this.#store.loadCache(this.kind.name, storedStamp(this.kind), endOf(parts))) {
      const kept = parts.findIndex(({ through }) => through === part.after) + 1;
      if (kept === 0 && part.after !== 0) break;
      parts.splice(kept, parts.length, this.#opened(part));
    }
  }

  async #extend(
    parts: LoadedPart<S>[],
    latest: number,
    epoch: number,
    progress?: Progress,
    { keepsAll = true } = {},
  ): Promise<void> {
    const known = endOf(parts);
    if (known >= latest) return;
    const entryOf = (revised: UnitRevision): Entry => {
      progress?.(this.kind.stage, revised.revision - known, latest - known);
      return this.kind.entryOf(revised);
    };
    for await (const { through, items } of batchesSince(this.#store, this.kind, { after: known, latest }, entryOf)) {
      await this.#save(this.#append(parts, items, through), epoch);
      if (!keepsAll) parts.splice(0, parts.length - 1);
    }
  }

  /** A shard absorbs the ones before it that are no larger, so that single writes leave few shards. */
  #absorbs(entries: number, { size, bytes }: S): boolean {
    return size <= entries && size + entries <= this.kind.maxEntries && bytes.length <= LARGEST_MERGED_BYTES;
  }

  #append(parts: LoadedPart<S>[], added: readonly Entry[], through: number): LoadedPart<S> {
    let entries = added;
    let after = endOf(parts);
    for (let last = parts.at(-1); last && this.#absorbs(entries.length, last.shard); last = parts.at(-1)) {
      entries = [...entriesOf(last.shard), ...entries];
      after = parts.pop()!.after;
    }
    parts.push({ after, through, shard: this.kind.build(entries) });
    return parts.at(-1)!;
  }
}
