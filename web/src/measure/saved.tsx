import type { ReactNode } from "react";
import type { Saving, Savings } from "../../../src/workbench/documents/savings.ts";
import { api, download, useApi } from "../api/index.ts";
import { en, type Format, messages, pl, useFormat, useMessages } from "../i18n/index.ts";
import { href } from "../state/route.ts";
import {
  Button,
  draftNames,
  Empty,
  JobProgress,
  LinkButton,
  Loaded,
  Table,
  useAction,
  useDownloadJob,
} from "../ui/index.ts";
import { Figures, ShareBar } from "./figures.tsx";

const m = messages({
  en: {
    none: "Nothing is measured yet",
    noneLead: "Confirm segments in the editor, and this page shows how much typing their drafts saved.",
    translate: "Translate a document",
    wordsSaved: "Words saved",
    edits: (edits: number, words: number) =>
      `${en.count(edits, "word edit", "word edits")} for ${en.count(words, "word", "words")}`,
    keys: "Keys pressed",
    characters: (n: number) => `for ${en.count(n, "character", "characters")} of translation`,
    time: "Active time",
    pace: (words: number) => `${en.number(words)} source words an hour`,
    score: "Mean score",
    scored: (n: number) =>
      n > 0 ? `${en.count(n, "draft", "drafts")} scored from 1 to 4` : "Ctrl+Shift+1 to 4 scores a draft",
    byDocument: "By document",
    byDraft: "By kind of draft",
    document: "Document",
    draft: "Draft",
    segments: "Segments",
    words: "Words",
    method:
      "Words saved is 1 − word edits / words, from each draft as it was offered to the confirmed translation. A segment with no draft saves nothing, and a bad draft can cost more than it saves. A pause counts for a minute at most. All of this is kept with the memory, and sent nowhere.",
    table: "Download as a table",
    study: "Evaluation report",
  },
  pl: {
    none: "Nie ma jeszcze pomiarów",
    noneLead: "Zatwierdzaj segmenty w edytorze, a zobaczysz tu, ile pisania oszczędziły propozycje.",
    translate: "Przetłumacz dokument",
    wordsSaved: "Oszczędność słów",
    edits: (edits, words) =>
      `${pl.count(edits, "poprawka", "poprawki", "poprawek")} na ${pl.count(words, "słowo", "słowa", "słów")}`,
    keys: "Naciśnięcia klawiszy",
    characters: (n) => `na ${pl.count(n, "znak", "znaki", "znaków")} tłumaczenia`,
    time: "Czas pracy",
    pace: (words) => `${pl.count(words, "słowo", "słowa", "słów")} źródła na godzinę`,
    score: "Średnia ocena",
    scored: (n) =>
      n > 0 ? `${pl.count(n, "ocena", "oceny", "ocen")} w skali od 1 do 4` : "Ctrl+Shift+1 do 4 ocenia propozycję",
    byDocument: "Według dokumentu",
    byDraft: "Według rodzaju propozycji",
    document: "Dokument",
    draft: "Propozycja",
    segments: "Segmenty",
    words: "Słowa",
    method:
      "Oszczędność słów to 1 − poprawki / słowa, licząc od propozycji do zatwierdzonego tłumaczenia. Segment bez propozycji niczego nie oszczędza, a zła propozycja może kosztować więcej, niż daje. Przerwa liczy się najwyżej jako minuta. Te dane są przechowywane razem z pamięcią i nigdzie nie są wysyłane.",
    table: "Pobierz tabelę",
    study: "Raport z oceny",
  },
});

/** Less time than this says nothing of an hour. */
const LEAST_SECONDS_FOR_PACE = 60;

const savedShare = ({ words, wordEdits }: Saving): number => (words > 0 ? 1 - wordEdits / words : 0);
const scored = ({ scores }: Saving): number => scores.reduce((sum, count) => sum + count, 0);
const meanScore = (saving: Saving, format: Format): string =>
  scored(saving) > 0
    ? format.number(saving.scores.reduce((sum, count, at) => sum + count * (at + 1), 0) / scored(saving), 1)
    : "–";

function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${Math.round(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function SavingTable({ title, first, rows }: { title: string; first: string; rows: readonly [ReactNode, Saving][] }) {
  const t = useMessages(m);
  const format = useFormat();
  return (
    <>
      <h2>{title}</h2>
      <Table
        label={title}
        className="measure-named"
        columns={[first, t.wordsSaved, t.segments, t.words, t.keys, t.time, t.score]}
        figuresFrom={2}
        rows={rows.map(([name, saving]) => [
          name,
          <ShareBar key="saved" share={savedShare(saving)} />,
          ...[saving.segments, saving.words, saving.keystrokes].map((count) => format.number(count)),
          duration(saving.seconds),
          meanScore(saving, format),
        ])}
      />
    </>
  );
}

export function Saved() {
  const t = useMessages(m);
  const drafts: Record<string, string> = useMessages(draftNames).drafts;
  const format = useFormat();
  const savings = useApi<Savings>("/api/savings");
  const table = useAction(() => download("/api/savings.xlsx"));
  const study = useDownloadJob("study");
  return (
    <Loaded query={savings}>
      {({ documents, kinds, total }) =>
        total.segments === 0 ? (
          <Empty icon="chart" title={t.none} action={<LinkButton to="/translate">{t.translate}</LinkButton>}>
            {t.noneLead}
          </Empty>
        ) : (
          <>
            <Figures
              figures={[
                [t.wordsSaved, format.percent(savedShare(total)), t.edits(total.wordEdits, total.words)],
                [t.keys, format.number(total.keystrokes), t.characters(total.characters)],
                [
                  t.time,
                  duration(total.seconds),
                  total.seconds < LEAST_SECONDS_FOR_PACE
                    ? undefined
                    : t.pace(Math.round((3600 * total.sourceWords) / total.seconds)),
                ],
                [t.score, meanScore(total, format), t.scored(scored(total))],
              ]}
            />
            <SavingTable
              title={t.byDocument}
              first={t.document}
              rows={documents.map((one) => [
                <a key={one.id} href={href(`/translate/${one.id}`)}>
                  {one.name}
                </a>,
                one,
              ])}
            />
            <SavingTable title={t.byDraft} first={t.draft} rows={kinds.map((one) => [drafts[one.kind], one])} />
            <p className="muted small">{t.method}</p>
            <div className="row">
              <Button icon="download" onClick={() => table.mutate()}>
                {t.table}
              </Button>
              <Button
                icon="download"
                disabled={study.busy}
                onClick={() => study.start(() => api.post("/api/savings/study"))}
              >
                {t.study}
              </Button>
            </div>
            <JobProgress title={t.study} job={study} />
          </>
        )
      }
    </Loaded>
  );
}
