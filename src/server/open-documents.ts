import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { message } from "../messages/index.ts";
import { serialQueue } from "../util/queue.ts";
import { documentHead, withUnreadParts } from "../workbench/documents/records.ts";
import type { Scheduler } from "../workbench/documents/redrafting.ts";
import { WorkDocument, type WorkOptions } from "../workbench/documents/work-document.ts";
import { isWorkOf } from "../workbench/ownership.ts";
import { refuseUnmeantWrite } from "./access.ts";
import { HttpError } from "./errors.ts";
import type { Memories } from "./memories.ts";
import type { App } from "./route.ts";
import type { Scope } from "./schemas.ts";

/** More than a team has open at one time. */
const MOST_OPEN = 64;

interface DocumentRequest {
  readonly params: { readonly id: string };
  readonly query: Scope;
}

/** The documents that were last worked on, kept ready for as long as their memory is open. */
export class OpenDocuments {
  readonly #memories: Memories;
  readonly #options: WorkOptions;
  readonly #open = new Map<string, WorkDocument>();
  #stopping = Promise.resolve();

  constructor(memories: Memories, options: WorkOptions) {
    this.#memories = memories;
    this.#options = options;
  }

  /** A document opens only for its own client, and always in its own direction. */
  async get({ params: { id }, query }: DocumentRequest): Promise<WorkDocument> {
    const head = await documentHead((await this.#memories.get({ allClients: true })).records, id);
    if (!head) await this.close(id);
    if (!head || query.allClients || !isWorkOf(query, head))
      throw new HttpError("not-found", message("server.no-such-document"));
    // Whether a person means a write for all clients is asked of each request, in `toWriteMemory`.
    const memory = await this.#memories.get({ ...head, common: !head.client });
    const whole = this.#open.get(id)?.memory === memory ? head : await withUnreadParts(memory.records, head);
    const known = this.#open.get(id);
    // Each document holds its memory, and one that has been replaced must be free to go.
    if (known && known.memory !== memory)
      for (const [other, opened] of this.#open) if (opened.memory === known.memory) void this.close(other);
    const document = known?.memory === memory ? known : new WorkDocument(memory, whole, this.#options);
    this.#open.delete(id);
    this.#open.set(id, document);
    if (this.#open.size > MOST_OPEN) void this.close(this.#open.keys().next().value!);
    return document;
  }

  /** The document, for a request that stores a unit or a term. */
  async toWriteMemory(request: DocumentRequest): Promise<WorkDocument> {
    const document = await this.get(request);
    await refuseUnmeantWrite(this.#memories, request.query);
    return document;
  }

  /** Stops a document's drafting too. A segment that still waited is drafted when it is reached. */
  async close(id: string): Promise<void> {
    const stopped = this.#open.get(id)?.stop();
    this.#open.delete(id);
    this.#stopping = Promise.all([this.#stopping, stopped]).then(() => undefined);
    await stopped;
  }

  async closeAll(): Promise<void> {
    for (const id of this.#open.keys()) void this.close(id);
    await this.#stopping;
  }
}

/** A request that is open for longer waits for something else, such as an upload or a lock. */
const BRIEF_MS = 100;
/** Even the busiest server gets on with its background work. */
const LONGEST_WAIT_MS = 100;
/** So many people, each heard from within this time, leave no idle time for drafts that may never be needed. */
const [MANY_PEOPLE, PRESENT_MS] = [5, 30_000];

/** Fits the background work of all documents, one batch at a time, into the idle time between requests. */
export function idleScheduler(app: App): Scheduler {
  const open = new Set<{ readonly since: number }>();
  const lastHeard = new Map<string | null | undefined, number>();
  app.addHook("onRequest", async ({ person }, reply) => {
    const request = { since: performance.now() };
    lastHeard.set(person?.name, request.since);
    if (reply.raw.destroyed) return;
    open.add(request);
    reply.raw.once("close", () => open.delete(request));
  });
  const isBusy = (): boolean => [...open].some(({ since }) => performance.now() - since < BRIEF_MS);
  return {
    inTurn: serialQueue(),
    inEngineTurn: serialQueue(),
    isUnderLoad: () =>
      [...lastHeard.values()].filter((when) => performance.now() - when < PRESENT_MS).length >= MANY_PEOPLE,
    async yieldToRequests() {
      await setImmediate();
      for (const until = performance.now() + LONGEST_WAIT_MS; isBusy() && performance.now() < until; ) await sleep(1);
    },
  };
}
