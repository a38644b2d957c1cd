import type { Conventions } from "../language/conventions.ts";
import type { Entity, Field } from "../model/entity.ts";
import { inCaseOf } from "../model/letter-case.ts";
import { lazy } from "../util/cache.ts";
import { numberValue, readNumber, romanOf, sumOfNumerals, valueOfRoman, writeNumber } from "./numbers.ts";
import type { WordTable } from "./rule-file.ts";

/** A field apart from its place. */
export interface Written {
  readonly role: string;
  readonly value: string;
  readonly text: string;
  /** Whether a day or month in this place has two digits. */
  readonly padded: boolean;
}

export interface Rewriting {
  readonly text: string;
  /** The value is right, but its grammatical form is a guess. */
  readonly guessed?: true;
}

const CALENDAR_ROLES = new Set(["day", "month", "dayOrMonth"]);
const NUMERALS = "numeral";
/** Most fields are such, and are their own value. */
const SHORT_NUMBER = /^[1-9]\d{0,8}$/;

const folded = (text: string): string => text.toLowerCase().replace(/\s+/g, " ");

/** Reads and writes the fields of one language. A role that has a table of its name takes its values from it. */
export class FieldCodec {
  readonly #conventions: Conventions;
  readonly #tables: ReadonlyMap<string, WordTable>;
  readonly #values = new Map<string, ReadonlyMap<string, string>>();
  readonly #numeral = lazy(() => {
    const numerals = [...(this.#valuesIn(NUMERALS)?.keys() ?? [])].filter((form) => /^\p{L}+$/u.test(form));
    return new RegExp(numerals.sort((a, b) => b.length - a.length).join("|") || "(?!)", "gu");
  });

  constructor(conventions: Conventions, tables: ReadonlyMap<string, WordTable>) {
    this.#conventions = conventions;
    this.#tables = tables;
  }

