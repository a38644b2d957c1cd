import { endianness } from "node:os";
import type { Progress } from "../model/progress.ts";
import type { Revised, Store } from "./store.ts";

export interface Shard<Entry> {
  readonly bytes: Uint8Array;
  readonly size: number;
  entry(place: number): Entry;
}

/** One kind of cache that is computed unit by unit. */
export interface ShardKind<Entry, S extends Shard<Entry>> {
  readonly name: string;
  /** Changes whenever the entries could. */
  readonly stamp: string;
  /** What to call the work, while it is shown. */
  readonly stage: string;
  entryOf(revised: Revised): Entry;
  build(entries: readonly Entry[]): S;
  open(bytes: Uint8Array): S;
}

interface Part<S> {
  readonly after: number;
  readonly through: number;
  readonly shard: S;
}

const FULL_SHARD = 16_384;
/** Long units fill a shard sooner. */
const FULL_SHARD_CHARACTERS = 8_000_000;
const LARGEST_MERGED_BYTES = 16_000_000;

const endOf = (parts: readonly Part<unknown>[]): number => parts.at(-1)?.through ?? 0;

/** A cache that only grows: a changed unit gets a new entry, and its readers must allow for the old one. */
export class StoredShards<Entry, S extends Shard<Entry>> {
  readonly #store: Store;
  readonly #kind: ShardKind<Entry, S>;
  readonly #stamp: string;
  #parts: Part<S>[] | undefined;
  #epoch = 0;
  #pending: Promise<unknown> = Promise.resolve();

  constructor(store: Store, kind: ShardKind<Entry, S>) {
    this.#store = store;
    this.#kind = kind;
    this.#stamp = `${endianness()} ${kind.stamp}`;
  }

  /** Takes in what was written since the last call, by any process. */
  current(progress?: Progress): Promise<S[]> {
    return this.#inTurn(async () => (await this.#update(progress)).map(({ shard }) => shard));
  }

  /** Only brings the store up to date. Full shards are let go as they are saved, so a large import stays small. */
  catchUp(progress?: Progress): Promise<void> {
    return this.#inTurn(async () => {
      await this.#update(progress, { keepsFull: false });
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#pending.then(work);
    this.#pending = done.then(
      () => undefined,
      () => undefined,
    );
    return done;
  }

  async #load(): Promise<Part<S>[]> {
    const parts: Part<S>[] = [];
    for (const { after, through, bytes } of await this.#store.loadCache(this.#kind.name, this.#stamp)) {
      if (after !== endOf(parts)) break;
      parts.push({ after, through, shard: this.#kind.open(bytes) });
    }
    return parts;
  }

  async #update(progress?: Progress, { keepsFull = true } = {}): Promise<Part<S>[]> {
    const latest = await this.#store.revision();
    if (this.#parts && latest <= endOf(this.#parts)) return this.#parts;
    const epoch = await this.#store.epoch();
    // Parts from before an erasure would carry its text back into the store when they are merged.
    if (!this.#parts || epoch !== this.#epoch) [this.#parts, this.#epoch] = [await this.#load(), epoch];
    const parts = this.#parts;
    const known = endOf(parts);
    let entries: Entry[] = [];
    let characters = 0;
    let through = known;
    for await (const revised of this.#store.since(known)) {
      entries.push(this.#kind.entryOf(revised));
      characters += revised.unit.source.text.length + revised.unit.target.text.length;
      through = revised.revision;
      progress?.(this.#kind.stage, through - known, latest - known);
      if (entries.length < FULL_SHARD && characters < FULL_SHARD_CHARACTERS) continue;
      await this.#append(parts, entries, through);
      [entries, characters] = [[], 0];
      if (keepsFull) continue;
      this.#parts = undefined;
      parts.splice(0, parts.length - 1);
    }
    through = Math.max(through, latest);
    if (through > endOf(parts)) await this.#append(parts, entries, through);
    return parts;
  }

  /** A shard swallows the ones before it that are no larger, so that single writes leave few shards. */
  async #append(parts: Part<S>[], added: readonly Entry[], through: number): Promise<void> {
    let entries = added;
    let after = endOf(parts);
    for (let last = parts.at(-1); last && last.shard.size <= entries.length; last = parts.at(-1)) {
      const { shard } = last;
      if (shard.size + entries.length > FULL_SHARD || shard.bytes.length > LARGEST_MERGED_BYTES) break;
      entries = [...Array.from({ length: shard.size }, (_, place) => shard.entry(place)), ...entries];
      after = parts.pop()!.after;
    }
    const shard = this.#kind.build(entries);
    parts.push({ after, through, shard });
    await this.#store.saveCache(this.#kind.name, this.#stamp, { after, through, bytes: shard.bytes }, this.#epoch);
  }
}
