// Asks the engine for a document's drafts in the background, from the caret on. The memory's drafts come first and
// never wait for it, and neither does anything that a person does.
import { Priority } from "../../engine/translator.ts";
import type { Memory } from "../../memory/memory.ts";
import { ConflictError } from "../../model/problem.ts";
import { isSure } from "../../model/suggestion.ts";
import type { Drafter } from "./drafter.ts";
import { engineOf } from "./engine.ts";
import type { Scheduler } from "./redrafting.ts";
import type { SegmentTable } from "./segment-table.ts";
import { type Changes, isUntouched, type SegmentRecord } from "./types.ts";

/** So many segments from the caret on are drafted again after each confirmation, which may steer them. */
const AHEAD = 4;
/** Chosen, not fitted. A person waits for the first, and a larger batch is faster for each of its segments. */
const BATCH = { ahead: 2, farther: 12 };

const mayGainFromEngine = (entry: SegmentRecord): boolean =>
  isUntouched(entry) && !(entry.draft && (isSure(entry) || entry.draft.score === 1));

interface MachineDraftOptions {
  readonly scheduler: Scheduler;
  readonly onError?: (error: unknown) => void;
  /** Resolves once the memory's own drafts are up to date. */
  redrafted(): Promise<void>;
}

export class MachineDraftQueue {
  readonly #memory: Memory;
  readonly #table: SegmentTable;
  readonly #drafter: Drafter;
  readonly #options: MachineDraftOptions;
  /** The order of the segment that a person is at. */
  #caret = Number.NEGATIVE_INFINITY;
  /** The keys that the engine has drafted since the last confirmation. */
  #current = new Set<string>();
  /** The keys to draft again wherever they stand. */
  readonly #outdated = new Set<string>();
  /** The keys of a batch that met an unforeseen error. They are left out until the next confirmation. */
  readonly #skipped = new Set<string>();
  #engineId: string | undefined;
  #batch: { readonly isAhead: boolean; readonly cancel: AbortController } | undefined;
  #running: Promise<void> | undefined;
  #isStopped = false;

  constructor(memory: Memory, table: SegmentTable, drafter: Drafter, options: MachineDraftOptions) {
    this.#memory = memory;
    this.#table = table;
    this.#drafter = drafter;
    this.#options = options;
  }

  /** The direction's engine, and how many segments wait for it. */
  async status(): Promise<Changes["engine"]> {
    const engine = await engineOf(this.#memory);
    return engine && { ...engine, waiting: this.#running ? this.#waiting(engine.id).all.length : 0 };
  }

  /** Starts whatever is to be done, from the segment that a person is at. It does not wait for the engine. */
  async resume(caret?: string): Promise<void> {
    this.#caret = this.#table.find(caret ?? "")?.order ?? this.#caret;
    const id = await this.#usableEngine();
    if (id === undefined) return;
    const { ahead, all } = this.#waiting(id);
    if (ahead.length > 0 && this.#batch?.isAhead === false) this.#batch.cancel.abort();
    if (all.length === 0) return;
    this.#running ??= this.#run()
      .catch((error) => this.#report(error))
      .finally(() => {
        this.#running = undefined;
      });
  }

  afterConfirming(key: string): Promise<void> {
    this.#current = new Set();
    this.#skipped.clear();
    return this.resume(key);
  }

  /** Has these drafted again, or with no keys all. */
  outdate(keys: readonly string[] = this.#table.all.map(({ key }) => key)): void {
    for (const key of keys) this.#outdated.add(key);
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    this.#batch?.cancel.abort();
    return this.idle();
  }

  /** A conflict means that the document has been deleted. */
  #report(error: unknown): void {
    if (error instanceof ConflictError) this.#isStopped = true;
    else this.#options.onError?.(error);
  }

  async #usableEngine(): Promise<string | undefined> {
    const id = (await engineOf(this.#memory))?.id;
    // One engine's failure says nothing of the next.
    if (id && id !== this.#engineId) this.#memory.retryEngine();
    this.#engineId = id;
    return id && !this.#isStopped && (await this.#memory.translator()) ? id : undefined;
  }

  /** In the order of their turns: from the caret to the end, and then from the start. */
  #waiting(engineId: string): Record<"ahead" | "all", SegmentRecord[]> {
    const open = this.#table.all.filter((entry) => mayGainFromEngine(entry) && !this.#skipped.has(entry.key));
    const later = open.filter(({ order }) => order >= this.#caret);
    const isOwed = ({ key, engine }: SegmentRecord): boolean => engine?.id !== engineId || this.#outdated.has(key);
    const ahead = later.slice(0, AHEAD).filter((entry) => isOwed(entry) || !this.#current.has(entry.key));
    const farther = [...later.slice(AHEAD), ...open.slice(0, open.length - later.length)].filter(isOwed);
    return { ahead, all: [...ahead, ...farther] };
  }

  async #run(): Promise<void> {
    do await this.#options.redrafted();
    while (await this.#draftBatch());
  }

  /** Says whether there may be more to do. */
  async #draftBatch(): Promise<boolean> {
    await this.#table.catchUp();
    const id = await this.#usableEngine();
    if (id === undefined) return false;
    const { ahead, all } = this.#waiting(id);
    const isAhead = ahead.length > 0;
    const entries = isAhead ? ahead.slice(0, BATCH.ahead) : all.slice(0, BATCH.farther);
    if (entries.length === 0 || this.#isStopped) return false;
    const [current, cancel] = [this.#current, new AbortController()];
    const outdated = entries.map(({ key }) => key).filter((key) => this.#outdated.delete(key));
    const { signal } = cancel;
    const { inEngineTurn, yieldToRequests } = this.#options.scheduler;
    const priority = isAhead ? Priority.segment : Priority.document;
    const draft = () => this.#drafter.draftByEngine(entries, { id, signal, priority, yieldToRequests });
    this.#batch = { isAhead, cancel };
    // What a person is about to read does not queue behind other documents.
    const isDrafted = await (isAhead ? draft() : inEngineTurn(draft)).catch((error) => {
      if (signal.aborted) return false;
      for (const { key } of entries) this.#skipped.add(key);
      this.#report(error);
      return false;
    });
    this.#batch = undefined;
    if (isDrafted) for (const { key } of entries) current.add(key);
    else this.outdate(outdated);
    return true;
  }
}
