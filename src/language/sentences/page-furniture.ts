// Finds what belongs to the page and not to the text: page numbers, by their form or by counting up, and running heads
// and footers, by recurring a page apart.
import { addTo, groupBy } from "../../util/lists.ts";
import { labelAt } from "./labels.ts";
import { endsHanging, endsListItem, endsPage, endsWithStop, type Line, readLines, standsAlone } from "./lines.ts";
import type { SentenceRules } from "./rules.ts";
import { startsLower, wordBefore } from "./text.ts";

export interface PageLayout {
  readonly lines: readonly Line[];
  /** Those of the lines that are page numbers, running heads and footers, or ruled lines. */
  readonly furniture: ReadonlySet<Line>;
}

const RULED = /^(?:- )?[-=]{10,}$/;

const NUMBERING = /^\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)]$/;

/** Text taken from a PDF may have all the numbering of a page in one column, in the middle of a sentence. */
function findStrayNumbering(lines: readonly Line[]): Line[] {
  let run = 0;
  return lines.flatMap((line, index) => {
    const length = run;
    run = NUMBERING.test(line.text) ? run + 1 : 0;
    return run === 0 && length >= 4 && startsLower(line.text) ? lines.slice(index - length, index) : [];
  });
}

export function readLayout(text: string, rules: SentenceRules): PageLayout {
  const furniture = new Set<Line>();
  let lines: readonly Line[] = readLines(text);
  if (lines.length < 3) return { lines, furniture };
  lines = detach(lines, findInlineFooters(lines), furniture);
  const { sure, likely } = findPageNumbers(lines, rules);
  const ruled = lines.filter((line) => RULED.test(line.text));
  // In a file with few lone numbers they mark its pages; in one with many they are the cells of tables.
  const pageNumbers = sure.size === 0 && likely.length <= 3 ? new Set(likely) : sure;
  const heads = findRunningHeads(lines, pageNumbers, rules);
  for (const line of [...sure, ...likely, ...ruled, ...findStrayNumbering(lines), ...heads]) furniture.add(line);
  return { lines: detach(lines, findInlinePageNumbers(lines, furniture, rules), furniture), furniture };
}

/** In characters. Things that come closer together than this are not one to a page. */
const SHORTEST_PAGE = 400;

const DECORATED = /^(?:(?:\d{1,4}\s+)?[-–—] ?(?:\d{1,4}|[ivx]{1,5}) ?[-–—]|<PAGE>(?:\s+\d{1,4})?)$/i;
const POSSIBLE = /^(?:\d{1,3}|[ivx]{1,5}|[A-Z]{1,3} ?- ?\d{1,3}|\d{1,3} ?\/ ?\d{1,3})$/;
const SERIAL = /^(\d{1,4})(?:\.| ?\/ ?\d{1,3})?$/;
const FIGURES = /^[\d.,%$ ]{1,20}$/;

export interface PageNumbers {
  /** Known by their form, or by counting up a page apart. */
  readonly sure: ReadonlySet<Line>;
  /** Numbers that merely stand alone. */
  readonly likely: readonly Line[];
}

/** Those of the candidates whose numbers count up, a page or more apart. */
function countingUp<T extends { readonly start: number; readonly number: number }>(candidates: readonly T[]): Set<T> {
  const found = new Set<T>();
  const lastWithNumber = new Map<number, T>();
  for (const candidate of candidates) {
    const previous = lastWithNumber.get(candidate.number - 1);
    if (previous && candidate.start - previous.start >= SHORTEST_PAGE) found.add(previous).add(candidate);
    lastWithNumber.set(candidate.number, candidate);
  }
  return found;
}

/** Whether a figure after this text is part of a reference or of an amount. */
export function awaitsFigure(text: string, rules: SentenceRules): boolean {
  const word = wordBefore(text, text.length - (text.endsWith(".") ? 1 : 0)).toLowerCase();
  return /[§$€£]/.test(text.slice(-1)) || (text.endsWith(".") ? rules.abbreviations : rules.divisions).has(word);
}

