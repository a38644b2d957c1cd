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

/** Changes the rows in place. */
export function restored<Row>(rows: Record<string, unknown>[]): Row[] {
  for (const row of rows) {
    for (const column in row) {
      const value = row[column];
      if (typeof value !== "string" || !value.includes(ESCAPE)) continue;
      row[column] = value.replace(/\uffff(.)/g, (_, code: string) => ESCAPED.charAt(code.charCodeAt(0) - PRIVATE_USE));
    }
  }
  return rows as Row[];
}
