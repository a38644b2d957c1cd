import { useState } from "react";
import type { ImportRecord, UndoCounts } from "../../../src/model/import.ts";
import type { TermImportReport } from "../../../src/operations/glossary.ts";
import type { ImportReport } from "../../../src/operations/import.ts";
import { api, useApi, useJob, useWorkspace } from "../api/index.ts";
import { NamedClients } from "../clients/named-clients.tsx";
import { en, messages, pl, useFormat, useMessages } from "../i18n/index.ts";
import { href } from "../state/route.ts";
import {
  Button,
  Dialog,
  DropZone,
  dotted,
  Field,
  JobProgress,
  Loaded,
  Note,
  Problems,
  Select,
  toast,
  useDownloadJob,
} from "../ui/index.ts";
import { Clients } from "./clients.tsx";
import { List, useMemoryMessages } from "./lists.tsx";

const m = messages({
  en: {
    import: "Import",
    units: "Translations",
    unitFormats:
      "TMX, SDLTM, XLIFF, Trados and memoQ packages, bilingual Word tables, XLSX, CSV, TSV, PO, or a filled worklist",
    terms: "Glossary",
    termFormats: "TBX, XLSX, CSV or TSV",
    forClient: (name: string) => `What you import now belongs to ${name}.`,
    importing: "Importing",
    imported: ({ read, added, duplicates, skipped }: ImportReport | TermImportReport) =>
      `${en.number(read)} read: ${en.number(added)} added, ${en.number(duplicates)} known already, ${en.number(skipped)} skipped.`,
    untranslated: (n: number) => ` ${en.number(n)} not translated yet.`,
    changed: (n: number) => ` ${en.number(n)} changed.`,
    forReview: (n: number) => `Review ${en.count(n, "unit", "units")}`,
    align: "Align a document with its translation",
    imports: "Earlier imports",
    noImports: "Nothing has been imported yet.",
    added: (n: number) => `${en.count(n, "unit", "units")} added`,
    addedTerms: (n: number) => `${en.count(n, "term", "terms")} added`,
    more: (n: number) => ` and ${en.number(n)} more`,
    undoTitle: "Undo this import?",
    undoBody: "What it added is removed, except what a later import brought too, or a person has confirmed or edited.",
    undoIt: "Undo the import",
    undoing: "Undoing the import",
    undone: (removed: number, kept: number) =>
      `The import is undone: ${en.number(removed)} removed, ${en.number(kept)} kept.`,
    export: "Export",
    exportCommon: "The file holds the common text alone. Every client's own text is left out.",
    exportAll: "The file holds the text of every client.",
    exportClient: (name: string) =>
      `The file holds the text of ${name}, and the common text. Any other client's is left out.`,
    format: "Contents and format",
    download: "Download",
    exporting: "Exporting",
    leftOut: (n: number) => `${en.count(n, "unit", "units")} did not fit this format. TMX holds everything.`,
  },
  pl: {
    import: "Import",
    units: "Tłumaczenia",
    unitFormats:
      "TMX, SDLTM, XLIFF, pakiety Tradosa i memoQ, dwujęzyczne tabele Worda, XLSX, CSV, TSV, PO lub wypełniona lista robocza",
    terms: "Glosariusz",
    termFormats: "TBX, XLSX, CSV lub TSV",
    forClient: (name) => `Importowane teraz treści zostaną przypisane do klienta ${name}.`,
    importing: "Importowanie",
    imported: ({ read, added, duplicates, skipped }) =>
      `Wczytano: ${pl.number(read)}. Dodane: ${pl.number(added)}, już znane: ${pl.number(duplicates)}, pominięte: ${pl.number(skipped)}.`,
    untranslated: (n) => ` Jeszcze nieprzetłumaczone: ${pl.number(n)}.`,
    changed: (n) => ` Zmienione: ${pl.number(n)}.`,
    forReview: (n) => `Zweryfikuj ${pl.count(n, "jednostkę", "jednostki", "jednostek")}`,
    align: "Dopasuj dokument do jego tłumaczenia",
    imports: "Wcześniejsze importy",
    noImports: "Niczego jeszcze nie zaimportowano.",
    added: (n) => `dodano ${pl.count(n, "jednostkę", "jednostki", "jednostek")}`,
    addedTerms: (n) => `dodano ${pl.count(n, "termin", "terminy", "terminów")}`,
    more: (n) => ` i jeszcze ${pl.number(n)}`,
    undoTitle: "Cofnąć ten import?",
    undoBody:
      "Dodane pozycje zostaną usunięte, z wyjątkiem tych, które były też w późniejszym imporcie albo zostały ręcznie zatwierdzone lub zmienione.",
    undoIt: "Cofnij import",
    undoing: "Cofanie importu",
    undone: (removed, kept) => `Import cofnięty. Usunięte: ${pl.number(removed)}, zachowane: ${pl.number(kept)}.`,
    export: "Eksport",
    exportCommon: "Plik będzie zawierał tylko teksty wspólne, bez tekstów któregokolwiek klienta.",
    exportAll: "Plik będzie zawierał teksty wszystkich klientów.",
    exportClient: (name) =>
      `Plik będzie zawierał teksty klienta ${name} oraz teksty wspólne, bez tekstów innych klientów.`,
    format: "Zawartość i format",
    download: "Pobierz",
    exporting: "Eksportowanie",
    leftOut: (n) => `Jednostki, które nie mieszczą się w tym formacie: ${pl.number(n)}. TMX pomieści wszystko.`,
  },
});

