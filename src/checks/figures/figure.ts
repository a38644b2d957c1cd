import type { Analysis } from "../../entities/analyzer.ts";
import { splitsWord } from "../../entities/matcher.ts";
import type { Entity, Field } from "../../model/entity.ts";
import type { Span } from "../../model/segment.ts";

/** A field with the entity that it belongs to. */
export interface Figure extends Field {
  readonly entity: Entity;
  readonly text: string;
  /** Equal for two fields that could be translations of each other. */
  readonly key: string;
}

const NUMERIC = /^\d+(?:\.\d+)?$/;

export function isNumeric({ value }: Field): boolean {
  return NUMERIC.test(value);
}

function keyOf(field: Field): string {
  if (/^[1-9]\d*$/.test(field.value)) return field.value;
  // Full-width digits come with text from East Asian keyboards.
  if (!isNumeric(field)) return field.value.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  return field.value.replace(/^0+(?=\d)/, "").replace(/\.0+$|(?<=\.\d*[1-9])0+$/, "");
}

/** In the order of the text. Endings and the `00` of a full hour, which one language has and another not, are left out. */
export function figuresOf({ text, entities }: Analysis): Figure[] {
  const figures: Figure[] = [];
  for (const entity of entities) {
    for (const field of entity.fields) {
      const { start, end, role, value } = field;
      if (role === "ending" || (role === "minute" && value === "00")) continue;
      figures.push({ start, end, role, value, entity, text: text.slice(start, end), key: keyOf(field) });
    }
  }
  return figures;
}

/** Where a text holds some words whole, with any kind of space between them. */
export function occurrences(text: string, words: string): Span[] {
  const [plainText, plainWords] = [text.replace(/[^\S ]/g, " "), words.replace(/[^\S ]/g, " ")];
  const spans: Span[] = [];
  for (let at = plainText.indexOf(plainWords); at >= 0 && words; at = plainText.indexOf(plainWords, at + 1)) {
    const end = at + words.length;
    if (!splitsWord(text, at) && !splitsWord(text, end) && at >= (spans.at(-1)?.end ?? 0))
      spans.push({ start: at, end });
  }
  return spans;
}

/** A month that has its name can only be another month, never a bare number. */
export function canTranslate(a: Figure, b: Figure): boolean {
  const isNamedMonth = ({ role, text }: Figure): boolean =>
    role === "month" && /\p{L}{3}/u.test(text) && !/^[IVX]+$/.test(text);
  const isCalendar = ({ role }: Figure): boolean => role === "month" || role === "dayOrMonth";
  return a.key === b.key && (!isNamedMonth(a) || isCalendar(b)) && (!isNamedMonth(b) || isCalendar(a));
}
