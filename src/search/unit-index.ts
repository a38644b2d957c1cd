import { endianness } from "node:os";
import type { Progress } from "../model/progress.ts";
import type { Store } from "../store/store.ts";
import { type Entry, type Keys, Shard } from "./shard.ts";

export type Side = "source" | "target";

/** One way to turn a text into keys. */
export interface Keyer {
  readonly name: string;
  /** Changes whenever the keys could. */
  readonly stamp: string;
  keysOf(text: string): Keys;
}

interface Part {
  readonly after: number;
  readonly through: number;
  readonly shard: Shard;
}

const LAYOUT = `1${endianness()}`;
const FULL_SHARD = 16_384;

/**
 * The stored index of one side of a memory. It only grows: a changed unit gets a new entry, and since every
 * candidate is checked against the unit itself, the old entry does no harm.
 */
export class UnitIndex {
  readonly store: Store;
  readonly side: Side;
  readonly #keyer: Keyer;
  #parts: Part[] | undefined;
  #pending: Promise<unknown> = Promise.resolve();

  constructor(store: Store, side: Side, keyer: Keyer) {
    this.store = store;
    this.side = side;
    this.#keyer = keyer;
  }

  /** Takes in what was written since the last call, by any process. */
  shards(progress?: Progress): Promise<Shard[]> {
    const updated = this.#pending.then(() => this.#update(progress));
    this.#pending = updated.catch(() => undefined);
    return updated;
  }

  get #cache(): [name: string, stamp: string] {
    return [`${this.side} ${this.#keyer.name}`, `${LAYOUT} ${this.#keyer.stamp}`];
  }

  async #load(): Promise<Part[]> {
    const parts: Part[] = [];
    for (const { after, through, bytes } of await this.store.loadCache(...this.#cache)) {
      if (after !== (parts.at(-1)?.through ?? 0)) break;
      parts.push({ after, through, shard: new Shard(bytes) });
    }
    return parts;
  }

  async #update(progress?: Progress): Promise<Shard[]> {
    this.#parts ??= await this.#load();
    const parts = this.#parts;
    const known = parts.at(-1)?.through ?? 0;
    const latest = await this.store.revision();
    if (latest > known) {
      let entries: Entry[] = [];
      let through = known;
      for await (const { revision, unit } of this.store.since(known)) {
        entries.push({ id: unit.id, ...this.#keyer.keysOf(unit[this.side].text) });
        through = revision;
        progress?.(`Indexing (${this.#cache[0]})`, revision - known, latest - known);
        if (entries.length < FULL_SHARD) continue;
        await this.#append(parts, entries, through);
        entries = [];
      }
      through = Math.max(through, latest);
      if (through > (parts.at(-1)?.through ?? 0)) await this.#append(parts, entries, through);
    }
    return parts.map(({ shard }) => shard);
  }

  /** A shard swallows the ones before it that are no larger, so that single writes leave few shards. */
  async #append(parts: Part[], added: readonly Entry[], through: number): Promise<void> {
    let entries = added;
    for (let last = parts.at(-1); last && last.shard.size <= entries.length; last = parts.at(-1)) {
      const { shard } = last;
      if (shard.size + entries.length > FULL_SHARD) break;
      entries = [...Array.from({ length: shard.size }, (_, place) => shard.entry(place)), ...entries];
      parts.pop();
    }
    const part = { after: parts.at(-1)?.through ?? 0, through, shard: Shard.of(entries) };
    parts.push(part);
    await this.store.saveCache(...this.#cache, { after: part.after, through, bytes: part.shard.bytes });
  }
}
