import { useState } from "react";
import type { EraseCounts } from "../../../src/model/import.ts";
import { api, useJob } from "../api/index.ts";
import { choice, useWorkspace } from "../app/workspace.ts";
import { en, messages, pl, useMessages } from "../i18n/index.ts";
import { Button, Dialog, Field, JobProgress, Note, toast } from "../ui/index.ts";
import { words } from "./shared.tsx";

const m = messages({
  en: {
    title: "Clients",
    erase: "Erase…",
    question: (name: string) => `Erase ${name}?`,
    warning: "This client's units, terms, documents and history are removed for good. It cannot be undone.",
    reach: "Exports, downloads and backups made earlier still hold the text.",
    type: "Type the client's name to confirm",
    confirm: "Erase for good",
    erasing: "Erasing",
    erased: ({ client, units, terms }: EraseCounts) =>
      `${client} is erased: ${en.count(units, "unit", "units")} and ${en.count(terms, "term", "terms")}.`,
    copies: (n: number) => `The same text stays in ${en.count(n, "unit", "units")} of another client, or of none.`,
  },
  pl: {
    title: "Klienci",
    erase: "Wymaż…",
    question: (name) => `Wymazać dane klienta ${name}?`,
    warning: "Jednostki, terminy, dokumenty i historia tego klienta zostaną trwale usunięte. Tego nie można cofnąć.",
    reach: "Wcześniejsze eksporty, pobrane pliki i kopie zapasowe nadal zawierają te teksty.",
    type: "Aby potwierdzić, wpisz nazwę klienta",
    confirm: "Wymaż trwale",
    erasing: "Wymazywanie",
    erased: ({ client, units, terms }) =>
      `Wymazano dane klienta ${client}: ${pl.count(units, "jednostkę", "jednostki", "jednostek")} i ${pl.count(terms, "termin", "terminy", "terminów")}.`,
    copies: (n) =>
      `Ten sam tekst pozostaje w ${pl.count(n, "jednostce", "jednostkach")} innego klienta lub bez klienta.`,
  },
});

const folded = (name: string): string => name.toLowerCase().replace(/\s/g, "");

function EraseDialog({ name, onErase, onClose }: { name: string; onErase(): void; onClose(): void }) {
  const t = useMessages(m);
  const [typed, setTyped] = useState("");
  return (
    <Dialog
      title={t.question(name)}
      onClose={onClose}
      onSubmit={onErase}
      actions={
        <Button type="submit" kind="danger" disabled={folded(typed) !== folded(name)}>
          {t.confirm}
        </Button>
      }
    >
      <Note tone="warn">{t.warning}</Note>
      <p className="muted">{t.reach}</p>
      <Field label={t.type}>
        <input autoComplete="off" value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
    </Dialog>
  );
}

export function Clients() {
  const t = { ...useMessages(words), ...useMessages(m) };
  const { session, client } = useWorkspace();
  const [asked, setAsked] = useState<string>();
  const job = useJob<EraseCounts>("erase", (counts) => {
    toast(t.erased(counts));
    if (counts.copies > 0) toast(t.copies(counts.copies), { tone: "bad" });
    if (folded(client ?? "") === folded(counts.client)) choice.set({ ...choice.get(), client: undefined });
  });
  const clients = session.memory?.clients ?? [];
  if (clients.length === 0 && !job.busy) return null;
  const erase = (): void => {
    setAsked(undefined);
    void job.start(() => api.post("/api/erasures", { client: asked }));
  };
  return (
    <section className="stack">
      <h2>{t.title}</h2>
      <JobProgress title={t.erasing} job={job} />
      <div className="memory-list">
        <ul className="plain" aria-label={t.title}>
          {clients.map(({ name, units }) => (
            <li key={name} className="row">
              <strong className="memory-facts">{name}</strong>
              <span className="muted small">{t.units(units)}</span>
              <Button small kind="danger" icon="trash" disabled={job.busy} onClick={() => setAsked(name)}>
                {t.erase}
              </Button>
            </li>
          ))}
        </ul>
      </div>
      {asked && <EraseDialog name={asked} onErase={erase} onClose={() => setAsked(undefined)} />}
    </section>
  );
}
