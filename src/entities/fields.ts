import type { Conventions } from "../language/conventions.ts";
import { inCaseOf } from "../model/letter-case.ts";
import { monthOfRoman, numberValue, readNumber, romanMonth, sumOfNumerals, writeNumber } from "./numbers.ts";
import type { Table } from "./rule-file.ts";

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

const folded = (text: string): string => text.toLowerCase().replace(/\s+/g, " ");

/** Reads and writes the fields of one language. A role that has a table of its name takes its values from it. */
export class FieldCodec {
  readonly #conventions: Conventions;
  readonly #tables: ReadonlyMap<string, Table>;
  readonly #values = new Map<string, Map<string, string>>();
  readonly #numeral: RegExp;

  constructor(conventions: Conventions, tables: ReadonlyMap<string, Table>) {
    this.#conventions = conventions;
    this.#tables = tables;
    for (const [role, table] of tables) {
      const entries = [...table].flatMap(([value, forms]) => forms.map((form) => [folded(form), value] as const));
      this.#values.set(role, new Map(entries.reverse()));
    }
    const numerals = [...(this.#values.get(NUMERALS)?.keys() ?? [])].filter((form) => /^\p{L}+$/u.test(form));
    this.#numeral = new RegExp(numerals.sort((a, b) => b.length - a.length).join("|") || "(?!)", "gu");
  }

  read(role: string, text: string): string {
    const listed = this.#values.get(role)?.get(folded(text));
    if (listed !== undefined) return listed;
    if (CALENDAR_ROLES.has(role)) return String(monthOfRoman(text) ?? Number(text));
    if (role === "words") return String(this.#readWords(text) ?? folded(text));
    // The length of a blank means nothing.
    if (role === "blank" || (role === "number" && !/\d/.test(text))) return "";
    const number = role === "number" ? readNumber(text, this.#conventions) : undefined;
    return number ? numberValue(number) : text.normalize("NFC").replace(/\s+/g, " ");
  }

  /**
   * A field of another language, written in this one: in the place and style of `like`, or else by convention.
   * Undefined where this language has no way to write it.
   */
  write(field: Written, from: FieldCodec, like?: Written): Rewriting | undefined {
    const role = like?.role ?? field.role;
    if (role === "words") return this.#writeWords(field, like);
    if (CALENDAR_ROLES.has(role) && !(like ? this.#isListed(like) : this.#tables.has(role))) {
      return { text: this.#writeCalendar(field.value, like) };
    }
    if (from.#isListed(field) || role === "month") return this.#writeListed(field, like);
    const number = field.role === "number" ? readNumber(field.text, from.#conventions) : undefined;
    if (!number || role !== "number") return { text: field.role === "words" ? field.value : field.text };
    return { text: writeNumber(number, this.#conventions, like && readNumber(like.text, this.#conventions)) };
  }

  #isListed({ role, text }: Written): boolean {
    return this.#values.get(role)?.has(folded(text)) ?? false;
  }

  #readWords(text: string): number | undefined {
    const values = this.#values.get(NUMERALS);
    return sumOfNumerals((folded(text).match(this.#numeral) ?? []).map((form) => Number(values?.get(form))));
  }

  #writeWords(field: Written, like?: Written): Rewriting | undefined {
    const fitting = this.#conventions.spell?.(Number(field.value), like?.text);
    const text = fitting ?? this.#conventions.spell?.(Number(field.value));
    if (text === undefined) return undefined;
    return { text: like ? inCaseOf(like.text, text) : text, ...(fitting === undefined && { guessed: true }) };
  }

  #writeCalendar(value: string, like?: Written): string {
    if (like && monthOfRoman(like.text)) return romanMonth(Number(value)) ?? value;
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
