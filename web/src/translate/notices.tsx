import { download, type JobHandle } from "../api/index.ts";
import { useFormat, useMessages } from "../i18n/index.ts";
import { Button, common, ErrorNote, ErrorWording, Note, toastError } from "../ui/index.ts";
import { editorMessages } from "./messages.ts";
import type { Hand } from "./work/hand.ts";

/** One line under the segments, which never moves them: what a key could not do, or what is being drafted. */
export function StatusLine({ hand, job }: { hand: Hand; job?: JobHandle }) {
  const t = useMessages(editorMessages);
  const { cancel, progress } = useMessages(common);
  const format = useFormat();
  const { stage, done = 0, total } = job?.job?.progress ?? {};
  const { work, row } = hand;
  const troubled = work.rows.find((other) => other !== row && (other.refusal || other.held?.held === "faults"));
  const stop = (): void => {
    job?.cancel();
    hand.go(row.key);
  };
  return (
    <div className={`tr-status-line small ${troubled ? "tone-bad" : ""}`}>
      <span className="grow" role="status">
        {troubled && (
          <>
            <strong>{(troubled.refusal ? t.troubled : t.unconfirmed)(work.numbers.get(troubled.key)!)} </strong>
            <Button small onClick={() => hand.go(troubled.key)}>
              {t.goToIt}
            </Button>{" "}
          </>
        )}
        {hand.hint && <strong className="tr-hint">{t.hints[hand.hint]}</strong>}
      </span>
      {job?.busy ? (
        <>
          <span className="muted number">
            {t.drafting} {stage === "Drafting" && total ? progress(done, total) : "…"}
          </span>
          <progress aria-label={t.drafting} value={total ? done : undefined} max={total} />
          <Button small onClick={stop}>
            {cancel}
          </Button>
        </>
      ) : (
        <span className="muted number">
          {work.waiting > 0
            ? t.redrafting
            : `${format.number(work.numbers.get(row.key)!)} / ${format.number(work.keys.length)}`}
        </span>
      )}
    </div>
  );
}

/** What is wrong with the document as a whole. */
export function Notices({
  hand: { work, mayEdit },
  job,
  onCorrect,
}: {
  hand: Hand;
  job?: JobHandle;
  onCorrect(): void;
}) {
  const t = useMessages(editorMessages);
  const { head, outbox } = work;
  const orphans = [...outbox.unsent.values()].filter(({ key }) => !work.numbers.has(key));
  return (
    <div className="tr-notices">
      <ErrorNote error={work.failure ?? job?.error} />
      {outbox.isUnkept && outbox.unsent.size > 0 && <Note tone="bad">{t.unkept}</Note>}
      {head.isScan && (
        <Note tone="warn">
          <div className="row">
            <span className="grow">{t.scan}</span>
            <Button small onClick={() => download(`${work.path}/original`).catch(toastError)}>
              {t.original}
            </Button>
            {mayEdit && (
              <Button small onClick={onCorrect}>
                {t.correctSource}
              </Button>
            )}
          </div>
        </Note>
      )}
      {head.problems.length > 0 && (
        <Note tone="warn">
          {t.notRead}
          <ul className="plain small">
            {head.problems.map((problem) => (
              <li key={problem}>
                <ErrorWording message={problem} />
              </li>
            ))}
          </ul>
        </Note>
      )}
      {orphans.map(({ key, target }) => (
        <Note
          key={key}
          tone="bad"
          action={
            <Button small onClick={() => work.settle(key, "theirs")}>
              {t.discard}
            </Button>
          }
        >
          {t.orphan} <q lang={head.to}>{target.text}</q>
        </Note>
      ))}
    </div>
  );
}
