// A key such as `12-3fa9c1d2-77b0e4` ties a segment to its document, and tells whether a person changed its draft.
// It is the one thing that every CAT tool and spreadsheet hands back.
import { createHash } from "node:crypto";
import { plainSegment, type Segment } from "../../model/segment.ts";
import { GRADES, type Grade, type SegmentDraft } from "./draft.ts";
import { withTags } from "./tags.ts";

const KEY = /^(\d+)-([\da-f]{8})-([\da-f]{6})$/i;

export interface Key {
  /** From 1. */
  readonly number: number;
  readonly document: string;
  readonly draft: string;
}

/** Tools reflow white space, which is no change by a person. */
export function wordingOf(segment: Segment): string {
  return withTags(segment).normalize("NFC").replace(/\s+/g, " ").trim();
}

function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Of a document's segments, with their codes numbered as tags. */
export function documentDigest(sources: readonly Segment[]): string {
  return digest(sources.map(wordingOf).join("\n"), 8);
}

function draftDigest(target: Segment, grade: Grade): string {
  return digest(`${grade} ${wordingOf(target)}`, 6);
}

export function keyText({ number, document }: Omit<Key, "draft">, draft?: SegmentDraft): string {
  return `${number}-${document}-${draftDigest(draft?.target ?? plainSegment(""), draft?.grade ?? "unsure")}`;
}

export function parseKey(text = ""): Key | undefined {
  const [, number, document, draft] = KEY.exec(text.toLowerCase()) ?? [];
  return document && draft ? { number: Number(number), document, draft } : undefined;
}

/** The grade of the draft where `target` is still that draft; nothing where a person changed it. */
export function gradeIfUnchanged(key: Key, target: Segment): Grade | undefined {
  return GRADES.find((grade) => draftDigest(target, grade) === key.draft);
}