function findPageNumbers(lines: readonly Line[], rules: SentenceRules): PageNumbers {
  const sure = new Set<Line>();
  const serial: { line: Line; start: number; number: number }[] = [];
  const lone: { line: Line; isInSentence: boolean }[] = [];
  lines.forEach((line, index) => {
    if (line.text.length > 40) return;
    const before = lines[index - 1];
    const after = lines[index + 1];
    const isPossible = POSSIBLE.test(line.text);
    const atFormFeed = line.afterFormFeed || after?.afterFormFeed;
    if (DECORATED.test(line.text) || rules.pageLine?.test(line.text) || (isPossible && atFormFeed)) sure.add(line);

    const isInSentence = !!before && !!after && !endsWithStop(before) && startsLower(after.text);
    const number = SERIAL.exec(line.text)?.[1];
    // `3.` is more often the label of the next line.
    if (number && (isInSentence || !line.text.endsWith(".")))
      serial.push({ line, start: line.start, number: Number(number) });
    if (!isPossible || !standsAlone(lines, index)) return;
    const isInColumn = [before, after].some((other) => other && FIGURES.test(other.text));
    if (!isInColumn && !(before && awaitsFigure(before.text, rules))) lone.push({ line, isInSentence });
  });

  const series = countingUp(serial);
  for (const { line } of series) sure.add(line);
  // A first page is seldom numbered, so the second of two has no neighbour.
  const second = serial.length === 1 ? serial[0]! : undefined;
  if (second?.number === 2 && second.start >= 2 * SHORTEST_PAGE) sure.add(second.line);
  // Where pages are counted, a figure in a sentence that is out of the count belongs to the sentence.
  const belongsToSentence = ({ line, isInSentence }: (typeof lone)[number]): boolean =>
    isInSentence && series.size > 2 && line.indent < 10 && Number(line.text) > 2;
  return { sure, likely: lone.filter((one) => !belongsToSentence(one)).map(({ line }) => line) };
}

const LONGEST_HEAD = 500;
/** A footer of several lines is found from the page number outwards, a line in each round. */
const ROUNDS = 3;

interface Pages {
  readonly lines: readonly Line[];
  readonly rules: SentenceRules;
  /** The furniture found so far. */
  readonly known: Set<Line>;
  /** For each line, how many page numbers and form feeds come before it. */
  readonly pageOf: readonly number[];
}

/** Lines that come back page after page. */
function findRunningHeads(lines: readonly Line[], pageNumbers: ReadonlySet<Line>, rules: SentenceRules): Line[] {
  let page = 0;
  const pageOf = lines.map((line) => (pageNumbers.has(line) || line.afterFormFeed ? ++page : page));
  const pages: Pages = { lines, rules, known: new Set(pageNumbers), pageOf };
  const heads: Line[] = [];
  let groups = repeatedLines(pages);
  for (let round = 0; round < ROUNDS; round++) {
    const running = new Set(groups.filter((group) => isRunning(group, pages)));
    if (running.size === 0) break;
    groups = groups.filter((group) => !running.has(group));
    // On the first line of a file, a running head is also its title.
    for (const index of [...running].flat().filter((one) => one > 0)) {
      pages.known.add(lines[index]!);
      heads.push(lines[index]!);
    }
  }
  return heads;
}

/** Indexes of lines that are the same but for their figures, and are far enough apart to be one to a page. */
function repeatedLines({ lines, known, rules }: Pages): number[][] {
  const groups = new Map<string, number[]>();
  lines.forEach((line, index) => {
    if (line.text.length > LONGEST_HEAD || known.has(line) || startsLower(line.text)) return;
    addTo(groups, line.text.replace(/[\d\s]{2,}|\d/g, " "), index);
  });
  return [...groups.values()].filter((group) => {
    const first = lines[group[0]!]!;
    if (group.length < 2 || !/\p{L}/u.test(first.text)) return false;
    const isNumbered =
      /^[\d(§]/.test(first.text) && /[.)]/.test(first.text.slice(0, labelAt(first.text, 0, rules)?.end ?? 0));
    const isDivision = rules.divisions.has(/^\p{L}*/u.exec(first.text)![0].toLowerCase());
    if (isNumbered || (isDivision && group.some((index) => lines[index]!.text !== first.text))) return false;
    const extent = lines[group.at(-1)!]!.start - first.start;
    return extent >= SHORTEST_PAGE * (group.length - 1) || group.every((index) => isAtFormFeed(lines, index));
  });
}

function isAtFormFeed(lines: readonly Line[], index: number): boolean {
  return lines[index]!.afterFormFeed || !!lines[index + 1]?.afterFormFeed;
}

