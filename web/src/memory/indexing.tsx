import { type Job, useApi } from "../api/index.ts";
import { messages, useFormat, useMessages } from "../i18n/index.ts";
import { Note } from "../ui/index.ts";

const m = messages({
  en: { indexing: "The memory is being indexed. Until that ends, matches may be missing." },
  pl: { indexing: "Trwa indeksowanie pamięci. Do jego zakończenia może brakować dopasowań." },
});

/** Shown while the server brings its indexes up to date by itself. */
export function IndexingNote() {
  const t = useMessages(m);
  const format = useFormat();
  const job = useApi<Job[]>("/api/jobs", undefined, { refetchInterval: 4000 }).data?.find(
    ({ kind }) => kind === "index",
  );
  if (!job) return null;
  const { done = 0, total } = job.progress ?? {};
  return (
    <Note tone="warn" action={total ? <span className="number">{format.percent(done / total)}</span> : undefined}>
      {t.indexing}
    </Note>
  );
}
