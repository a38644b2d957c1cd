import type { Memory } from "../../../memory/memory.ts";
import { message } from "../../../messages/index.ts";
import type { RenewalOptions } from "../../../workbench/documents/renewals.ts";
import { documentHead } from "../../../workbench/documents/shelf.ts";
import { WorkDocument } from "../../../workbench/documents/work-document.ts";
import { isWorkOf } from "../../../workbench/ownership.ts";
import { refuseUnmeantWrite } from "../../access.ts";
import { HttpError } from "../../errors.ts";
import type { Memories } from "../../memories.ts";
import type { Scope } from "../../schemas.ts";

/** More than a team has open at one time. */
const MOST_OPEN = 64;

export interface Asking {
  readonly params: { readonly id: string };
  readonly query: Scope;
}

/** The documents that were last worked on, kept ready for as long as their memory is open. */
export class Desk {
  readonly #memories: Memories;
  readonly #options: RenewalOptions;
  readonly #open = new Map<string, { memory: Memory; document: WorkDocument }>();
  #stopping = Promise.resolve();

  constructor(memories: Memories, options: RenewalOptions) {
    this.#memories = memories;
    this.#options = options;
  }

  /** A document opens only for its own client, and always in its own direction. */
  async get({ params: { id }, query }: Asking): Promise<{ memory: Memory; document: WorkDocument }> {
    const head = await documentHead((await this.#memories.get({ allClients: true })).records, id);
    if (!head) await this.put(id);
    if (!head || query.allClients || !isWorkOf(query, head))
      throw new HttpError("not-found", message("server.no-such-document"));
    // Whether a person means a write for all clients is asked of each request, in `toWriteMemory`.
    const memory = await this.#memories.get({ ...head, common: !head.client });
    const known = this.#open.get(id);
    // Each document holds its memory, and one that has been put aside must be free to go.
    if (known && known.memory !== memory)
      for (const [other, opened] of this.#open) if (opened.memory === known.memory) void this.put(other);
    const opened =
      known?.memory === memory ? known : { memory, document: new WorkDocument(memory, head, this.#options) };
    this.#open.delete(id);
    this.#open.set(id, opened);
    if (this.#open.size > MOST_OPEN) void this.put(this.#open.keys().next().value!);
    return opened;
  }

  /** The document, for a request that stores a unit or a term. */
  async toWriteMemory(request: Asking): Promise<WorkDocument> {
    const { document } = await this.get(request);
    await refuseUnmeantWrite(this.#memories, request.query);
    return document;
  }

  /** Puts a document away, and stops its drafting. A segment that still waited is drafted when it is reached. */
  async put(id: string): Promise<void> {
    const stopped = this.#open.get(id)?.document.renewals.stop();
    this.#open.delete(id);
    this.#stopping = Promise.all([this.#stopping, stopped]).then(() => undefined);
    await stopped;
  }

  async clear(): Promise<void> {
    for (const id of this.#open.keys()) void this.put(id);
    await this.#stopping;
  }
}
