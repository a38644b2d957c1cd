import { useQuery } from "@tanstack/react-query";
import { useCallback, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Changes, DocumentHead, Lookup } from "../../../src/workbench/documents/types.ts";
import { api } from "../api/index.ts";
import { useClientStorage } from "../app/client-storage.ts";
import { OwnerDialog } from "../app/owner.tsx";
import { href } from "../app/route.ts";
import { useWorkspace, viewKey } from "../app/workspace.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, Empty, ErrorNote, Loading, Page, useTitle } from "../ui/index.ts";
import { Concordance } from "./concordance.tsx";
import { AddTerm, CorrectSource, GoTo } from "./dialogs.tsx";
import { Download } from "./download.tsx";
import type { Drafting } from "./drafting.ts";
import { Grid } from "./grid.tsx";
import { Help } from "./help.tsx";
import { commandsOf, useKeyboard } from "./keyboard.ts";
import { editorMessages } from "./messages.ts";
import { Notices, StatusLine } from "./notices.tsx";
import { Panel } from "./panel.tsx";
import type { Command } from "./shortcuts.ts";
import { Heading, Tools } from "./toolbar.tsx";
import { NO_FILTER } from "./work/cursor.ts";
import { Hand } from "./work/hand.ts";
import { Work } from "./work/work.ts";

/** A segment that the caret only passes through is not looked up. */
const SETTLING_MS = 40;

function useLookup({ work, row, mayEdit }: Hand) {
  const { key, source } = row;
  const lookup = useQuery({
    queryKey: ["lookup", work.path, key, source.text],
    gcTime: 0,
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
      const found = await api.get<Lookup>(`${work.path}/segments/${key}/lookup`, work.scope, signal);
      // The draft that is there will do, should this fail.
      if (found.isStale && mayEdit) work.ask("/segments/renew", { keys: [key] }).catch(() => undefined);
      return found;
    },
  });
  const { lessons } = work;
  const { refetch } = lookup;
  useEffect(() => void (lessons > 0 && refetch()), [lessons, refetch]);
  return lookup;
}

function Desk({ hand, job }: { hand: Hand; job: Drafting }) {
  const t = useMessages(editorMessages);
  const { work, cursor } = hand;
  const { head } = work;
  work.version.use();
  useTitle(head.name);
  useClientStorage(head.id);
  const { needsClient } = useWorkspace();
  const ownJob = job.document.use()?.id === head.id ? job : undefined;
  const isDrafting = ownJob?.busy === true;
  useEffect(() => {
    work.isDrafting = isDrafting;
    return work.watch();
  }, [work, isDrafting]);
  const mustStay = work.outbox.isUnkept && work.outbox.unsent.size > 0;
  useEffect(() => {
    const stay = (event: Event): void => void (mustStay && event.preventDefault());
    addEventListener("beforeunload", stay);
    return () => removeEventListener("beforeunload", stay);
  }, [mustStay]);

  const [dialog, setDialog] = useState<"goTo" | "addTerm" | "correct" | "download" | "help" | "owner">();
  const [phrase, setPhrase] = useState<string>();
  const [findInput, phraseInput] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const lookup = useLookup(hand);
  const open = (name: typeof dialog) => () => flushSync(() => setDialog(name));
  const close = (key?: string): void => {
    flushSync(() => setDialog(undefined));
    hand.go(key ?? hand.row.key);
  };
  // The button is disabled meanwhile, and keys that went to it would be lost.
  const draftAgain = (): void => {
    job.again(head.id, head.name);
    hand.go(hand.row.key);
  };
  const commands = commandsOf(hand, lookup.data, {
    goTo: open("goTo"),
    addTerm: open(hand.mayEdit ? (needsClient ? "owner" : "addTerm") : undefined),
    download: open("download"),
    help: open("help"),
    find: () => findInput.current!.select(),
    concordance() {
      const field = [hand.field("source"), hand.field("target")].find((one) => one?.hasFocus);
      const selected = field ? field.selectedText : getSelection()?.toString().trim();
      flushSync(() => setPhrase(selected || (phrase ?? "")));
      phraseInput.current!.scrollIntoView({ block: "center" });
      if (!selected) phraseInput.current!.select();
    },
    back() {
      if (hand.field("target")?.hasFocus) setPhrase(undefined);
      hand.go(hand.row.key);
    },
  });
  if (needsClient && hand.mayEdit) commands.confirm = open("owner");
  useKeyboard(hand, commands);
  const latest = useRef(commands);
  latest.current = commands;
  const run = useCallback((command: Command) => latest.current[command](0), []);

  return (
    <div className="tr-editor">
      <Heading hand={hand} run={run} onDraft={isDrafting ? undefined : draftAgain} onOwner={open("owner")} />
      <Tools hand={hand} filter={cursor.filter} shown={cursor.shown.length} run={run} input={findInput} />
      <Notices hand={hand} job={ownJob} onCorrect={open("correct")} />
      {cursor.shown.length === 0 ? (
        <div className="grow">
          <Empty
            icon="filter"
            title={t.noneShown}
            action={<Button onClick={() => hand.filterBy(NO_FILTER)}>{t.showAll}</Button>}
          />
        </div>
      ) : (
        <div className="tr-body">
          <Grid hand={hand} terms={lookup.data?.terms} />
          <Panel hand={hand} lookup={lookup}>
            {phrase !== undefined && (
              <Concordance head={head} phrase={phrase} input={phraseInput} onChange={setPhrase} />
            )}
          </Panel>
        </div>
      )}
      <StatusLine hand={hand} job={ownJob} />
      {dialog === "owner" && (
        <OwnerDialog owned={head} path={work.path} save={() => work.outbox.flush()} onClose={() => close()} />
      )}
      {dialog === "help" && <Help onClose={() => close()} />}
      {dialog === "goTo" && <GoTo hand={hand} onClose={close} />}
      {dialog === "addTerm" && <AddTerm hand={hand} onClose={close} />}
      {dialog === "correct" && <CorrectSource hand={hand} onClose={close} />}
      {dialog === "download" && <Download work={work} onClose={close} />}
    </div>
  );
}

export function Editor({ id, job }: { id: string; job: Drafting }) {
  const t = useMessages(editorMessages);
  const workspace = useWorkspace();
  const mayEdit = workspace.can("translate");
  const [hand, setHand] = useState<Hand>();
  const { data, error, refetch } = useQuery({
    queryKey: ["document", id, viewKey(workspace)],
    queryFn: () =>
      Promise.all([api.get<DocumentHead>(`/api/documents/${id}`), api.get<Changes>(`/api/documents/${id}/segments`)]),
    enabled: !hand,
    gcTime: 0,
  });
  if (hand) return <Desk hand={hand} job={job} />;
  if (data) setHand(new Hand(new Work(...data), mayEdit));
  if (!error) return <Loading />;
  return (
    <Page
      title={t.cannotOpen}
      width="narrow"
      actions={
        <a className="button" href={href("/translate")}>
          {t.documents}
        </a>
      }
    >
      <ErrorNote error={error} onRetry={refetch} />
    </Page>
  );
}
