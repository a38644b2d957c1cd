import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { TermUse } from "../../../src/workbench/documents/types.ts";
import { useMessages } from "../i18n/index.ts";
import type { EditorController } from "./editing/controller.ts";
import { editorMessages } from "./messages.ts";
import { SegmentRow } from "./row.tsx";

// In pixels. Rows are measured once they are shown.
const LINE_HEIGHT = 23;
const ROW_PADDING = 17;
const CHARACTERS_A_LINE = 55;
/** So much of the neighbours stays in view around the active segment. */
const CONTEXT = 90;

/** Only the rows in view are in the page, and the active one, which must keep its caret wherever it is. */
export function Grid({ editor, terms }: { editor: EditorController; terms?: readonly TermUse[] }) {
  const { doc, cursor, moves } = editor;
  const { shown } = cursor;
  const { key } = cursor.row;
  const active = useMemo(() => shown.indexOf(key), [shown, key]);
  const scroller = useRef<HTMLElement>(null);
  const rows = useVirtualizer({
    count: shown.length,
    overscan: 6,
    scrollPaddingStart: CONTEXT,
    scrollPaddingEnd: CONTEXT,
    useFlushSync: false,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => shown[index]!, [shown]),
    estimateSize: (index) =>
      ROW_PADDING + LINE_HEIGHT * Math.ceil(doc.row(shown[index]!).source.text.length / CHARACTERS_A_LINE),
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), active])].filter((index) => index >= 0).sort((a, b) => a - b),
      [active],
    ),
  });
  const [height, setHeight] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(() => setHeight(scroller.current?.clientHeight ?? 0));
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  const isAsked = Boolean(cursor.row.held ?? cursor.row.refusal);
  useEffect(() => {
    const { startIndex = 0, endIndex = 0 } = rows.range ?? {};
    const isFar = active < startIndex - 1 || active > endIndex + 1;
    if (active >= 0) rows.scrollToIndex(active, { align: isFar ? "center" : "auto" });
    // On a narrow screen the panel grows under the rows, and would cover the active one.
  }, [moves, isAsked, height]);

  return (
    <section className="editor-grid" ref={scroller} aria-label={useMessages(editorMessages).segments}>
      <ol className="plain" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, key, start }) => (
          <li
            key={key}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={shown.length}
            style={{ top: start }}
          >
            <SegmentRow
              editor={editor}
              row={doc.row(shown[index]!)}
              number={doc.numbers.get(shown[index]!)!}
              isActive={index === active}
              found={cursor.found}
              terms={index === active ? terms : undefined}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}
