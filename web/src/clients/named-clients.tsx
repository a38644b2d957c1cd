import { clientKey } from "../../../src/model/client.ts";
import type { ImportReport } from "../../../src/operations/import.ts";
import { useWorkspace } from "../api/index.ts";
import { en, messages, pl, useMessages } from "../i18n/index.ts";
import { Note } from "../ui/index.ts";

const m = messages({
  en: {
    lead: "The files name their clients. These units are seen only in that client's work:",
    named: (units: number, field: string) => `${en.count(units, "unit", "units")}, by the field ${field}`,
  },
  pl: {
    lead: "Pliki wskazują swoich klientów. Te jednostki widać tylko w pracy dla danego klienta:",
    named: (units, field) => `${pl.count(units, "jednostka", "jednostki", "jednostek")}, według pola ${field}`,
  },
});

/** The clients that an import read from other tools' fields. A chosen client takes their place, as its notes say. */
export function NamedClients({ clients = [] }: Pick<ImportReport, "clients">) {
  const t = useMessages(m);
  const chosen = useWorkspace().client;
  const kept = clients.filter(({ client }) => !chosen || clientKey(client) === clientKey(chosen));
  if (kept.length === 0) return null;
  return (
    <Note>
      {t.lead}
      <ul className="plain small">
        {kept.map(({ file, field, client, units }) => (
          <li key={`${file} ${field} ${client}`}>
            <strong>{client}</strong>: {t.named(units, field)} ({file})
          </li>
        ))}
      </ul>
    </Note>
  );
}
