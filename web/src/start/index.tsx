import { UNIT_ENDINGS } from "../api/endings.ts";
import "./start.css";
import { useState } from "react";
import type { ImportReport } from "../../../src/operations/import.ts";
import type { Aligned } from "../../../src/server/jobs/import.ts";
import { api, refresh, useAction, useJob } from "../api/index.ts";
import { href, navigate, useRoute } from "../app/route.ts";
import { stored } from "../app/stored.ts";
import { useWorkspace } from "../app/workspace.ts";
import { useMessages } from "../i18n/index.ts";
import { NamedClients } from "../memory/named-clients.tsx";
import { NewList, useMining } from "../mine/new-list.tsx";
import { Button, DropZone, JobProgress, Note, Page, Problems, Tabs } from "../ui/index.ts";
import { AlignForm } from "./align.tsx";
import { Languages } from "./languages.tsx";
import { startMessages } from "./messages.ts";

const WAYS = ["mine", "import", "align"] as const;
const wanted = stored("languages", { from: "pl", to: "en" });

interface Outcome extends Pick<ImportReport, "added" | "clients"> {
  readonly duplicates?: number;
  readonly skipped?: number;
  readonly forReview: number;
  readonly alone?: number;
  readonly problems: Aligned["problems"];
}

function Added({ outcome }: { outcome: Outcome }) {
  const t = useMessages(startMessages);
  const details = (["duplicates", "skipped", "forReview", "alone"] as const).flatMap((name) =>
    outcome[name] ? t[name](outcome[name]) : [],
  );
  return (
    <div className="stack" role="status">
      <Note tone={outcome.added > 0 ? "good" : "neutral"}>
        <strong>{t.added(outcome.added)}</strong> {details.join(" ")}
      </Note>
      <NamedClients clients={outcome.clients} />
      <Problems problems={outcome.problems} />
      {outcome.added > 0 && (
        <div className="row">
          <a className="button primary" href={href("/translate")}>
            {t.translate}
          </a>
          {outcome.forReview > 0 && (
            <a className="button" href={href("/memory/review")}>
              {t.review}
            </a>
          )}
        </div>
      )}
    </div>
  );
}

export default function StartScreen() {
  const t = useMessages(startMessages);
  const { from, to, session, can } = useWorkspace();
  const { memory } = session;
  const chosen = wanted.use();
  const pair = memory ? { from, to } : chosen;
  const { path } = useRoute();
  const [outcome, setOutcome] = useState<Outcome>();
  const mining = useMining();
  const way = (!mining.busy && WAYS.find((one) => one === path[0])) || "mine";
  const importing = useJob<ImportReport>("start.import", setOutcome);
  const aligning = useJob<Aligned>("start.align", (done) => setOutcome({ ...done, forReview: done.doubtful }));
  const startEmpty = useAction(async () => {
    await api.post("/api/memory", pair);
    await refresh("/api/session");
    navigate("/translate");
  });
  const busy = importing.busy || aligning.busy;

  const lead = memory ? t.holds(memory.name, memory.units) : t.welcomeLead;
  if (!can("manage")) {
    return (
      <Page title={memory ? t.add : t.welcome} lead={lead} width="narrow">
        <Note>{t.needsManager}</Note>
      </Page>
    );
  }
  const begin = (job: typeof importing | typeof aligning, route: string, fields: Record<string, File[]>): void => {
    // With no screen in the address, a memory that has units would open on Translate, and hide the outcome.
    navigate(`/start/${way}`, {}, { replace: true });
    setOutcome(undefined);
    importing.dismiss();
    aligning.dismiss();
    void job.start((signal) => api.upload<never>(route, fields, pair, signal));
  };
  return (
    <Page title={memory ? t.add : t.welcome} lead={lead} width="narrow">
      {!memory && (
        <fieldset className="card" disabled={busy || mining.busy}>
          <Languages pair={pair} onChange={wanted.set} />
        </fieldset>
      )}
      <fieldset className="card stack" disabled={busy}>
        <h2>{t.what}</h2>
        <Tabs
          label={t.what}
          tabs={WAYS.map((id) => ({ id, label: t.tabs[id] }))}
          current={way}
          onChange={(id) => {
            for (const job of [importing, aligning]) if (job.error) job.dismiss();
            navigate(`/start/${id}`, {}, { replace: true });
          }}
        >
          <p className="muted">{t[`${way}Lead`]}</p>
          {way === "mine" && <NewList pair={pair} job={mining} />}
          {way === "import" && (
            <DropZone
              label={t.importDrop}
              hint="TMX, XLIFF, SDLXLIFF, XLSX, CSV, TSV, PO"
              accept={UNIT_ENDINGS}
              folders
              disabled={busy}
              onFiles={(files) => begin(importing, "/api/imports", { files })}
            />
          )}
          {way === "align" && <AlignForm pair={pair} onAlign={(sides) => begin(aligning, "/api/alignments", sides)} />}
        </Tabs>
      </fieldset>
      <JobProgress title={t.importing} job={importing} />
      <JobProgress title={t.aligning} job={aligning} />
      {outcome && <Added outcome={outcome} />}
      {!memory && !busy && !mining.busy && (
        <p className="row muted">
          {t.nothing}
          <Button disabled={startEmpty.isPending} onClick={() => startEmpty.mutate()}>
            {t.empty}
          </Button>
        </p>
      )}
    </Page>
  );
}
