import { useState } from "react";
import type { Origin, UnitPage } from "../../../src/model/catalogue.ts";
import { useApi, useWorkspace } from "../api/index.ts";
import { messages } from "../i18n/index.ts";
import { navigate, type Query } from "../state/route.ts";
import { Button, Empty, Field, LinkButton, Select } from "../ui/index.ts";
import { PAGE, Paged, SearchField, useFilters, useMemoryMessages } from "./lists.tsx";
import { ReplaceDialog } from "./replace.tsx";
import { UnitList } from "./unit-list.tsx";

const m = messages({
  en: {
    label: "Units",
    placeholder: "Any part of a source or a translation",
    filters: "Filters",
    clearFilters: "Clear filters",
    client: "Client",
    origin: "Origin",
    noOrigin: "Typed here",
    confirmed: "Confirmed",
    review: "To review",
    since: "Changed from",
    until: "Changed until",
    replace: "Replace…",
    clear: "Clear the search and filters",
    nothingFound: "No unit fits",
    empty: "The memory is empty",
    howToFill: "Import translations that you have, or confirm segments as you translate.",
    import: "Import files",
  },
  pl: {
    label: "Jednostki",
    placeholder: "Dowolny fragment oryginału lub tłumaczenia",
    filters: "Filtry",
    clearFilters: "Wyczyść filtry",
    client: "Klient",
    origin: "Pochodzenie",
    noOrigin: "Wpisane tutaj",
    confirmed: "Zatwierdzone",
    review: "Do weryfikacji",
    since: "Zmienione od",
    until: "Zmienione do",
    replace: "Zamień…",
    clear: "Wyczyść wyszukiwanie i filtry",
    nothingFound: "Żadna jednostka nie pasuje",
    empty: "Pamięć jest pusta",
    howToFill: "Zaimportuj gotowe tłumaczenia albo zatwierdzaj segmenty podczas tłumaczenia.",
    import: "Importuj pliki",
  },
});

/** No name is blank, so this stands for "none" in a list of names. */
const NONE = " ";

/** A day is the person's own, not one in UTC. */
function instantOf(day: string | undefined, time: string): string | undefined {
  const date = new Date(`${day}T${time}`);
  return date.getFullYear() >= 1000 && date.getFullYear() < 9999 ? date.toISOString() : undefined;
}

function queryOf({ owner, origin, status, since, until }: Record<string, string | undefined>): Query {
  return {
    ...(owner === NONE ? { noOwner: true } : { owner }),
    ...(origin === NONE ? { noOrigin: true } : { origin }),
    status,
    since: instantOf(since, "00:00"),
    until: instantOf(until, "23:59:59.999"),
  };
}

function Filters() {
  const t = useMemoryMessages(m);
  const workspace = useWorkspace();
  const { filters, setFilters } = useFilters();
  const origins = useApi<Origin[]>("/api/units/origins").data ?? [];
  const clients = workspace.allClients ? workspace.clients : workspace.client ? [workspace.client] : [];
  const bound = (name: string) => ({
    value: filters[name] ?? "",
    onChange: (event: { target: { value: string } }) => setFilters({ [name]: event.target.value }),
  });
  const choice = (name: string, label: string, options: string[][]) => (
    <Field label={label}>
      <Select
        value={filters[name] ?? ""}
        options={[["", t.all], ...options]}
        onChange={(value) => setFilters({ [name]: value })}
      />
    </Field>
  );
  return (
    <div className="memory-filters">
      {clients.length > 0 && choice("owner", t.client, [[NONE, t.common], ...clients.map((name) => [name])])}
      {choice("origin", t.origin, [[NONE, t.noOrigin], ...origins.map(({ origin }) => [origin])])}
      {choice("status", t.status, [
        ["confirmed", t.confirmed],
        ["review", t.review],
      ])}
      <Field label={t.since}>
        <input type="date" {...bound("since")} />
      </Field>
      <Field label={t.until}>
        <input type="date" {...bound("until")} />
      </Field>
    </div>
  );
}

export function Units() {
  const t = useMemoryMessages(m);
  const { can } = useWorkspace();
  const { filters, offset } = useFilters();
  const filter = queryOf(filters);
  const isFiltered = Object.values(filter).some(Boolean);
  const [showsFilters, setShowsFilters] = useState(isFiltered);
  const [isReplacing, setReplacing] = useState(false);
  const text = filters.text?.trim();
  const page = useApi<UnitPage>("/api/units", { ...filter, text, offset, limit: PAGE }, { keepPrevious: true });
  const nothing =
    isFiltered || text ? (
      <Empty
        icon="search"
        title={t.nothingFound}
        action={<Button onClick={() => navigate("/memory")}>{t.clear}</Button>}
      />
    ) : (
      <Empty
        icon="book"
        title={t.empty}
        action={
          can("manage") && (
            <LinkButton kind="primary" to="/memory/files">
              {t.import}
            </LinkButton>
          )
        }
      >
        {t.howToFill}
      </Empty>
    );
  return (
    <>
      <div className="row fields">
        <SearchField placeholder={t.placeholder} />
        {isFiltered ? (
          <Button icon="close" onClick={() => navigate("/memory", { text })}>
            {t.clearFilters}
          </Button>
        ) : (
          <Button icon="filter" aria-pressed={showsFilters} onClick={() => setShowsFilters(!showsFilters)}>
            {t.filters}
          </Button>
        )}
        {can("manage") && (
          <Button icon="swap" onClick={() => setReplacing(true)}>
            {t.replace}
          </Button>
        )}
      </div>
      {(showsFilters || isFiltered) && <Filters />}
      <p className={page.data?.total && (isFiltered || text) ? "muted small" : "visually-hidden"} role="status">
        {page.data && t.units(page.data.total)}
      </p>
      <Paged query={page} empty={nothing}>
        {({ units }) => <UnitList label={t.label} rows={units.map((unit) => ({ unit }))} sought={text} />}
      </Paged>
      {isReplacing && <ReplaceDialog find={text ?? ""} filter={filter} onClose={() => setReplacing(false)} />}
    </>
  );
}
