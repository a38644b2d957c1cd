// The direction's engine: one line that names it or offers one, and the dialog that adds or removes it.
import { useState } from "react";
import type { LanguagePair } from "../../../src/model/language-tag.ts";
import type { EngineSummary } from "../../../src/workbench/documents/types.ts";
import { api, type JobHandle, useApi, useJob, useWorkspace } from "../api/index.ts";
import { en, messages, pl, useFormat, useMessages } from "../i18n/index.ts";
import type { Query } from "../state/route.ts";
import {
  Button,
  commonMessages,
  Dialog,
  ErrorNote,
  Icon,
  JobProgress,
  Loading,
  Note,
  toast,
  useAction,
  Wording,
} from "../ui/index.ts";

const m = messages({
  en: {
    offer: "An offline engine can draft every sentence.",
    add: "Add an engine",
    askManager: "Whoever manages this server can add one.",
    inUse: (name: string) => `Engine: ${name}`,
    stopped: "stopped",
    adding: "Adding the engine…",
    notAdded: "The engine was not added.",
    why: "See why",
    added: "The engine is ready.",
    title: (from: string, to: string) => `Engine for ${en.language(from)} to ${en.language(to)}`,
    purpose:
      "An engine drafts the sentences for which the memory has no good match, in your own wording and terms. Its drafts are marked MT, and enter the memory only when you confirm them.",
    model: "Model",
    size: "Size",
    licence: "Licence",
    noLicence: "not stated",
    host: "Chat server",
    local: "It runs on the computer that runs Precedent. None of your text is sent anywhere.",
    onServer: "The text to translate, and its closest units, go to this chat server.",
    download: "Download and add",
    resume: "Resume the download",
    paused: "The download has stopped. What has arrived is kept.",
    otherModels: "Another model, a folder or a local server can be added on the command line:",
    remove: "Remove the engine",
    removal: "Removing it affects every memory on this computer. The drafts that it has made stay.",
  },
  pl: {
    offer: "Silnik działający bez internetu może wstępnie przetłumaczyć każde zdanie.",
    add: "Dodaj silnik",
    askManager: "Może go dodać osoba zarządzająca tym serwerem.",
    inUse: (name) => `Silnik: ${name}`,
    stopped: "nie działa",
    adding: "Dodawanie silnika…",
    notAdded: "Silnik nie został dodany.",
    why: "Zobacz dlaczego",
    added: "Silnik jest gotowy.",
    title: (from, to) => `Silnik: ${pl.language(from)} → ${pl.language(to)}`,
    purpose:
      "Silnik tłumaczy wstępnie zdania, dla których pamięć nie ma dobrej podpowiedzi, używając Twoich sformułowań i terminów. Jego propozycje mają znak MT i trafiają do pamięci dopiero po zatwierdzeniu.",
    model: "Model",
    size: "Rozmiar",
    licence: "Licencja",
    noLicence: "nie podano",
    host: "Serwer czatu",
    local: "Działa na tym samym komputerze co Precedent. Twoje teksty nie są nigdzie wysyłane.",
    onServer: "Tłumaczony tekst i najbliższe mu jednostki trafiają do tego serwera czatu.",
    download: "Pobierz i dodaj",
    resume: "Wznów pobieranie",
    paused: "Pobieranie zatrzymano. Pobrana część zostaje.",
    otherModels: "Inny model, folder lub lokalny serwer można dodać w wierszu poleceń:",
    remove: "Usuń silnik",
    removal: "Usunięcie dotyczy wszystkich pamięci na tym komputerze. Gotowe propozycje zostają.",
  },
});

interface EngineProps {
  engine: EngineSummary | undefined;
  /** The direction, and the client for whom the person asks. */
  scope: Query & LanguagePair;
  onChange(): void;
}

function useMayManage(): boolean {
  const { can, isLimited } = useWorkspace();
  return can("manage") && !isLimited;
}

