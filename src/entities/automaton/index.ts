// Runs the shipped rules' patterns, and finds what their regular expressions would. Compiling those takes half a second
// for each language on each thread, and each then searches the whole text. Here one pass (starts.ts) tells where each
// pattern may start, and it is tried only there (backtrack.ts). Both follow the steps (steps.ts) that are made from a
// pattern's tree (tree.ts) and its sets of characters (characters.ts), as far as texts lead into them.
import type { Span } from "../../model/segment.ts";
import { cachedByWord } from "../../util/cache.ts";
import { pointBefore } from "../../util/code-units.ts";
import type { Pattern } from "../pattern.ts";
import { follow, Subject } from "./backtrack.ts";
import { isInsideRun } from "./characters.ts";
import { StartFinder } from "./starts.ts";
import { FOUND, MATCH, Step, stepsOf } from "./steps.ts";
import { parse } from "./tree.ts";

export interface PatternMatch extends Span {
  /** One for each of the pattern's roles; undefined where that group took no part. */
  readonly groups: readonly (Span | undefined)[];
}

interface Listed {
  /** Its repetitions must be bounded, but for those of one set of characters. */
  readonly pattern: Pattern;
  /** It has no match in a text where this has none. */
  readonly needs?: Pattern;
}

/** Takes the place of what an earlier rule has claimed, so that offsets stay and no later rule matches there. */
export const CLAIMED = "\ufffc";
const CLAIMED_UNIT = CLAIMED.charCodeAt(0);
const NO_FIELDS = new Int32Array(0);

export class PatternSet {
  readonly #listed: readonly Listed[];
  readonly #firstSteps: readonly Step[];
  readonly #needs: (Step | undefined)[] = [];
  readonly #finder: StartFinder;
  readonly #saved: Int32Array;
  readonly #text = new Subject();
  /** A claim has cut a word. A match may start or end at the edge of what is left, so the text is read again. */
  #hasNewEdges = false;

  constructor(listed: readonly Listed[]) {
    this.#listed = listed;
    this.#firstSteps = listed.map(({ pattern }) => stepsOf(parse(pattern.pieces), new Step(MATCH)));
    this.#finder = new StartFinder(this.#firstSteps);
    this.#saved = new Int32Array(2 * Math.max(0, ...listed.map(({ pattern }) => pattern.roles.length))).fill(-1);
  }

  /** The methods below then answer for this text. */
  read(text: string): void {
    this.#text.version++;
    this.#finder.read(this.#text.load(text));
  }

  /** Puts `CLAIMED` in the place of each character of a span. */
  claim({ start, end }: Span): void {
    const { units, length } = this.#text;
    const cutsWord = (at: number): boolean => at > 0 && at < length && isInsideRun(units[at - 1]!, units[at]!);
    this.#hasNewEdges ||= cutsWord(start) || cutsWord(end);
    for (let at = start; at < end; at++) units[at] = CLAIMED_UNIT;
    this.#text.version++;
  }

  /** The number of the next pattern that may have a match, or -1. */
  nextAfter(number: number): number {
    if (this.#hasNewEdges) this.#finder.read(this.#text);
    this.#hasNewEdges = false;
    const { counts } = this.#finder;
    for (let next = number + 1; next < counts.length; next++) if (counts[next]! > 0) return next;
    return -1;
  }

  /** Every match that holds nothing claimed, and neither starts nor ends inside a word or a number. */
  matches(number: number): PatternMatch[] {
    const text = this.#text;
    const starts = this.#finder.starts[number]!;
    const matches: PatternMatch[] = [];
    for (let at = 0, reached = 0; at < this.#finder.counts[number]!; at++) {
      const start = starts[at]!;
      const end = start < reached ? -1 : follow(this.#firstSteps[number]!, text, start, this.#saved);
      if (end < 0) continue;
      const groups = this.#takeGroups(this.#listed[number]!.pattern.roles.length);
      if (end > start && isUnclaimed(text.units, start, end)) matches.push({ start, end, groups });
      reached = end;
    }
    return matches.length === 0 || this.#hasNeeds(number, matches[0]!.start) ? matches : [];
  }

  #takeGroups(count: number): (Span | undefined)[] {
    const saved = this.#saved;
    const groups: (Span | undefined)[] = [];
    for (let at = 0; at < 2 * count; at += 2) {
      groups.push(saved[at]! < 0 ? undefined : { start: saved[at]!, end: saved[at + 1]! });
      saved[at] = -1;
    }
    return groups;
  }

  /** What is needed lies most often in the match, so the search starts there and goes round the text. */
  #hasNeeds(number: number, from: number): boolean {
    const text = this.#text;
    const { needs } = this.#listed[number]!;
    if (!needs) return true;
    this.#needs[number] ??= stepsOf(parse(needs.pieces), new Step(FOUND));
    for (let offset = 0; offset <= text.length; offset++) {
      const at = (from + offset) % (text.length + 1);
      const isInsidePair = at < text.length && pointBefore(text.units, at + 1) > 0xffff;
      if (!isInsidePair && follow(this.#needs[number], text, at, NO_FIELDS) >= 0) return true;
    }
    return false;
  }
}

const bySources = cachedByWord((): { set?: PatternSet } => ({}), 8);

/** Analyzers that differ only in users' rules share one set, and with it what its automaton has built. */
export function patternSetOf(listed: readonly Listed[]): PatternSet {
  const kept = bySources(JSON.stringify(listed.map(({ pattern, needs }) => [pattern.source, needs?.source])));
  kept.set ??= new PatternSet(listed);
  return kept.set;
}

function isUnclaimed(units: Uint16Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (units[at] === CLAIMED_UNIT) return false;
  return true;
}
