import { setTimeout as sleep } from "node:timers/promises";
import { isAgainst } from "../memory/languages.ts";
import { Memory, type OpenOptions } from "../memory/memory.ts";
import { checkedClient, clientKey } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { storeExists } from "../store/open.ts";
import { type BacklogPolicy, LONGEST_BACKLOG, withoutLongBacklog } from "./backlog.ts";
import { HttpError } from "./errors.ts";
import type { Scope } from "./schemas.ts";

export type MemorySettings = Pick<OpenOptions, "rules" | "style" | "reference">;

/** Each holds its own indexes. */
const MOST_OPEN = 6;
const POLL_MS = 100;
/** A request may still be using a memory that has been put aside. */
const CLOSE_AFTER_MS = 60_000;

/** The memory, kept open in the directions and for the clients that were last asked for. */
export class Memories {
  /** As it was given: a database's address may hold a password. */
  readonly path: string;
  readonly settings: MemorySettings;
  /** Starts the job that brings the caches up to date. */
  startIndexing: () => void = () => undefined;
  readonly #open = new Map<string, Promise<Memory>>();
  readonly #retired = new Set<Promise<Memory>>();
  #job: "none" | "writing" | "making" = "none";
  #indexing: { readonly revision: number; hasEnded: boolean } | undefined;
  readonly #patience: number;
  /** Look-ups are owed every unit up to this revision. Later ones may be those of an import that has not ended. */
  #owed: number | undefined;
  /** Whether an open memory goes without units that it owes. */
  #hasHole = false;
  #jobsEnded = 0;
  readonly #policy: BacklogPolicy = {
    isJobWriting: () => this.#job !== "none",
    handOver: (after, revision) => {
      if (this.#job === "none" && this.#indexing?.hasEnded !== false) {
        // A job has tried and could save nothing, as on a read-only disk.
        if (this.#indexing?.revision === revision) return false;
        this.#indexing = { revision, hasEnded: false };
        this.startIndexing();
      }
      this.#hasHole ||= after === 0 || after < (this.#owed ?? revision) - LONGEST_BACKLOG;
      return true;
    },
  };

  constructor(path: string, settings: MemorySettings, patience: number) {
    this.#patience = patience;
    this.path = path;
    this.settings = settings;
  }

  /** A memory that a job is making counts only once it has ended, since a failed import deletes it again. */
  async exists(): Promise<boolean> {
    return this.#job !== "making" && (this.#open.size > 0 || storeExists(this.path));
  }

  async create(languages: LanguagePair): Promise<void> {
    if (this.#job === "making" || (await this.exists())) throw new HttpError("conflict", "there is a memory already");
    await (await Memory.open(this.path, { ...languages, create: true })).close();
  }

  /** Serves for the length of one request. The caller neither keeps nor closes it. */
  async get({ from, to, client }: Scope = {}): Promise<Memory> {
    if (!(await this.exists())) throw new HttpError("no-memory", "there is no memory yet");
    const isReversed = from || to ? isAgainst((await this.get()).languages, { from, to }, "the memory") : false;
    const key = JSON.stringify([isReversed, clientKey(checkedClient(client))]);
    const opened =
      this.#open.get(key) ??
      Memory.open(this.path, {
        ...this.settings,
        ...{ from, to, client },
        cacheStore: (store) => withoutLongBacklog(store, this.#policy),
      });
    this.#open.delete(key);
    this.#open.set(key, opened);
    const memory = await opened.catch((error) => {
      if (this.#open.get(key) === opened) this.#open.delete(key);
      throw error;
    });
    this.#owed ??= await memory.revision();
    if (this.#open.size > MOST_OPEN) this.#retire(this.#open.keys().next().value!);
    return memory;
  }

  /** The answer of a look-up that has missed no unit for want of an index. It waits a little for one, and then fails. */
  async fullyIndexed<T>(lookUp: () => Promise<T>): Promise<T> {
    for (const until = Date.now() + this.#patience; ; await sleep(POLL_MS)) {
      const jobsEnded = this.#jobsEnded;
      const answer = this.#hasHole ? undefined : { value: await lookUp() };
      if (answer && !this.#hasHole && jobsEnded === this.#jobsEnded) return answer.value;
      if (Date.now() >= until && this.#hasHole)
        throw new HttpError("indexing", "the memory is being indexed; try again soon");
    }
  }

  /** Runs a job that changes units. Look-ups meanwhile use the caches that they have, and then load the job's. */
  async whileWriting<T>(job: () => Promise<T>): Promise<T> {
    this.#job = (await this.exists().catch(() => true)) ? "writing" : "making";
    try {
      if (this.#job === "writing") await this.get().catch(() => undefined);
      return await job();
    } finally {
      this.#job = "none";
      if (this.#indexing) this.#indexing.hasEnded = true;
      this.#retireAll();
      [this.#owed, this.#hasHole] = [undefined, false];
      this.#jobsEnded++;
    }
  }

  /** Other rules need other caches. Look-ups keep to the old rules until a job has made those. */
  rulesChanged(): void {
    this.#indexing = undefined;
    this.startIndexing();
  }

  async close(): Promise<void> {
    this.#retireAll();
    await Promise.all([...this.#retired].map((opened) => this.#close(opened)));
  }

  #retireAll(): void {
    for (const key of this.#open.keys()) this.#retire(key);
  }

  #retire(key: string): void {
    const opened = this.#open.get(key)!;
    this.#open.delete(key);
    this.#retired.add(opened);
    // The timer must not hold the memory, whose indexes are large.
    const weak = new WeakRef(opened);
    setTimeout(() => this.#close(weak.deref()), CLOSE_AFTER_MS).unref();
    if (this.#retired.size > 2 * MOST_OPEN) void this.#close(this.#retired.values().next().value);
  }

  async #close(opened: Promise<Memory> | undefined): Promise<void> {
    if (opened && this.#retired.delete(opened)) await opened.then((memory) => memory.close()).catch(() => undefined);
  }
}
