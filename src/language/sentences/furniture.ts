import { endsHanging, endsWithStop, type Line } from "./lines.ts";
import type { SentenceRules } from "./rules.ts";
import { startsLower } from "./text.ts";

/** In characters. Things that come closer together than this are not one to a page. */
const SHORTEST_PAGE = 400;
const LONGEST_HEAD = 400;

const BARE_NUMBER = /^\d{1,4}$/;
const DRESSED_NUMBER = /^(?:[-–—] ?(?:\d{1,4}|[ivx]{1,5}) ?[-–—]|<PAGE>(?:\s+\d{1,4})?)$/i;
const POSSIBLE_NUMBER = /^(?:\d{1,3}|[ivx]{1,5}|[A-Z]{1,3} ?- ?\d{1,3}|\d{1,3} ?\/ ?\d{1,3})$/;
const SERIAL_NUMBER = /^(\d{1,4})(?:\.| ?\/ ?\d{1,3})?$/;
const RULE = /^(?:- )?[-=]{10,}$/;

/** The page numbers, running heads and running feet among the lines of a file. */
export function findFurniture(lines: readonly Line[], rules: SentenceRules): Set<Line> {
  if (lines.length < 3) return new Set();
  const furniture = findPageNumbers(lines, rules);
  const groups = repeatedLines(lines, furniture);
  // A foot of several lines is found from the page number outwards.
  for (let round = 0; round < 3; round++) {
    const found = groups.filter(
      (group) => !furniture.has(lines[group[0]!]!) && isRunning(group, lines, furniture, rules),
    );
    if (found.length === 0) break;
    for (const index of found.flat()) furniture.add(lines[index]!);
  }
  for (const line of lines) if (RULE.test(line.text)) furniture.add(line);
  return furniture;
}

function standsAlone(lines: readonly Line[], index: number): boolean {
  const hasGapBefore = (line?: Line): boolean => !line || line.emptyLinesBefore > 0 || line.afterFormFeed;
  return (index === 0 || hasGapBefore(lines[index])) && hasGapBefore(lines[index + 1]);
}

function findPageNumbers(lines: readonly Line[], rules: SentenceRules): Set<Line> {
  const found = new Set<Line>();
  const lastWithNumber = new Map<number, Line>();
  lines.forEach((line, index) => {
    if (line.text.length > 40) return;
    const before = lines[index - 1];
    const after = lines[index + 1];
    const atFormFeed = line.afterFormFeed || after?.afterFormFeed;
    // Figures under one another are a table's.
    const inColumn = [before, after].some((other) => other && /^[\d.,%$ ]{1,20}$/.test(other.text));
    if (DRESSED_NUMBER.test(line.text) || rules.pageLine?.test(line.text)) found.add(line);
    else if (POSSIBLE_NUMBER.test(line.text) && (atFormFeed || (standsAlone(lines, index) && !inColumn)))
      found.add(line);

    const serial = SERIAL_NUMBER.exec(line.text);
    if (!serial || (line.text.endsWith(".") && !interrupts(lines, index, found, rules))) return;
    const number = Number(serial[1]);
    const previous = lastWithNumber.get(number - 1);
    if (previous && line.start - previous.end >= SHORTEST_PAGE) found.add(previous).add(line);
    // A first page is seldom numbered, so the second has no number before it.
    else if (number === 2 && !previous && BARE_NUMBER.test(line.text) && line.start >= 2 * SHORTEST_PAGE)
      found.add(line);
    lastWithNumber.set(number, line);
  });
  return found;
}

/** Indexes of lines that are the same but for their figures. */
function repeatedLines(lines: readonly Line[], known: ReadonlySet<Line>): number[][] {
  const groups = new Map<string, number[]>();
  lines.forEach((line, index) => {
    if (line.text.length > LONGEST_HEAD || known.has(line) || startsLower(line.text) || !/\p{L}/u.test(line.text))
      return;
    const key = line.text.replace(/\d+/g, "0").replace(/\s+/g, "");
    const group = groups.get(key);
    if (group) group.push(index);
    else groups.set(key, [index]);
  });
  return [...groups.values()].filter((group) => {
    const extent = lines[group.at(-1)!]!.start - lines[group[0]!]!.start;
    const atFormFeeds = group.every((index) => lines[index]!.afterFormFeed || lines[index + 1]?.afterFormFeed);
    return group.length > 1 && (atFormFeeds || extent >= SHORTEST_PAGE * (group.length - 1));
  });
}

/** Whether a sentence that is open before the line goes on after it. */
function interrupts(lines: readonly Line[], index: number, known: ReadonlySet<Line>, rules: SentenceRules): boolean {
  const neighbour = (step: number): Line | undefined =>
    [1, 2, 3, 4].map((distance) => lines[index + step * distance]).find((line) => !line || !known.has(line));
  const before = neighbour(-1);
  const after = neighbour(1);
  if (!before || !after || before.text.length < 40 || endsWithStop(before)) return false;
  return /^\p{Ll}+[ ,.;]/u.test(after.text) && !/^\p{Ll}{1,4}\./u.test(after.text)
    ? true
    : endsHanging(before, rules) && standsAlone(lines, index) && !/;\s*\S+$/.test(before.text.slice(-8));
}

function isRunning(group: number[], lines: readonly Line[], known: ReadonlySet<Line>, rules: SentenceRules): boolean {
  const share = (test: (index: number) => boolean): number => group.filter(test).length / group.length;
  const first = lines[group[0]!]!;
  const isIdentical = group.every((index) => lines[index]!.text === first.text);
  const isDivision = rules.divisions.has(/^\p{L}*/u.exec(first.text)![0].toLowerCase()) && !isIdentical;
  if (isDivision) return false;

  const atPageEdge = share(
    (index) =>
      [index - 1, index + 1].some(
        (other) => known.has(lines[other]!) || (other > index && !!lines[other]?.afterFormFeed),
      ) || lines[index]!.afterFormFeed,
  );
  const alone = share((index) => standsAlone(lines, index));
  const interrupting = alone >= 0.6 ? share((index) => interrupts(lines, index, known, rules)) : 0;
  if (interrupting >= 0.15 && (interrupting * group.length >= 2 || (isIdentical && atPageEdge + interrupting >= 0.5)))
    return true;
  // A sentence or a field of a form can fall at the edge of two pages by chance.
  if (endsWithStop(first) || first.text.includes(":  ")) return group.length >= 4 && atPageEdge >= 0.8;
  if (atPageEdge >= 0.6 && (group.length >= 3 || alone === 1 || share((index) => lines[index]!.afterFormFeed) > 0))
    return true;
  // With no page numbers to go by, a foot shows by the white space that fills its page.
  const endsPage = share((index) => index === lines.length - 1 || lines[index + 1]!.emptyLinesBefore >= 3);
  return isIdentical && alone >= 0.6 && endsPage >= 0.9 && group.at(-1) === lines.length - 1;
}
