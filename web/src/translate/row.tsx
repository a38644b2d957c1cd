import { type MouseEvent, memo, type ReactNode, useId, useMemo } from "react";
import { isGrave, isSure } from "../../../src/model/suggestion.ts";
import type { TermUse } from "../../../src/workbench/documents/types.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, classes, Diff, ErrorText, Icon, Note, WarningLine } from "../ui/index.ts";
import { numbersOf } from "./field/atoms.ts";
import { marksOn, type Side } from "./field/marks.ts";
import { SegmentField } from "./field/segment-field.tsx";
import { SegmentText } from "./field/segment-text.tsx";
import { editorMessages } from "./messages.ts";
import { names, percentOf } from "./names.ts";
import type { Hand } from "./work/hand.ts";
import type { Row } from "./work/work.ts";

function Status({ row, id }: { row: Row; id: string }) {
  const t = useMessages(editorMessages);
  const { states, drafts } = useMessages(names);
  const { state, draft, warnings, isUnsent } = row;
  const name = state === "draft" ? `${states.draft}: ${drafts[draft!.kind]}` : states[state];
  return (
    <div className="tr-status" id={id}>
      <span
        className={classes("tr-state", isUnsent && "unsent", state === "draft" && isSure({ warnings }) && "sure")}
        title={name}
      >
        <span className="visually-hidden">{name} </span>
        {state === "confirmed" && <Icon name="check" />}
        {state === "edited" && <Icon name="edit" size={14} />}
        {state === "draft" &&
          (draft!.kind === "tiled" || draft!.score === 0 ? <Icon name="layers" size={14} /> : percentOf(draft!.score))}
      </span>
      {warnings.length > 0 && (
        <span className={classes("tr-alert", warnings.some(isGrave) && "grave")} title={t.warnings(warnings.length)}>
          <Icon name="alert" size={14} />
          <span className="visually-hidden">{t.warnings(warnings.length)}</span>
        </span>
      )}
    </div>
  );
}

/** What the person must settle before this segment can be saved or confirmed. */
function Question({ hand, row: { key, refusal, held, target } }: { hand: Hand; row: Row }): ReactNode {
  const t = useMessages(editorMessages);
  const theirs = hand.work.stored(key);
  // The other text may still be on its way here.
  if (refusal?.status === 409 && theirs && theirs.edition !== hand.work.outbox.unsent.get(key)?.edition)
    return (
      <Note tone="bad">
        <div className="stack tight">
          <strong>{t.conflict(theirs.author)}</strong>
          <Diff before={target.text} after={theirs.target.text} lang={hand.work.head.to} />
          <div className="row">
            <Button small onClick={() => hand.settle("mine")}>
              {t.keepMine}
            </Button>
            <Button small onClick={() => hand.settle("theirs")}>
              {t.takeTheirs}
            </Button>
          </div>
        </div>
      </Note>
    );
  if (refusal)
    return (
      <Note tone="bad">
        {t.refused} <ErrorText error={refusal} />
      </Note>
    );
  if (!held) return null;
  return (
    <Note tone="bad">
      <div className="stack tight">
        {held.held === "faults" && held.faults.map((fault) => <WarningLine key={fault.message} warning={fault} />)}
        <div className="row">
          <strong>{t.held[held.held]}</strong>
          {held.held === "faults" && (
            <Button small onClick={() => hand.confirm()}>
              {t.confirmAnyway} <kbd>Ctrl+Enter</kbd>
            </Button>
          )}
        </div>
      </div>
    </Note>
  );
}

/** The offset in a cell's text at which it was clicked. */
function clickedAt({ currentTarget, clientX, clientY }: MouseEvent): number | undefined {
  const place = document.caretPositionFromPoint?.(clientX, clientY);
  if (!place || !currentTarget.contains(place.offsetNode)) return undefined;
  const before = new Range();
  before.setStart(currentTarget, 0);
  before.setEnd(place.offsetNode, place.offset);
  const text = before.cloneContents();
  for (const tag of text.querySelectorAll(".tr-code")) tag.remove();
  return text.textContent.length;
}

interface Props {
  hand: Hand;
  row: Row;
  number: number;
  isActive: boolean;
  found?: RegExp;
  terms?: readonly TermUse[];
}

export const SegmentRow = memo(function SegmentRow({ hand, row, number, isActive, found, terms }: Props) {
  const t = useMessages(editorMessages);
  const statusId = useId();
  const numbers = useMemo(() => numbersOf(row.source), [row.source]);
  const { from, to } = hand.work.head;
  const cell = (side: Side): ReactNode => {
    const shown = { segment: row[side], numbers, marks: marksOn(row, side, found, terms) };
    const lang = side === "source" ? from : to;
    const numbering = side === "source" ? row.label : undefined;
    if (isActive)
      return (
        <SegmentField
          {...shown}
          side={side}
          numbering={numbering}
          lang={lang}
          label={t[side](number)}
          describedBy={side === "target" ? statusId : undefined}
          isReadOnly={side === "source" || !hand.mayEdit}
          owner={hand}
        />
      );
    const enter = (event: MouseEvent): void => {
      if (event.button !== 0) return;
      const at = side === "target" ? clickedAt(event) : undefined;
      event.preventDefault();
      hand.go(row.key, "target", at === undefined ? undefined : { start: at, end: at });
    };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard reaches a segment from its neighbour
      <div
        className={`tr-text ${side}`}
        data-numbering={numbering}
        lang={lang}
        dir="auto"
        translate="no"
        onMouseDown={enter}
      >
        <SegmentText {...shown} />
      </div>
    );
  };
  return (
    <div
      className={classes(
        "tr-row",
        isActive && "active",
        row.continues && "continues",
        (row.held || row.refusal) && "troubled",
      )}
      data-state={row.state}
      data-number={number}
    >
      <div className="tr-number">{number}</div>
      {cell("source")}
      {cell("target")}
      <Status row={row} id={statusId} />
      {isActive && (row.held || row.refusal) && (
        <div className="tr-question">
          <Question hand={hand} row={row} />
        </div>
      )}
    </div>
  );
});
