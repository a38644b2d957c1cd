import { detach, findGluedFeet, findGluedNumbers } from "./glued-feet.ts";
import { type Line, readLines } from "./lines.ts";
import { findPageNumbers } from "./page-numbers.ts";
import type { SentenceRules } from "./rules.ts";
import { findRunningHeads } from "./running-heads.ts";

export interface Layout {
  readonly lines: readonly Line[];
  /** Those of the lines that are page numbers, running heads and feet, or ruled lines. */
  readonly furniture: ReadonlySet<Line>;
}

const RULED = /^(?:- )?[-=]{10,}$/;

export function readLayout(text: string, rules: SentenceRules): Layout {
  const furniture = new Set<Line>();
  let lines: readonly Line[] = readLines(text);
  if (lines.length < 3) return { lines, furniture };
  lines = detach(lines, findGluedFeet(lines), furniture);
  const { sure, likely } = findPageNumbers(lines, rules);
  const ruled = lines.filter((line) => RULED.test(line.text));
  // In a file with few lone numbers they mark its pages; in one with many they are the cells of tables.
  const pageNumbers = sure.size === 0 && likely.length <= 3 ? new Set(likely) : sure;
  for (const line of [...sure, ...likely, ...ruled, ...findRunningHeads(lines, pageNumbers, rules)])
    furniture.add(line);
  return { lines: detach(lines, findGluedNumbers(lines, furniture, rules), furniture), furniture };
}
