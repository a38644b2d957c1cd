import type { ItemChange, ListChange } from "../../../src/workbench/lists/list.ts";
import type { ListHead, ListItem, ListView } from "../../../src/workbench/lists/model.ts";
import { ApiError, api, keyOf, queryClient, scopeOf } from "../api/index.ts";
import { type Observable, stored } from "../state/observable.ts";
import type { Query } from "../state/route.ts";
import { toastError } from "../ui/index.ts";

/** A translation that the server does not have yet. */
export interface UnsentTarget {
  readonly target: string;
  /** The server's text, which this one replaces. */
  readonly was: string;
  readonly inConflict?: boolean;
}

const PAUSE_MS = 400;

/** The changes to one list. They go to the server one at a time, and what is typed waits in the browser until then. */
export class SyncedList {
  readonly path: string;
  readonly scope: Query;
  readonly typed: Observable<Readonly<Record<string, UnsentTarget>> | undefined>;
  readonly #queryKey: readonly string[];
  #last: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(head: ListHead) {
    const { id } = head;
    this.path = `/api/lists/${id}`;
    this.scope = scopeOf(head);
    this.typed = stored<Record<string, UnsentTarget> | undefined>(`list.${id}`, undefined);
    this.#queryKey = keyOf(this.path);
  }

  type({ key, target: saved }: ListItem, target: string): void {
    this.#keep(key, { was: saved, ...this.typed.get()?.[key], target });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sendTyped(), PAUSE_MS);
  }

  /** Shows no error while the server does not answer, since the banner says so. */
  async sendTyped(): Promise<void> {
    const keys = Object.keys(this.typed.get() ?? {});
    await Promise.all(keys.map((key) => this.saved(key))).catch((error) => error.status === 0 || toastError(error));
  }

  /** The item once the server has what was typed in it. Nothing where it has been typed in again, or is in conflict. */
  saved(key: string): Promise<ListItem | undefined> {
    return this.#inTurn(async () => {
      const sent = this.typed.get()?.[key];
      if (!sent) return this.#list()?.items.find((item) => item.key === key);
      if (sent.inConflict) return undefined;
      try {
        const item = await this.#show(api.patch(`${this.path}/items/${key}`, sent, this.scope));
        const now = this.typed.get()?.[key];
        const isLatest = !now || now.target === sent.target;
        this.#keep(key, isLatest ? undefined : { ...now, was: sent.target });
        return isLatest ? item : undefined;
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 409) throw error;
        await this.#reload();
        this.#keep(key, { ...sent, ...this.typed.get()?.[key], inConflict: true });
        return undefined;
      }
    });
  }

  resolveConflict({ key, target: theirs }: ListItem, keepMine: boolean): void {
    this.#keep(key, keepMine ? { target: this.typed.get()![key]!.target, was: theirs } : undefined);
    void this.sendTyped();
  }

  edit(key: string, change: ItemChange): Promise<ListItem> {
    return this.#inTurn(() => this.#show(api.patch(`${this.path}/items/${key}`, change, this.scope)));
  }

  confirm({ key, source, target, warnings }: ListItem): Promise<ListItem> {
    const body = { source, target, seen: warnings.map(({ message }) => message) };
    return this.#inTurn(() =>
      this.#show(api.post(`${this.path}/items/${key}/confirm`, body, this.scope)).catch(async (error) => {
        if (error.status === 409) await this.#reload();
        throw error;
      }),
    );
  }

  change(change: ListChange): Promise<void> {
    return this.#inTurn(async () => {
      const head = await api.patch<ListHead>(this.path, change, this.scope);
      if (change.hide || change.unhide) await this.#reload();
      else queryClient.setQueryData<ListView>(this.#queryKey, (list) => list && { ...list, ...head });
    });
  }

  /** Gives the number of items that it changed. */
  async hide(name: string): Promise<number> {
    const before = this.#list()?.items ?? [];
    await this.change({ hide: name });
    const after = this.#list()?.items ?? [];
    return after.filter(({ hiddenForms }, at) => hiddenForms.join() !== before[at]?.hiddenForms.join()).length;
  }

  #list(): ListView | undefined {
    return queryClient.getQueryData(this.#queryKey);
  }

  #reload(): Promise<void> {
    return queryClient.refetchQueries({ queryKey: this.#queryKey });
  }

  async #show(answer: Promise<ListItem>): Promise<ListItem> {
    const item = await answer;
    queryClient.setQueryData<ListView>(
      this.#queryKey,
      (list) => list && { ...list, items: list.items.map((one) => (one.key === item.key ? item : one)) },
    );
    // A fetch that began before this change would bring the old item back.
    if (queryClient.isFetching({ queryKey: this.#queryKey })) await this.#reload();
    // The cache tells the page in the next task. Until then the typed text must stay, or the old one would show.
    await new Promise((resolve) => setTimeout(resolve));
    return item;
  }

  #keep(key: string, typed: UnsentTarget | undefined): void {
    const { [key]: _, ...others } = this.typed.get() ?? {};
    const all = typed ? { ...others, [key]: typed } : others;
    this.typed.set(Object.keys(all).length > 0 ? all : undefined);
  }

  #inTurn<T>(request: () => Promise<T>): Promise<T> {
    const answer = this.#last.then(request);
    this.#last = answer.catch(() => undefined);
    return answer;
  }
}
