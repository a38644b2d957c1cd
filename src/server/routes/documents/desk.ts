import type { Memory } from "../../../memory/memory.ts";
import { isOfferedTo } from "../../../model/client.ts";
import { documentHead } from "../../../workbench/documents/shelf.ts";
import { WorkDocument } from "../../../workbench/documents/work-document.ts";
import { HttpError } from "../../errors.ts";
import type { Memories } from "../../memories.ts";
import type { Scope } from "../../schemas.ts";

const MOST_OPEN = 8;

export interface Asking {
  readonly params: { readonly id: string };
  readonly query: Scope;
}

/** The documents that were last worked on, kept ready for as long as their memory is open. */
export class Desk {
  readonly #memories: Memories;
  readonly #onError: (error: unknown) => void;
  readonly #open = new Map<string, { memory: Memory; document: WorkDocument }>();

  constructor(memories: Memories, onError: (error: unknown) => void) {
    this.#memories = memories;
    this.#onError = onError;
  }

  /** The work is always done in the document's own direction and for its own client, whatever the request's are. */
  async get({ params: { id }, query }: Asking): Promise<{ memory: Memory; document: WorkDocument }> {
    const asked = await this.#memories.get(query);
    const head = await documentHead(asked.records, id);
    if (!head) await this.put(id);
    if (!head || !isOfferedTo(asked.client, head)) throw new HttpError("not-found", "there is no such document");
    const memory = await this.#memories.get(head);
    const known = this.#open.get(id);
    const opened =
      known?.memory === memory
        ? known
        : { memory, document: new WorkDocument(memory, head, { onError: this.#onError }) };
    this.#open.delete(id);
    this.#open.set(id, opened);
    if (this.#open.size > MOST_OPEN) void this.put(this.#open.keys().next().value!);
    return opened;
  }

  /** Puts a document away, and stops its drafting. */
  async put(id: string): Promise<void> {
    const opened = this.#open.get(id);
    this.#open.delete(id);
    await opened?.document.renewals.stop();
  }

  async clear(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((id) => this.put(id)));
  }
}
