// The drafts in a worklist. Each goes out with a key, as a document's do, and comes back under the rule of returned.ts.
import { message } from "../../messages/index.ts";
import { plainSegment } from "../../model/segment.ts";
import type { WorklistItem } from "../../model/worklist.ts";
import { draftOf, type SegmentDraft } from "./draft.ts";
import type { Entry } from "./entry.ts";
import { documentDigest, gradeIfUnchanged, type Key, keyText, parseKey, type ReturnedSegment } from "./key.ts";
import { verdictOn } from "./returned.ts";

/** The code of the doubt about a draft that came back as it was sent. */
export const UNTOUCHED_DRAFT = "worklist.untouched";

export interface ListedDraft extends SegmentDraft {
  readonly key: string;
}

/** The title of a target column with drafts in it. Any other column that says so may be deleted. */
export const DRAFTED_TARGET = "Target to correct";

const idOf = ({ source }: WorklistItem, index: number): Omit<Key, "draft"> => ({
  number: index + 1,
  document: documentDigest([plainSegment(source)]),
});

/** The key of an item that goes out with no draft, in a table where others have one. */
export const undraftedKey = (item: WorklistItem, index: number): string => keyText(idOf(item, index));

/** None is exact, since an exact draft would go out as finished, and the list is there to be read by a person. */
export function listedDraft(item: WorklistItem, index: number): ListedDraft | undefined {
  const { draft } = item;
  const own = draft && draftOf({ ...draft, codes: [] });
  if (!own) return undefined;
  const graded: SegmentDraft = { ...own, grade: own.grade === "exact" ? "sure" : own.grade };
  return { ...graded, key: keyText(idOf(item, index), graded) };
}

/** The key that a cell or an id holds. */
export const draftKeyIn = (text = ""): Key | undefined => parseKey(/\d+-[\da-f]{8}-[\da-f]{6}/i.exec(text)?.[0]);

/** In a table or in JSON, `ok` under Choice says that a draft is right as it is. */
export const markOfChoice = (choice = ""): ReturnedSegment["mark"] => (/^ok$/i.test(choice) ? "confirmed" : undefined);

/** The entry, left for review unless a person changed or confirmed its draft. */
export function heldIfDraft(entry: Entry, key: Key | undefined, mark?: ReturnedSegment["mark"]): Entry {
  if (!key || entry.kind !== "unit") return entry;
  const { source, target } = entry.unit;
  const verdict = verdictOn({ key, source, target, mark });
  // A name or a term may rightly be the same in both languages.
  if (verdict.is === "confirmed" || ("reason" in verdict && verdict.reason.code === "doubt.copy")) return entry;
  const doubt = "reason" in verdict && !gradeIfUnchanged(key, target) ? verdict.reason : message(UNTOUCHED_DRAFT);
  return { ...entry, unit: { ...entry.unit, status: "review", doubts: [doubt] } };
}

/** For an entry that went out with a key: without it, a draft cannot be told from a person's translation. */
export function heldIfDraftOrKeyless(entry: Entry, key: Key | undefined, mark?: ReturnedSegment["mark"]): Entry {
  if (key || mark || entry.kind !== "unit") return heldIfDraft(entry, key, mark);
  return { ...entry, unit: { ...entry.unit, status: "review", doubts: [message("worklist.no-key")] } };
}

export const isUntouchedEntry = (entry: Entry): boolean =>
  entry.kind === "unit" && entry.unit.doubts?.[0]?.code === UNTOUCHED_DRAFT;
