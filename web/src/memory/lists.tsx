import type { UseQueryResult } from "@tanstack/react-query";
import { type FocusEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Change, Undone } from "../../../src/model/catalogue.ts";
import { api, refresh, useWorkspace } from "../api/index.ts";
import { en, type Messages, messages, pl, useFormat, useMessages } from "../i18n/index.ts";
import { navigate, type Query, useRoute } from "../state/route.ts";
import { Button, classes, commonMessages, Field, Loaded, toast } from "../ui/index.ts";

export const PAGE = 50;
const TYPING_MS = 250;

/** All that a change to a unit may alter. */
export const UNIT_VIEWS = ["/api/units", "/api/flags", "/api/changes", "/api/session"];

const memoryMessages = messages({
  en: {
    search: "Search",
    all: "All",
    status: "Status",
    edit: "Edit",
    accept: "Accept",
    reject: "Reject",
    pages: "Pages",
    previous: "Previous page",
    next: "Next page",
    range: (first: number, last: number, total: number) =>
      `${en.number(first)}–${en.number(last)} of ${en.number(total)}`,
    units: (n: number) => en.count(n, "unit", "units"),
    common: "Common",

    undone: "Undone.",
    kept: (n: number) => `Undone, but for ${en.count(n, "unit", "units")} changed again since.`,
    kinds: {
      confirm: "Confirmed",
      edit: "Edited",
      approve: "Approved",
      remove: "Deleted",
      undo: "Undone",
      import: "Changed by an import",
    } as Record<string, string>,
  },
  pl: {
    search: "Szukaj",
    all: "Wszystkie",
    status: "Status",
    edit: "Edytuj",
    accept: "Przyjmij",
    reject: "Odrzuć",
    pages: "Strony",
    previous: "Poprzednia strona",
    next: "Następna strona",
    range: (first, last, total) => `${pl.number(first)}–${pl.number(last)} z ${pl.number(total)}`,
    units: (n) => pl.count(n, "jednostka", "jednostki", "jednostek"),
    common: "Tekst wspólny",

    undone: "Cofnięto.",
    kept: (n) => `Cofnięto. Pominięte jednostki, które później zmieniono ponownie: ${pl.number(n)}.`,
    kinds: {
      confirm: "Zatwierdzenie tłumaczenia",
      edit: "Edycja",
      approve: "Zatwierdzenie",
      remove: "Usunięcie",
      undo: "Cofnięcie",
      import: "Zmiana przez import",
    },
  },
});

/** Undoing a change, and telling of one with the offer to undo it. */
export function useChanges() {
  const t = useMessages(memoryMessages);
  async function undo(id: number, query?: Query): Promise<void> {
    const { kept } = await api
      .post<Undone>(`/api/changes/${id}/undo`, undefined, query)
      .finally(() => refresh(...UNIT_VIEWS));
    toast(kept.length > 0 ? t.kept(kept.length) : t.undone, { tone: kept.length > 0 ? "warn" : "good" });
  }
  return {
    undo,
    announce: (message: string, { id }: Change, query?: Query) => toast(message, { undo: () => undo(id, query) }),
  };
}

/** Whose a unit, term or rule is, in a memory that has clients. */
export function useOwnerName(): (owned: { readonly client?: string }) => string | undefined {
  const t = useMessages(memoryMessages);
  const { clients } = useWorkspace();
  return ({ client }) => client ?? (clients.length > 0 ? t.common : undefined);
}

/** A tab's filters and page live in the address, so that a reload or the Back button keeps them. */
export function useFilters() {
  const { path, query } = useRoute();
  const filters: Record<string, string | undefined> = Object.fromEntries(query);
  const go = (changes: Query): void =>
    navigate(`/memory/${path[0] ?? "units"}`, { ...filters, ...changes }, { replace: true });
  return {
    filters,
    offset: Math.max(0, Math.floor(Number(filters.offset)) || 0),
    setFilters: (changes: Query) => go({ ...changes, offset: undefined }),
    setOffset: (offset: number) => go({ offset: offset || undefined }),
  };
}

/** The value once typing has paused. */
export function useDebounced<T>(value: T): T {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return debounced;
}

