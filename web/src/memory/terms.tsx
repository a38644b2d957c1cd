import { useState } from "react";
import type { Term, TermStatus } from "../../../src/model/term.ts";
import type { ListedTerm } from "../../../src/server/routes/terms.ts";
import { api, useApi, useJob, useWorkspace } from "../api/index.ts";
import { en, messages, pl, useFormat, useMessages } from "../i18n/index.ts";
import {
  Badge,
  Button,
  commonMessages,
  Dialog,
  dotted,
  Empty,
  ErrorNote,
  Field,
  JobProgress,
  Loaded,
  Text,
  toast,
  useAction,
} from "../ui/index.ts";
import { Intro, memoryMessages, PAGE, Pager, SearchField, useFilters, useFocusKept } from "./lists.tsx";
import { Columns } from "./unit-list.tsx";

const m = messages({
  en: {
    label: "Terms",
    intro:
      "Drafts use accepted terms, and checks insist on them. A rejected pair is only withdrawn; a forbidden one raises a warning.",
    placeholder: "A term in either language",
    find: "Find terms in the memory",
    finding: "Finding terms",
    found: (n: number) => (n > 0 ? `${en.count(n, "term", "terms")} proposed.` : "No new term was found."),
    add: "Add a term",
    editing: "Edit a term",
    hint: "In dictionary form",
    note: "Note",
    none: "No term fits",
    together: (n: number) => `together in ${en.count(n, "sentence", "sentences")}`,
    origins: {} as Record<string, string>,
    statuses: { proposed: "Proposed", accepted: "Accepted", rejected: "Rejected", forbidden: "Forbidden" },
  },
  pl: {
    label: "Terminy",
    intro:
      "Przyjęte terminy trafiają do podpowiedzi, a kontrola ich pilnuje. Odrzucona para jest tylko wycofana; zakazana wywołuje ostrzeżenie.",
    placeholder: "Termin w dowolnym języku",
    find: "Znajdź terminy w pamięci",
    finding: "Wyszukiwanie terminów",
    found: (n) =>
      n > 0 ? `Zaproponowano ${pl.count(n, "termin", "terminy", "terminów")}.` : "Nie znaleziono nowych terminów.",
    add: "Dodaj termin",
    editing: "Edytuj termin",
    hint: "W formie słownikowej",
    note: "Uwaga",
    none: "Żaden termin nie pasuje",
    together: (n) => `razem w ${pl.count(n, "zdaniu", "zdaniach")}`,
    origins: { "starter glossary": "glosariusz startowy", "found in the memory": "znaleziony w pamięci" },
    statuses: { proposed: "Proponowany", accepted: "Przyjęty", rejected: "Odrzucony", forbidden: "Zakazany" },
  },
});

export const TONES = { proposed: "neutral", accepted: "good", rejected: "warn", forbidden: "bad" } as const;

const putTerms = (terms: readonly Term[]): Promise<unknown> => api.put("/api/terms", { terms });

function StatusOptions() {
  return Object.entries(useMessages(m).statuses).map(([status, name]) => (
    <option key={status} value={status}>
      {name}
    </option>
  ));
}

function TermDialog({ old, onClose }: { old?: Term; onClose(): void }) {
  const t = { ...useMessages(commonMessages), ...useMessages(memoryMessages), ...useMessages(m) };
  const { from, to } = useWorkspace();
  const format = useFormat();
  const [term, setTerm] = useState<Term>({
    source: "",
    target: "",
    ...old,
    status: !old || old.status === "proposed" ? "accepted" : old.status,
  });
  // A term is known by its two sides, so other sides are another term, and the old one is withdrawn.
  const withdrawn: Term[] =
    old && (old.source !== term.source || old.target !== term.target) ? [{ ...old, status: "rejected" }] : [];
  const save = useAction(() => putTerms([...withdrawn, term]), {
    quiet: true,
    refresh: ["/api/terms"],
    onSuccess: onClose,
  });
  const bound = (name: "source" | "target" | "note" | "status") => ({
    value: term[name] ?? "",
    onChange: (event: { target: { value: string } }) => setTerm({ ...term, [name]: event.target.value }),
  });
  return (
    <Dialog
      title={old ? t.editing : t.add}
      onClose={onClose}
      onSubmit={save.mutate}
      actions={
        <Button type="submit" kind="primary" disabled={save.isPending}>
          {t.save}
        </Button>
      }
    >
      <Field label={format.language(from)} hint={t.hint}>
        <input
          lang={from}
          maxLength={500}
          required={["accepted", "proposed"].includes(term.status)}
          {...bound("source")}
        />
      </Field>
      <Field label={format.language(to)}>
        <input lang={to} maxLength={500} required={term.forbiddenSide !== "source"} {...bound("target")} />
      </Field>
      <Field label={t.status}>
        <select {...bound("status")}>
          <StatusOptions />
        </select>
      </Field>
      <Field label={t.note}>
        <input {...bound("note")} />
      </Field>
      <ErrorNote error={save.error} />
    </Dialog>
  );
}

