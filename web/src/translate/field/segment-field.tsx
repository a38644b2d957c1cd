import { type ClipboardEvent, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Segment, Span } from "../../../../src/model/segment.ts";
import { areSame } from "../../../../src/workbench/documents/text.ts";
import type { Atom, Code } from "./atoms.ts";
import type { Mark, Side } from "./marks.ts";
import { codeAt, copyTo, pastedFrom, Surface } from "./surface.ts";

/** What a field tells its owner of. */
export interface FieldOwner {
  attach(side: Side, surface: Surface): void;
  /** The browser has changed the text. `before` is where the selection was. */
  typed(before: Span): void;
  insert(atoms: readonly Atom[], span?: Span): void;
  placeCode(code: Code): void;
  step(direction: "undo" | "redo"): void;
}

interface Props {
  side: Side;
  segment: Segment;
  numbers: ReadonlyMap<string, number>;
  marks: readonly Mark[];
  lang: string;
  label: string;
  numbering?: string;
  describedBy?: string;
  isReadOnly: boolean;
  owner: FieldOwner;
}

// Spelling, grammar and translation aids send what they see to their makers.
const PRIVATE = {
  spellCheck: false,
  autoCorrect: "off",
  autoCapitalize: "off",
  translate: "no",
  writingsuggestions: "false",
  "data-gramm": "false",
} as const;

/** One side of the segment in hand. A source is a field too, so that the keyboard can select in it. */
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
  const surface = useRef<Surface>(undefined);
  const before = useRef<Span>({ start: 0, end: 0 });

  // The browser itself types plain letters and composes. Everything else is done to the atoms.
  const beforeInput = useEffectEvent((event: InputEvent) => {
    const { inputType, data } = event;
    before.current = surface.current!.selection;
    const isPlain = inputType === "insertText" && before.current.start === before.current.end && !data?.includes("\n");
    if (!event.cancelable || (isPlain && !isReadOnly)) return;
    event.preventDefault();
    if (isReadOnly) return;
    const [range] = event.getTargetRanges();
    const span = range ? surface.current!.spanOf(range) : before.current;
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
    const own = new Surface(element.current!, side);
    const remember = (): void => void own.selection;
    surface.current = own;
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
    const own = surface.current!;
    if (!areSame(own.segment, segment)) {
      const { selection, atoms } = own;
      own.show(segment, numbers);
      const caret = selection.end === atoms.length ? own.atoms.length : Math.min(selection.end, own.atoms.length);
      if (own.hasFocus) own.select({ start: caret, end: caret });
    }
    own.paint(marks);
  }, [segment, numbers, marks]);

  const copy = (event: ClipboardEvent): void => {
    const { selection, atoms } = surface.current!;
    event.preventDefault();
    if (selection.start === selection.end) return;
    copyTo(event.clipboardData, atoms.slice(selection.start, selection.end));
    if (event.type === "cut" && !isReadOnly) owner.insert([]);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a textarea cannot hold tags
    <div
      ref={element}
      className={`tr-text tr-field ${side}`}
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
      {...PRIVATE}
      onInput={() => (isReadOnly ? surface.current!.show(segment, numbers) : owner.typed(before.current))}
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
