import type { NewUnit } from "../../../model/unit.ts";
import { isoTime } from "../entry.ts";
import { childNamed, childrenNamed, descendantsOf, textOf, type XmlElement } from "../xml-records.ts";

/** The `sdl:seg` that holds the state of the segment with a given mark. */
export function tradosSegment(unit: XmlElement, mid: string | undefined): XmlElement | undefined {
  // Trados writes the space in the id of a split segment, `3 a`, as an escape in its mark.
  const id = mid?.replace("_x0020_", " ");
  return childrenNamed(childNamed(unit, "sdl:seg-defs"), "sdl:seg").find(({ attributes }) => attributes.id === id);
}

export function isFinishedInTrados({ attributes }: XmlElement): boolean {
  return /^(?:Translated|Approved)/.test(attributes.conf ?? "");
}

export function tradosHistory(segment: XmlElement | undefined): Partial<NewUnit> {
  const values = new Map(childrenNamed(segment, "sdl:value").map((one) => [one.attributes.key, textOf(one)]));
  // Trados writes month, day and year in UTC, whatever its user's locale.
  const time = (key: string): string | undefined =>
    isoTime(values.get(key)?.replace(/^(\d\d)\/(\d\d)\/(\d{4}) /, "$3-$1-$2T"));
  const history = {
    author: values.get("last_modified_by") || values.get("created_by"),
    createdAt: time("created_on"),
    changedAt: time("modified_on"),
  };
  return Object.fromEntries(Object.entries(history).filter(([, value]) => value));
}

/** The ids under which the top of the file holds the comments on these elements. */
export function tradosCommentIds(...elements: readonly (XmlElement | undefined)[]): string[] {
  const ids = elements
    .flatMap(descendantsOf)
    .map(({ name, attributes }) => (name === "sdl:cmt" ? attributes.id : attributes["sdl:cid"]));
  return [...new Set(ids)].filter((id) => id !== undefined);
}