export function Terms() {
  const t = { ...useMessages(memoryMessages), ...useMessages(m) };
  const { from, to, can } = useWorkspace();
  const { filters, offset, setFilters, setOffset } = useFilters();
  const { text, status } = filters;
  const page = useApi<{ total: number; terms: ListedTerm[] }>(
    "/api/terms",
    { text, status, offset, limit: PAGE },
    { keepPrevious: true },
  );
  const job = useJob<{ proposed: number }>("terms", ({ proposed }) => toast(t.found(proposed)));
  const keepsFocus = useFocusKept();
  const [editing, setEditing] = useState<{ old?: Term }>();
  const decide = useAction((term: Term) => putTerms([term]), {
    refresh: ["/api/terms"],
    onSuccess: (_, term) => toast(`${t.statuses[term.status]}: ${term.source} – ${term.target}`),
  });
  const decision = (term: Term, wanted: TermStatus, label: string) =>
    term.status === "proposed" && (
      <Button
        small
        icon={wanted === "accepted" ? "check" : "close"}
        onClick={() => decide.mutate({ ...term, status: wanted })}
      >
        {label}
      </Button>
    );
  const rowOf = ({ example, together, ...term }: ListedTerm) => (
    <li key={JSON.stringify([term.source, term.target, term.client])} className="stack tight">
      <div className="memory-pair memory-term">
        <Text text={term.source} lang={from} />
        <Text text={term.target} lang={to} />
      </div>
      {example && (
        <div className="memory-pair muted small">
          <span lang={from}>{example.source.text}</span>
          <span lang={to}>{example.target.text}</span>
        </div>
      )}
      <div className="row">
        <span className="muted small memory-facts">
          <Badge tone={TONES[term.status]}>{t.statuses[term.status]}</Badge>{" "}
          {dotted(
            term.client,
            t.origins[term.origin ?? ""] ?? term.origin,
            together && t.together(together),
            term.note,
          )}
        </span>
        {can("translate") && (
          <div className="row memory-actions">
            {decision(term, "accepted", t.accept)}
            {decision(term, "rejected", t.reject)}
            <Button small kind="quiet" icon="edit" label={t.edit} onClick={() => setEditing({ old: term })} />
          </div>
        )}
      </div>
    </li>
  );
  const actions = (
    <>
      <Button icon="search" disabled={job.busy} onClick={() => job.start(() => api.post("/api/terms/proposals"))}>
        {t.find}
      </Button>
      <Button icon="plus" onClick={() => setEditing({})}>
        {t.add}
      </Button>
    </>
  );
  return (
    <>
      <Intro actions={can("translate") && actions}>{t.intro}</Intro>
      <JobProgress title={t.finding} job={job} />
      <div className="row fields">
        <SearchField placeholder={t.placeholder} />
        <Field label={t.status}>
          <select value={status ?? ""} onChange={({ target }) => setFilters({ status: target.value })}>
            <option value="">{t.all}</option>
            <StatusOptions />
          </select>
        </Field>
      </div>
      <Loaded query={page}>
        {({ total, terms }) => (
          <>
            {total === 0 ? (
              <Empty icon="search" title={t.none} />
            ) : (
              <div className="memory-list">
                <Columns />
                <ul className="plain" aria-label={t.label} {...keepsFocus}>
                  {terms.map(rowOf)}
                </ul>
              </div>
            )}
            <Pager offset={offset} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
      {editing && <TermDialog old={editing.old} onClose={() => setEditing(undefined)} />}
    </>
  );
}
