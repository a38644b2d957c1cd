import { labelAt } from "./labels.ts";
import { endsHanging, endsListItem, endsPage, endsWithStop, type Line, standsAlone } from "./lines.ts";
import { SHORTEST_PAGE } from "./page-numbers.ts";
import type { SentenceRules } from "./rules.ts";
import { startsLower } from "./text.ts";

const LONGEST_HEAD = 500;
/** A foot of several lines is found from the page number outwards, a line in each round. */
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
export function findRunningHeads(lines: readonly Line[], pageNumbers: ReadonlySet<Line>, rules: SentenceRules): Line[] {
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
    const key = line.text.replace(/[\d\s]{2,}|\d/g, " ");
    const group = groups.get(key);
    if (group) group.push(index);
    else groups.set(key, [index]);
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
  // With no page numbers to go by, a foot shows by the white space that fills its page, down to the last.
  if (isAlone && atPageEnd && last === lines.length - 1 && !endsWithStop(first)) return true;

  const pagesSpanned = pageOf[last]! - pageOf[group[0]!]! + 1;
  if (!atPageEdge || group.length < pagesSpanned / 3) return false;
  // A sentence or a field of a form can fall at the edge of a few pages by chance.
  const needed = /[.,;:]$/.test(first.text) || /^\p{L}[^:]{0,30}: /u.test(first.text) ? 5 : 3;
  return (
    group.length >= needed || (!endsWithStop(first) && pageOf.at(-1)! <= 4 && (isAlone || isAtFormFeed(lines, last)))
  );
}
