import { checkedPair, runsInReverse } from "../memory/languages.ts";
import { Memory, type OpenOptions } from "../memory/memory.ts";
import { message } from "../messages/index.ts";
import { clientKey, validatedScope } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { openStore, storeExists } from "../store/open.ts";
import { HttpError } from "./errors.ts";
import type { BackgroundIndexing } from "./indexing.ts";
import type { Scope } from "./schemas.ts";

export type MemorySettings = Pick<OpenOptions, "rules" | "style" | "reference" | "engine">;

/** The memory in one direction, and as the clients that were last asked for see it. */
interface Opened {
  readonly memory: Promise<Memory>;
  readonly views: Map<string, Memory>;
}

const MOST_VIEWS = 64;
const MOST_RETIRED = 12;
/** A request may still be using a memory that has been put aside. */
const CLOSE_AFTER_MS = 60_000;

/** A client's name as the memory spells it. */
export async function findClient(memory: Memory, client: string): Promise<string | undefined> {
  return (await memory.clients()).find(({ name }) => clientKey(name) === clientKey(client))?.name;
}

/** Unlike the library's error, this one names no other client. */
export async function knownClient(memory: Memory, client: string): Promise<string> {
  const name = await findClient(memory, client);
  if (!name) throw new HttpError("not-found", message("server.no-such-client", { client }));
  return name;
}

/** The memory, kept open in each direction that has been asked for. */
export class Memories {
  /** As it was given: a database's address may hold a password. */
  readonly path: string;
  readonly settings: MemorySettings;
  readonly indexing: BackgroundIndexing;
  readonly #log: (line: string) => void;
  readonly #open = new Map<"along" | "against", Opened>();
  readonly #retired = new Set<Promise<Memory>>();
  #isBeingMade = false;

  constructor(path: string, settings: MemorySettings, indexing: BackgroundIndexing, log: (line: string) => void) {
    this.#log = log;
    this.path = path;
    this.settings = settings;
    this.indexing = indexing;
  }

  /** A memory that a job is making counts only once it has ended, since a failed import deletes it again. */
  async exists(): Promise<boolean> {
    return !this.#isBeingMade && (this.#open.size > 0 || storeExists(this.path));
  }

  /** The memory's languages in the scope's direction, or the scope's own where there is no memory yet. */
  async languagesFor(scope: Scope): Promise<LanguagePair> {
    if (await this.exists()) return (await this.get(scope)).languages;
    if (!scope.from || !scope.to) throw new HttpError("invalid", message("server.needs-languages"));
    return checkedPair({ from: scope.from, to: scope.to });
  }

  async create(languages: LanguagePair): Promise<void> {
    if (this.#isBeingMade || (await this.exists())) throw new HttpError("conflict", message("server.memory-exists"));
    await (await Memory.open(this.path, { ...languages, create: true })).close();
  }

  /** Serves for the length of one request. The caller neither keeps nor closes it. */
  async get({ from, to, ...asked }: Scope = {}): Promise<Memory> {
    if (!(await this.exists())) throw new HttpError("no-memory", message("server.no-memory"));
    const scope = validatedScope(asked);
    const isReversed = (from || to) && runsInReverse((await this.get()).languages, { from, to }, "the memory");
    const direction = isReversed ? "against" : "along";
    const opened = this.#open.get(direction) ?? {
      memory: openStore(this.path).then((store) =>
        Memory.over(
          { location: this.path, store, caches: this.indexing.cacheStore(store) },
          {
            ...this.settings,
            from,
            to,
            learnsInBackground: true,
            onEngineFailure: (failure) => this.#log(failure.message),
          },
        ),
      ),
      views: new Map(),
    };
    this.#open.set(direction, opened);
    const memory = await opened.memory.catch((error) => {
      if (this.#open.get(direction) === opened) this.#open.delete(direction);
      throw error;
    });
    this.indexing.owed ??= await memory.revision();
    if (Object.keys(scope).length === 0) return memory;
    const { views } = opened;
    const key = JSON.stringify({ ...scope, client: clientKey(scope.client) });
    const view = views.get(key) ?? memory.scoped(scope);
    views.delete(key);
    views.set(key, view);
    if (views.size > MOST_VIEWS) views.delete(views.keys().next().value!);
    return view;
  }

  /** Runs a job that changes units. Look-ups meanwhile use the caches that they have, and then load the job's. */
  async whileWriting<T>(job: () => Promise<T>): Promise<T> {
    this.#isBeingMade = !(await this.exists().catch(() => true));
    this.indexing.jobStarted();
    try {
      // Tells the indexing what was there before the job.
      await this.get().catch(() => undefined);
      return await job();
    } finally {
      this.#isBeingMade = false;
      this.indexing.jobEnded();
      this.#retireAll();
    }
  }

  async close(): Promise<void> {
    this.#retireAll();
    await Promise.all([...this.#retired].map((opened) => this.#close(opened)));
  }

  #retireAll(): void {
    for (const { memory } of this.#open.values()) this.#retire(memory);
    this.#open.clear();
  }

  #retire(opened: Promise<Memory>): void {
    this.#retired.add(opened);
    // The timer must not hold the memory, whose indexes are large.
    const weak = new WeakRef(opened);
    setTimeout(() => this.#close(weak.deref()), CLOSE_AFTER_MS).unref();
    if (this.#retired.size > MOST_RETIRED) void this.#close(this.#retired.values().next().value);
  }

  async #close(opened: Promise<Memory> | undefined): Promise<void> {
    if (opened && this.#retired.delete(opened)) await opened.then((memory) => memory.close()).catch(() => undefined);
  }
}
