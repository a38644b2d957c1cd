// A text field that holds inline codes. This file is the React component, editable.ts wraps its contenteditable
// element, content.ts treats a segment as a row of characters and codes, and marks.tsx highlights parts of it.

import { type ClipboardEvent, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Segment, Span } from "../../../../src/model/segment.ts";
import type { Side } from "../../../../src/model/unit.ts";
import { areSame } from "../../../../src/workbench/documents/text.ts";
import type { CharOrCode, Code } from "./content.ts";
import { codeAt, copyTo, Editable, pastedFrom } from "./editable.ts";
import type { SegmentMark } from "./marks.tsx";

/** The events of a field. */
export interface FieldOwner {
  attach(side: Side, editable: Editable): void;
  /** The browser has changed the text. `before` is where the selection was. */
  typed(before: Span): void;
  insert(content: readonly CharOrCode[], span?: Span): void;
  placeCode(code: Code): void;
  step(direction: "undo" | "redo"): void;
}

interface Props {
  side: Side;
  segment: Segment;
  numbers: ReadonlyMap<string, number>;
  marks: readonly SegmentMark[];
  lang: string;
  label: string;
  numbering?: string;
  describedBy?: string;
  isReadOnly: boolean;
  owner: FieldOwner;
}

// Spelling, grammar and translation aids send what they see to their makers.
const NO_WRITING_AIDS = {
  spellCheck: false,
  autoCorrect: "off",
  autoCapitalize: "off",
  translate: "no",
  writingsuggestions: "false",
  "data-gramm": "false",
} as const;

/** One side of the active segment. A source is a field too, so that the keyboard can select in it. */
export function SegmentField({
  side,
  segment,
  numbers,
  marks,
  lang,
  label,
  numbering,
  describedBy,
  isReadOnly,
  owner,
}: Props) {
  const element = useRef<HTMLDivElement>(null);
  const editable = useRef<Editable>(undefined);
  const before = useRef<Span>({ start: 0, end: 0 });

  // The browser itself types plain letters and composes. Everything else is done to the characters and codes.
  const beforeInput = useEffectEvent((event: InputEvent) => {
    const { inputType, data } = event;
    before.current = editable.current!.selection;
    const isPlain = inputType === "insertText" && before.current.start === before.current.end && !data?.includes("\n");
    if (!event.cancelable || (isPlain && !isReadOnly)) return;
    event.preventDefault();
    if (isReadOnly) return;
    const [range] = event.getTargetRanges();
    const span = range ? editable.current!.spanOf(range) : before.current;
    if (inputType === "historyUndo") owner.step("undo");
    else if (inputType === "historyRedo") owner.step("redo");
    else if (inputType === "insertLineBreak") owner.insert(["\n"]);
    else if (inputType === "insertText") owner.insert((data ?? "").split(""), span);
    else if (inputType === "insertReplacementText")
      owner.insert(data?.split("") ?? pastedFrom(event.dataTransfer!), span);
    else if (inputType.startsWith("delete") && inputType !== "deleteByDrag" && span.start < span.end)
      owner.insert([], span);
  });

  useLayoutEffect(() => {
    const own = new Editable(element.current!, side);
    const remember = (): void => void own.selection;
    editable.current = own;
    own.show(segment, numbers);
    own.element.addEventListener("beforeinput", beforeInput);
    document.addEventListener("selectionchange", remember);
    owner.attach(side, own);
    return () => {
      own.element.removeEventListener("beforeinput", beforeInput);
      document.removeEventListener("selectionchange", remember);
      own.paint([]);
    };
  }, []);

  useLayoutEffect(() => {
    const own = editable.current!;
    if (!areSame(own.segment, segment)) {
      const { selection, content } = own;
      own.show(segment, numbers);
      const caret = selection.end === content.length ? own.content.length : Math.min(selection.end, own.content.length);
      if (own.hasFocus) own.select({ start: caret, end: caret });
    }
    own.paint(marks);
  }, [segment, numbers, marks]);

  const copy = (event: ClipboardEvent): void => {
    const { selection, content } = editable.current!;
    event.preventDefault();
    if (selection.start === selection.end) return;
    copyTo(event.clipboardData, content.slice(selection.start, selection.end));
    if (event.type === "cut" && !isReadOnly) owner.insert([]);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a textarea cannot hold tags
    <div
      ref={element}
      className={`editor-text editor-field ${side}`}
      role="textbox"
      tabIndex={0}
      contentEditable
      aria-multiline
      aria-label={label}
      aria-readonly={isReadOnly}
      aria-describedby={describedBy}
      inputMode={isReadOnly ? "none" : undefined}
      data-numbering={numbering}
      lang={lang}
      dir="auto"
      {...NO_WRITING_AIDS}
      onInput={() => (isReadOnly ? editable.current!.show(segment, numbers) : owner.typed(before.current))}
      onCopy={copy}
      onCut={copy}
      onPaste={(event) => {
        event.preventDefault();
        if (!isReadOnly) owner.insert(pastedFrom(event.clipboardData));
      }}
      onMouseDown={(event) => {
        const code = codeAt(event.target);
        if (!code || side !== "source") return;
        event.preventDefault();
        owner.placeCode(code);
      }}
    />
  );
}
