import { download, type JobHandle, useJob } from "../api/index.ts";
import { useFormat, useMessages, useWording } from "../i18n/index.ts";
import { Button } from "./controls.tsx";
import { commonMessages } from "./messages.ts";
import { toastError } from "./toast.tsx";
import { ErrorNote } from "./wording.tsx";

interface Props {
  title: string;
  job: JobHandle;
  /** Writes what the job counts, where that is more than a number. */
  amountOf?(count: number): string;
}

/** A running job with its Cancel button, or why it failed. Otherwise nothing. */
export function JobProgress({ title, job: { job, busy, error, cancel }, amountOf }: Props) {
  const t = useMessages(commonMessages);
  const wordingOf = useWording();
  const format = useFormat();
  if (!busy) return <ErrorNote error={error} />;
  const { done = 0, total } = job?.progress ?? {};
  const amount = amountOf ?? format.number;
  const doing = !job ? t.sending : job.state === "waiting" ? t.waiting : job.progress && wordingOf(job.progress.doing);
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
        <span className="number">{total ? t.progress(amount(done), amount(total)) : done > 0 && amount(done)}</span>
      </div>
      <ErrorNote error={error} />
    </div>
  );
}

/** A job that writes a file, which is saved as soon as it is ready. */
export function useDownloadJob<Result>(name: string): JobHandle<Result> {
  return useJob(name, (_, { id }) => void download(`/api/jobs/${id}/file`).catch(toastError));
}
