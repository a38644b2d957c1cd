import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { Suggestion } from "../../../src/model/suggestion.ts";
import { bracketsIn } from "../../../src/workbench/documents/text.ts";
import type { ListItem, ListView } from "../../../src/workbench/lists/model.ts";
import { api, useWorkspace } from "../api/index.ts";
import { OwnerDialog } from "../clients/owner.tsx";
import { useMessages } from "../i18n/index.ts";
import { type Command, commandOf } from "../translate/shortcuts.ts";
import {
  Badge,
  Button,
  ConflictNote,
  Diff,
  draftNames,
  Note,
  percentOf,
  Text,
  toast,
  toastError,
  useAction,
  Warnings,
} from "../ui/index.ts";
import { Context, SourceActions, Wordings } from "./cluster.tsx";
import { itemMessages } from "./item-messages.ts";
import { SourceCells, StateCell } from "./row.tsx";
import type { SyncedList } from "./synced-list.ts";

type DraftWithTarget = Suggestion & { readonly target: string };

/** The memory's draft of an item, asked for again whenever another item has been confirmed. */
function useMemoryDraft(list: ListView, { source, state }: ListItem, sync: SyncedList): DraftWithTarget | undefined {
  const isWanted = state !== "confirmed" && state !== "dropped";
  const { data } = useQuery({
    queryKey: ["offer", sync.path, source, list.items.filter((item) => item.state === "confirmed").length],
    queryFn: () => api.post<Suggestion>("/api/suggest", { source }, sync.scope),
    placeholderData: (earlier) => (earlier?.source === source ? earlier : undefined),
    enabled: isWanted,
    gcTime: 0,
  });
  return isWanted && data?.target ? { ...data, target: data.target } : undefined;
}

function MemoryDraft({ draft, list, onTake }: { draft: DraftWithTarget; list: ListView; onTake?(): void }) {
  const t = useMessages(itemMessages);
  const { drafts } = useMessages(draftNames);
  const { source, target, kind, example, warnings } = draft;
  return (
    <section className="match-card" aria-label={t.fromMemory} translate="no">
      <div className="row">
        <span className="field-name">{t.fromMemory}</span>
        <Badge tone={kind === "exact" ? "good" : "neutral"}>
          {example && `${percentOf(example.score)} · `}
          {drafts[kind]}
        </Badge>
        <span className="grow" />
        {onTake && (
          <Button small kind="quiet" onClick={onTake}>
            {t.take} <kbd>Ctrl+1</kbd>
          </Button>
        )}
      </div>
      {example && example.source !== source && (
        <div className="muted">
          <Diff before={example.source} after={source} lang={list.from} />
        </div>
      )}
      <Text text={target} lang={list.to} marks={bracketsIn(target)} />
      <div className="small">
        <Warnings warnings={warnings.filter((warning) => warning.kind !== "gap")} />
      </div>
    </section>
  );
}

export type Step = "up" | "down" | "onward";

interface ActiveRowProps {
  list: ListView;
  item: ListItem;
  sync: SyncedList;
  /** False where the row came up because of typing elsewhere, as in the search box. */
  takesFocus: RefObject<boolean>;
  onStep(where: Step): void;
  onFocus(): void;
}

