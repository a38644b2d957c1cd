import { plainSegment } from "../../model/segment.ts";
import { transUnitXml, XLIFF_END, xliffStart } from "../units/xliff/write.ts";
import { draftNotes, draftState } from "./draft.ts";
import type { Bilingual } from "./index.ts";

export function bilingualXliff(bilingual: Bilingual): string {
  const units = bilingual.segments.map(({ key, source, draft }) =>
    transUnitXml({
      id: key,
      source,
      target: draft?.target ?? plainSegment(""),
      ...(draft ? draftState([draft]) : { state: "needs-translation" }),
      notes: draft && draftNotes(draft),
      contexts: [],
    }),
  );
  return xliffStart(bilingual.name, bilingual) + units.join("") + XLIFF_END;
}
