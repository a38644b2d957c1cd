import { setImmediate } from "node:timers/promises";
import { message } from "../../messages/index.ts";
import type { Origin, UnitFilter, UnitQuery } from "../../model/catalogue.ts";
import { INVISIBLE_CHARACTERS } from "../../model/clean-text.ts";
import type { ClientScope } from "../../model/client.ts";
import { UsageError } from "../../model/problem.ts";
import { countRows, type Sql, type Value } from "../database.ts";
import { clientKeyColumn } from "../unit-row.ts";
import { hiddenRowsCondition } from "./clients.ts";
import { readUnits, type UnitRevision } from "./units.ts";
import { readCounters } from "./write.ts";

/** A scan goes through this many ids at a time, and lets look-ups in between. */
const IDS_AT_ONCE = 10_000;
const LONGEST_TEXT = 1000;
const SPACES = " \u00a0\u202f\t\n";

/**
 * Every letter case of a character, to list in a pattern. The two databases fold case differently, and SQLite folds
 * only ASCII.
 */
function caseVariants(character: string): string {
  if (SPACES.includes(character)) return SPACES;
  const upper = character.toUpperCase();
  const forms = [character, upper, character.toLowerCase(), upper.toLowerCase()];
  return [...new Set(forms.filter((form) => [...form].length === 1))].join("");
}

/** A date without a time is left as it is, since it is a prefix of every timestamp of that day. */
function timeOf(text: string): string {
  const time = /^\d{4}-\d\d-\d\d(?:T|$)/.test(text) ? Date.parse(text) : Number.NaN;
  if (Number.isNaN(time)) throw new UsageError(message("store.bad-date", { text }));
  return text.includes("T") ? new Date(time).toISOString() : text;
}

/** Either side has the text, composed or not, whatever invisible characters stand in the one or the other. */
function hasText(dialect: Sql["dialect"], text: string, value: (one: Value) => string): string {
  const invisible = [...INVISIBLE_CHARACTERS];
  const visible = [...text].filter((character) => !invisible.includes(character)).join("");
  const spellings = visible ? new Set([visible.normalize("NFC"), visible.normalize("NFD"), visible]) : [text];
  const patterns = [...spellings].map((spelling) => value(dialect.pattern([...spelling].map(caseVariants))));
  const anyInvisible = value(dialect.pattern([INVISIBLE_CHARACTERS]));
  const marks = invisible.map((mark) => value(mark));
  const matches = (side: string): string => patterns.map((one) => `${side} ${dialect.matches} ${one}`).join(" OR ");
  const onSide = (side: string): string => {
    // Few units have such characters, so the slow removal runs only on those.
    const cleaned = marks.reduce((inner, mark) => `replace(${inner}, ${mark}, '')`, side);
    return `${matches(side)} OR (${side} ${dialect.matches} ${anyInvisible} AND (${matches(cleaned)}))`;
  };
  return `(${onSide("source")} OR ${onSide("target")})`;
}

/** A condition on one range of ids, whose bounds are `$1` and `$2`, and the values after those. */
function filterCondition({ dialect }: Sql, filter: UnitFilter, scope: ClientScope): [string, ...Value[]] {
  const { text, client, origin, status, since, until } = filter;
  const values: Value[] = [];
  const value = (one: Value): string => `$${values.push(one) + 2}`;
  const conditions = ["id > $1 AND id <= $2"];
  conditions.push(`NOT ${hiddenRowsCondition(scope, value(clientKeyColumn(scope.client)))}`);
  if (client !== undefined) conditions.push(`client_key = ${value(clientKeyColumn(client ?? undefined))}`);
  if (origin !== undefined) conditions.push(origin === null ? "origin IS NULL" : `origin = ${value(origin)}`);
  if (status !== undefined) conditions.push(`status = ${value(status)}`);
  if (since !== undefined) conditions.push(`changed_at >= ${value(timeOf(since))}`);
  if (until !== undefined) conditions.push(`changed_at < ${value(`${timeOf(until)}~`)}`);
  if (text) {
    if (text.length > LONGEST_TEXT) throw new UsageError(message("store.long-query", { most: LONGEST_TEXT }));
    conditions.push(hasText(dialect, text, value));
  }
  return [conditions.join(" AND "), ...values];
}

/** From the highest ids down. */
async function* idRanges(sql: Sql): AsyncGenerator<[after: number, through: number]> {
  for (let through = (await readCounters(sql)).last_unit; through > 0; through -= IDS_AT_ONCE) {
    yield [through - IDS_AT_ONCE, through];
    await setImmediate();
  }
}

export async function browseUnits(
  sql: Sql,
  { offset = 0, limit = 100, ...filter }: UnitQuery,
  scope: ClientScope,
): Promise<{ total: number; units: UnitRevision[] }> {
  if (![offset, limit].every((number) => Number.isSafeInteger(number) && number >= 0))
    throw new UsageError(message("store.bad-page"));
  const [condition, ...values] = filterCondition(sql, filter, scope);
  const matching = `units WHERE ${condition}`;
  const ids: number[] = [];
  let total = 0;
  for await (const bounds of idRanges(sql)) {
    if (ids.length === limit) {
      total += await countRows(sql, matching, ...bounds, ...values);
      continue;
    }
    const rows = await sql.all<{ id: number }>(`SELECT id FROM ${matching} ORDER BY id DESC`, ...bounds, ...values);
    const skipped = Math.max(0, offset - total);
    total += rows.length;
    for (const { id } of rows.slice(skipped, skipped + limit - ids.length)) ids.push(id);
  }
  return { total, units: await readUnits(sql, ids) };
}

export async function readOrigins(sql: Sql, scope: ClientScope): Promise<Origin[]> {
  const [condition, ...values] = filterCondition(sql, {}, scope);
  const counted = `SELECT origin, count(*) AS units FROM units WHERE ${condition} AND origin IS NOT NULL GROUP BY origin`;
  const totals = new Map<string, number>();
  for await (const bounds of idRanges(sql)) {
    for (const { origin, units } of await sql.all<Origin>(counted, ...bounds, ...values)) {
      totals.set(origin, (totals.get(origin) ?? 0) + units);
    }
  }
  return [...totals.keys()].sort().map((origin) => ({ origin, units: totals.get(origin)! }));
}
