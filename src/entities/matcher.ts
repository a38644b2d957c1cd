import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import type { Span } from "../model/segment.ts";
import { lazy } from "../util/cache.ts";
import { isInsideRun } from "./automaton/characters.ts";
import type { PatternMatch } from "./automaton/index.ts";
import type { Pattern } from "./pattern.ts";

/** The first match at or after an offset. */
export type Matcher = (text: string, from: number) => PatternMatch | undefined;

// Lets the engine back off to a shorter match, rather than end inside a word or a number.
const AT_AN_EDGE = "(?:(?<=\\p{L})(?!\\p{L})|(?<=\\d)(?!\\d)|(?<![\\p{L}\\d]))";

/** For a pattern whose repetitions are all bounded. It is compiled on first use. */
export function nativeMatcher({ source }: Pick<Pattern, "source">): Matcher {
  const compiled = lazy(() => new RegExp(`(?:${source})${AT_AN_EDGE}`, "gdu"));
  return (text, from) => {
    const expression = compiled();
    expression.lastIndex = from;
    const indices = expression.exec(text)?.indices;
    if (!indices) return undefined;
    const groups = indices.slice(1).map((at) => at && { start: at[0], end: at[1] });
    return { start: indices[0]![0], end: indices[0]![1], groups };
  };
}

/** The most characters that a user's pattern can match. */
const LONGEST_MATCH = 300;

/**
 * For users' rules: RE2 never backtracks, so no pattern can hang a job. One search may still read to the end of its
 * text before it settles on a short match, so each gets only a window, or all of them together would be quadratic.
 */
export async function linearMatcher({ source, roles }: Pattern): Promise<Matcher> {
  if (/(?<!\\)\(\?<?[=!]/.test(source)) {
    throw new PrecedentError(message("rule.look-around"));
  }
  const { RE2JS } = await import("re2js");
  const expression = RE2JS.compile(source);

  function inWindow(text: string, from: number): PatternMatch | undefined {
    // With the character before it, so that `^` and `\b` keep their meaning.
    const offset = Math.max(0, from - 1);
    const match = expression.matcher(text.slice(offset, from + 2 * LONGEST_MATCH + 1));
    if (!match.find(from - offset)) return undefined;
    const span = (group: number): Span => ({ start: offset + match.start(group), end: offset + match.end(group) });
    return { ...span(0), groups: roles.map((_, at) => (match.start(at + 1) < 0 ? undefined : span(at + 1))) };
  }

  return (text, start) => {
    for (let from = start; from <= text.length; ) {
      const found = inWindow(text, from);
      const isLast = from + 2 * LONGEST_MATCH >= text.length;
      if (!found && isLast) return undefined;
      if (!found || (!isLast && found.start > from + LONGEST_MATCH)) from += LONGEST_MATCH;
      else if (found.end - found.start > LONGEST_MATCH) from = found.end;
      else return found;
    }
    return undefined;
  };
}

export const splitsWord = (text: string, at: number): boolean =>
  at > 0 && at < text.length && isInsideRun(text.charCodeAt(at - 1), text.charCodeAt(at));

/** Every match that neither starts nor ends inside a word or a number. */
export function wholeMatches(matcher: Matcher, text: string): PatternMatch[] {
  const all: PatternMatch[] = [];
  for (let found = matcher(text, 0); found; ) {
    const whole = found.end > found.start && !splitsWord(text, found.start) && !splitsWord(text, found.end);
    if (whole) all.push(found);
    let next = whole ? found.end : found.start + ((text.codePointAt(found.start) ?? 0) > 0xffff ? 2 : 1);
    while (splitsWord(text, next)) next++;
    found = matcher(text, next);
  }
  return all;
}