export function ActiveRow({ list, item, sync, takesFocus, onStep, onFocus }: ActiveRowProps) {
  const t = useMessages(itemMessages);
  const { can, needsClient } = useWorkspace();
  const mayChange = can("translate");
  const [asksOwner, setAsksOwner] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const typed = sync.typed.usePart((all) => all?.[item.key]);
  const target = typed?.target ?? item.target;
  const [held, setHeld] = useState<ListItem>();
  const isHeld = held?.target === target && held.source === item.source && item.state !== "confirmed";

  useLayoutEffect(() => {
    if (!takesFocus.current) return;
    const textarea = field.current!;
    textarea.setSelectionRange(textarea.value.length, textarea.value.length);
    textarea.closest("li")!.scrollIntoView({ block: "nearest" });
    textarea.focus();
  }, [takesFocus]);

  const selectGap = (): void => {
    const textarea = field.current!;
    const gaps = bracketsIn(textarea.value);
    const gap = gaps.find(({ start }) => start >= textarea.selectionEnd) ?? gaps[0];
    textarea.focus();
    if (gap) textarea.setSelectionRange(gap.start, gap.end);
  };
  const confirm = useAction(async () => {
    const saved = await sync.saved(item.key);
    if (!saved?.target.trim()) return;
    if (needsClient) return setAsksOwner(true);
    if (saved.warnings.some(({ kind }) => kind === "gap")) return selectGap();
    if (saved.state !== "confirmed" && saved.warnings.length > 0 && !isHeld) return setHeld(saved);
    // The memory may take a moment to learn from it, and typing need not wait for that.
    onStep("onward");
    sync
      .confirm(saved)
      .then(({ state }) => state === "confirmed" || toast(t.notConfirmed, { tone: "warn" }), toastError);
  });
  const draft = useMemoryDraft(list, item, sync);
  const write = (text: string): void => {
    field.current!.select();
    // Unlike setting the value, this leaves the text that it replaces within reach of Ctrl+Z.
    document.execCommand("insertText", false, text);
  };
  const copy = (): void => write(item.source);
  const take = draft && mayChange ? (): void => write(draft.target) : undefined;
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (event.nativeEvent.isComposing) return;
    const { selectionStart, selectionEnd } = event.currentTarget;
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey);
    const leaves = {
      ArrowUp: selectionEnd === 0 && "previous",
      ArrowDown: selectionStart === target.length && "next",
    } as const;
    const command = commandOf(event.nativeEvent)?.command ?? (isPlain && leaves[event.key as keyof typeof leaves]);
    const acts: Partial<Record<Command, () => unknown>> = {
      confirm: () => mayChange && !event.repeat && confirm.mutate(),
      next: () => onStep("down"),
      previous: () => onStep("up"),
      nextUnconfirmed: () => onStep("onward"),
      copySource: copy,
      match: () => commandOf(event.nativeEvent)?.digit === 1 && take?.(),
      nextGap: selectGap,
    };
    const act = command && acts[command];
    if (!act) return;
    event.preventDefault();
    act();
  };

  return (
    <li className={`item active ${item.state}`} aria-current="true" onFocus={onFocus}>
      <SourceCells item={item} lang={list.from} />
      <div className="item-editor stack">
        <textarea
          ref={field}
          className="text"
          lang={list.to}
          aria-label={t.translation}
          aria-description={item.source}
          readOnly={!mayChange}
          value={target}
          onChange={(event) => sync.type(item, event.target.value)}
          onKeyDown={onKeyDown}
        />
        {typed?.inConflict && (
          <ConflictNote onKeep={(whose) => sync.resolveConflict(item, whose === "mine")}>
            <p>
              {t.conflict} <Text text={item.target} lang={list.to} />
            </p>
          </ConflictNote>
        )}
        {asksOwner && (
          <OwnerDialog
            owned={list}
            path={sync.path}
            save={() => sync.sendTyped()}
            onClose={() => setAsksOwner(false)}
          />
        )}
        {item.extra && item.state !== "confirmed" && <Note>{t.extra}</Note>}
        <Warnings warnings={item.warnings} />
        {mayChange && (
          <div className="row">
            <Button
              small
              kind={item.state === "confirmed" && !typed ? undefined : "primary"}
              icon="check"
              disabled={!target.trim() || typed?.inConflict}
              onClick={() => confirm.mutate()}
            >
              {isHeld ? t.confirmAnyway : t.confirm}
            </Button>
            <Button small kind="quiet" icon="copy" onClick={copy}>
              {t.copy}
            </Button>
            <p className="muted small" role="status">
              {isHeld && t.heldBack}
            </p>
          </div>
        )}
        {draft && <MemoryDraft draft={draft} list={list} onTake={take} />}
      </div>
      <StateCell item={item} typed={typed} />
      <fieldset className="item-cluster stack" disabled={!mayChange}>
        <Context item={item} lang={list.from} />
        <Wordings item={item} lang={list.from} sync={sync} />
        <SourceActions item={item} lang={list.from} sync={sync} onDrop={() => onStep("onward")} />
      </fieldset>
    </li>
  );
}
