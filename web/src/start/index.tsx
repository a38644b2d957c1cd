// The Start screen, which makes a memory or adds to it: by mining documents, importing files or aligning pairs.

import { useState } from "react";
import type { LanguagePair } from "../../../src/model/language-tag.ts";
import type { ImportReport } from "../../../src/operations/import.ts";
import type { Aligned } from "../../../src/server/jobs/import.ts";
import { api, DOCUMENT_ENDINGS, refresh, UNIT_ENDINGS, useJob, useWorkspace } from "../api/index.ts";
import { NamedClients } from "../clients/named-clients.tsx";
import { locale, useFormat, useMessages } from "../i18n/index.ts";
import { DOCUMENT_KINDS, NewList, useMining } from "../mine/new-list.tsx";
import { stored } from "../state/observable.ts";
import { navigate, useRoute } from "../state/route.ts";
import {
  Button,
  DropZone,
  Field,
  JobProgress,
  LinkButton,
  Note,
  Page,
  Problems,
  Select,
  Tabs,
  useAction,
} from "../ui/index.ts";
import { startMessages } from "./messages.ts";

type Sides = Record<"source" | "target", File[]>;
const NONE: Sides = { source: [], target: [] };

function AlignForm({ pair, onAlign }: { pair: LanguagePair; onAlign(sides: Sides): void }) {
  const t = useMessages(startMessages);
  const format = useFormat();
  const [sides, setSides] = useState(NONE);
  const zone = (side: keyof Sides, label: string, language: string) => {
    const [first, ...rest] = sides[side];
    return (
      <DropZone
        label={`${label} (${format.language(language)})`}
        hint={first ? <span className="chosen-file">{t.chosen(first.name, rest.length)}</span> : DOCUMENT_KINDS}
        accept={DOCUMENT_ENDINGS}
        folders
        onFiles={(files) => setSides((now) => ({ ...now, [side]: files }))}
      />
    );
  };
  return (
    <>
      <div className="drop-zones">
        {zone("source", t.originals, pair.from)}
        {zone("target", t.translations, pair.to)}
      </div>
      <div className="row">
        <Button kind="primary" disabled={sides.source.length === 0} onClick={() => onAlign(sides)}>
          {t.align}
        </Button>
        {sides !== NONE && (
          <Button kind="quiet" onClick={() => setSides(NONE)}>
            {t.clear}
          </Button>
        )}
      </div>
    </>
  );
}

const OFFERED = "be bg ca cs da de el en es et fi fr ga hr hu is it lt lv mt nl no pl pt ro ru sk sl sq sr sv tr uk";

function Languages({ pair, onChange }: { pair: LanguagePair; onChange(pair: LanguagePair): void }) {
  const t = useMessages(startMessages);
  const format = useFormat();
  const swapped = { from: pair.to, to: pair.from };
  const languages = OFFERED.split(" ").sort((a, b) =>
    format.language(a).localeCompare(format.language(b), locale.get()),
  );
  const choice = (side: keyof LanguagePair) => (
    <Field label={t[side]} className="grow">
      <Select
        value={pair[side]}
        options={languages.map((code) => [code, format.language(code)])}
        onChange={(code) => onChange(code === swapped[side] ? swapped : { ...pair, [side]: code })}
      />
    </Field>
  );
  return (
    <div className="row fields">
      {choice("from")}
      <Button kind="quiet" icon="swap" label={t.swap} onClick={() => onChange(swapped)} />
      {choice("to")}
    </div>
  );
}

const TABS = ["mine", "import", "align"] as const;
const storedPair = stored("languages", { from: "pl", to: "en" });

interface AddedCounts extends Pick<ImportReport, "added" | "clients" | "untranslated"> {
  readonly duplicates?: number;
  readonly skipped?: number;
  readonly forReview: number;
  readonly alone?: number;
  readonly problems: Aligned["problems"];
}

function Added({ outcome }: { outcome: AddedCounts }) {
  const t = useMessages(startMessages);
  const counts = { ...outcome, skipped: (outcome.skipped ?? 0) - (outcome.untranslated ?? 0) };
  const details = (["duplicates", "untranslated", "skipped", "forReview", "alone"] as const).flatMap((name) =>
    counts[name] ? t[name](counts[name]) : [],
  );
  return (
    <div className="stack" role="status">
      <Note tone={outcome.added > 0 ? "good" : "neutral"}>
        <strong>{t.added(outcome.added)}</strong> {details.join(" ")}
      </Note>
      <NamedClients clients={outcome.clients} />
      <Problems problems={outcome.problems.filter(({ code }) => code !== "problem.untranslated")} />
      {outcome.added > 0 && (
        <div className="row">
          <LinkButton kind="primary" to="/translate">
            {t.translate}
          </LinkButton>
          {outcome.forReview > 0 && <LinkButton to="/memory/review">{t.review}</LinkButton>}
        </div>
      )}
    </div>
  );
}

export default function StartScreen() {
  const t = useMessages(startMessages);
  const { from, to, session, can } = useWorkspace();
  const { memory } = session;
  const chosen = storedPair.use();
  const pair = memory ? { from, to } : chosen;
  const { path } = useRoute();
  const [outcome, setOutcome] = useState<AddedCounts>();
  const mining = useMining();
  const tab = (!mining.busy && TABS.find((one) => one === path[0])) || "mine";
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
    navigate(`/start/${tab}`, {}, { replace: true });
    setOutcome(undefined);
    importing.dismiss();
    aligning.dismiss();
    void job.start((signal) => api.upload<never>(route, fields, pair, signal));
  };
  return (
    <Page title={memory ? t.add : t.welcome} lead={lead} width="narrow">
      {!memory && (
        <fieldset className="card" disabled={busy || mining.busy}>
          <Languages pair={pair} onChange={storedPair.set} />
        </fieldset>
      )}
      <fieldset className="card stack" disabled={busy}>
        <h2>{t.what}</h2>
        <Tabs
          label={t.what}
          tabs={TABS.map((id) => ({ id, label: t.tabs[id] }))}
          current={tab}
          onChange={(id) => {
            for (const job of [importing, aligning]) if (job.error) job.dismiss();
            navigate(`/start/${id}`, {}, { replace: true });
          }}
        >
          <p className="muted">{t[`${tab}Lead`]}</p>
          {tab === "mine" && <NewList pair={pair} job={mining} />}
          {tab === "import" && (
            <DropZone
              label={t.importDrop}
              hint="TMX, SDLTM, XLIFF, SDLXLIFF, XLSX, CSV, TSV, PO"
              accept={UNIT_ENDINGS}
              folders
              disabled={busy}
              onFiles={(files) => begin(importing, "/api/imports", { files })}
            />
          )}
          {tab === "align" && <AlignForm pair={pair} onAlign={(sides) => begin(aligning, "/api/alignments", sides)} />}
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
