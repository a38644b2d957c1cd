import { message } from "../messages/index.ts";
import { DamageError } from "../model/problem.ts";
import type { Value } from "./database.ts";

// Neither database keeps a NUL or half of a surrogate pair. Each is stored as U+FFFF, which Unicode leaves to programs,
// and a private-use character that says which it was.
const ESCAPE = "\uffff";
const MAY_NEED_ESCAPE = /[\0\ud800-\udfff\uffff]/;
const NEEDS_ESCAPE = /[\0\p{Surrogate}\uffff]/gu;
const PRIVATE_USE = 0xe000;
const ESCAPED = String.fromCharCode(0, 0xffff, ...Array.from({ length: 0x800 }, (_, at) => 0xd800 + at));

export function stored(value: Value): Value {
  if (typeof value !== "string" || !MAY_NEED_ESCAPE.test(value)) return value;
  return value.replace(NEEDS_ESCAPE, (odd) => ESCAPE + String.fromCharCode(PRIVATE_USE + ESCAPED.indexOf(odd)));
}

function restored(value: unknown): unknown {
  if (typeof value !== "string" || !value.includes(ESCAPE)) return value;
  return value.replace(/\uffff(.)/g, (_, code: string) => ESCAPED.charAt(code.charCodeAt(0) - PRIVATE_USE));
}

export function fromJson<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    throw new DamageError("the memory", message("damage.value"));
  }
}

/** From lists of values, which the drivers make faster than objects. */
export function restoredRows<Row>(columns: readonly string[], lists: readonly (readonly unknown[])[]): Row[] {
  const rows = lists.map((values) => {
    const row: Record<string, unknown> = {};
    for (let at = 0; at < columns.length; at++) row[columns[at]!] = restored(values[at]);
    return row;
  });
  return rows as Row[];
}

/**
 * Statements that insert the rows, at most so many each, with their values. Handing over a value costs more than
 * storing it, so one that all the rows have is given once. `placeholder` stands for each of the others.
 */
export function* insertions(
  table: string,
  columns: readonly string[],
  rows: readonly (readonly Value[])[],
  atOnce: number,
  placeholder: (number: number) => string,
): Generator<[text: string, values: Value[]]> {
  const [first] = rows;
  if (!first) return;
  const places = [...columns.keys()];
  const common = places.filter((at) => rows.every((row) => row[at] === first[at]));
  const own = places.filter((at) => !common.includes(at));
  const tuple = (row: number): string => {
    const before = common.length + row * own.length;
    return `(${[...common.map((_, at) => `$${at + 1}`), ...own.map((_, at) => placeholder(before + at + 1))]})`;
  };
  const textFor = (count: number): string =>
    `INSERT INTO ${table} (${[...common, ...own].map((at) => columns[at])})
    VALUES ${Array.from({ length: count }, (_, row) => tuple(row))}`;
  const full = rows.length < atOnce ? "" : textFor(atOnce);
  for (let start = 0; start < rows.length; start += atOnce) {
    const some = rows.slice(start, start + atOnce);
    const values = common.map((at) => first[at] as Value);
    for (const row of some) for (const at of own) values.push(row[at] as Value);
    yield [some.length === atOnce ? full : textFor(some.length), values];
  }
}
