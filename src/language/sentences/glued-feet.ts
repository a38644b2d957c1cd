import { endsPage, type Line } from "./lines.ts";
import { awaitsFigure, countingUp } from "./page-numbers.ts";
import type { SentenceRules } from "./rules.ts";

// Text taken from a PDF often has a page's foot on the same line as its last words.

const SHORTEST_FOOT = 20;
const LONGEST_FOOT = 200;
const FEWEST_PAGES = 3;

/** Where in a line's text its furniture starts. */
export type Cuts = ReadonlyMap<Line, number>;

/** The words that most pages end with, where they share a line with text. */
export function findGluedFeet(lines: readonly Line[]): Cuts {
  const ends = lines.filter((line, index) => endsPage(lines, index) && line.text.length > SHORTEST_FOOT);
  const byEnding = new Map<string, Line[]>();
  for (const line of ends) {
    const ending = line.text.slice(-SHORTEST_FOOT);
    byEnding.set(ending, byEnding.get(ending) ?? []);
    byEnding.get(ending)!.push(line);
  }
  const group = [...byEnding.values()].find(({ length }) => length >= FEWEST_PAGES && length > 0.7 * ends.length);
  if (!group) return new Map();
  const sample = group[0]!.text;
  let length = SHORTEST_FOOT;
  const isShared = (back: number): boolean =>
    group.every(({ text }) => back <= text.length && text.at(-back) === sample.at(-back));
  while (length < LONGEST_FOOT && isShared(length + 1)) length++;
  // A foot is set off by a wide gap; sentences that merely end alike are not.
  const foot = /(?<=\s{2})\S.*$/.exec(sample.slice(-length))?.[0];
  return new Map(foot ? group.map((line) => [line, line.text.length - foot.length]) : []);
}

/** Numbers that count up at the end of the last line of each page. */
export function findGluedNumbers(lines: readonly Line[], furniture: ReadonlySet<Line>, rules: SentenceRules): Cuts {
  const candidates = lines.flatMap((line, index) => {
    const match = /\s((?:- ?)?(\d{1,3})(?: ?-)?)$/.exec(line.text.slice(-10));
    if (!match || furniture.has(line) || !(furniture.has(lines[index + 1]!) || endsPage(lines, index))) return [];
    const cut = line.text.length - match[1]!.length;
    if (awaitsFigure(line.text.slice(0, cut).trimEnd(), rules)) return [];
    return [{ line, cut, start: line.start + cut, number: Number(match[2]) }];
  });
  const series = countingUp(candidates);
  const isCounted = series.size >= FEWEST_PAGES && series.size > candidates.length / 2;
  return new Map(isCounted ? [...series].map(({ line, cut }) => [line, cut]) : []);
}

/** Makes each cut-off end a line of its own, and adds that line to the furniture. */
export function detach(lines: readonly Line[], cuts: Cuts, furniture: Set<Line>): readonly Line[] {
  if (cuts.size === 0) return lines;
  return lines.flatMap((line) => {
    const cut = cuts.get(line);
    if (cut === undefined) return line;
    const text = line.text.slice(0, cut).trimEnd();
    const foot = {
      ...line,
      text: line.text.slice(cut),
      start: line.start + cut,
      emptyLinesBefore: 1,
      afterFormFeed: false,
    };
    furniture.add(foot);
    return [{ ...line, text, end: line.start + text.length }, foot];
  });
}
