import type { Segment } from "../../../model/segment.ts";
import { plainSegment } from "../../../model/segment.ts";
import { gradeIfUnchanged, type Key, parseKey } from "../../bilingual/key.ts";
import type { ReturnedSegment } from "../../bilingual/returned.ts";
import { childNamed, type XmlElement } from "../xml-records.ts";
import { isFinishedState, pairsOfTransUnit, wholeTransUnit } from "./pairs.ts";

/** Whether Precedent may have written this unfinished state. Some tools leave it as it is, whatever a person does. */
function isOwnState(state: string, key: Key, target: Segment): boolean {
  const hadNoDraft = gradeIfUnchanged(key, plainSegment("")) !== undefined;
  if (state === "needs-review-translation") return gradeIfUnchanged(key, target) !== "exact";
  return state === "needs-translation" && hadNoDraft;
}

/** A unit of the XLIFF that a document went out as; nothing for any other unit. */
export function segmentOfTransUnit(unit: XmlElement): ReturnedSegment | undefined {
  const key = parseKey(unit.attributes.id);
  if (!key || unit.name !== "trans-unit") return undefined;
  const { source, target, unfinished } = wholeTransUnit(unit);
  const isPartial = pairsOfTransUnit(unit).some((pair) => pair.source.text.trim() && !pair.target.text.trim());
  if (isPartial) return { key, source, target, mark: "held" };
  const { state, "state-qualifier": qualifier = "" } = childNamed(unit, "target")?.attributes ?? {};
  if (/reject/i.test(qualifier) || (unfinished && !isOwnState(unfinished, key, target))) {
    return { key, source, target, mark: "unfinished" };
  }
  const isConfirmed = unit.attributes.approved === "yes" || isFinishedState(state);
  return { key, source, target, mark: isConfirmed ? "confirmed" : undefined };
}