/** Where a row goes once it is approved or deleted, the focus passes to the row that takes its place. */
function useFocusKept() {
  const last = useRef<{ list: Element; row: number; button: Element }>(undefined);
  useEffect(() => {
    if (!last.current || last.current.button.isConnected) return;
    const { list, row } = last.current;
    last.current = undefined;
    if (document.activeElement !== document.body) return;
    (list.children[row] ?? list.lastElementChild)?.querySelector("button")?.focus({ preventScroll: true });
  });
  return {
    onFocus({ currentTarget: list, target: button }: FocusEvent): void {
      last.current = { list, button, row: [...list.children].findIndex((row) => row.contains(button)) };
    },
  };
}

export function SearchField({ placeholder }: { placeholder: string }) {
  const { filters, setFilters } = useFilters();
  const [typed, setTyped] = useState(filters.text ?? "");
  const debounced = useDebounced(typed);
  const apply = useEffectEvent((text: string) => text !== (filters.text ?? "") && setFilters({ text }));
  useEffect(() => void apply(debounced), [debounced]);
  useEffect(() => setTyped(filters.text ?? ""), [filters.text]);
  return (
    <Field label={useMessages(memoryMessages).search} className="memory-search">
      <input
        type="search"
        maxLength={500}
        placeholder={placeholder}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </Field>
  );
}

interface PagerProps {
  offset: number;
  total: number;
  onChange(offset: number): void;
}

export function Pager({ offset, total, onChange }: PagerProps) {
  const t = useMessages(memoryMessages);
  const lastPage = Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE;
  const back = useEffectEvent(() => onChange(lastPage));
  const isPastEnd = offset > lastPage;
  useEffect(() => void (isPastEnd && back()), [isPastEnd]);
  if (total <= PAGE) return null;
  const turn = (to: number, { currentTarget }: { currentTarget: Element }): void => {
    onChange(to);
    currentTarget.closest("dialog, main")?.scrollTo(0, 0);
  };
  return (
    <nav className="row memory-pager" aria-label={t.pages}>
      <span className="muted number">{t.range(offset + 1, Math.min(offset + PAGE, total), total)}</span>
      <Button
        icon="left"
        label={t.previous}
        disabled={offset === 0}
        onClick={(event) => turn(Math.max(0, offset - PAGE), event)}
      />
      <Button
        icon="right"
        label={t.next}
        disabled={offset >= lastPage}
        onClick={(event) => turn(offset + PAGE, event)}
      />
    </nav>
  );
}

/** What a tab is for, beside what can be started from it. */
export function Intro({ children, actions }: { children: ReactNode; actions?: ReactNode }) {
  return (
    <div className="row">
      <p className="muted memory-intro">{children}</p>
      {actions}
    </div>
  );
}

interface ListProps {
  label: string;
  className?: string;
  /** Its rows are pairs, under the names of the two languages. */
  ofPairs?: boolean;
  children: ReactNode;
}

export function List({ label, className, ofPairs, children }: ListProps) {
  const { from, to } = useWorkspace();
  const format = useFormat();
  const keepsFocus = useFocusKept();
  return (
    <div className={classes("frame memory-list", className)}>
      {ofPairs && (
        <div className="memory-pair memory-columns" aria-hidden="true">
          <span>{format.language(from)}</span>
          <span>{format.language(to)}</span>
        </div>
      )}
      <ul className="plain" aria-label={label} {...(ofPairs && keepsFocus)}>
        {children}
      </ul>
    </div>
  );
}

/** One page of a long list, by the offset in the address. */
export function Paged<Answer extends { total: number }>({
  query,
  empty,
  children,
}: {
  query: UseQueryResult<Answer>;
  empty: ReactNode;
  children(page: Answer): ReactNode;
}) {
  const { offset, setOffset } = useFilters();
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          {page.total === 0 ? empty : children(page)}
          <Pager offset={offset} total={page.total} onChange={setOffset} />
        </>
      )}
    </Loaded>
  );
}

/** A tab's own wording, over the screen's and the whole page's. */
export function useMemoryMessages<T>(own: Messages<T>) {
  return { ...useMessages(commonMessages), ...useMessages(memoryMessages), ...useMessages(own) };
}
