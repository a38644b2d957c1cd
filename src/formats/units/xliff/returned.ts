import { parseKey } from "../../bilingual/key.ts";
import type { ReturnedSegment } from "../../bilingual/returned.ts";
import { childNamed, type XmlElement } from "../xml-records.ts";
import { isFinishedState, pairsOfTransUnit, wholeTransUnit } from "./pairs.ts";

// The states that Precedent writes. Some tools leave them as they are, whatever a person does.
const OWN_STATES = ["needs-translation", "needs-review-translation"];

/** A unit of the XLIFF that a document went out as; nothing for any other unit. */
export function segmentOfTransUnit(unit: XmlElement): ReturnedSegment | undefined {
  const key = parseKey(unit.attributes.id);
  if (!key || unit.name !== "trans-unit") return undefined;
  const { source, target, unfinished } = wholeTransUnit(unit);
  const isPartial = pairsOfTransUnit(unit).some((pair) => pair.source.text.trim() && !pair.target.text.trim());
  if (isPartial || (unfinished && !OWN_STATES.includes(unfinished))) return { key, source, target, mark: "held" };
  const isConfirmed =
    unit.attributes.approved === "yes" || isFinishedState(childNamed(unit, "target")?.attributes.state);
  return { key, source, target, mark: isConfirmed ? "confirmed" : undefined };
}
