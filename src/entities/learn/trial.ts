import type { Span } from "../../model/segment.ts";
import { nativeMatcher, wholeMatches } from "../matcher.ts";
import { compilePattern } from "../pattern.ts";
import { holds } from "../score.ts";
import { type Both, type Frame, otherSide, type Side, sameWord } from "./frame.ts";
import { matchOf, textOf } from "./notation.ts";

/** A match in the memory. */
export interface Hit extends Span {
  readonly unit: Both<string>;
  /** By role. */
  readonly texts: ReadonlyMap<string, string>;
}

export interface Tally {
  readonly matches: number;
  readonly support: number;
}

/** What a variant must show to be kept. */
export interface Bar {
  readonly minSupport: number;
  readonly minPrecision: number;
}

export const clears = ({ support, matches }: Tally, bar: Bar): boolean =>
  support >= bar.minSupport && support >= bar.minPrecision * matches;

export function hitsOf(frame: Frame, side: Side, units: readonly Both<string>[], match = matchOf(frame, side)): Hit[] {
  const tables = new Map(
    [...frame.tables].map(([role, rows]) => [role, new Map(rows.map((row, at) => [String(at), row[side]]))]),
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

/** What the other side has for one role of a hit. */
export function translatedRole(frame: Frame, side: Side, { texts }: Hit, role: string): string {
  const text = texts.get(role) ?? "";
  const row = frame.tables.get(role)?.find((forms) => forms[side].some((form) => sameWord(form, text)));
  return row?.[otherSide(side)][0] ?? text;
}

export function isRight(frame: Frame, side: Side, hit: Hit): boolean {
  const other = otherSide(side);
  return holds(
    hit.unit[other],
    textOf(frame.parts[other], ({ role }) => translatedRole(frame, side, hit, role)),
  );
}

export function tallyOf(frame: Frame, side: Side, hits: readonly Hit[]): Tally {
  return { matches: hits.length, support: hits.filter((hit) => isRight(frame, side, hit)).length };
}
