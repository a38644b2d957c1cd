import type { Span } from "../../model/segment.ts";
import { nativeMatcher, wholeMatches } from "../matcher.ts";
import { compilePattern } from "../pattern.ts";
import { containsWhole } from "../score.ts";
import { type Both, matchOf, otherSide, type RuleSchema, type SideIndex, sameWord, textOf } from "./schema.ts";

/** A match in the memory. */
export interface Occurrence extends Span {
  readonly unit: Both<string>;
  /** By role. */
  readonly texts: ReadonlyMap<string, string>;
}

export interface MatchCounts {
  readonly matches: number;
  readonly support: number;
}

/** What a variant must show to be kept. */
export interface Thresholds {
  readonly minSupport: number;
  readonly minPrecision: number;
}

export const meets = ({ support, matches }: MatchCounts, thresholds: Thresholds): boolean =>
  support >= thresholds.minSupport && support >= thresholds.minPrecision * matches;

export function occurrencesOf(
  schema: RuleSchema,
  side: SideIndex,
  units: readonly Both<string>[],
  match = matchOf(schema, side),
): Occurrence[] {
  const tables = new Map(
    [...schema.tables].map(([role, rows]) => [role, new Map(rows.map((row, at) => [String(at), row[side]]))]),
  );
  const pattern = compilePattern(match, { definitions: new Map(), tables });
  const matcher = nativeMatcher(pattern);
  return units.flatMap((unit) =>
    wholeMatches(matcher, unit[side]).map((found) => {
      const texts = found.groups.flatMap((span, at) =>
        span ? [[pattern.roles[at]!, unit[side].slice(span.start, span.end)] as const] : [],
      );
      const { start, end } = found.groups[pattern.roles.indexOf("entity")] ?? found;
      return { unit, start, end, texts: new Map(texts) };
    }),
  );
}

/** What the other side has for one role of an occurrence. */
export function translatedRole(schema: RuleSchema, side: SideIndex, { texts }: Occurrence, role: string): string {
  const text = texts.get(role) ?? "";
  const row = schema.tables.get(role)?.find((forms) => forms[side].some((form) => sameWord(form, text)));
  return row?.[otherSide(side)][0] ?? text;
}

export function isRight(schema: RuleSchema, side: SideIndex, occurrence: Occurrence): boolean {
  const other = otherSide(side);
  return containsWhole(
    occurrence.unit[other],
    textOf(schema.parts[other], ({ role }) => translatedRole(schema, side, occurrence, role)),
  );
}

export function countMatches(schema: RuleSchema, side: SideIndex, occurrences: readonly Occurrence[]): MatchCounts {
  return {
    matches: occurrences.length,
    support: occurrences.filter((occurrence) => isRight(schema, side, occurrence)).length,
  };
}
