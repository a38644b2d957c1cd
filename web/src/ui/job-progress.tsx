import { download, type JobHandle, useJob } from "../api/index.ts";
import { messages, useFormat, useMessages } from "../i18n/index.ts";
import { Button } from "./controls.tsx";
import { commonMessages } from "./messages.ts";
import { toastError } from "./toast.tsx";
import { ErrorNote } from "./wording.tsx";

/** By the name that a job gives its stage, which is also the English wording. */
const stages = messages<{ other?: string; named: Record<string, string> }>({
  en: { named: {} },
  pl: {
    other: "Przetwarzanie",
    named: {
      Aligning: "Dopasowywanie zdań",
      "Aligning words": "Dopasowywanie słów",
      "Analysing sentences": "Analiza zdań",
      "Aligning phrases": "Dopasowywanie fraz",
      Checking: "Kontrola jakości",
      "Checking figures": "Sprawdzanie liczb",
      Choosing: "Wybieranie zdań",
      "Counting sentences": "Liczenie zdań",
      Drafting: "Tłumaczenie wstępne",
      "Examining units": "Sprawdzanie jednostek",
      "Finding sentences": "Podział na zdania",
      Erasing: "Wymazywanie",
      Exporting: "Eksportowanie",
      Forecasting: "Obliczanie prognozy",
      "Growing rules": "Tworzenie reguł",
      Importing: "Importowanie",
      Indexing: "Indeksowanie",
      "Learning word alignment": "Uczenie dopasowań słów",
      Masking: "Anonimizacja",
      Matching: "Wyszukiwanie dopasowań",
      "Measuring coherence": "Pomiar spójności",
      "Pairing phrases": "Dopasowywanie fraz",
      Reading: "Czytanie dokumentów",
      "Reading units": "Czytanie jednostek",
      Reviewing: "Weryfikacja",
      Undoing: "Cofanie",
    },
  },
});

/** A running job with its Cancel button, or why it failed. Otherwise nothing. */
export function JobProgress({ title, job: { job, busy, error, cancel } }: { title: string; job: JobHandle }) {
  const t = useMessages(commonMessages);
  const { named, other } = useMessages(stages);
  const format = useFormat();
  if (!busy) return <ErrorNote error={error} />;
  const { done = 0, total } = job?.progress ?? {};
  const stage = job?.progress?.stage.replace(/ \(.*\)$/, "");
  const doing = !job ? t.sending : job.state === "waiting" ? t.waiting : stage && (named[stage] ?? other ?? stage);
  return (
    <div className="card stack tight">
      <div className="row">
        <strong className="grow">{title}</strong>
        <Button small onClick={cancel}>
          {t.cancel}
        </Button>
      </div>
      <progress aria-label={title} value={total ? done : undefined} max={total} />
      <div className="row muted small">
        <span className="grow" role="status">
          {doing || t.loading}
        </span>
        <span className="number">{total ? t.progress(done, total) : done > 0 && format.number(done)}</span>
      </div>
      <ErrorNote error={error} />
    </div>
  );
}

/** A job that writes a file, which is saved as soon as it is ready. */
export function useDownloadJob<Result>(name: string): JobHandle<Result> {
  return useJob(name, (_, { id }) => void download(`/api/jobs/${id}/file`).catch(toastError));
}
