import { Memory, type OpenOptions } from "../memory/memory.ts";
import { checkedClient, clientKey } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { storeExists } from "../store/open.ts";
import { HttpError } from "./errors.ts";
import type { Scope } from "./schemas.ts";

export type MemorySettings = Pick<OpenOptions, "rules" | "style" | "reference">;

const MOST_OPEN = 6;

/** The memory, kept open in the directions and for the clients that were last asked for. */
export class Memories {
  readonly path: string;
  readonly settings: MemorySettings;
  readonly #open = new Map<string, Promise<Memory>>();

  constructor(path: string, settings: MemorySettings) {
    this.path = path;
    this.settings = settings;
  }

  exists(): Promise<boolean> {
    return storeExists(this.path);
  }

  async create(languages: LanguagePair): Promise<void> {
    if (await this.exists()) throw new HttpError("conflict", "there is a memory already");
    await (await Memory.open(this.path, { ...languages, create: true })).close();
  }

  /** Serves for the length of one request. The caller neither keeps nor closes it. */
  async get({ from, to, client }: Scope = {}): Promise<Memory> {
    if (!(await this.exists())) throw new HttpError("no-memory", "there is no memory yet");
    const key = JSON.stringify([from, to, clientKey(checkedClient(client))]);
    const opened = this.#open.get(key) ?? Memory.open(this.path, { ...this.settings, from, to, client });
    this.#open.delete(key);
    this.#open.set(key, opened);
    opened.catch(() => this.#open.delete(key));
    if (this.#open.size > MOST_OPEN) this.#retire(this.#open.keys().next().value!);
    return opened;
  }

  /** The next request opens the memory anew, and so loads the caches and rules that others have saved. */
  reopen(): void {
    for (const key of this.#open.keys()) this.#retire(key);
  }

  #retire(key: string): void {
    const opened = this.#open.get(key)!;
    this.#open.delete(key);
    setTimeout(() => opened.then((memory) => memory.close()).catch(() => undefined), 60_000).unref();
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(async (opened) => (await opened).close()));
  }
}