function Facts({ engine: { name, bytes, licence, host } }: { engine: EngineSummary }) {
  const t = useMessages(m);
  const format = useFormat();
  const facts = host
    ? { [t.host]: host }
    : bytes && { [t.size]: format.megabytes(bytes), [t.licence]: licence ?? t.noLicence };
  return (
    <>
      <dl className="engine-facts">
        {Object.entries({ [t.model]: name, ...(facts || {}) }).map(([label, value]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{host ? t.onServer : t.local}</p>
    </>
  );
}

/** Shows nothing while the engine works. */
export function EngineFailure({ engine, scope, onChange }: EngineProps) {
  const { retry } = useMessages(commonMessages);
  const mayRetry = useWorkspace().can("translate");
  const again = useAction(() => api.post("/api/engine/retry", undefined, scope), { onSuccess: onChange });
  if (!engine?.failure) return null;
  const action = mayRetry && (
    <Button small onMouseDown={(event) => event.preventDefault()} onClick={() => again.mutate()}>
      {retry}
    </Button>
  );
  return (
    <div className="engine-failure" role="status">
      <Note tone="warn" action={action}>
        <Wording message={engine.failure} />
      </Note>
    </div>
  );
}

function AddDialog({ scope, job, onClose }: Pick<EngineProps, "scope"> & { job: JobHandle; onClose(): void }) {
  const t = useMessages(m);
  const format = useFormat();
  // The hub is asked when a person opens this dialog, and at no other time.
  const offered = useApi<EngineSummary>("/api/engine/default", scope, {
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const isPaused = !job.busy && job.job?.state === "cancelled";
  return (
    <Dialog
      title={t.title(scope.from, scope.to)}
      onClose={onClose}
      submit={offered.data !== undefined && !job.busy && (isPaused ? t.resume : t.download)}
      onSubmit={() => job.start(() => api.post("/api/engine", undefined, scope))}
    >
      <p>{t.purpose}</p>
      {offered.data ? (
        <Facts engine={offered.data} />
      ) : offered.isFetching ? (
        <Loading />
      ) : (
        <ErrorNote error={offered.error} onRetry={offered.refetch} />
      )}
      <JobProgress title={offered.data?.name ?? t.adding} job={job} amountOf={format.megabytes} />
      {isPaused && <Note>{t.paused}</Note>}
      {Boolean(offered.error ?? job.error) && (
        <p className="muted small">
          {t.otherModels}
          <br />
          <code>{`precedent engine add MODEL --from ${scope.from} --to ${scope.to}`}</code>
        </p>
      )}
    </Dialog>
  );
}

function InUseDialog({ onClose, ...props }: EngineProps & { engine: EngineSummary; onClose(): void }) {
  const t = useMessages(m);
  const { engine, scope, onChange } = props;
  const mayManage = useMayManage();
  const remove = useAction(() => api.delete("/api/engine", scope), {
    onSuccess() {
      onClose();
      onChange();
    },
  });
  return (
    <Dialog
      title={t.title(scope.from, scope.to)}
      onClose={onClose}
      submit={mayManage && t.remove}
      onSubmit={remove.mutate}
      disabled={remove.isPending}
      danger
    >
      <p>{t.purpose}</p>
      <Facts engine={engine} />
      <EngineFailure {...props} />
      {mayManage && <p className="muted small">{t.removal}</p>}
    </Dialog>
  );
}

/** A download goes on while its dialog is closed, and the line then shows how far it is. */
export function EngineLine({ onClose, ...props }: EngineProps & { onClose?(): void }) {
  const t = useMessages(m);
  const { engine, scope, onChange } = props;
  const mayManage = useMayManage();
  const [dialog, setDialog] = useState<"add" | "inUse">();
  const close = (): void => {
    setDialog(undefined);
    if (dialog) setTimeout(() => onClose?.());
  };
  const job = useJob(`engine.${scope.from}-${scope.to}`, () => {
    toast(t.added);
    close();
    onChange();
  });
  const { done, total } = job.job?.progress ?? {};
  const [said, label] = engine
    ? [undefined, t.inUse(engine.name) + (engine.failure ? ` (${t.stopped})` : "")]
    : job.busy
      ? [undefined, t.adding]
      : job.error
        ? [t.notAdded, t.why]
        : [mayManage ? t.offer : `${t.offer} ${t.askManager}`, t.add];
  return (
    <div className="engine-line small">
      <Icon name="chip" size={14} />
      {said && <span className="ellipsis">{said}</span>}
      {(engine || mayManage) && (
        <button type="button" className="ellipsis" onClick={() => setDialog(engine ? "inUse" : "add")}>
          {label}
        </button>
      )}
      {job.busy && !dialog && <progress aria-label={t.adding} value={total ? done : undefined} max={total} />}
      {dialog === "add" && <AddDialog scope={scope} job={job} onClose={close} />}
      {dialog === "inUse" && engine && <InUseDialog {...props} engine={engine} onClose={close} />}
    </div>
  );
}

/** For the workspace's direction. An open document learns of its engine with its segments. */
export function WorkspaceEngine() {
  const { from, to } = useWorkspace();
  const { data, refetch } = useApi<{ engine: EngineSummary | null }>("/api/engine");
  return data && <EngineLine engine={data.engine ?? undefined} scope={{ from, to }} onChange={refetch} />;
}
