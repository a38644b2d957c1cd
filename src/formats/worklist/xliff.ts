import { plainSegment } from "../../model/segment.ts";
import type { Worklist, WorklistItem } from "../../model/worklist.ts";
import { FIELD, fields } from "../units/own-fields.ts";
import { transUnitXml, XLIFF_END, xliffStart } from "../units/xliff/write.ts";
import { counted, ITEM_ID_PREFIX, listVariants, standInsIn, standInsNote, WORKLIST_ORIGINAL } from "./marks.ts";

/** Stand-ins are written in a note, in a context and in the header, since each tool drops something else. */
export function worklistXliff(worklist: Worklist): string {
  const standIns = new Set(worklist.items.flatMap((item) => standInsIn(item.source, item.standIns)));
  const start = xliffStart(WORKLIST_ORIGINAL, worklist, standInsNote([...standIns]));
  return start + worklist.items.map(itemXml).join("") + XLIFF_END;
}

function itemXml({ source, documents, variants, context, standIns }: WorklistItem, index: number): string {
  return transUnitXml({
    id: `${ITEM_ID_PREFIX}${index + 1}`,
    state: "needs-translation",
    source: plainSegment(source),
    target: plainSegment(""),
    contexts: fields(FIELD.standIn, ...standIns),
    notes: [
      `Serves ${counted(documents, "document")}.`,
      ...(context ? [`Context: ${context}`] : []),
      ...(variants.length > 0 ? [["Variants:", ...listVariants(variants)].join("\n")] : []),
      ...standInsNote(standIns),
    ],
  });
}
