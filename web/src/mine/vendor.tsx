import { useState } from "react";
import { isForExport, type ListItem, type ListView, wordsOf } from "../../../src/workbench/lists/model.ts";
import type { ReturnReport } from "../../../src/workbench/lists/returns.ts";
import { UNIT_ENDINGS } from "../api/endings.ts";
import { api, download, refresh, useAction, useJob } from "../api/index.ts";
import { href } from "../app/route.ts";
import { useWorkspace } from "../app/workspace.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, DropZone, Field, JobProgress, Note, Problems, toast } from "../ui/index.ts";
import { vendorMessages } from "./vendor-messages.ts";
import type { ListWork } from "./work.ts";

interface VendorProps {
  list: ListView;
  items: readonly ListItem[];
  budget: number;
  work: ListWork;
}

function Export({ list, items, budget, work }: VendorProps) {
  const t = useMessages(vendorMessages);
  const [format, setFormat] = useState("xlsx");
  const left = items.filter(isForExport);
  const save = useAction(() => download(`${work.path}/export`, { ...work.scope, format, budget }));
  return (
    <section className="card stack">
      <h2>{t.send}</h2>
      <p>
        {t.left(left.length, wordsOf(left))} <a href={href(`/mine/${list.id}/masking`)}>{t.readFirst}</a>.
      </p>
      {!list.settings.mask && <Note tone="warn">{t.unmasked}</Note>}
      <div className="row fields">
        <Field label={t.format}>
          <select value={format} onChange={({ target }) => setFormat(target.value)}>
            {Object.entries(t.formats).map(([ending, name]) => (
              <option key={ending} value={ending}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        <Button
          kind="primary"
          icon="download"
          disabled={left.length === 0 || save.isPending}
          onClick={() => save.mutate()}
        >
          {t.export}
        </Button>
      </div>
    </section>
  );
}

function Waiting({ list, items, work }: VendorProps) {
  const t = useMessages(vendorMessages);
  const { can } = useWorkspace();
  const job = useJob<{ confirmed: number; import?: number }>(`confirm.${list.id}`, (done) => {
    const undo = () => api.post(`/api/imports/${done.import}/undo`, undefined, work.scope).then(() => refresh());
    toast(t.confirmed(done.confirmed), { undo: done.import === undefined ? undefined : undo });
  });
  const returned = items.filter(({ state }) => state === "returned");
  const warned = returned.filter(({ warnings }) => warnings.length > 0).length;
  const clean = returned.filter(({ warnings, extra }) => warnings.length === 0 && !extra).length;
  const review = (show: string): string => href(`/mine/${list.id}/items`, { show });
  return (
    <>
      {returned.length > 0 && !job.busy && (
        <section className="card stack">
          <h2>{t.waiting}</h2>
          <p>
            {returned.length > clean && <strong>{t.doubtful(returned.length - clean)}</strong>}{" "}
            {clean > 0 && t.clean(clean)}
          </p>
          <div className="row">
            <a className="button primary" href={review("returned")}>
              {t.reviewAll}
            </a>
            {warned > 0 && (
              <a className="button" href={review("warned")}>
                {t.reviewWarned}
              </a>
            )}
            {clean > 0 && can("manage") && (
              <Button
                icon="check"
                onClick={() => job.start(() => api.post(`${work.path}/returns/confirm`, undefined, work.scope))}
              >
                {t.confirmClean(clean)}
              </Button>
            )}
          </div>
        </section>
      )}
      <JobProgress title={t.confirming} job={job} />
    </>
  );
}

export function Vendor(props: VendorProps) {
  const { list, work } = props;
  const t = useMessages(vendorMessages);
  const job = useJob<ReturnReport>(`return.${list.id}`);
  const report = job.job?.state === "done" && job.job.result;
  return (
    <div className="stack">
      <Waiting {...props} />
      <div className="vendor">
        <Export {...props} />
        <section className="card stack">
          <h2>{t.receive}</h2>
          <JobProgress title={t.checking} job={job} />
          {report && (
            <>
              <Note tone="good">
                {t.received(report.received)} {report.known > 0 && t.known(report.known)}{" "}
                {report.empty > 0 && t.empty(report.empty)}
              </Note>
              <Problems problems={report.problems} />
            </>
          )}
          {!job.busy && (
            <DropZone
              label={t.drop}
              hint={t.dropHint}
              accept={UNIT_ENDINGS}
              onFiles={(file) =>
                job.start((signal) => api.upload(`${work.path}/returns`, { file }, work.scope, signal))
              }
            />
          )}
        </section>
      </div>
    </div>
  );
}
