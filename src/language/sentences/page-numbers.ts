import { endsWithStop, type Line, standsAlone } from "./lines.ts";
import type { SentenceRules } from "./rules.ts";
import { startsLower, wordBefore } from "./text.ts";

/** In characters. Things that come closer together than this are not one to a page. */
export const SHORTEST_PAGE = 400;

const DRESSED = /^(?:(?:\d{1,4}\s+)?[-–—] ?(?:\d{1,4}|[ivx]{1,5}) ?[-–—]|<PAGE>(?:\s+\d{1,4})?)$/i;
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
export function countingUp<T extends { readonly start: number; readonly number: number }>(
  candidates: readonly T[],
): Set<T> {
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

export function findPageNumbers(lines: readonly Line[], rules: SentenceRules): PageNumbers {
  const sure = new Set<Line>();
  const serial: { line: Line; start: number; number: number }[] = [];
  const lone: { line: Line; isInSentence: boolean }[] = [];
  lines.forEach((line, index) => {
    if (line.text.length > 40) return;
    const before = lines[index - 1];
    const after = lines[index + 1];
    const isPossible = POSSIBLE.test(line.text);
    const atFormFeed = line.afterFormFeed || after?.afterFormFeed;
    if (DRESSED.test(line.text) || rules.pageLine?.test(line.text) || (isPossible && atFormFeed)) sure.add(line);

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
