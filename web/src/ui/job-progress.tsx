import type { Problem } from "../../../src/model/problem.ts";
import { abridged } from "../../../src/workbench/problems.ts";
import type { JobHandle } from "../api/jobs.ts";
import { locale, useFormat, useMessages } from "../i18n/index.ts";
import { errorIn } from "../i18n/library/index.ts";
import { Button } from "./controls.tsx";
import { common } from "./messages.ts";
import { stages } from "./stages.ts";
import { ErrorNote, ErrorWording } from "./states.tsx";
import { Note } from "./surfaces.tsx";

/** A running job with its Cancel button, or why it failed. Otherwise nothing. */
export function JobProgress({ title, job: { job, busy, error, cancel } }: { title: string; job: JobHandle }) {
  const t = useMessages(common);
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

const MOST_PROBLEMS = 200;
const SHOWN_AT_ONCE = 3;

/** What was passed over in single files, while the rest of the job went on. */
export function Problems({ problems }: { problems: readonly Problem[] }) {
  const t = useMessages(common);
  const language = locale.use();
  if (problems.length === 0) return null;
  const kindOf = ({ file, message }: Problem): string => `${file} ${message}`;
  const kinds = abridged(problems, kindOf);
  return (
    <Note tone="warn">
      <details open={kinds.length <= SHOWN_AT_ONCE}>
        <summary>{t.problems(kinds.length)}</summary>
        <ul className="plain small">
          {kinds.slice(0, MOST_PROBLEMS).map(({ shown, more }) => (
            <li key={kindOf(shown[0])}>
              <strong>{shown[0].file}</strong>
              {shown.map(({ place }) => place && `, ${errorIn(language, place).text}`).join("")}
              {more > 0 && ` ${t.more(more)}`}: <ErrorWording message={shown[0].message} />
            </li>
          ))}
          {kinds.length > MOST_PROBLEMS && <li>{t.more(kinds.length - MOST_PROBLEMS)}</li>}
        </ul>
      </details>
    </Note>
  );
}