/** Whether a sentence that is open before the line goes on after it. */
function interrupts(index: number, { lines, known, rules }: Pages): boolean {
  const neighbour = (step: number): Line | undefined =>
    [1, 2, 3, 4].map((distance) => lines[index + step * distance]).find((line) => !line || !known.has(line));
  const before = neighbour(-1);
  const after = neighbour(1);
  if (!before || !after || before.text.length < 40 || endsWithStop(before)) return false;
  if (labelAt(after.text, 0, rules) || endsListItem(before, rules)) return false;
  return startsLower(after.text) || endsHanging(before, rules);
}

function isRunning(group: readonly number[], pages: Pages): boolean {
  const { lines, known, pageOf } = pages;
  const count = (test: (index: number) => boolean): number => group.filter(test).length;
  const isMostly = (test: (index: number) => boolean): boolean => count(test) >= 0.6 * group.length;
  const first = lines[group[0]!]!;
  const last = group.at(-1)!;
  const isAlone = isMostly((index) => standsAlone(lines, index));
  const isBesideFurniture = (index: number): boolean => known.has(lines[index - 1]!) || known.has(lines[index + 1]!);
  const atPageEdge = isMostly((index) => isBesideFurniture(index) || isAtFormFeed(lines, index));
  const atPageEnd = isMostly((index) => endsPage(lines, index));

  const interruptions = isAlone ? count((index) => interrupts(index, pages)) : 0;
  const enough = atPageEdge || atPageEnd ? 1 : 3;
  if (interruptions >= Math.max(enough, 0.15 * group.length)) return true;
  // With no page numbers to go by, a footer shows by the white space that fills its page, down to the last.
  if (isAlone && atPageEnd && last === lines.length - 1 && !endsWithStop(first)) return true;

  const pagesSpanned = pageOf[last]! - pageOf[group[0]!]! + 1;
  if (!atPageEdge || group.length < pagesSpanned / 3) return false;
  // A sentence or a field of a form can fall at the edge of a few pages by chance.
  const needed = /[.,;:]$/.test(first.text) || /^\p{L}[^:]{0,30}: /u.test(first.text) ? 5 : 3;
  return (
    group.length >= needed || (!endsWithStop(first) && pageOf.at(-1)! <= 4 && (isAlone || isAtFormFeed(lines, last)))
  );
}

// Text taken from a PDF often has a page's footer on the same line as its last words.

const SHORTEST_FOOTER = 20;
const LONGEST_FOOTER = 200;
const FEWEST_PAGES = 3;

/** Where in a line's text its furniture starts. */
export type Cuts = ReadonlyMap<Line, number>;

/** The words that most pages end with, where they share a line with text. */
function findInlineFooters(lines: readonly Line[]): Cuts {
  const ends = lines.filter((line, index) => endsPage(lines, index) && line.text.length > SHORTEST_FOOTER);
  const byEnding = groupBy(ends, ({ text }) => text.slice(-SHORTEST_FOOTER));
  const group = [...byEnding.values()].find(({ length }) => length >= FEWEST_PAGES && length > 0.7 * ends.length);
  if (!group) return new Map();
  const sample = group[0]!.text;
  let length = SHORTEST_FOOTER;
  const isShared = (back: number): boolean =>
    group.every(({ text }) => back <= text.length && text.at(-back) === sample.at(-back));
  while (length < LONGEST_FOOTER && isShared(length + 1)) length++;
  // A footer is set off by a wide gap; sentences that merely end alike are not.
  const footer = /(?<=\s{2})\S.*$/.exec(sample.slice(-length))?.[0];
  return new Map(footer ? group.map((line) => [line, line.text.length - footer.length]) : []);
}

/** Numbers that count up at the end of the last line of each page. */
function findInlinePageNumbers(lines: readonly Line[], furniture: ReadonlySet<Line>, rules: SentenceRules): Cuts {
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
function detach(lines: readonly Line[], cuts: Cuts, furniture: Set<Line>): readonly Line[] {
  if (cuts.size === 0) return lines;
  return lines.flatMap((line) => {
    const cut = cuts.get(line);
    if (cut === undefined) return line;
    const text = line.text.slice(0, cut).trimEnd();
    const footer = {
      ...line,
      text: line.text.slice(cut),
      start: line.start + cut,
      emptyLinesBefore: 1,
      afterFormFeed: false,
    };
    furniture.add(footer);
    return [{ ...line, text, end: line.start + text.length }, footer];
  });
}