  /** A table's values by their folded forms. Of two rows with one form, the first counts. */
  #valuesIn(name: string): ReadonlyMap<string, string> | undefined {
    const table = this.#tables.get(name);
    if (table && !this.#values.has(name)) {
      const entries = [...table].flatMap(([value, forms]) => forms.map((form) => [folded(form), value] as const));
      this.#values.set(name, new Map(entries.reverse()));
    }
    return table && this.#values.get(name);
  }

  /** The value of the row of a table that has this form. */
  valueIn(table: string, text: string): string | undefined {
    return this.#valuesIn(table)?.get(folded(text));
  }

  formsIn(table: string, value: string): readonly string[] | undefined {
    return this.#tables.get(table)?.get(value);
  }

  rowsIn(table: string): WordTable {
    return this.#tables.get(table) ?? new Map();
  }

  read(role: string, text: string): string {
    const listed = this.valueIn(role, text);
    if (listed !== undefined) return listed;
    if (role !== "blank" && role !== "words" && SHORT_NUMBER.test(text)) return text;
    if (CALENDAR_ROLES.has(role) || role === "roman") return String(valueOfRoman(text) ?? Number(text));
    if (role === "words") return String(this.#readWords(text) ?? folded(text));
    // The length of a blank means nothing, but the name of a field does.
    if (role === "blank" || (role === "number" && !/^\p{Nd}/u.test(text))) return text.includes("{") ? text : "";
    const number = role === "number" ? readNumber(text, this.#conventions) : undefined;
    return number ? numberValue(number) : text.replace(/\s+/g, " ");
  }

  /**
   * A field of another language, written in this one: in the place and style of `like`, or else by convention.
   * Undefined where this language has no way to write it.
   */
  write(field: Written, from: FieldCodec, like?: Written): Rewriting | undefined {
    const role = like?.role ?? field.role;
    if (role === "words") return this.#writeWords(field, like);
    if (like?.role === "roman")
      return /^[1-9]\d?$/.test(field.value) ? { text: romanOf(Number(field.value)) } : undefined;
    if (field.role === "roman" && like) return { text: field.value };
    if (CALENDAR_ROLES.has(role) && !(like ? this.#isListed(like) : this.#tables.has(role))) {
      return { text: this.#writeCalendar(field.value, like) };
    }
    if (from.#isListed(field) || role === "month") return this.#writeListed(field, like);
    const number = field.role === "number" ? readNumber(field.text, from.#conventions) : undefined;
    if (!number || role !== "number") return { text: field.role === "words" ? field.value : field.text };
    return { text: writeNumber(number, this.#conventions, like && readNumber(like.text, this.#conventions)) };
  }

  #isListed({ role, text }: Written): boolean {
    return this.#valuesIn(role)?.has(folded(text)) ?? false;
  }

  #readWords(text: string): number | undefined {
    const values = this.#valuesIn(NUMERALS);
    return sumOfNumerals((folded(text).match(this.#numeral()) ?? []).map((form) => Number(values?.get(form))));
  }

  #writeWords(field: Written, like?: Written): Rewriting | undefined {
    const fitting = this.#conventions.spell?.(Number(field.value), like?.text);
    const text = fitting ?? this.#conventions.spell?.(Number(field.value));
    if (text === undefined) return undefined;
    return { text: like ? inCaseOf(like.text, text) : text, ...(fitting === undefined && { guessed: true }) };
  }

  #writeCalendar(value: string, like?: Written): string {
    if (like && valueOfRoman(like.text)) return romanOf(Number(value));
    return like?.padded ? value.padStart(2, "0") : value;
  }

  #writeListed(field: Written, like?: Written): Rewriting | undefined {
    const table = this.#tables.get(like?.role ?? field.role);
    const forms = table?.get(field.value);
    if (!forms?.[0]) return undefined;
    if (!like) return { text: forms[0] };
    const oldForms = table?.get(like.value) ?? [];
    const equal = oldForms.flatMap((form, column) => (folded(form) === folded(like.text) ? [column] : []));
    // A currency's first columns are a code and a sign, either of which is right; other columns are grammatical forms.
    const columns = like.role === "currency" && equal[0] === 0 ? [0] : equal;
    const fitting = new Set(columns.map((column) => forms[column] || forms[0]));
    // Of two cases that the old form could be, the locative, in the last column, is the likelier for a name.
    const [text = forms[0]] = columns.includes(forms.length - 1) ? [...fitting].reverse() : fitting;
    const keepsCase = oldForms.includes(like.text);
    return { text: keepsCase ? text : inCaseOf(like.text, text), ...(fitting.size !== 1 && { guessed: true }) };
  }
}

/** `½` is a numerator and a denominator, as `1/2` is. */
export function withFractionSplit(fields: Field[]): Field[] {
  if (!roleIn(fields, "fraction")) return fields;
  return fields.flatMap((field) => {
    if (field.role !== "fraction") return [field];
    const [numerator = "", denominator = ""] = field.value.normalize("NFKC").split("⁄");
    return [
      { ...field, role: "numerator", value: numerator },
      { ...field, role: "denominator", value: denominator },
    ];
  });
}

const roleIn = (fields: readonly Field[], wanted: string): Field | undefined =>
  fields.find(({ role }) => role === wanted);

/** An hour's value is on the 24-hour clock, however it is written. */
export function on24HourClock(fields: Field[]): Field[] {
  if (!roleIn(fields, "hour")) return fields;
  const meridiem = roleIn(fields, "meridiem")?.value;
  const hourOfDay = (hour: number): number => (meridiem ? (hour % 12) + (meridiem === "pm" ? 12 : 0) : hour);
  return fields.map((field) =>
    field.role === "hour" ? { ...field, value: String(hourOfDay(Number(field.value))) } : field,
  );
}

/** A time in the style of another: with its separator, and on the 12-hour clock where that one is. */
export function writeTime(time: Entity, like?: Entity): string {
  const hour = Number(roleIn(time.fields, "hour")?.value);
  const minute = roleIn(time.fields, "minute")?.value ?? "00";
  const separator = /\d([.:])\d/.exec(like?.text ?? "")?.[1] ?? ":";
  const meridiem = like && roleIn(like.fields, "meridiem");
  if (!like || !meridiem)
    return `${String(hour).padStart(like?.text.startsWith("0") ? 2 : 1, "0")}${separator}${minute}`;
  const half = like.text.slice(meridiem.start - like.start).replace(/[ap]/i, (old) => {
    const letter = hour % 24 < 12 ? "a" : "p";
    return old === old.toUpperCase() ? letter.toUpperCase() : letter;
  });
  const minutes = minute === "00" && !roleIn(like.fields, "minute") ? "" : separator + minute;
  return `${hour % 12 || 12}${minutes} ${half}`;
}
