// What the codecs of bilingual files share. A reader gives an entry for each record: a unit (this file), a term
// (`term-entry.ts`), or the reason why it was skipped. `languages.ts` settles a file's direction, `fields.ts` names
// properties, and `inline-codes.ts` builds segments, and `tool-tags.ts` reads other tools' tags. `worklist.ts` and
// `listed-draft.ts` serve lists; `draft.ts`, `key.ts` and `returned.ts` serve a document that is sent out for review.
import { type Message, message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { type NewUnit, type Property, reversed } from "../../model/unit.ts";
import type { ReturnedSegment } from "./key.ts";

const LONGEST_SEGMENT = 100_000;

export interface ReadUnit extends NewUnit {
  /** The file's name for the field that named the client. */
  readonly clientField?: string;
}

/** A part of a file that gives no unit or term. */
export interface Skipped {
  readonly kind: "skipped";
  /** An item of a worklist that has no target yet, which is no fault. */
  readonly untranslated?: boolean;
  readonly place: Message;
  readonly reason: Message;
}

export type Entry = (
  | { kind: "unit"; place: Message; unit: NewUnit; worklist: boolean; clientField?: string }
  | Skipped
) & {
  /** Set if the file is a document's XLIFF or review table that has come back from review. */
  returned?: ReturnedSegment;
  /** Set for a worklist's term, which belongs in the glossary. */
  isTerm?: boolean;
  /** The tags that the file gives to the unit's two languages, in any order. */
  tags?: readonly (string | undefined)[];
  /** What the file's header says, as properties that a client may see. */
  header?: (client?: string) => Property[];
};

export interface UnitFile {
  /** Units run from `languages.from` to `languages.to`. */
  languages: LanguagePair;
  /** Whether the file itself named both of its languages. */
  declared: boolean;
  /** Can be iterated once. An error later in the file is thrown during the iteration. */
  entries: AsyncIterable<Entry> | Iterable<Entry>;
}

export function skipped(place: Message, reason: Message): Skipped {
  return { kind: "skipped", place, reason };
}

/** Whether one side is a plain-text draft that still has its places to check, as any untouched machine draft has. */
export const hasDraftMarks = (source: string, target: string): boolean => /[⟪⟫]/.test(source) !== /[⟪⟫]/.test(target);

/** Opens an unsure draft that is served to a tool with no place for a warning. */
export const CHECK_MARK = "⟦CHECK:";

/** The unit without its empty fields, or the reason why it is no translation. */
export function entryOf(place: Message, unit: ReadUnit, worklist = false): Entry {
  for (const side of ["source", "target"] as const) {
    const { text } = unit[side];
    if (!text.trim()) {
      const empty = skipped(place, message(`entry.${side}-empty`));
      return worklist && side === "target" ? { ...empty, untranslated: true } : empty;
    }
    if (text.length > LONGEST_SEGMENT) {
      return skipped(place, message(`entry.${side}-long`, { limit: LONGEST_SEGMENT.toLocaleString("en") }));
    }
  }
  if (hasDraftMarks(unit.source.text, unit.target.text)) return skipped(place, message("doubt.draft-marks"));
  if (unit.source.text.includes(CHECK_MARK) !== unit.target.text.includes(CHECK_MARK))
    return skipped(place, message("doubt.check-mark"));
  const filled: Record<string, unknown> = {};
  for (const name in unit) {
    const value = unit[name as keyof ReadUnit] as { length?: number } | undefined;
    if (value !== undefined && value.length !== 0 && name !== "clientField") filled[name] = value;
  }
  const entry = { kind: "unit" as const, place, unit: filled as unknown as NewUnit, worklist };
  return unit.clientField ? { ...entry, clientField: unit.clientField } : entry;
}

export function reversedIf(isReversed: boolean, entry: Entry): Entry {
  return isReversed && entry.kind === "unit" ? { ...entry, unit: reversed(entry.unit) } : entry;
}

/** An ISO 8601 time in UTC, or nothing where the text is not one. */
export function isoTime(text: string | undefined): string | undefined {
  const [, day, time = "T00:00", zone = "Z"] =
    /^([1-9]\d{3}-\d\d-\d\d)(T[\d:.]+)?(Z|[+-]\d\d:\d\d)?$/.exec(text ?? "") ?? [];
  return (day && new Date(day + time + zone).toJSON()) || undefined;
}