const FORMATS = { units: ["tmx", "xlf", "xlsx", "tsv"], terms: ["tbx", "xlsx", "csv", "tsv"] } as const;
const FILES_NAMED = 3;

function Import() {
  const t = useMessages(m);
  const { client } = useWorkspace();
  const job = useJob<ImportReport | TermImportReport>("memory-import");
  const report = job.job?.result;
  const send = (path: string) => (files: File[]) =>
    job.start((signal) => api.upload(path, { files }, undefined, signal));
  const untranslated = (report && "untranslated" in report && report.untranslated) || 0;
  const review = report && "forReview" in report && report.forReview > 0 && (
    <a href={href("/memory/review")}>{t.forReview(report.forReview)}</a>
  );
  return (
    <section className="stack">
      <div className="row">
        <h2 className="grow">{t.import}</h2>
        <a href={href("/start/align")}>{t.align}</a>
      </div>
      {client && <Note>{t.forClient(client)}</Note>}
      <div className="drop-zones">
        <DropZone label={t.units} hint={t.unitFormats} folders disabled={job.busy} onFiles={send("/api/imports")} />
        <DropZone
          label={t.terms}
          hint={t.termFormats}
          multiple
          disabled={job.busy}
          onFiles={send("/api/terms/imports")}
        />
      </div>
      <JobProgress title={t.importing} job={job} />
      <div className="stack" role="status">
        {report && (
          <Note tone={report.read > report.skipped ? "good" : "warn"} action={review}>
            {t.imported({ ...report, skipped: report.skipped - untranslated })}
            {untranslated > 0 && t.untranslated(untranslated)}
            {"changed" in report && report.changed > 0 && t.changed(report.changed)}
          </Note>
        )}
      </div>
      {report && "clients" in report && <NamedClients clients={report.clients} />}
      {report && <Problems problems={report.problems.filter(({ code }) => code !== "problem.untranslated")} />}
    </section>
  );
}

function Imports() {
  const t = useMemoryMessages(m);
  const format = useFormat();
  const imports = useApi<ImportRecord[]>("/api/imports");
  const [asked, setAsked] = useState<ImportRecord>();
  const job = useJob<UndoCounts>("undo-import", (counts) =>
    toast(t.undone(counts.removed, counts.keptAsEdited + counts.keptForLaterImport)),
  );
  const nameOf = ({ id, files }: ImportRecord): string =>
    (files.slice(0, FILES_NAMED).join(", ") || `${t.import} ${id}`) +
    (files.length > FILES_NAMED ? t.more(files.length - FILES_NAMED) : "");
  const undo = ({ id }: ImportRecord): void => {
    setAsked(undefined);
    void job.start(() => api.post(`/api/imports/${id}/undo`));
  };
  const rowOf = (record: ImportRecord) => (
    <li key={record.id} className="row">
      <div className="memory-facts">
        <strong>{nameOf(record)}</strong>
        <p className="muted small">
          {dotted(
            format.dateTime(record.at),
            (record.isGlossary ? t.addedTerms : t.added)(record.added),
            ...record.clients,
          )}
        </p>
      </div>
      <Button small icon="undo" disabled={job.busy} onClick={() => setAsked(record)}>
        {t.undo}
      </Button>
    </li>
  );
  return (
    <section className="stack">
      <h2>{t.imports}</h2>
      <JobProgress title={t.undoing} job={job} />
      <Loaded query={imports}>
        {(all) =>
          all.length === 0 ? (
            <p className="muted">{t.noImports}</p>
          ) : (
            <List label={t.imports} className="memory-imports">
              {all.toReversed().map(rowOf)}
            </List>
          )
        }
      </Loaded>
      {asked && (
        <Dialog
          title={t.undoTitle}
          onClose={() => setAsked(undefined)}
          onSubmit={() => undo(asked)}
          submit={t.undoIt}
          danger
        >
          <strong className="text">{nameOf(asked)}</strong>
          <p>{t.undoBody}</p>
        </Dialog>
      )}
    </section>
  );
}

function Export() {
  const t = useMessages(m);
  const { client, clients, allClients } = useWorkspace();
  const [choice, setChoice] = useState("units tmx");
  const job = useDownloadJob<{ leftOut: number }>("export");
  const [what, format] = choice.split(" ");
  const options = (["units", "terms"] as const).flatMap((kind) =>
    FORMATS[kind].map((ending) => [`${kind} ${ending}`, `${t[kind]} (.${ending})`]),
  );
  const leftOut = job.job?.result?.leftOut;
  return (
    <section className="stack">
      <h2>{t.export}</h2>
      <div className="row fields">
        <Field label={t.format}>
          <Select value={choice} options={options} onChange={setChoice} />
        </Field>
        <Button
          icon="download"
          disabled={job.busy}
          onClick={() => job.start(() => api.post("/api/exports", { what, format }))}
        >
          {t.download}
        </Button>
      </div>
      {clients.length > 0 && (
        <p className="muted small">{client ? t.exportClient(client) : allClients ? t.exportAll : t.exportCommon}</p>
      )}
      <JobProgress title={t.exporting} job={job} />
      {!!leftOut && <Note tone="warn">{t.leftOut(leftOut)}</Note>}
    </section>
  );
}

export function Files() {
  const mayImport = useWorkspace().can("manage");
  return (
    <div className="memory-sections">
      {mayImport && <Import />}
      {mayImport && <Imports />}
      <Export />
      <Clients />
    </div>
  );
}
