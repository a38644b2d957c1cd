import { detach, findGluedFeet, findGluedNumbers } from "./glued-feet.ts";
import { type Line, readLines } from "./lines.ts";
import { findPageNumbers } from "./page-numbers.ts";
import type { SentenceRules } from "./rules.ts";
import { findRunningHeads } from "./running-heads.ts";
import { startsLower } from "./text.ts";

export interface Layout {
  readonly lines: readonly Line[];
  /** Those of the lines that are page numbers, running heads and feet, or ruled lines. */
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

export function readLayout(text: string, rules: SentenceRules): Layout {
  const furniture = new Set<Line>();
  let lines: readonly Line[] = readLines(text);
  if (lines.length < 3) return { lines, furniture };
  lines = detach(lines, findGluedFeet(lines), furniture);
  const { sure, likely } = findPageNumbers(lines, rules);
  const ruled = lines.filter((line) => RULED.test(line.text));
  // In a file with few lone numbers they mark its pages; in one with many they are the cells of tables.
  const pageNumbers = sure.size === 0 && likely.length <= 3 ? new Set(likely) : sure;
  for (const line of [
    ...sure,
    ...likely,
    ...ruled,
    ...findStrayNumbering(lines),
    ...findRunningHeads(lines, pageNumbers, rules),
  ])
    furniture.add(line);
  return { lines: detach(lines, findGluedNumbers(lines, furniture, rules), furniture), furniture };
}
